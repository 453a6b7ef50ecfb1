//! AVX2, for the x86-64 machines that are found to have it.

use super::{V128, Vector};
use std::arch::x86_64::*;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct V256(__m256i);

bit_operators!(V256, _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256);

impl Vector for V256 {
    #[inline(always)]
    fn join(part: impl Fn(usize) -> V128) -> Self {
        let (low, high) = (part(0), part(1));
        Self(intrinsic!(_mm256_set_m128i(high.0, low.0)))
    }
    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self(intrinsic!(_mm256_set1_epi32(word as i32)))
    }
    #[inline(always)]
    fn nonzero_parts(self) -> u32 {
        let zero_bytes = intrinsic!(_mm256_movemask_epi8(_mm256_cmpeq_epi8(self.0, _mm256_setzero_si256()))) as u32;
        u32::from(zero_bytes & 0xffff != 0xffff) | u32::from(zero_bytes >> 16 != 0xffff) << 1
    }
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(intrinsic!(_mm256_andnot_si256(other.0, self.0)))
    }
    #[inline(always)]
    fn shl<const N: i32>(self) -> Self {
        Self(intrinsic!(_mm256_slli_epi32::<N>(self.0)))
    }
    #[inline(always)]
    fn shr<const N: i32>(self) -> Self {
        Self(intrinsic!(_mm256_srli_epi32::<N>(self.0)))
    }
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(intrinsic!(_mm256_add_epi32(self.0, other.0)))
    }
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(intrinsic!(_mm256_sub_epi32(self.0, other.0)))
    }
    #[inline(always)]
    fn max16(self, other: Self) -> Self {
        Self(intrinsic!(_mm256_max_epi16(self.0, other.0)))
    }
    #[inline(always)]
    fn turn(self) -> Self {
        Self(intrinsic!(_mm256_shuffle_epi32::<0b01_00_10_01>(self.0)))
    }
    #[inline(always)]
    fn turn_back(self) -> Self {
        Self(intrinsic!(_mm256_shuffle_epi32::<0b10_01_00_10>(self.0)))
    }
    #[inline(always)]
    fn zip(self, other: Self) -> (Self, Self) {
        intrinsic!((Self(_mm256_unpacklo_epi8(self.0, other.0)), Self(_mm256_unpackhi_epi8(self.0, other.0))))
    }
}
