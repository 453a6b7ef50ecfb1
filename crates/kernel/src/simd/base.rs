//! Plain words, for targets whose vectors have no module here.

use super::Vector;
use std::array::from_fn;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct V128([u32; 4]);

/// The function of two vectors that applies `operation` to each pair of lanes.
#[inline(always)]
fn each(operation: impl Fn(u32, u32) -> u32) -> impl Fn([u32; 4], [u32; 4]) -> [u32; 4] {
    move |a, b| from_fn(|lane| operation(a[lane], b[lane]))
}

bit_operators!(V128, each(|a, b| a & b), each(|a, b| a | b), each(|a, b| a ^ b));

impl V128 {
    #[inline(always)]
    pub(crate) fn from_bytes(bytes: &[u8; 16]) -> Self {
        let (words, _) = bytes.as_chunks();
        Self(from_fn(|lane| u32::from_le_bytes(words[lane])))
    }
    #[inline(always)]
    pub(crate) fn to_bytes(self) -> [u8; 16] {
        from_fn(|byte| self.0[byte / 4].to_le_bytes()[byte % 4])
    }
}

impl Vector for V128 {
    #[inline(always)]
    fn join(part: impl Fn(usize) -> V128) -> Self {
        part(0)
    }
    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self([word; 4])
    }
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(each(|a, b| a & !b)(self.0, other.0))
    }
    #[inline(always)]
    fn shl<const N: i32>(self) -> Self {
        Self(self.0.map(|word| word << N))
    }
    #[inline(always)]
    fn shr<const N: i32>(self) -> Self {
        Self(self.0.map(|word| word >> N))
    }
    #[inline(always)]
    fn zip(self, other: Self) -> (Self, Self) {
        let both = [self.to_bytes(), other.to_bytes()];
        let [low, high] = [0, 8].map(|start| from_fn(|byte| both[byte % 2][start + byte / 2]));
        (Self::from_bytes(&low), Self::from_bytes(&high))
    }
    #[inline(always)]
    fn nonzero_parts(self) -> u32 {
        u32::from(self.0 != [0; 4])
    }
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(each(u32::wrapping_add)(self.0, other.0))
    }
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(each(u32::wrapping_sub)(self.0, other.0))
    }
    #[inline(always)]
    fn max16(self, other: Self) -> Self {
        let max = |a: u32, b: u32| u32::from((a as i16).max(b as i16) as u16);
        Self(each(|a, b| max(a, b) | max(a >> 16, b >> 16) << 16)(self.0, other.0))
    }
    #[inline(always)]
    fn turn(self) -> Self {
        Self([1, 2, 0, 1].map(|lane| self.0[lane]))
    }
    #[inline(always)]
    fn turn_back(self) -> Self {
        Self([2, 0, 1, 2].map(|lane| self.0[lane]))
    }
}
