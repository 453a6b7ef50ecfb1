//! SSE2, which every x86-64 machine has.

use super::Vector;
use std::arch::x86_64::*;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct V128(pub(super) __m128i);

bit_operators!(V128, _mm_and_si128, _mm_or_si128, _mm_xor_si128);

impl V128 {
    #[inline(always)]
    pub(crate) fn from_bytes(bytes: &[u8; 16]) -> Self {
        // SAFETY: both types are 16 bytes of plain data.
        Self(unsafe { std::mem::transmute::<[u8; 16], __m128i>(*bytes) })
    }
    #[inline(always)]
    pub(crate) fn to_bytes(self) -> [u8; 16] {
        // SAFETY: both types are 16 bytes of plain data.
        unsafe { std::mem::transmute(self.0) }
    }
}

impl Vector for V128 {
    #[inline(always)]
    fn join(part: impl Fn(usize) -> V128) -> Self {
        part(0)
    }
    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self(intrinsic!(_mm_set1_epi32(word as i32)))
    }
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(intrinsic!(_mm_andnot_si128(other.0, self.0)))
    }
    #[inline(always)]
    fn shl<const N: i32>(self) -> Self {
        Self(intrinsic!(_mm_slli_epi32::<N>(self.0)))
    }
    #[inline(always)]
    fn shr<const N: i32>(self) -> Self {
        Self(intrinsic!(_mm_srli_epi32::<N>(self.0)))
    }
    #[inline(always)]
    fn zip(self, other: Self) -> (Self, Self) {
        intrinsic!((Self(_mm_unpacklo_epi8(self.0, other.0)), Self(_mm_unpackhi_epi8(self.0, other.0))))
    }
    #[inline(always)]
    fn nonzero_parts(self) -> u32 {
        u32::from(intrinsic!(_mm_movemask_epi8(_mm_cmpeq_epi8(self.0, _mm_setzero_si128()))) != 0xffff)
    }
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(intrinsic!(_mm_add_epi32(self.0, other.0)))
    }
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(intrinsic!(_mm_sub_epi32(self.0, other.0)))
    }
    #[inline(always)]
    fn max16(self, other: Self) -> Self {
        Self(intrinsic!(_mm_max_epi16(self.0, other.0)))
    }
    #[inline(always)]
    fn turn(self) -> Self {
        Self(intrinsic!(_mm_shuffle_epi32::<0b01_00_10_01>(self.0)))
    }
    #[inline(always)]
    fn turn_back(self) -> Self {
        Self(intrinsic!(_mm_shuffle_epi32::<0b10_01_00_10>(self.0)))
    }
}
