//! Sets of up to 64 small numbers in one word.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A set of numbers from `FIRST` to `FIRST + 63`. It iterates in rising order, and `a - b` is the difference.
///
/// ```
/// use sudoqed::grid::Digits;
///
/// let left = Digits::all(9) - Digits::from_iter([1, 2, 3, 4, 6, 7, 8, 9]);
/// assert_eq!(left.single(), Some(5));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Set<const FIRST: u8>(u64);

/// A set of digits.
pub type Digits = Set<1>;

/// A set of positions within a house, from 0.
pub(crate) type Places = Set<0>;

/// The number of members of each set on a grid of up to 9x9.
static SMALL_LENS: [u8; 512] = {
    let (mut lens, mut bits) = ([0; 512], 0);
    while bits < lens.len() {
        lens[bits] = bits.count_ones() as u8;
        bits += 1;
    }
    lens
};

impl<const FIRST: u8> Set<FIRST> {
    /// The set with no member.
    pub const EMPTY: Self = Self(0);

    /// The first `size` numbers, for a size up to 64.
    pub const fn all(size: usize) -> Self {
        if size == 0 { Self::EMPTY } else { Self(u64::MAX >> (64 - size)) }
    }

    /// The set of one member.
    pub const fn of(member: u8) -> Self {
        Self(1 << (member - FIRST))
    }

    /// Bit 0 is `FIRST`.
    pub(crate) const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    pub(crate) const fn bits(self) -> u64 {
        self.0
    }

    /// The number of members.
    pub const fn len(self) -> usize {
        // Unless a build asks for it, x86 has no instruction for this, and would take a dozen.
        if cfg!(all(target_arch = "x86_64", not(target_feature = "popcnt"))) && self.0 < SMALL_LENS.len() as u64 {
            return SMALL_LENS[self.0 as usize] as usize;
        }
        self.0.count_ones() as usize
    }

    /// Whether there is no member.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `member` is in the set.
    pub const fn contains(self, member: u8) -> bool {
        let bit = member.wrapping_sub(FIRST);
        bit < 64 && self.0 >> bit & 1 == 1
    }

    /// The smallest member.
    pub const fn first(self) -> Option<u8> {
        if self.0 == 0 { None } else { Some(self.0.trailing_zeros() as u8 + FIRST) }
    }

    /// The largest member.
    pub(crate) const fn last(self) -> Option<u8> {
        if self.0 == 0 { None } else { Some(self.0.ilog2() as u8 + FIRST) }
    }

    /// The two members of a pair, each way round.
    pub(crate) fn both_orders(self) -> impl Iterator<Item = (u8, u8)> {
        self.iter().zip(self.iter().skip(1).chain(self))
    }

    /// The member of a set of one.
    pub const fn single(self) -> Option<u8> {
        if self.0.is_power_of_two() { self.first() } else { None }
    }

    /// The members, smallest first.
    pub fn iter(self) -> Members<FIRST> {
        Members(self)
    }
}

/// The members of a [`Set`], smallest first.
#[derive(Clone)]
pub struct Members<const FIRST: u8>(Set<FIRST>);

impl<const FIRST: u8> Iterator for Members<FIRST> {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let member = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(member)
    }
}

impl<const FIRST: u8> IntoIterator for Set<FIRST> {
    type Item = u8;
    type IntoIter = Members<FIRST>;

    fn into_iter(self) -> Members<FIRST> {
        self.iter()
    }
}

impl<const FIRST: u8> FromIterator<u8> for Set<FIRST> {
    fn from_iter<I: IntoIterator<Item = u8>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, |set, member| set | Self::of(member))
    }
}

macro_rules! operator {
    ($trait:ident::$method:ident, $assign_trait:ident::$assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<const FIRST: u8> $trait for Set<FIRST> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl<const FIRST: u8> $assign_trait for Set<FIRST> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

impl<const FIRST: u8> fmt::Debug for Set<FIRST> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
