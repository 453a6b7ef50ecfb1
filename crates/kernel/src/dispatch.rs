//! The choice of an instruction set at run time.

use crate::simd::{Bits, V128};

/// An instruction set that this machine is known to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Isa(Level);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Level {
    /// What every machine of the target has.
    Base,
    #[cfg(target_arch = "x86_64")]
    Avx2,
}

/// Work that is compiled once for each instruction set. For that, `run` and all that it calls must be inlined.
pub(crate) trait Task {
    type Output;

    /// `Wide` is the set's widest vector.
    fn run<Wide: Bits>(self) -> Self::Output;
}

impl Isa {
    pub(crate) fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            return Self(Level::Avx2);
        }
        Self(Level::Base)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let best = Self::best();
        std::iter::once(best).chain((best.0 != Level::Base).then_some(Self(Level::Base)))
    }

    #[inline(always)]
    pub(crate) fn run<T: Task>(self, task: T) -> T::Output {
        match self.0 {
            Level::Base => task.run::<V128>(),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: only `best` makes this level, having found AVX2.
            Level::Avx2 => unsafe { with_avx2(task) },
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn with_avx2<T: Task>(task: T) -> T::Output {
    task.run::<crate::simd::avx2::V256>()
}
