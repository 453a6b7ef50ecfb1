//! NEON, which every 64-bit ARM machine has.

use super::Vector;
use std::arch::aarch64::*;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct V128(uint32x4_t);

bit_operators!(V128, vandq_u32, vorrq_u32, veorq_u32);

impl V128 {
    #[inline(always)]
    pub(crate) fn from_bytes(bytes: &[u8; 16]) -> Self {
        // SAFETY: both types are 16 bytes of plain data.
        Self(unsafe { std::mem::transmute::<[u8; 16], uint32x4_t>(*bytes) })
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
        Self(intrinsic!(vdupq_n_u32(word)))
    }
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(intrinsic!(vbicq_u32(self.0, other.0)))
    }
    #[inline(always)]
    fn shl<const N: i32>(self) -> Self {
        Self(intrinsic!(vshlq_n_u32::<N>(self.0)))
    }
    #[inline(always)]
    fn shr<const N: i32>(self) -> Self {
        Self(intrinsic!(vshrq_n_u32::<N>(self.0)))
    }
    #[inline(always)]
    fn zip(self, other: Self) -> (Self, Self) {
        let zipped = intrinsic!(vzipq_u8(vreinterpretq_u8_u32(self.0), vreinterpretq_u8_u32(other.0)));
        intrinsic!((Self(vreinterpretq_u32_u8(zipped.0)), Self(vreinterpretq_u32_u8(zipped.1))))
    }
    #[inline(always)]
    fn nonzero_parts(self) -> u32 {
        u32::from(intrinsic!(vmaxvq_u32(self.0)) != 0)
    }
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(intrinsic!(vaddq_u32(self.0, other.0)))
    }
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(intrinsic!(vsubq_u32(self.0, other.0)))
    }
    #[inline(always)]
    fn max16(self, other: Self) -> Self {
        Self(intrinsic!(vreinterpretq_u32_s16(vmaxq_s16(
            vreinterpretq_s16_u32(self.0),
            vreinterpretq_s16_u32(other.0)
        ))))
    }
    #[inline(always)]
    fn turn(self) -> Self {
        // The last lane is a copy of the first, so shifting in the second does it.
        Self(intrinsic!(vextq_u32::<1>(self.0, vdupq_laneq_u32::<1>(self.0))))
    }
    #[inline(always)]
    fn turn_back(self) -> Self {
        Self(intrinsic!(vextq_u32::<3>(vdupq_laneq_u32::<2>(self.0), self.0)))
    }
}
