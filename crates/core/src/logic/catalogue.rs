//! Every technique, easiest first, with the engine that finds it. Names and summaries are in `techniques.ftl`.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::search::{Flow, Search};
use super::strategies::chain::{blossom, colour, long, short};
use super::strategies::exotic::{exocet, fireworks, has_nine_boxes, medusa, sectors, tridagon};
use super::strategies::fish::complex;
use super::strategies::relation::{cage, fit, innies, needed, trapped};
use super::strategies::uniqueness::{bug, rectangle};
use super::strategies::{fish, intersection, leftovers, net, single, subset, sue_de_coq};
use super::{Level, UnknownName};
use crate::grid::{HouseKind, Layout};
use crate::language::{Language, Text};

/// Techniques that are taught together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Family {
    /// One place for a digit, or one digit for a cell.
    Singles,
    /// A digit confined to where houses overlap.
    Intersections,
    /// As many cells as digits.
    Subsets,
    /// One digit in several houses, confined to as many others.
    Fish,
    /// Strong links on one digit.
    OneDigit,
    /// A few cells, one of which must hold a certain digit.
    Wings,
    /// Patterns that would give the puzzle a second solution.
    Uniqueness,
    /// Strong and weak links in turn.
    Chains,
    /// Cells with one digit more than they have room for.
    AlmostLockedSets,
    /// The arithmetic of killer cages.
    Sums,
    /// Following an assumption to its end.
    LastResorts,
    /// What a thermometer, an arrow or another constraint allows.
    Constraints,
    /// Large and rare patterns, which open the hardest puzzles.
    Exotic,
}

/// What the catalogue says of a technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(concrete(Words = String)))]
#[non_exhaustive]
pub struct TechniqueInfo<Words = &'static str> {
    /// The technique.
    pub id: Technique,
    /// What players call it.
    pub name: Words,
    /// The easiest level that may need it.
    pub level: Level,
    /// Its family.
    pub family: Family,
    /// The idea, in a sentence.
    pub summary: Words,
}

type Finder = fn(&mut Search) -> Flow;

macro_rules! catalogue {
    ($($variant:ident $id:literal $level:ident $family:ident $finder:expr;)*) => {
        /// A named way to make progress. Techniques are ordered from easiest to hardest.
        ///
        /// ```
        /// use sudoqed::logic::{Level, Technique};
        ///
        /// assert_eq!("x-wing".parse::<Technique>()?.level(), Level::Hard);
        /// # Ok::<(), sudoqed::logic::UnknownName>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!("`", $id, "`")] #[cfg_attr(feature = "typescript", ts(rename = $id))] $variant,)*
        }

        impl Technique {
            /// Every technique, easiest first.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }

        const IDS: &[&str] = &[$($id),*];
        const FINDERS: &[Finder] = &[$($finder),*];
        const LEVELS: &[Level] = &[$(Level::$level),*];
        const FAMILIES: &[Family] = &[$(Family::$family),*];
    };
}

catalogue! {
    FullHouse "full-house" VeryEasy Singles single::find;
    LastInCage "last-in-cage" VeryEasy Sums cage::combinations;
    HiddenSingleBox "hidden-single-box" VeryEasy Singles single::find;
    HiddenSingleLine "hidden-single-line" Easy Singles single::find;
    NakedSingle "naked-single" Easy Singles single::find;
    CageCombination "cage-combination" Easy Sums cage::combinations;
    ConstraintFit "constraint-fit" Easy Constraints fit::find;
    Pointing "pointing" Medium Intersections intersection::pointing;
    BoxLineReduction "box-line-reduction" Medium Intersections intersection::claiming;
    CommonPeer "common-peer" Medium Intersections intersection::common_peer;
    NakedPair "naked-pair" Medium Subsets |search| subset::naked(search, 2);
    CageDigit "cage-digit" Medium Sums needed::find;
    ConstraintDigit "constraint-digit" Medium Constraints needed::find;
    HiddenPair "hidden-pair" Medium Subsets |search| subset::hidden(search, 2);
    InnieOutie "innie-outie" Medium Sums innies::find;
    LargeFit "large-fit" Medium Constraints fit::find;
    TrappedDigit "trapped-digit" Medium Constraints trapped::find;
    NakedTriple "naked-triple" Medium Subsets |search| subset::naked(search, 3);
    HiddenTriple "hidden-triple" Medium Subsets |search| subset::hidden(search, 3);
    LawOfLeftovers "law-of-leftovers" Medium Intersections leftovers::find;
    ShortConstraintChain "short-constraint-chain" Hard Constraints net::constraint_chain;
    XWing "x-wing" Hard Fish |search| fish::basic(search, 2);
    Skyscraper "skyscraper" Hard OneDigit short::turbot;
    TwoStringKite "two-string-kite" Hard OneDigit short::turbot;
    TurbotFish "turbot-fish" Hard OneDigit short::turbot;
    XyWing "xy-wing" Hard Wings blossom::wing;
    XyzWing "xyz-wing" Hard Wings blossom::wing;
    WWing "w-wing" Hard Wings short::w_wing;
    UniqueRectangle "unique-rectangle" Hard Uniqueness rectangle::unique;
    EmptyRectangle "empty-rectangle" Hard OneDigit short::turbot;
    Swordfish "swordfish" Hard Fish |search| fish::basic(search, 3);
    Bug "bug" Hard Uniqueness bug::find;
    NakedQuad "naked-quad" Hard Subsets |search| subset::naked(search, 4);
    HiddenQuad "hidden-quad" Hard Subsets |search| subset::hidden(search, 4);
    LargeSubset "large-subset" Hard Subsets subset::large;
    LargeInnieOutie "large-innie-outie" Hard Sums innies::find;
    HiddenRectangle "hidden-rectangle" Hard Uniqueness rectangle::unique;
    AvoidableRectangle "avoidable-rectangle" Hard Uniqueness rectangle::avoidable;
    FinnedXWing "finned-x-wing" Hard Fish |search| fish::finned(search, 2, false);
    SashimiXWing "sashimi-x-wing" Hard Fish |search| fish::finned(search, 2, true);
    UniqueLoop "unique-loop" Hard Uniqueness rectangle::loops;
    WxyzWing "wxyz-wing" Hard Wings short::wxyz_wing;
    Jellyfish "jellyfish" Hard Fish |search| fish::basic(search, 4);
    FinnedSwordfish "finned-swordfish" Hard Fish |search| fish::finned(search, 3, false);
    SashimiSwordfish "sashimi-swordfish" Hard Fish |search| fish::finned(search, 3, true);
    FinnedJellyfish "finned-jellyfish" Hard Fish |search| fish::finned(search, 4, false);
    SashimiJellyfish "sashimi-jellyfish" Hard Fish |search| fish::finned(search, 4, true);
    LargeFish "large-fish" Hard Fish fish::large;
    RemotePair "remote-pair" Expert Chains long::remote_pair;
    SimpleColors "simple-colors" Expert OneDigit colour::simple;
    MultiColors "multi-colors" Expert OneDigit colour::multi;
    XChain "x-chain" Expert OneDigit long::x_chain;
    XyChain "xy-chain" Expert Chains long::xy_chain;
    SueDeCoq "sue-de-coq" Expert AlmostLockedSets sue_de_coq::find;
    Aic "aic" Expert Chains long::aic;
    GroupedAic "grouped-aic" Expert Chains long::grouped_aic;
    ConstraintChain "constraint-chain" Expert Constraints net::constraint_chain;
    FrankenFish "franken-fish" Expert Fish complex::find;
    AlsXz "als-xz" Expert AlmostLockedSets long::als_xz;
    AlsXyWing "als-xy-wing" Expert AlmostLockedSets long::als_xy_wing;
    DeathBlossom "death-blossom" Expert AlmostLockedSets blossom::death_blossom;
    MutantFish "mutant-fish" Expert Fish complex::find;
    AlsXyChain "als-xy-chain" Expert AlmostLockedSets long::als_xy_chain;
    AlsAic "als-aic" Expert Chains long::als_aic;
    Fireworks "fireworks" Extreme Exotic fireworks::find;
    SkLoop "sk-loop" Extreme Exotic sectors::sk_loop;
    JuniorExocet "junior-exocet" Extreme Exotic exocet::find;
    Msls "msls" Extreme Exotic sectors::msls;
    Tridagon "tridagon" Extreme Exotic tridagon::find;
    Medusa "3d-medusa" Extreme Exotic medusa::find;
    ForcingChain "forcing-chain" Extreme LastResorts net::forcing_chain;
    ForcingNet "forcing-net" Extreme LastResorts net::forcing_net;
    NestedForcingNet "nested-forcing-net" Extreme LastResorts net::nested_net;
}

/// The catalogue in English, easiest first.
pub fn techniques() -> &'static [TechniqueInfo] {
    fn borrowed(row: &TechniqueInfo<String>) -> TechniqueInfo<&str> {
        TechniqueInfo { id: row.id, name: &row.name, level: row.level, family: row.family, summary: &row.summary }
    }
    static OWNED: LazyLock<Vec<TechniqueInfo<String>>> = LazyLock::new(|| techniques_in(&Language::ENGLISH));
    static ROWS: LazyLock<Vec<TechniqueInfo>> = LazyLock::new(|| OWNED.iter().map(borrowed).collect());
    &ROWS
}

/// The catalogue in any language, easiest first.
pub fn techniques_in(language: &Language) -> Vec<TechniqueInfo<String>> {
    let row = |&id: &Technique| TechniqueInfo {
        id,
        name: language.say(&id.text()),
        level: id.level(),
        family: id.family(),
        summary: language.say(&Text::of_id(format!("technique-{id}.summary").into(), &[])),
    };
    Technique::ALL.iter().map(row).collect()
}

impl Technique {
    /// Its name in JSON and on the command line, such as `x-wing`.
    pub fn id(self) -> &'static str {
        IDS[self as usize]
    }

    /// What players call it, in any language.
    pub fn text(self) -> Text {
        Text::of_id(format!("technique-{self}").into(), &[])
    }

    /// What players call it in English, such as `X-Wing`.
    pub fn name(self) -> &'static str {
        techniques()[self as usize].name
    }

    /// The easiest level that may need it.
    pub fn level(self) -> Level {
        LEVELS[self as usize]
    }

    /// Its family.
    pub fn family(self) -> Family {
        FAMILIES[self as usize]
    }

    /// Whether it can ever be needed on this layout.
    pub(crate) fn applies_to(self, layout: &Layout) -> bool {
        match self {
            Self::LawOfLeftovers => layout.has_house(HouseKind::Region),
            // With plain boxes, cells that see all of a digit's places share a house with them.
            Self::CommonPeer => !layout.is_plain(),
            Self::LargeSubset | Self::LargeFish => layout.size() >= 10,
            Self::InnieOutie | Self::LargeInnieOutie => layout.has_sums(),
            _ => match self.family() {
                Family::Sums => !layout.cages().is_empty(),
                Family::Constraints => layout.relations()[layout.parts()].iter().any(|part| part.test.is_some()),
                Family::Exotic => self == Self::Medusa || has_nine_boxes(layout),
                _ => true,
            },
        }
    }

    /// Whether constraints can give it a use that it would lack without them.
    pub(crate) fn may_need_constraints(self) -> bool {
        self.family() == Family::Constraints
            || matches!(self, Self::CommonPeer | Self::InnieOutie | Self::LargeInnieOutie)
    }

    /// Whether it places a digit that is the last of its kind.
    pub(super) fn is_single(self) -> bool {
        self.family() == Family::Singles || self == Self::LastInCage
    }

    pub(super) fn finder(self) -> Finder {
        FINDERS[self as usize]
    }
}

impl FromStr for Technique {
    type Err = UnknownName;

    fn from_str(id: &str) -> Result<Self, UnknownName> {
        let wanted = if id == "y-wing" { "xy-wing" } else { id };
        let known = Self::ALL.iter().copied().find(|technique| technique.id() == wanted);
        known.ok_or_else(|| UnknownName::new("technique", id, IDS))
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Technique {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
