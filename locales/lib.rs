//! The messages of the `sudoqed` crate, in [Fluent](https://projectfluent.org). Each folder here is a language.

/// Each language's tag with its messages. English comes first.
pub static LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
