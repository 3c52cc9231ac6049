//! The one solver. It sees only what a player sees: local rules first, then exact counting.

mod analysis;
mod component;
mod field;
mod guess;
mod known;
mod layout_count;
mod logic;
mod pattern;
mod proof;
mod refutation;
mod run;
mod step;
#[cfg(test)]
mod teaching_tests;
#[cfg(test)]
mod tests;
mod tracker;
mod weight;

use crate::puzzle::Budget;

pub use analysis::{Analysis, AnalysisError};
pub(super) use field::{Deduction, Field, Mark, Spot};
pub use known::Known;
pub(super) use layout_count::LayoutCount;
pub use logic::Logic;
pub use pattern::{Pattern, PatternName};
pub use proof::{Survey, prove_mine};
pub use refutation::{Argument, Clash, Link, Refutation};
pub use run::{Grade, Grader, autoplay};
pub use step::{Number, Reason, Step};
pub use tracker::Tracker;

/// Short enough to spend between two frames.
pub const QUICK: Budget = Budget(4_000_000);
/// For a command: about a second.
pub const THOROUGH: Budget = Budget(200_000_000);
