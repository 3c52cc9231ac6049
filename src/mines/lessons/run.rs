//! The patterns that can be drilled, and the result of a run on one.

use serde::{Deserialize, Serialize};

use crate::mines::solver::{Pattern, PatternName};
use crate::puzzle::Millis;

/// How many positions a run has.
pub const RUN_LENGTH: usize = 10;

pub const DRILLED: [Pattern; 13] = {
    const fn pattern(name: PatternName, is_reduced: bool) -> Pattern {
        Pattern { name, is_reduced }
    }
    use PatternName::*;
    [
        pattern(OneOne, false),
        pattern(OneOne, true),
        pattern(OneTwo, false),
        pattern(OneTwo, true),
        pattern(OneTwoOne, false),
        pattern(OneTwoOne, true),
        pattern(OneTwoTwoOne, false),
        pattern(OneTwoTwoOne, true),
        pattern(Hole, false),
        pattern(Hole, true),
        pattern(Triangle, false),
        pattern(Triangle, true),
        pattern(MineCount, false),
    ]
};

/// The name of a pattern's drill, in saved data and in its screen's address.
pub fn drill_key(pattern: Pattern) -> String {
    format!("{}{}", if pattern.is_reduced { "reduced-" } else { "" }, pattern.key())
}

/// Runs are ordered by date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Run {
    /// In seconds since 1970.
    pub when: u64,
    /// Of the right moves.
    pub median: Millis,
    pub misses: u8,
}

impl Run {
    /// A miss has no time. A run in which half were missed measures luck, and so has no result.
    pub fn of(times: &[Option<Millis>], when: u64) -> Option<Self> {
        let mut right: Vec<Millis> = times.iter().flatten().copied().collect();
        right.sort_unstable();
        let (count, misses) = (right.len(), times.len() - right.len());
        let median = || right[(count - 1) / 2].midpoint(right[count / 2]);
        (count > misses).then(|| Self { when, median: median(), misses: misses as u8 })
    }
}
