//! Seeded random numbers and hashes. Their output must never change: stored games and shared seeds
//! depend on it.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

/// Only the generator's raw output is used, because `rand` may change its ranges, shuffles and
/// seeding in any release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn from_text(seed: &str) -> Self {
        Self::from_number(digest(seed.as_bytes()))
    }

    pub fn from_number(seed: u64) -> Self {
        let mut bytes = [0; 32];
        for (step, word) in (1u64..).zip(bytes.chunks_mut(8)) {
            let state = seed.wrapping_add(step.wrapping_mul(0x9E37_79B9_7F4A_7C15));
            word.copy_from_slice(&split_mix(state).to_le_bytes());
        }
        Self(Xoshiro256PlusPlus::from_seed(bytes))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `bound - 1`, from exactly one draw. The bias is below `bound / 2^64`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// One of the items; `None`, with nothing drawn, if there are none.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.choose(items, items.len());
    }

    /// Moves a uniform sample of `count` items to the front, and returns it.
    pub fn choose<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        let count = count.min(items.len());
        for place in 0..count {
            items.swap(place, place + self.below(items.len() - place));
        }
        &items[..count]
    }

    /// Ten random letters and digits, for a fresh seed or an id.
    pub fn name(&mut self) -> String {
        short_name(self.bits(), 10)
    }
}

fn split_mix(mut state: u64) -> u64 {
    state = (state ^ (state >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    state = (state ^ (state >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    state ^ (state >> 31)
}

/// 64-bit FNV-1a.
pub fn digest(bytes: &[u8]) -> u64 {
    let step = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    bytes.iter().fold(0xCBF2_9CE4_8422_2325, step)
}

/// The number's lowest `length` digits in base 36: safe in a file name on any system.
pub fn short_name(mut number: u64, length: usize) -> String {
    let mut digit = || {
        let lowest = number % 36;
        number /= 36;
        char::from(b"0123456789abcdefghijklmnopqrstuvwxyz"[lowest as usize])
    };
    (0..length).map(|_| digit()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_seeds_bounded_numbers_and_shuffles_are_pinned() {
        assert_eq!(digest(b"a"), 0xAF63_DC4C_8601_EC8C);
        let mut rng = Rng::from_text("arcade");
        assert_eq!(rng.bits(), 17_153_603_768_136_036_519);
        assert_eq!([10, 1000, 65_025].map(|bound| rng.below(bound)), [4, 746, 9590]);
        let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
        rng.shuffle(&mut items);
        assert_eq!(items, [0, 7, 1, 2, 5, 6, 4, 3]);
    }
}
