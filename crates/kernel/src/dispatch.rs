//! The choice of an instruction set at run time.

use crate::simd::{V128, Vector};

/// An instruction set that this machine is known to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Isa(Level);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Level {
    /// What every machine of the target has.
    Base,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

/// Work that is compiled once for each instruction set. For that, `run` and all that it calls must be inlined.
pub(crate) trait Task {
    type Output;

    /// `Wide` is the set's widest vector.
    fn run<Wide: Vector>(self) -> Self::Output;
}

impl Level {
    /// The fastest first.
    const ALL: &[Self] = &[
        #[cfg(target_arch = "x86_64")]
        Self::Avx512,
        #[cfg(target_arch = "x86_64")]
        Self::Avx2,
        Self::Base,
    ];

    fn is_present(self) -> bool {
        match self {
            Self::Base => true,
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => {
                is_x86_feature_detected!("avx2")
                    && is_x86_feature_detected!("bmi1")
                    && is_x86_feature_detected!("bmi2")
                    && is_x86_feature_detected!("popcnt")
            }
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => {
                Self::Avx2.is_present()
                    && is_x86_feature_detected!("avx512f")
                    && is_x86_feature_detected!("avx512bw")
                    && is_x86_feature_detected!("avx512vl")
            }
        }
    }
}

impl Isa {
    pub(crate) fn best() -> Self {
        Self::all().next().unwrap_or(Self(Level::Base))
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Level::ALL.iter().filter(|level| level.is_present()).map(|&level| Self(level))
    }

    #[inline(always)]
    pub(crate) fn run<T: Task>(self, task: T) -> T::Output {
        match self.0 {
            Level::Base => with_base(task),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: only `all` makes this level, having found the features that the function enables.
            Level::Avx2 => unsafe { with_avx2(task) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: as for `Avx2`.
            Level::Avx512 => unsafe { with_avx512(task) },
        }
    }
}

/// Never inlined, since V8 allots registers better in a small function.
#[inline(never)]
fn with_base<T: Task>(task: T) -> T::Output {
    task.run::<V128>()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn with_avx2<T: Task>(task: T) -> T::Output {
    task.run::<crate::simd::avx2::V256>()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512vl")]
fn with_avx512<T: Task>(task: T) -> T::Output {
    task.run::<crate::simd::avx512::V512>()
}
