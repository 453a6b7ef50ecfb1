//! The error for options that cannot be met.

/// Why there is no puzzle. The message gives the reason.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    message: String,
}

impl Refusal {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into() }
    }

    pub(crate) fn unknown(kind: &str, name: &str, known: &mut dyn Iterator<Item = &str>) -> Self {
        Self::new(format!("there is no {kind} called {name:?}; choose from {}", known.collect::<Vec<_>>().join(", ")))
    }
}

pub(crate) fn refuse<T>(reason: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal::new(reason))
}
