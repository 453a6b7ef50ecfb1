//! AVX2, for the x86-64 machines that are found to have it.

use super::Bits;
use std::arch::x86_64::*;

#[derive(Clone, Copy)]
pub(crate) struct V256(__m256i);

bit_operators!(V256, _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256);

impl Bits for V256 {
    const PARTS: usize = 2;

    #[inline(always)]
    fn load<'a>(source: impl Fn(usize) -> &'a [u8; 16]) -> Self {
        let (low, high) = (source(0), source(1));
        // SAFETY: each pointer is to 16 bytes, which need no alignment. AVX2 is there, as for `intrinsic`.
        Self(unsafe { _mm256_loadu2_m128i(high.as_ptr().cast(), low.as_ptr().cast()) })
    }
    #[inline(always)]
    fn part(self, part: usize) -> [u8; 16] {
        // SAFETY: both types are 32 bytes of plain data.
        let parts: [[u8; 16]; 2] = unsafe { std::mem::transmute(self.0) };
        parts[part]
    }
    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self(intrinsic!(_mm256_set1_epi32(word as i32)))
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
    fn zip(self, other: Self) -> (Self, Self) {
        intrinsic!((Self(_mm256_unpacklo_epi8(self.0, other.0)), Self(_mm256_unpackhi_epi8(self.0, other.0))))
    }
}
