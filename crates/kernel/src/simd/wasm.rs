//! WebAssembly's 128-bit SIMD. Every operation here is one instruction on x86-64 and on ARM.

use super::Vector;
use std::arch::wasm32::*;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct V128(v128);

bit_operators!(V128, v128_and, v128_or, v128_xor);

impl V128 {
    #[inline(always)]
    pub(crate) fn from_bytes(bytes: &[u8; 16]) -> Self {
        // SAFETY: both types are 16 bytes of plain data.
        Self(unsafe { std::mem::transmute::<[u8; 16], v128>(*bytes) })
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
        Self(u32x4_splat(word))
    }
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(v128_andnot(self.0, other.0))
    }
    #[inline(always)]
    fn shl<const N: i32>(self) -> Self {
        Self(u32x4_shl(self.0, N as u32))
    }
    #[inline(always)]
    fn shr<const N: i32>(self) -> Self {
        Self(u32x4_shr(self.0, N as u32))
    }
    #[inline(always)]
    fn zip(self, other: Self) -> (Self, Self) {
        (
            Self(u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(self.0, other.0)),
            Self(u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(self.0, other.0)),
        )
    }
    #[inline(always)]
    fn nonzero_parts(self) -> u32 {
        u32::from(v128_any_true(self.0))
    }
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(u32x4_add(self.0, other.0))
    }
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(u32x4_sub(self.0, other.0))
    }
    #[inline(always)]
    fn max16(self, other: Self) -> Self {
        Self(i16x8_max(self.0, other.0))
    }
    #[inline(always)]
    fn turn(self) -> Self {
        Self(u32x4_shuffle::<1, 2, 0, 1>(self.0, self.0))
    }
    #[inline(always)]
    fn turn_back(self) -> Self {
        Self(u32x4_shuffle::<2, 0, 1, 2>(self.0, self.0))
    }
}
