//! The Minesweeper solver. It sees only what a player sees. It applies the local rules, which use
//! one number or two, and counts layouts when those are not enough. `docs/minesweeper-solver.md`
//! has an overview.

mod analysis;
mod autoplay;
mod component;
#[cfg(test)]
mod explanation_tests;
mod field;
mod grade;
mod guess;
mod layout_count;
mod onlooker;
mod proof;
#[cfg(test)]
mod tests;
mod toss;
mod tracker;
mod weight;

use crate::puzzle::Budget;

pub use analysis::{Analysis, AnalysisError};
pub use autoplay::autoplay;
pub(super) use field::{Deduction, Field, Mark, Spot};
pub use grade::{Grade, Grader, Logic};
pub(super) use layout_count::LayoutCount;
pub use onlooker::{Insight, Onlooker};
pub use proof::argument::{Argument, Consequence, Contradiction, Refutation};
pub use proof::known::Known;
pub use proof::pattern::{Pattern, PatternName};
pub use proof::step::{PairNumber, Proof, Reason, Step};
pub use proof::{Survey, logic_needed};
pub use tracker::Tracker;

/// Short enough to spend between two frames.
pub const QUICK: Budget = Budget(4_000_000);
/// For the command line: about a second.
pub const THOROUGH: Budget = Budget(200_000_000);
