//! From a text to words, through Fluent.
//!
//! A slot that holds a text reaches Fluent unwritten, so that the message can ask for it in a grammatical case, or
//! count its items.

use std::borrow::Cow;

use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentValue};
use fluent_syntax::ast::Pattern;
use intl_memoizer::{IntlLangMemoizer, concurrent};

use super::text::TextNode;
use super::{Bundle, Language, Text, words};

/// How texts are written.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Renderer {
    language: Language,
    /// Whether typed pieces are marked for `words::split`.
    fences: bool,
    /// What a message gets as `$case`. Each language has cases of its own, and the default is empty.
    case: String,
}

impl Renderer {
    pub(super) fn plain(language: &Language) -> Self {
        Self { language: language.clone(), fences: false, case: String::new() }
    }

    pub(super) fn fenced(language: &Language) -> Self {
        Self { fences: true, ..Self::plain(language) }
    }

    pub(super) fn write(&self, text: &Text) -> String {
        match &*text.0 {
            TextNode::Literal(literal) => literal.clone(),
            TextNode::Number(number) => number.to_string(),
            TextNode::Message(id, slots) => {
                let inner = Self { case: String::new(), ..self.clone() };
                self.format(id, slots.iter().map(|(name, text)| (*name, inner.value(text))).collect())
            }
            TextNode::List(id, items) => self.list(id, items),
            TextNode::Joined(separator, items) => self.join(items, separator),
            TextNode::Typed(kind, name, cells) if self.fences => {
                words::fence(*kind, &Self { fences: false, ..self.clone() }.write(name), cells)
            }
            TextNode::Typed(_, name, _) => self.write(name),
        }
    }

    fn join(&self, items: &[Text], separator: &str) -> String {
        Vec::from_iter(items.iter().map(|item| self.write(item))).join(separator)
    }

    /// The items are in the case of the list.
    fn list(&self, id: &str, items: &[Text]) -> String {
        let (others, last) = match items {
            [] | [_] => return self.join(items, ""),
            [first, last] => (self.write(first), last),
            [others @ .., last] => {
                (self.join(others, &self.format(&format!("{id}.separator"), FluentArgs::new())), last)
            }
        };
        let slots = [("others", others.into()), ("last", self.value(last)), ("count", items.len().into())];
        self.format(id, slots.into_iter().collect())
    }

    fn value<'a>(&self, text: &'a Text) -> FluentValue<'a> {
        match &*text.0 {
            TextNode::Literal(literal) => literal.into(),
            TextNode::Number(number) => number.into(),
            _ => FluentValue::Custom(Box::new(Slot { text: text.clone(), renderer: self.clone() })),
        }
    }

    /// English stands in for a message that is missing or faulty.
    fn format<'a>(&'a self, id: &str, mut slots: FluentArgs<'a>) -> String {
        slots.set("case", self.case.as_str());
        let try_in = |language: &Language| {
            let (bundle, mut errors) = (language.bundle(), Vec::new());
            let words = bundle.format_pattern(pattern(bundle, id)?, Some(&slots), &mut errors).into_owned();
            errors.is_empty().then_some(words)
        };
        try_in(&self.language).or_else(|| try_in(&Language::ENGLISH)).unwrap_or_else(|| format!("{{{id}}}"))
    }
}

pub(super) fn pattern<'a>(bundle: &'a Bundle, id: &str) -> Option<&'a Pattern<&'a str>> {
    match id.split_once('.') {
        Some((id, attribute)) => Some(bundle.get_message(id)?.get_attribute(attribute)?.value()),
        None => bundle.get_message(id)?.value(),
    }
}

/// A text in a slot.
#[derive(Clone, Debug, PartialEq)]
struct Slot {
    text: Text,
    renderer: Renderer,
}

impl Slot {
    fn of<'a>(value: &'a FluentValue) -> Option<&'a Self> {
        let FluentValue::Custom(custom) = value else { return None };
        (**custom).as_any().downcast_ref()
    }
}

impl FluentType for Slot {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.renderer.write(&self.text).into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.renderer.write(&self.text).into()
    }
}

pub(super) fn add_functions(bundle: &mut Bundle) {
    type Function = for<'a> fn(&[FluentValue<'a>], &FluentArgs) -> FluentValue<'a>;
    for (name, function) in [("CASE", case as Function), ("COUNT", count), ("PLAIN", plain)] {
        // A new bundle has no name that these could clash with.
        let _ = bundle.add_function(name, function);
    }
}

/// `CASE($house, "dative")`: the slot, written with that as its `$case`.
fn case<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [value, FluentValue::String(case)] = arguments else { return FluentValue::Error };
    let Some(Slot { text, renderer }) = Slot::of(value) else { return value.clone() };
    Renderer { case: case.to_string(), ..renderer.clone() }.write(text).into()
}

/// `COUNT($cells)`: the number of items in a list. Anything else counts as one.
fn count<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments.first().and_then(Slot::of).map(|slot| &*slot.text.0) {
        Some(TextNode::List(_, items)) => items.len().into(),
        _ => 1.into(),
    }
}

/// `PLAIN($digit)`: the slot as a word or a number that a variant's key can match.
fn plain<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match (arguments, arguments.first().and_then(Slot::of)) {
        (_, Some(Slot { text, renderer })) => FluentValue::try_number(&renderer.language.say(text)).into_owned(),
        ([FluentValue::String(literal)], _) => FluentValue::try_number(literal).into_owned(),
        _ => arguments.first().cloned().unwrap_or(FluentValue::Error),
    }
}
