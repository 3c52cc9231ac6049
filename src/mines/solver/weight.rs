//! A number type for counts of layouts, which on a large board are far too big for an `f64`.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul};

/// 2 to the power of 500: a product of two smaller numbers still fits an `f64`.
const BASE: f64 = f64::from_bits((1023 + 500) << 52);

/// `mantissa * BASE^scale`, with `mantissa` from 1 to `BASE`. Nothing rounds to zero, so a weight
/// of zero proves that no layout exists.
#[derive(Clone, Copy, Debug)]
pub struct Weight {
    mantissa: f64,
    scale: i32,
}

impl Weight {
    pub const ZERO: Self = Self { mantissa: 0.0, scale: 0 };
    pub const ONE: Self = Self { mantissa: 1.0, scale: 0 };

    /// For a number between `1 / BASE` and `BASE`, or zero.
    pub fn of(number: f64) -> Self {
        if number > 0.0 && number < 1.0 {
            return Self { mantissa: number * BASE, scale: -1 };
        }
        Self { mantissa: number, scale: 0 }
    }

    /// The ways to choose `chosen` of `all`.
    pub fn choose(all: usize, chosen: usize) -> Self {
        let Some(rest) = all.checked_sub(chosen) else { return Self::ZERO };
        let factor = |step: usize| Self::of((all - step) as f64 / (step + 1) as f64);
        (0..chosen.min(rest)).fold(Self::ONE, |ways, step| ways * factor(step))
    }

    pub fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    pub fn over(self, whole: Self) -> f64 {
        let ratio = self.mantissa / whole.mantissa;
        match self.scale - whole.scale {
            0 => ratio,
            -1 => ratio / BASE,
            1.. if !self.is_zero() => ratio * BASE,
            _ => 0.0,
        }
    }

    /// `self / (self + other)`, which is exactly 0 or 1 only if one of the two is zero.
    pub fn chance(self, other: Self) -> f64 {
        match (self.is_zero(), other.is_zero()) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => self.over(self + other).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON),
        }
    }

    fn normalised(mantissa: f64, scale: i32) -> Self {
        if mantissa < BASE {
            Self { mantissa, scale }
        } else {
            Self { mantissa: mantissa / BASE, scale: scale + 1 }
        }
    }
}

impl Add for Weight {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        if self.scale == other.scale {
            return Self::normalised(self.mantissa + other.mantissa, self.scale);
        }
        let (high, low) = if self.scale > other.scale { (self, other) } else { (other, self) };
        match high.scale - low.scale {
            _ if high.is_zero() => low,
            1 => Self::normalised(high.mantissa + low.mantissa / BASE, high.scale),
            _ => high,
        }
    }
}

impl AddAssign for Weight {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Weight {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::normalised(self.mantissa * other.mantissa, self.scale + other.scale)
    }
}

impl Sum for Weight {
    fn sum<I: Iterator<Item = Self>>(weights: I) -> Self {
        weights.fold(Self::ZERO, Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_far_beyond_a_float_keep_their_ratios() {
        let (less, more) = (Weight::choose(65_000, 12_999), Weight::choose(65_000, 13_000));
        assert!((more.over(less) - 52_001.0 / 13_000.0).abs() < 1e-9);
        assert!(((less + more).over(Weight::choose(65_001, 13_000)) - 1.0).abs() < 1e-9);
        assert!(Weight::ONE.chance(more) > 0.0 && more.chance(Weight::ONE) < 1.0);
        assert_eq!((more * Weight::ZERO + Weight::ONE).over(Weight::ONE), 1.0);
    }
}
