//! Words for people, in their language.
//!
//! A [`Text`], such as an error's, names a message and fills its slots. A [`Language`] turns that into words with its
//! [Fluent](https://projectfluent.org) messages, which are parsed when the first words are wanted.
//!
//! ```
//! use sudoqed::logic::{HintOptions, hint};
//! use sudoqed::{Budget, Puzzle};
//!
//! let puzzle = "123..4..2.43.3.1".parse::<Puzzle>()?.with_language("de-AT".parse()?);
//! let step = &hint(&puzzle, &HintOptions::default(), &mut Budget::unlimited()).steps[0];
//! assert!(step.text.contains("ist die letzte leere Zelle in"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod render;
mod text;
mod words;

use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, LazyLock, OnceLock};

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use render::Renderer;
use sudoqed_locales::LANGUAGES;
pub use text::{Text, ToText};
pub use words::{Word, WordKind};

type Bundle = FluentBundle<FluentResource>;

/// A language with its messages. The default is English, and clones share the messages.
///
/// A tag is parsed as the nearest language that is built in, so `de-AT` is German. Without the default feature
/// `translations`, only English is built in.
#[derive(Clone, Default)]
pub struct Language(Option<Arc<Translation>>);

struct Translation {
    tag: String,
    /// The source of a built-in language, which waits until it is needed.
    source: &'static str,
    bundle: OnceLock<Bundle>,
}

/// A tag that is no known language, or messages that are not valid Fluent.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct LanguageError(String);

impl Language {
    /// English.
    pub const ENGLISH: Self = Self(None);

    /// The tags of the languages that are built in. English comes first.
    pub fn tags() -> impl Iterator<Item = &'static str> {
        LANGUAGES.iter().map(|&(tag, _)| tag)
    }

    /// A language from its tag and its Fluent source. A message that it lacks is given in English.
    pub fn with_messages(tag: &str, messages: String) -> Result<Self, LanguageError> {
        let bundle = parse(tag, messages)?.into();
        Ok(Self(Some(Arc::new(Translation { tag: tag.to_owned(), source: "", bundle }))))
    }

    /// Its tag, such as `zh-Hans`.
    pub fn tag(&self) -> &str {
        self.0.as_ref().map_or(LANGUAGES[0].0, |translation| &translation.tag)
    }

    /// A text in this language.
    pub fn say(&self, text: &Text) -> String {
        Renderer::plain(self).write(text)
    }

    /// Sentences in typed pieces. Each gets its capital, unless it starts with a cell or a digit.
    pub(crate) fn words(&self, sentences: &Text) -> Vec<Word> {
        words::split(&Renderer::fenced(self).write(sentences))
    }

    /// Such sentences as plain text.
    pub(crate) fn sentences(&self, sentences: &Text) -> String {
        self.words(sentences).into_iter().map(|word| word.text).collect()
    }

    fn bundle(&self) -> &Bundle {
        static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| built_in(LANGUAGES[0].0, LANGUAGES[0].1));
        match &self.0 {
            None => &ENGLISH,
            Some(translation) => translation.bundle.get_or_init(|| built_in(&translation.tag, translation.source)),
        }
    }
}

fn built_in(tag: &str, source: &str) -> Bundle {
    parse(tag, source.to_owned()).expect("the tests parse every built-in language")
}

fn parse(tag: &str, source: String) -> Result<Bundle, LanguageError> {
    let locale = tag.parse().map_err(|_| LanguageError(format!("{tag:?} is not a language tag")))?;
    let resource = FluentResource::try_new(source).map_err(|(resource, errors)| {
        let line = resource.source().bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
        LanguageError(format!("the messages of {tag} are not valid Fluent at line {line}"))
    })?;
    let mut bundle = Bundle::new_concurrent(vec![locale]);
    // Words are also read by programs, to which the marks around each slot would be noise.
    bundle.set_use_isolating(false);
    render::add_functions(&mut bundle);
    bundle.add_resource_overriding(resource);
    Ok(bundle)
}

impl FromStr for Language {
    type Err = LanguageError;

    fn from_str(wanted: &str) -> Result<Self, LanguageError> {
        let shared_subtags = |tag: &str| {
            let pairs = tag.split('-').zip(wanted.split(['-', '_', '.']));
            pairs.take_while(|(own, other)| own.eq_ignore_ascii_case(other)).count()
        };
        // Of equals the last is taken, so in reverse `pt` wins over `pt-BR`.
        match LANGUAGES.iter().rev().max_by_key(|(tag, _)| shared_subtags(tag)) {
            Some(&(tag, _)) if shared_subtags(tag) > 0 && tag == Self::ENGLISH.tag() => Ok(Self::ENGLISH),
            Some(&(tag, source)) if shared_subtags(tag) > 0 => {
                Ok(Self(Some(Arc::new(Translation { tag: tag.to_owned(), source, bundle: OnceLock::new() }))))
            }
            _ => {
                let known = Vec::from_iter(Self::tags()).join(", ");
                Err(LanguageError(format!("there is no language {wanted:?}; choose from {known}")))
            }
        }
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag() == other.tag()
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}
