//! Every technique, easiest first, with the engine that finds it.

use std::fmt;
use std::str::FromStr;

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
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TechniqueInfo {
    /// The technique.
    pub id: Technique,
    /// What players call it.
    pub name: &'static str,
    /// The easiest level that may need it.
    pub level: Level,
    /// Its family.
    pub family: Family,
    /// The idea, in a sentence.
    pub summary: &'static str,
}

type Finder = fn(&mut Search) -> Flow;

macro_rules! catalogue {
    ($($variant:ident $id:literal $name:literal $level:ident $family:ident $finder:expr, $summary:literal;)*) => {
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
            $(#[doc = $summary] #[cfg_attr(feature = "typescript", ts(rename = $id))] $variant,)*
        }

        impl Technique {
            /// Every technique, easiest first.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }

        const IDS: &[&str] = &[$($id),*];
        const FINDERS: &[Finder] = &[$($finder),*];
        const ROWS: &[TechniqueInfo] = &[$(TechniqueInfo {
            id: Technique::$variant,
            name: $name,
            level: Level::$level,
            family: Family::$family,
            summary: $summary,
        }),*];
    };
}

catalogue! {
    FullHouse "full-house" "Full House" VeryEasy Singles single::find,
        "The last empty cell of a row, column or box takes the one digit that is missing.";
    LastInCage "last-in-cage" "Last Cell of a Cage" VeryEasy Sums cage::combinations,
        "The last empty cell of a cage takes what is left of its sum.";
    HiddenSingleBox "hidden-single-box" "Hidden Single in a box" VeryEasy Singles single::find,
        "A digit has only one place left in a box.";
    HiddenSingleLine "hidden-single-line" "Hidden Single in a line" Easy Singles single::find,
        "A digit has only one place left in a row, column or diagonal.";
    NakedSingle "naked-single" "Naked Single" Easy Singles single::find,
        "A cell has only one digit left.";
    CageCombination "cage-combination" "Cage Combination" Easy Sums cage::combinations,
        "A digit that is in no way of making a cage's sum cannot stay.";
    ConstraintFit "constraint-fit" "Fit" Easy Constraints fit::find,
        "A digit that is in no way of meeting a constraint cannot stay.";
    Pointing "pointing" "Pointing" Medium Intersections intersection::pointing,
        "A digit's places in a box all lie in one line, so the rest of the line loses it.";
    BoxLineReduction "box-line-reduction" "Box-Line Reduction" Medium Intersections intersection::claiming,
        "A digit's places in a line all lie in one box, so the rest of the box loses it.";
    CommonPeer "common-peer" "Common Peer" Medium Intersections intersection::common_peer,
        "In a variant, a cell that sees all of a digit's places in a house cannot hold that digit.";
    NakedPair "naked-pair" "Naked Pair" Medium Subsets |search| subset::naked(search, 2),
        "Two cells of a house have only the same two digits, so its other cells lose them.";
    CageDigit "cage-digit" "Cage Digit" Medium Sums needed::find,
        "Every way of making a cage's sum uses a certain digit, so the cage must hold it.";
    ConstraintDigit "constraint-digit" "Needed Digit" Medium Constraints needed::find,
        "Every way of meeting a constraint uses a certain digit, so one of its cells must hold it.";
    HiddenPair "hidden-pair" "Hidden Pair" Medium Subsets |search| subset::hidden(search, 2),
        "Two digits fit only the same two cells of a house, so those cells hold nothing else.";
    InnieOutie "innie-outie" "Innies and Outies" Medium Sums innies::find,
        "Houses have a known total, which fixes the sum of a cell or two where cages poke in or out.";
    LargeFit "large-fit" "Large Fit" Medium Constraints fit::find,
        "No way of filling five or more cells of a constraint uses a certain digit.";
    TrappedDigit "trapped-digit" "Trapped Digit" Medium Constraints trapped::find,
        "A digit's places in a house all lie on one constraint, so only the ways of meeting it with that digit are left.";
    NakedTriple "naked-triple" "Naked Triple" Medium Subsets |search| subset::naked(search, 3),
        "Three cells of a house have only three digits among them, so its other cells lose those.";
    HiddenTriple "hidden-triple" "Hidden Triple" Medium Subsets |search| subset::hidden(search, 3),
        "Three digits fit only three cells of a house, so those cells hold nothing else.";
    LawOfLeftovers "law-of-leftovers" "Law of Leftovers" Medium Intersections leftovers::find,
        "Where some lines nearly match as many regions, the cells left over on each side hold the same digits.";
    ShortConstraintChain "short-constraint-chain" "Short Constraint Chain" Hard Constraints net::constraint_chain,
        "Within three links, one of them a constraint, a candidate leads to something that cannot be.";
    XWing "x-wing" "X-Wing" Hard Fish |search| fish::basic(search, 2),
        "A digit's places in two rows lie in two columns, so the rest of those columns lose it; or the other way round.";
    Skyscraper "skyscraper" "Skyscraper" Hard OneDigit short::turbot,
        "Two parallel lines have two places each for a digit, and one end of each is level with the other.";
    TwoStringKite "two-string-kite" "Two-String Kite" Hard OneDigit short::turbot,
        "A row and a column have two places each for a digit, and one end of each is in the same box.";
    TurbotFish "turbot-fish" "Turbot Fish" Hard OneDigit short::turbot,
        "Two houses have two places each for a digit, and one end of each sees the other.";
    XyWing "xy-wing" "XY-Wing" Hard Wings blossom::wing,
        "Either digit of a two-digit cell forces the same third digit into one of two cells that it sees.";
    XyzWing "xyz-wing" "XYZ-Wing" Hard Wings blossom::wing,
        "A three-digit cell and two two-digit cells that it sees must hold their common digit somewhere.";
    WWing "w-wing" "W-Wing" Hard Wings short::w_wing,
        "Two cells with the same two digits cannot both take one of them, so one holds the other.";
    UniqueRectangle "unique-rectangle" "Unique Rectangle" Hard Uniqueness rectangle::unique,
        "Four corners in two boxes cannot end up with only two digits, which could be swapped.";
    EmptyRectangle "empty-rectangle" "Empty Rectangle" Hard OneDigit short::turbot,
        "A digit's places in a box lie in one row and one column, which passes a strong link round the corner.";
    Swordfish "swordfish" "Swordfish" Hard Fish |search| fish::basic(search, 3),
        "A digit's places in three rows lie in three columns, or the other way round.";
    Bug "bug" "BUG" Hard Uniqueness bug::find,
        "The grid cannot end up with two digits in every cell and two places for each: a Bivalue Universal Bug.";
    NakedQuad "naked-quad" "Naked Quad" Hard Subsets |search| subset::naked(search, 4),
        "Four cells of a house have only four digits among them, so its other cells lose those.";
    HiddenQuad "hidden-quad" "Hidden Quad" Hard Subsets |search| subset::hidden(search, 4),
        "Four digits fit only four cells of a house, so those cells hold nothing else.";
    LargeSubset "large-subset" "Large Subset" Hard Subsets subset::large,
        "On a large grid, five or more cells of a house have only as many digits among them.";
    LargeInnieOutie "large-innie-outie" "Larger Innies and Outies" Hard Sums innies::find,
        "The total of some houses fixes the sum of several cells, or the difference between those inside and outside.";
    HiddenRectangle "hidden-rectangle" "Hidden Rectangle" Hard Uniqueness rectangle::unique,
        "A digit in one corner would force a swappable rectangle, through two strong links.";
    AvoidableRectangle "avoidable-rectangle" "Avoidable Rectangle" Hard Uniqueness rectangle::avoidable,
        "Digits that were solved, not given, cannot complete a swappable rectangle either.";
    FinnedXWing "finned-x-wing" "Finned X-Wing" Hard Fish |search| fish::finned(search, 2, false),
        "An X-Wing but for some extra places, the fins: cells that also see the fins still lose the digit.";
    SashimiXWing "sashimi-x-wing" "Sashimi X-Wing" Hard Fish |search| fish::finned(search, 2, true),
        "A finned X-Wing that lacks a corner.";
    UniqueLoop "unique-loop" "Unique Loop" Hard Uniqueness rectangle::loops,
        "A loop of six or more cells cannot end up with only two digits, which could be swapped.";
    WxyzWing "wxyz-wing" "WXYZ-Wing" Hard Wings short::wxyz_wing,
        "Four cells with four digits among them must hold a certain one somewhere.";
    Jellyfish "jellyfish" "Jellyfish" Hard Fish |search| fish::basic(search, 4),
        "A digit's places in four rows lie in four columns, or the other way round.";
    FinnedSwordfish "finned-swordfish" "Finned Swordfish" Hard Fish |search| fish::finned(search, 3, false),
        "A Swordfish but for its fins.";
    SashimiSwordfish "sashimi-swordfish" "Sashimi Swordfish" Hard Fish |search| fish::finned(search, 3, true),
        "A finned Swordfish in which one line has a single place besides its fins.";
    FinnedJellyfish "finned-jellyfish" "Finned Jellyfish" Hard Fish |search| fish::finned(search, 4, false),
        "A Jellyfish but for its fins.";
    SashimiJellyfish "sashimi-jellyfish" "Sashimi Jellyfish" Hard Fish |search| fish::finned(search, 4, true),
        "A finned Jellyfish in which one line has a single place besides its fins.";
    LargeFish "large-fish" "Large Fish" Hard Fish fish::large,
        "On a large grid, a digit's places in five or more rows lie in as many columns.";
    RemotePair "remote-pair" "Remote Pair" Expert Chains long::remote_pair,
        "Cells with the same two digits alternate along a chain, so its ends hold one each.";
    SimpleColors "simple-colors" "Simple Colours" Expert OneDigit colour::simple,
        "The places of a digit that strong links join take two colours, and one colour is true throughout.";
    MultiColors "multi-colors" "Multi-Colours" Expert OneDigit colour::multi,
        "Two coloured networks of one digit see each other, which ties their colours together.";
    XChain "x-chain" "X-Chain" Expert OneDigit long::x_chain,
        "Strong and weak links on one digit, in turn, show that one end of the chain holds it.";
    XyChain "xy-chain" "XY-Chain" Expert Chains long::xy_chain,
        "Two-digit cells force each other in turn, so one end of the chain holds a certain digit.";
    SueDeCoq "sue-de-coq" "Sue de Coq" Expert AlmostLockedSets sue_de_coq::find,
        "Cells in and around the overlap of a line and a box need every one of their digits.";
    Aic "aic" "Alternating Inference Chain" Expert Chains long::aic,
        "Strong and weak links of any kind, in turn, show that one end of the chain is true.";
    GroupedAic "grouped-aic" "Grouped AIC" Expert Chains long::grouped_aic,
        "A chain in which a digit's places in the overlap of two houses count as one.";
    ConstraintChain "constraint-chain" "Constraint Chain" Expert Constraints net::constraint_chain,
        "A chain through cells, houses and constraints leads from a candidate to something that cannot be.";
    FrankenFish "franken-fish" "Franken Fish" Expert Fish complex::find,
        "A fish that has boxes among its rows or its columns.";
    AlsXz "als-xz" "ALS-XZ" Expert AlmostLockedSets long::als_xz,
        "Two almost locked sets cannot both hold one digit, so one of them holds another that they share.";
    AlsXyWing "als-xy-wing" "ALS-XY-Wing" Expert AlmostLockedSets long::als_xy_wing,
        "An XY-Wing whose three cells have grown into almost locked sets.";
    DeathBlossom "death-blossom" "Death Blossom" Expert AlmostLockedSets blossom::death_blossom,
        "Each digit of one cell locks an almost locked set, and all those sets then hold the same digit.";
    MutantFish "mutant-fish" "Mutant Fish" Expert Fish complex::find,
        "A fish of any mixture of houses.";
    AlsXyChain "als-xy-chain" "ALS-XY-Chain" Expert AlmostLockedSets long::als_xy_chain,
        "Four or more almost locked sets force each other in turn.";
    AlsAic "als-aic" "AIC with almost locked sets" Expert Chains long::als_aic,
        "A chain that passes through almost locked sets as well as cells and houses.";
    Fireworks "fireworks" "Fireworks" Extreme Exotic fireworks::find,
        "Digits that leave a box by the same one cell of a row and of a column fill those cells and the crossing.";
    SkLoop "sk-loop" "SK Loop" Extreme Exotic sectors::sk_loop,
        "Sixteen cells in a ring through four boxes have only sixteen digits to share, so they use them all.";
    JuniorExocet "junior-exocet" "Junior Exocet" Extreme Exotic exocet::find,
        "The digits of two base cells are short of room in three lines, so they must also fill two target cells.";
    Msls "msls" "Multi-Sector Locked Set" Extreme Exotic sectors::msls,
        "The cells where some rows cross some columns have only as many digits to share, so they use them all.";
    Tridagon "tridagon" "Tridagon" Extreme Exotic tridagon::find,
        "Twelve cells on the diagonals of four boxes cannot be filled with three digits, so one holds another.";
    Medusa "3d-medusa" "3D Medusa" Extreme Exotic medusa::find,
        "Strong links in cells and houses give candidates two colours, and one colour is true throughout.";
    ForcingChain "forcing-chain" "Forcing Chain" Extreme LastResorts net::forcing_chain,
        "Every possibility for a cell or a house leads, along a chain, to the same conclusion.";
    ForcingNet "forcing-net" "Forcing Net" Extreme LastResorts net::forcing_net,
        "The consequences of an assumption, taken together, end in a contradiction.";
    NestedForcingNet "nested-forcing-net" "Nested Forcing Net" Extreme LastResorts net::nested_net,
        "A forcing net that needs further assumptions inside it.";
}

/// The catalogue, easiest first.
pub fn techniques() -> &'static [TechniqueInfo] {
    ROWS
}

impl Technique {
    /// Its name in JSON and on the command line, such as `x-wing`.
    pub fn id(self) -> &'static str {
        IDS[self as usize]
    }

    /// What players call it, such as `X-Wing`.
    pub fn name(self) -> &'static str {
        ROWS[self as usize].name
    }

    /// The easiest level that may need it.
    pub fn level(self) -> Level {
        ROWS[self as usize].level
    }

    /// Its family.
    pub fn family(self) -> Family {
        ROWS[self as usize].family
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
