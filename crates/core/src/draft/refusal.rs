//! The error for options that cannot be met.

use crate::language::Text;

/// Why there is no puzzle. It displays the reason in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    message: Text,
}

impl Refusal {
    pub(crate) fn new(message: Text) -> Self {
        Self { message }
    }

    /// The reason, in any language.
    pub fn text(&self) -> Text {
        self.message.clone()
    }
}

pub(crate) fn refuse<T>(reason: Text) -> Result<T, Refusal> {
    Err(Refusal::new(reason))
}
