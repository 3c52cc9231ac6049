//! Cells in order of their risk.

use crate::mines::solver::clue::Spot;
use crate::puzzle::Rank;

/// A cell, and its chance of a mine.
#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub spot: Spot,
    pub risk: f64,
}

impl Guess {
    pub fn safety(self) -> f64 {
        1.0 - self.risk
    }
}

pub fn safest_first(chances: impl IntoIterator<Item = (Spot, f64)>) -> Vec<Guess> {
    let mut guesses: Vec<_> =
        chances.into_iter().map(|(spot, risk)| Guess { spot, risk }).collect();
    guesses.least_first(|guess| guess.risk);
    guesses
}
