//! Bots that play Dots without seeing the dots to come, and the rating, balancing and solving of
//! levels that are built on them.

mod balance;
mod beam_search;
mod difficulty;
mod distance;
mod evaluation;
mod graph;
mod moves;
mod path_search;
mod planner;
mod rating;
#[cfg(test)]
mod tests;

use super::{BotView, Path};
use crate::puzzle::Rng;
use evaluation::Evaluation;

pub use balance::{BalanceError, balance, balance_deal};
pub(super) use beam_search::most_moves;
pub use beam_search::{find_any_win, solve};
pub use difficulty::{Difficulty, DifficultyFit, WinRate};
pub(super) use distance::{FLAME_COST, PRISM_VALUE, distance, distance_to};
pub(super) use planner::{plan, position_value};
pub use rating::{Rating, rate};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Any legal path.
    Random,
    /// Never looks at a goal: a loop in the commonest colour that has one, or else the longest path.
    Blind,
    /// One of the three moves that look best for the goals now.
    Casual,
    /// The best of those.
    Greedy,
    /// Looks a move ahead.
    Planner,
}

impl Bot {
    pub const ALL: [Self; 5] =
        [Self::Random, Self::Blind, Self::Casual, Self::Greedy, Self::Planner];

    /// What the commands call it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Blind => "blind",
            Self::Casual => "casual",
            Self::Greedy => "greedy",
            Self::Planner => "planner",
        }
    }

    /// `None` only on a board with no path.
    pub fn choose(self, view: BotView, rng: &mut Rng) -> Option<Path> {
        let (evaluation, among) = match self {
            Self::Random => return moves::random(view, rng),
            Self::Planner => return plan(view, rng).map(|plan| plan.path),
            Self::Blind => (Evaluation::blind(view), 1),
            Self::Casual => (Evaluation::of(view), 3),
            Self::Greedy => (Evaluation::of(view), 1),
        };
        let best = moves::ranked(&evaluation, rng);
        let place = rng.below(best.len().min(among));
        best.into_iter().nth(place).map(|chosen| chosen.path)
    }
}
