//! The one solver. It sees only what a player sees: local rules first, then exact counting.

mod analysis;
mod budgets;
mod census;
mod clue;
mod component;
mod field;
mod guess;
mod known;
mod logic;
mod naming;
mod onlooker;
mod pattern;
mod proof;
mod refutation;
mod run;
mod step;
#[cfg(test)]
mod teaching_tests;
#[cfg(test)]
mod tests;
mod weight;

pub use analysis::{Analysis, AnalysisError};
pub use budgets::{QUICK, THOROUGH};
pub(super) use census::Census;
pub(super) use clue::Spot;
pub(super) use field::{Deduction, Field, Mark};
pub use known::Known;
pub use logic::Logic;
pub use onlooker::Onlooker;
pub use pattern::{Pattern, Shape};
pub use proof::{Survey, prove_mine};
pub use refutation::{Clash, Link, Refutation, Walk};
pub use run::{Grade, Grader, autoplay};
pub use step::{Number, Reason, Step};
