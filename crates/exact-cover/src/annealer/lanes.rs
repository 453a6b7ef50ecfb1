//! Four numbers that are worked on together, in a form that the compiler turns into SIMD.

use std::ops::{Add, Div, Mul, Sub};

pub(super) const LANES: usize = 4;

#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Lanes(pub(super) [f32; LANES]);

impl Lanes {
    pub(super) const ZERO: Self = Self::splat(0.0);
    pub(super) const ONE: Self = Self::splat(1.0);

    pub(super) const fn splat(value: f32) -> Self {
        Self([value; LANES])
    }

    /// Unlike [`f32::clamp`], it turns NaN into `low`.
    #[inline(always)]
    pub(super) fn clamp(self, low: f32, high: f32) -> Self {
        let raised = self.0.map(|value| if value > low { value } else { low });
        Self(raised.map(|value| if value < high { value } else { high }))
    }

    #[inline(always)]
    pub(super) fn sqrt(self) -> Self {
        Self(self.0.map(f32::sqrt))
    }
}

macro_rules! lane_by_lane {
    ($($operator:ident::$method:ident),*) => {$(
        impl $operator for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|lane| self.0[lane].$method(other.0[lane])))
            }
        }
    )*};
}

lane_by_lane!(Add::add, Sub::sub, Mul::mul, Div::div);
