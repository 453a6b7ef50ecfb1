//! A problem's serialised form. Options keep their order, and a repeated name is not silently dropped.

use std::fmt;

use serde::de::{Error, MapAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Problem;

impl Serialize for Problem {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (items, optional) = self.items.list.split_at(self.matrix.required_count());
        let mut fields = serializer.serialize_struct("Problem", 3)?;
        fields.serialize_field("items", items)?;
        fields.serialize_field("optional", optional)?;
        fields.serialize_field("options", &OptionsOf(self))?;
        fields.end()
    }
}

struct OptionsOf<'a>(&'a Problem);

impl Serialize for OptionsOf<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Problem { matrix, items, options } = self.0;
        let names =
            |option: usize| matrix.options[option].iter().map(|&item| &items.list[item as usize]).collect::<Vec<_>>();
        serializer.collect_map(options.list.iter().enumerate().map(|(option, name)| (name, names(option))))
    }
}

#[derive(Deserialize)]
#[serde(expecting = "an object with items and options")]
struct Unchecked {
    items: Vec<String>,
    #[serde(default)]
    optional: Vec<String>,
    options: Options,
}

struct Options(Vec<(String, Vec<String>)>);

impl<'de> Visitor<'de> for Options {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object that gives each option's list of items")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}

impl<'de> Deserialize<'de> for Options {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Deserialize<'de> for Problem {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Unchecked { items, optional, options } = Unchecked::deserialize(deserializer)?;
        let mut problem = Self::new(items, optional).map_err(D::Error::custom)?;
        for (name, items) in options.0 {
            problem.add_option(name, items).map_err(D::Error::custom)?;
        }
        Ok(problem)
    }
}
