//! The one solver. It sees only what a player sees: local rules first, then exact counting.

mod analysis;
mod budgets;
mod census;
mod clue;
mod component;
mod endgame;
mod field;
mod guess;
mod logic;
mod proof;
mod run;
mod step;
#[cfg(test)]
mod tests;
mod weight;

pub use analysis::{Analysis, AnalysisError};
pub use budgets::{QUICK, THOROUGH};
pub(super) use census::Census;
pub(super) use clue::Spot;
pub(super) use field::{Deduction, Field, Mark};
pub use logic::Logic;
pub use run::{Grade, Grader, autoplay};
pub use step::{Number, Reason, Step};
