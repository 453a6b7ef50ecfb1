//! The few vector operations that the kernel needs, once for each instruction set. Intrinsics appear nowhere else.

use std::ops::{BitAnd, BitOr, BitXor};

/// A vector seen as bits and bytes. Operations that move bytes treat each 128-bit part on its own.
pub(crate) trait Bits: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> {
    /// How many 128-bit parts it has.
    const PARTS: usize;

    /// Reads each part from where `source` says.
    fn load<'a>(source: impl Fn(usize) -> &'a [u8; 16]) -> Self;
    fn part(self, part: usize) -> [u8; 16];
    /// `word` in every 32-bit lane.
    fn splat(word: u32) -> Self;
    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    /// Shifts each 32-bit lane.
    fn shl<const N: i32>(self) -> Self;
    /// Shifts each 32-bit lane.
    fn shr<const N: i32>(self) -> Self;
    /// Interleaves the bytes of two vectors: their low halves, and their high halves.
    fn zip(self, other: Self) -> (Self, Self);
}

/// A vector of four 32-bit lanes.
pub(crate) trait Quad: Bits {
    fn new(lanes: [u32; 4]) -> Self;
    fn is_zero(self) -> bool;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    /// The greater of each pair of signed 16-bit halves.
    fn max16(self, other: Self) -> Self;
    /// Lanes 1, 2, 0, 1, of a vector whose last lane is a copy of its first.
    fn turn(self) -> Self;
    /// Lanes 2, 0, 1, 2.
    fn turn_back(self) -> Self;
}

/// Implements `&`, `|` and `^` for a wrapper around a vector, given its three intrinsics.
macro_rules! bit_operators {
    ($vector:ty, $and:expr, $or:expr, $xor:expr) => {
        bit_operators!(@one $vector, BitAnd, bitand, $and);
        bit_operators!(@one $vector, BitOr, bitor, $or);
        bit_operators!(@one $vector, BitXor, bitxor, $xor);
    };
    (@one $vector:ty, $operator:ident, $method:ident, $intrinsic:expr) => {
        impl std::ops::$operator for $vector {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(intrinsic!($intrinsic(self.0, other.0)))
            }
        }
    };
}

/// Calls intrinsics that take no pointers.
macro_rules! intrinsic {
    ($call:expr) => {{
        #[allow(unused_unsafe)]
        // SAFETY: such an intrinsic needs only its instruction set. A module is compiled only for targets that have
        // its own, but for `avx2`, whose vector is named only behind the run-time check in `dispatch`.
        unsafe {
            $call
        }
    }};
}

#[cfg(target_arch = "x86_64")]
pub(crate) mod avx2;
#[cfg_attr(target_arch = "x86_64", path = "sse2.rs")]
#[cfg_attr(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"), path = "neon.rs")]
#[cfg_attr(all(target_arch = "wasm32", target_feature = "simd128"), path = "wasm.rs")]
mod base;
pub(crate) use base::V128;

impl V128 {
    /// Reads one lane through memory, which is the quick way when `lane` is not a constant.
    #[inline(always)]
    pub(crate) fn lane(&self, lane: usize) -> u32 {
        // SAFETY: a vector is 16 bytes of plain data, aligned at least as a `u32` is.
        let lanes = unsafe { &*std::ptr::from_ref(self).cast::<[u32; 4]>() };
        lanes[lane % 4]
    }
}
