//! The language of a call, from the options `lang` and `messages`.

use std::cell::RefCell;

use serde::Deserialize;
use sudoqed::language::{Language, Text};

use crate::request::{Failure, Request};

thread_local! {
    /// A worker parses a language's messages once, though every call brings them.
    static PARSED: RefCell<Vec<Language>> = const { RefCell::new(Vec::new()) };
}

#[derive(Deserialize)]
struct Tag {
    lang: Option<String>,
}

#[derive(Deserialize)]
struct Source {
    messages: Option<String>,
}

impl Request<'_> {
    /// An option that cannot be met, in the call's language.
    pub(crate) fn refusal(&self, cause: &Text) -> Failure {
        self.language().map_or_else(|failure| failure, |language| Failure::Option(language.say(cause)))
    }

    pub(crate) fn language(&self) -> Result<Language, Failure> {
        let Some(tag) = self.options::<Tag>()?.lang else { return Ok(Language::ENGLISH) };
        if let Some(known) = PARSED.with_borrow(|all| all.iter().find(|known| known.tag() == tag).cloned()) {
            return Ok(known);
        }
        let language = match self.options::<Source>()?.messages {
            Some(messages) => Language::with_messages(&tag, messages),
            None => tag.parse(),
        };
        let language = language.map_err(|error| Failure::Option(format!("lang: {error}")))?;
        if language.tag() == tag {
            PARSED.with_borrow_mut(|all| all.push(language.clone()));
        }
        Ok(language)
    }
}
