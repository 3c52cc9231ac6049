//! Bots that play Dots without seeing the dots to come, and the rating, balancing and solving of
//! levels that are built on them.

mod balance;
mod beam_search;
mod difficulty;
mod evaluation;
mod graph;
mod moves;
mod planner;
mod rating;
#[cfg(test)]
mod tests;

use super::{BotView, Path};
use crate::puzzle::Rng;

pub use balance::{BalanceError, balance, balance_deal};
pub(super) use beam_search::most_moves;
pub use beam_search::{find_any_win, solve};
pub use difficulty::{Difficulty, DifficultyFit, WinRate};
pub(super) use evaluation::{distance, distance_to};
pub(super) use planner::{plan, position_value};
pub use rating::{Rating, rate};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Any legal path.
    Random,
    /// One of the three moves that look best for the goals now.
    Casual,
    /// The best of those.
    Greedy,
    /// Looks a move ahead.
    Planner,
}

impl Bot {
    pub const ALL: [Self; 4] = [Self::Random, Self::Casual, Self::Greedy, Self::Planner];

    /// What the commands call it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Casual => "casual",
            Self::Greedy => "greedy",
            Self::Planner => "planner",
        }
    }

    /// `None` only on a board with no path.
    pub fn choose(self, view: BotView, rng: &mut Rng) -> Option<Path> {
        let among = match self {
            Self::Random => return moves::random(view, rng),
            Self::Planner => return plan(view, rng).map(|plan| plan.path),
            Self::Casual => 3,
            Self::Greedy => 1,
        };
        let best = moves::ranked(view, rng);
        let place = rng.below(best.len().min(among));
        best.into_iter().nth(place).map(|chosen| chosen.path)
    }
}
