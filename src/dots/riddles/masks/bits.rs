//! Sets of cells as the bits of a number, in three widths.

use std::hash::Hash;
use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

pub trait Bits:
    Copy
    + Send
    + 'static
    + Eq
    + Hash
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const NONE: Self;
    const FIRST: Self;
    const WIDTH: u32;
    /// How much slower it is to work with than a `u64`.
    const COST: usize;

    fn count(self) -> u32;

    /// The set must not be empty.
    fn lowest(self) -> u32;

    /// The set must not be empty.
    fn highest(self) -> u32;

    fn only(bit: u32) -> Self {
        Self::FIRST << bit
    }

    fn any(self) -> bool {
        self != Self::NONE
    }

    fn without(self, others: Self) -> Self {
        self & !others
    }

    /// The set bits, from the highest down.
    fn each(mut self) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let bit = self.any().then(|| self.highest())?;
            self = self.without(Self::only(bit));
            Some(bit)
        })
    }
}

macro_rules! bits_of_number {
    ($number:ty, $cost:expr) => {
        impl Bits for $number {
            const NONE: Self = 0;
            const FIRST: Self = 1;
            const WIDTH: u32 = Self::BITS;
            const COST: usize = $cost;

            fn count(self) -> u32 {
                self.count_ones()
            }

            fn lowest(self) -> u32 {
                self.trailing_zeros()
            }

            fn highest(self) -> u32 {
                self.ilog2()
            }
        }
    };
}

bits_of_number!(u64, 1);
bits_of_number!(u128, 2);

const WORDS: usize = 6;

/// Enough bits for the largest board under the tallest queue. The lowest word is first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct WideBits([u64; WORDS]);

impl WideBits {
    /// The 64 bits from this one up, with zeros beyond both ends.
    fn word_at(self, bit: i32) -> u64 {
        let word = |index: i32| u128::from(*self.0.get(index as usize).unwrap_or(&0));
        let index = bit.div_euclid(64);
        ((word(index + 1) << 64 | word(index)) >> bit.rem_euclid(64)) as u64
    }
}

impl Bits for WideBits {
    const NONE: Self = Self([0; WORDS]);
    const FIRST: Self = Self([1, 0, 0, 0, 0, 0]);
    const WIDTH: u32 = 64 * WORDS as u32;
    const COST: usize = 16;

    fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    fn lowest(self) -> u32 {
        let index = self.0.iter().position(|word| word.any()).unwrap_or(0);
        64 * index as u32 + self.0[index].lowest()
    }

    fn highest(self) -> u32 {
        let index = self.0.iter().rposition(|word| word.any()).unwrap_or(0);
        64 * index as u32 + self.0[index].highest()
    }
}

impl BitAnd for WideBits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl BitOr for WideBits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl Not for WideBits {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(Not::not))
    }
}

impl Shl<u32> for WideBits {
    type Output = Self;

    fn shl(self, by: u32) -> Self {
        Self(std::array::from_fn(|index| self.word_at(64 * index as i32 - by as i32)))
    }
}

impl Shr<u32> for WideBits {
    type Output = Self;

    fn shr(self, by: u32) -> Self {
        Self(std::array::from_fn(|index| self.word_at(64 * index as i32 + by as i32)))
    }
}
