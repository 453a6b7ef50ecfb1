//! The catalogue of constraints. No solver knows one kind from another.

mod anti_king;
mod anti_knight;
mod arrow;
mod between;
mod clone;
mod diagonal;
mod difference;
mod disjoint_groups;
mod distinct;
mod double_arrow;
mod entropic;
mod extra_region;
mod fortress;
mod greater_than;
mod indexer;
mod little_killer;
mod lockout;
mod modular;
mod nabner;
mod negative;
mod non_consecutive;
mod palindrome;
mod parity;
mod quadruple;
mod ratio;
mod region_sum;
mod renban;
mod sandwich;
mod skyscraper;
mod thermo;
mod whisper;
mod x_sum;
mod xv;
mod zipper;

/// What the file of a kind works with.
mod prelude {
    pub(super) use crate::grid::kind::{Field, Form, Holds, Kind, Opening, Turning};
    pub(super) use crate::grid::look::{Figure, Ink, Look, Spots, Stroke, unusual};
    pub(super) use crate::grid::lowering::{Fault, Lowering};
    pub(super) use crate::grid::placement::{Placement, SIDES, moved, pairs_apart, repeated};
    pub(super) use crate::grid::{Cell, Constraint, Digit, HouseKind};
    pub(super) use crate::text;
}

/// Gives the list of kinds to another macro: each as the name of its variant to generate, and its row.
macro_rules! with_kinds {
    ($user:ident) => {
        $user! {
            Thermo thermo::THERMO,
            SlowThermo thermo::SLOW_THERMO,
            Arrow arrow::ARROW,
            DoubleArrow double_arrow::DOUBLE_ARROW,
            Whisper whisper::WHISPER,
            Renban renban::RENBAN,
            Nabner nabner::NABNER,
            RegionSum region_sum::REGION_SUM,
            Palindrome palindrome::PALINDROME,
            Zipper zipper::ZIPPER,
            Between between::BETWEEN,
            Lockout lockout::LOCKOUT,
            Entropic entropic::ENTROPIC,
            Modular modular::MODULAR,
            Difference difference::DIFFERENCE,
            Ratio ratio::RATIO,
            Xv xv::XV,
            GreaterThan greater_than::GREATER_THAN,
            Negative negative::OF_DIFFERENCE,
            NegativeRatio negative::OF_RATIO,
            NegativeXv negative::OF_XV,
            Odd parity::ODD,
            Even parity::EVEN,
            Minimum fortress::MINIMUM,
            Maximum fortress::MAXIMUM,
            Quadruple quadruple::QUADRUPLE,
            Clone clone::CLONE,
            Distinct distinct::DISTINCT,
            ExtraRegion extra_region::EXTRA_REGION,
            Indexer indexer::OF_COLUMNS,
            RowIndexer indexer::OF_ROWS,
            LittleKiller little_killer::LITTLE_KILLER,
            Sandwich sandwich::SANDWICH,
            XSum x_sum::X_SUM,
            Skyscraper skyscraper::SKYSCRAPER,
            AntiKnight anti_knight::ANTI_KNIGHT,
            AntiKing anti_king::ANTI_KING,
            NonConsecutive non_consecutive::NON_CONSECUTIVE,
            DisjointGroups disjoint_groups::DISJOINT_GROUPS,
            RisingDiagonal diagonal::RISING,
            FallingDiagonal diagonal::FALLING,
        }
    };
}
pub(crate) use with_kinds;

macro_rules! rows {
    ($($variant:ident $row:path,)*) => {
        &[$($row),*]
    };
}

pub(crate) static CATALOGUE: &[super::Kind] = with_kinds!(rows);
