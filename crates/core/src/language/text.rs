//! What there is to say, in no language yet.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use super::{Language, WordKind};

/// A message with its slots filled, a list, or a value. It displays in English, and [`Language::say`] gives the others.
///
/// Building one parses nothing, and clones are cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text(pub(super) Arc<TextNode>);

#[derive(Debug, PartialEq, Eq)]
pub(super) enum TextNode {
    /// The same in every language.
    Literal(String),
    Number(i32),
    /// An id, which may end in `.attribute`, and the slots.
    Message(Cow<'static, str>, Vec<(&'static str, Text)>),
    /// The id of the message that joins the items, and those.
    List(&'static str, Vec<Text>),
    /// Items with a separator that is the same in every language.
    Joined(&'static str, Vec<Text>),
    /// A name for something on the board, with its cells.
    Typed(WordKind, Text, Vec<usize>),
}

/// A [`Text`](crate::language::Text) from a message's id and its slots. A bare name stands for `name = name`.
///
/// ```
/// let count = 12;
/// assert_eq!(sudoqed::text!("forum-singles-to-end", count).to_string(), "12 singles to the end");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! text {
    (@value $slot:ident) => { $slot };
    (@value $slot:ident $value:expr) => { $value };
    ($id:literal $(, $slot:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::Text::message(
            $id,
            &[$((stringify!($slot), &$crate::text!(@value $slot $($value)?) as &dyn $crate::language::ToText)),*],
        )
    };
}

impl Text {
    fn new(node: TextNode) -> Self {
        Self(Arc::new(node))
    }

    /// What [`text!`](crate::text) expands to.
    #[doc(hidden)]
    pub fn message(id: &'static str, slots: &[(&'static str, &dyn ToText)]) -> Self {
        Self::of_id(id.into(), slots)
    }

    /// A message whose id is worked out, such as that of a row of a catalogue.
    pub(crate) fn of_id(id: Cow<'static, str>, slots: &[(&'static str, &dyn ToText)]) -> Self {
        Self::new(TextNode::Message(id, slots.iter().map(|&(name, value)| (name, value.to_text())).collect()))
    }

    /// Items joined by the message `id`. Empty ones are left out.
    pub(crate) fn list(id: &'static str, mut items: Vec<Self>) -> Self {
        items.retain(|item| !item.is_empty());
        Self::new(TextNode::List(id, items))
    }

    /// "a", "a and b", or "a, b and c".
    #[doc(hidden)]
    pub fn and(items: impl IntoIterator<Item = Self>) -> Self {
        Self::list("list-and", items.into_iter().collect())
    }

    /// "a", "a or b", or "a, b or c".
    #[doc(hidden)]
    pub fn or(items: impl IntoIterator<Item = Self>) -> Self {
        Self::list("list-or", items.into_iter().collect())
    }

    /// "a, b, c".
    #[doc(hidden)]
    pub fn commas(items: impl IntoIterator<Item = Self>) -> Self {
        Self::list("list-commas", items.into_iter().collect())
    }

    /// "a; b; c".
    #[doc(hidden)]
    pub fn clauses(items: impl IntoIterator<Item = Self>) -> Self {
        Self::list("list-clauses", items.into_iter().collect())
    }

    /// Statements that all hold. Unlike English, many languages do not join them as they join nouns.
    pub(crate) fn statements(items: impl IntoIterator<Item = Self>) -> Self {
        Self::list("list-statements", items.into_iter().collect())
    }

    /// Sentences, one after another.
    #[doc(hidden)]
    pub fn sentences(items: impl IntoIterator<Item = Self>) -> Self {
        Self::list("list-sentences", items.into_iter().collect())
    }

    /// Notation, such as a sum.
    pub(crate) fn joined(separator: &'static str, items: impl IntoIterator<Item = Self>) -> Self {
        Self::new(TextNode::Joined(separator, items.into_iter().collect()))
    }

    /// The same, as the name of something on the board.
    pub(crate) fn typed(self, kind: WordKind, cells: &[usize]) -> Self {
        Self::new(TextNode::Typed(kind, self, cells.to_vec()))
    }

    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        match &*self.0 {
            TextNode::Literal(text) => text.is_empty(),
            TextNode::List(_, items) | TextNode::Joined(_, items) => items.is_empty(),
            _ => false,
        }
    }

    /// This message if there is one with its id, for a catalogue whose rows need not have every attribute.
    pub(crate) fn if_defined(self) -> Option<Self> {
        let TextNode::Message(id, _) = &*self.0 else { return None };
        super::render::pattern(Language::ENGLISH.bundle(), id).is_some().then_some(self)
    }
}

impl Default for Text {
    fn default() -> Self {
        String::new().into()
    }
}

impl From<String> for Text {
    fn from(literal: String) -> Self {
        Self::new(TextNode::Literal(literal))
    }
}

impl From<&str> for Text {
    fn from(literal: &str) -> Self {
        literal.to_owned().into()
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Language::ENGLISH.say(self))
    }
}

/// What can fill a slot. Strings are never translated, and a `bool` is `yes` or `no` to a message that selects by it.
#[doc(hidden)]
pub trait ToText {
    /// It as a text.
    fn to_text(&self) -> Text;
}

impl<T: ToText + ?Sized> ToText for &T {
    fn to_text(&self) -> Text {
        (**self).to_text()
    }
}

impl ToText for Text {
    fn to_text(&self) -> Text {
        self.clone()
    }
}

impl ToText for str {
    fn to_text(&self) -> Text {
        self.into()
    }
}

impl ToText for String {
    fn to_text(&self) -> Text {
        self.clone().into()
    }
}

impl ToText for char {
    fn to_text(&self) -> Text {
        self.to_string().into()
    }
}

impl ToText for bool {
    fn to_text(&self) -> Text {
        if *self { "yes" } else { "no" }.into()
    }
}

impl ToText for i32 {
    fn to_text(&self) -> Text {
        Text::new(TextNode::Number(*self))
    }
}

/// Fluent's numbers are floats, which would round the largest.
macro_rules! unsigned_to_text {
    ($($unsigned:ty),*) => {$(
        impl ToText for $unsigned {
            fn to_text(&self) -> Text {
                i32::try_from(*self).map_or_else(|_| self.to_string().into(), |number| number.to_text())
            }
        }
    )*};
}
unsigned_to_text!(u8, u32, u64, usize);
