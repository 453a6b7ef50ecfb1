//! The Fluent files, as a translator's tool reads them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

pub(crate) type Names = BTreeSet<String>;

/// What a message or an attribute refers to.
#[derive(Clone, Default)]
pub(crate) struct Message {
    /// It is in `grammar.ftl`, so only other messages of its language refer to it.
    pub(crate) is_private: bool,
    pub(crate) slots: Names,
    /// The slots that it shows, and does not only select by.
    pub(crate) shown: Names,
    pub(crate) references: Names,
    /// The cases that it asks of its slots, and those that it has variants for.
    pub(crate) cases_asked: Names,
    pub(crate) cases_offered: Names,
}

pub(crate) fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub(crate) fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// A language's messages by id, with attributes as `id.attribute`. Each has the slots of those that it refers to.
pub(crate) fn messages(tag: &str) -> BTreeMap<String, Message> {
    let (folder, mut all) = (root().join("locales").join(tag), BTreeMap::new());
    for file in files_under(&folder.join("engine")).into_iter().chain([folder.join("cli.ftl")]) {
        let resource = fluent_syntax::parser::parse(fs::read_to_string(&file).unwrap());
        for entry in resource.unwrap_or_else(|(_, errors)| panic!("{file:?}: {errors:?}")).body {
            let Entry::Message(entry) = entry else { continue };
            let id = entry.id.name;
            let attributes = entry.attributes.into_iter().map(|each| (format!("{id}.{}", each.id.name), each.value));
            for (id, pattern) in entry.value.map(|value| (id.clone(), value)).into_iter().chain(attributes) {
                let mut message = Message { is_private: file.ends_with("grammar.ftl"), ..Message::default() };
                message.read_pattern(&pattern);
                assert!(all.insert(id.clone(), message).is_none(), "{tag} has {id} twice");
            }
        }
    }
    all.keys().map(|id| (id.clone(), with_references(&all, id))).collect()
}

fn with_references(all: &BTreeMap<String, Message>, id: &str) -> Message {
    let mut message = all.get(id).unwrap_or_else(|| panic!("a message refers to {id}, which is missing")).clone();
    for other in all[id].references.iter().map(|reference| with_references(all, reference)) {
        message.slots.extend(other.slots);
        message.shown.extend(other.shown);
    }
    message
}

impl Message {
    fn read_pattern(&mut self, pattern: &Pattern<String>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.read_expression(expression);
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<String>) {
        match expression {
            Expression::Inline(inline) => self.read_inline(inline, true),
            Expression::Select { selector, variants } => {
                self.read_inline(selector, false);
                let is_by_case = matches!(selector, InlineExpression::VariableReference { id } if id.name == "case");
                for variant in variants {
                    if let (VariantKey::Identifier { name }, true) = (&variant.key, is_by_case) {
                        self.cases_offered.insert(name.clone());
                    }
                    self.read_pattern(&variant.value);
                }
            }
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<String>, is_shown: bool) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.slots.insert(id.name.clone());
                self.shown.extend(is_shown.then(|| id.name.clone()));
            }
            InlineExpression::MessageReference { id, attribute } => {
                let attribute = attribute.as_ref().map_or(String::new(), |attribute| format!(".{}", attribute.name));
                self.references.insert(format!("{}{attribute}", id.name));
            }
            InlineExpression::FunctionReference { id, arguments } => {
                match (id.name.as_str(), &arguments.positional[..]) {
                    ("CASE", [_, InlineExpression::StringLiteral { value }]) => {
                        self.cases_asked.extend([value.clone()])
                    }
                    ("COUNT" | "PLAIN", [_]) => {}
                    other => panic!("the engine has no function {other:?}"),
                }
                self.read_inline(&arguments.positional[0], is_shown);
            }
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            _ => {}
        }
    }
}
