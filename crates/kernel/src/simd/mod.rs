//! The few vector operations that the kernel needs, once for each instruction set. Intrinsics appear nowhere else.

use std::ops::{BitAnd, BitOr, BitXor};

/// A vector seen as bits and bytes. Operations that move bytes treat each 128-bit part on its own.
pub(crate) trait Bits: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> {
    /// `word` in every 32-bit lane.
    fn splat(word: u32) -> Self;
    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    /// Shifts each 32-bit lane.
    fn shl<const N: i32>(self) -> Self;
    /// Shifts each 32-bit lane.
    fn shr<const N: i32>(self) -> Self;
    fn is_zero(self) -> bool;
}

/// A vector of four 32-bit lanes.
pub(crate) trait Quad: Bits {
    fn new(lanes: [u32; 4]) -> Self;
    fn lanes(self) -> [u32; 4];
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    /// Lanes 1, 2, 0, 1.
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

#[cfg_attr(target_arch = "x86_64", path = "sse2.rs")]
#[cfg_attr(all(target_arch = "wasm32", target_feature = "simd128"), path = "wasm.rs")]
mod base;
pub(crate) use base::V128;
