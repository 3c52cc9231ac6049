//! A level's difficulty, measured by how often the casual bot wins it.

use std::str::FromStr;
use thiserror::Error;

use crate::puzzle::text::{Excerpt, excerpt};

/// Below this win rate, a level is too hard for people.
const HOPELESS: f64 = 0.1;

/// The share of its games that the casual bot should win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WinRate(pub f64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn win_rate(self) -> WinRate {
        WinRate(match self {
            Self::Easy => 0.88,
            Self::Medium => 0.6,
            Self::Hard => 0.33,
        })
    }

    /// What the commands call it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// The difficulty that a measured win rate comes closest to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DifficultyFit {
    Near(Difficulty),
    TooHard,
}

impl DifficultyFit {
    pub fn of(casual_win_rate: f64) -> Self {
        let gap = |difficulty: &Difficulty| (difficulty.win_rate().0 - casual_win_rate).abs();
        match Difficulty::ALL.into_iter().min_by(|a, b| gap(a).total_cmp(&gap(b))) {
            Some(nearest) if casual_win_rate >= HOPELESS => Self::Near(nearest),
            _ => Self::TooHard,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0} is not easy, medium, hard, or a win rate from 0.15 to 0.995")]
pub struct NotAWinRate(Excerpt);

impl FromStr for WinRate {
    type Err = NotAWinRate;

    fn from_str(text: &str) -> Result<Self, NotAWinRate> {
        let is_named = |difficulty: &Difficulty| difficulty.key().eq_ignore_ascii_case(text);
        if let Some(difficulty) = Difficulty::ALL.into_iter().find(is_named) {
            return Ok(difficulty.win_rate());
        }
        match text.parse() {
            Ok(share @ 0.15..=0.995) => Ok(Self(share)),
            _ => Err(NotAWinRate(excerpt(text))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_rate_is_graded_by_the_nearest_difficulty_unless_it_is_hopeless() {
        let [easy, medium, hard] = Difficulty::ALL.map(DifficultyFit::Near);
        assert_eq!(
            [1.0, 0.75, 0.7, 0.4, 0.1, 0.09].map(DifficultyFit::of),
            [easy, easy, medium, hard, hard, DifficultyFit::TooHard]
        );
    }
}
