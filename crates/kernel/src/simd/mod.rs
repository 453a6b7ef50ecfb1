//! The few vector operations that the kernel needs, once for each instruction set. Intrinsics appear nowhere else.

use std::ops::{BitAnd, BitOr, BitXor};

/// The parts of the widest vector.
pub(crate) const MOST_PARTS: usize = if cfg!(target_arch = "x86_64") { 4 } else { 1 };

/// A vector of one or more *parts*. A part is a [`V128`]: four lanes of 32 bits. Only [`Self::join`] moves anything
/// from one part to another.
pub(crate) trait Vector: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> {
    const PARTS: usize = size_of::<Self>() / size_of::<V128>();

    /// The vector whose parts `part` gives, by number.
    fn join(part: impl Fn(usize) -> V128) -> Self;
    /// `word` in every lane.
    fn splat(word: u32) -> Self;
    /// A bit for each part, which is set unless the part is zero.
    fn nonzero_parts(self) -> u32;
    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    /// Shifts each lane.
    fn shl<const N: i32>(self) -> Self;
    /// Shifts each lane.
    fn shr<const N: i32>(self) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    /// The greater of each pair of signed 16-bit halves.
    fn max16(self, other: Self) -> Self;
    /// Lanes 1, 2, 0, 1, of parts whose last lane is a copy of their first.
    fn turn(self) -> Self;
    /// Lanes 2, 0, 1, 2.
    fn turn_back(self) -> Self;
    /// Interleaves the bytes of two vectors: the low halves of their parts, and the high halves.
    fn zip(self, other: Self) -> (Self, Self);

    /// The bits that at least two of three have.
    #[inline(always)]
    fn majority([a, b, c]: [Self; 3]) -> Self {
        a & b | (a | b) & c
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.nonzero_parts() == 0
    }

    #[inline(always)]
    fn parts(&self) -> &[V128] {
        // SAFETY: each vector in this module is `PARTS` times 16 bytes of plain data, aligned at least as one part is.
        unsafe { std::slice::from_raw_parts(std::ptr::from_ref(self).cast(), Self::PARTS) }
    }

    /// The vector of the first `PARTS` of `parts`.
    #[inline(always)]
    fn load(parts: &[V128]) -> Self {
        // SAFETY: the slice is as long as the vector, and both are plain data.
        unsafe { parts[..Self::PARTS].as_ptr().cast::<Self>().read_unaligned() }
    }

    /// The inverse of [`Self::load`].
    #[inline(always)]
    fn store(self, parts: &mut [V128]) {
        // SAFETY: as for `load`.
        unsafe { parts[..Self::PARTS].as_mut_ptr().cast::<Self>().write_unaligned(self) }
    }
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
        // its own, but for `avx2` and `avx512`, whose vectors are named only behind the run-time check in `dispatch`.
        unsafe {
            $call
        }
    }};
}

#[cfg(target_arch = "x86_64")]
pub(crate) mod avx2;
#[cfg(target_arch = "x86_64")]
pub(crate) mod avx512;
#[cfg_attr(target_arch = "x86_64", path = "sse2.rs")]
#[cfg_attr(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"), path = "neon.rs")]
#[cfg_attr(all(target_arch = "wasm32", target_feature = "simd128"), path = "wasm.rs")]
mod base;
pub(crate) use base::V128;

impl V128 {
    #[inline(always)]
    pub(crate) fn new(lanes: [u32; 4]) -> Self {
        // SAFETY: both types are 16 bytes of plain data.
        unsafe { std::mem::transmute(lanes) }
    }

    /// Reads one lane through memory, which is the quick way when `lane` is not a constant.
    #[inline(always)]
    pub(crate) fn lane(&self, lane: usize) -> u32 {
        // SAFETY: a vector is 16 bytes of plain data, aligned at least as a `u32` is.
        let lanes = unsafe { &*std::ptr::from_ref(self).cast::<[u32; 4]>() };
        lanes[lane % 4]
    }
}
