//! The one solver. It sees only what a player sees: local rules first, then exact counting.

mod analysis;
mod census;
mod component;
mod endgame;
mod few;
mod field;
mod guess;
mod proof;
mod run;
#[cfg(test)]
mod tests;
mod weight;
mod words;

use std::str::FromStr;

use serde::Serialize;

pub use analysis::Analysis;
pub(super) use census::Census;
pub(super) use field::{Deduction, Field, Mark, Spot};
pub use proof::Step;
pub use run::{Grade, Grader, autoplay};

use crate::puzzle::Budget;
use crate::puzzle::text::excerpt;

/// Short enough to spend between two frames.
pub const QUICK: Budget = Budget(4_000_000);
/// For a command: about a second.
pub const THOROUGH: Budget = Budget(200_000_000);

/// How much a board asks of its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Logic {
    /// Every step follows from one number.
    Easy,
    /// From at most two.
    Normal,
    /// Some step needs three or more, or the mine counter.
    Hard,
}

impl Logic {
    pub fn name(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }
}

impl FromStr for Logic {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut all = [Self::Easy, Self::Normal, Self::Hard].into_iter();
        all.find(|logic| logic.name().eq_ignore_ascii_case(text))
            .ok_or_else(|| format!("{} is not easy, normal or hard", excerpt(text)))
    }
}
