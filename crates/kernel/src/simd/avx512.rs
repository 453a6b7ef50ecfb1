//! AVX-512, for the x86-64 machines that are found to have it.

use super::{V128, Vector};
use std::arch::x86_64::*;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct V512(__m512i);

bit_operators!(V512, _mm512_and_si512, _mm512_or_si512, _mm512_xor_si512);

impl Vector for V512 {
    #[inline(always)]
    fn join(part: impl Fn(usize) -> V128) -> Self {
        let [a, b, c, d] = [part(0).0, part(1).0, part(2).0, part(3).0];
        Self(intrinsic!(_mm512_inserti64x4::<1>(
            _mm512_castsi256_si512(_mm256_set_m128i(b, a)),
            _mm256_set_m128i(d, c)
        )))
    }
    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self(intrinsic!(_mm512_set1_epi32(word as i32)))
    }
    #[inline(always)]
    fn nonzero_parts(self) -> u32 {
        let halves = u32::from(intrinsic!(_mm512_test_epi64_mask(self.0, self.0)));
        intrinsic!(_pext_u32(halves | halves >> 1, 0b0101_0101))
    }
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(intrinsic!(_mm512_andnot_si512(other.0, self.0)))
    }
    // The shifts by a constant take it as another type, so these take a vector, which the compiler folds.
    #[inline(always)]
    fn shl<const N: i32>(self) -> Self {
        Self(intrinsic!(_mm512_sllv_epi32(self.0, _mm512_set1_epi32(N))))
    }
    #[inline(always)]
    fn shr<const N: i32>(self) -> Self {
        Self(intrinsic!(_mm512_srlv_epi32(self.0, _mm512_set1_epi32(N))))
    }
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(intrinsic!(_mm512_add_epi32(self.0, other.0)))
    }
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(intrinsic!(_mm512_sub_epi32(self.0, other.0)))
    }
    #[inline(always)]
    fn max16(self, other: Self) -> Self {
        Self(intrinsic!(_mm512_max_epi16(self.0, other.0)))
    }
    #[inline(always)]
    fn turn(self) -> Self {
        Self(intrinsic!(_mm512_shuffle_epi32::<0b01_00_10_01>(self.0)))
    }
    #[inline(always)]
    fn turn_back(self) -> Self {
        Self(intrinsic!(_mm512_shuffle_epi32::<0b10_01_00_10>(self.0)))
    }
    #[inline(always)]
    fn zip(self, other: Self) -> (Self, Self) {
        intrinsic!((Self(_mm512_unpacklo_epi8(self.0, other.0)), Self(_mm512_unpackhi_epi8(self.0, other.0))))
    }
    #[inline(always)]
    fn majority([a, b, c]: [Self; 3]) -> Self {
        // The compiler finds ternary logic for two operations, but not for four.
        Self(intrinsic!(_mm512_ternarylogic_epi32::<0b1110_1000>(a.0, b.0, c.0)))
    }
}
