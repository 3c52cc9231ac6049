//! Riddles, the levels with no chance in them: proving their par, and making new ones.

mod climb;
mod general;
mod generator;
mod masks;
mod pile;
mod plan;
mod recipe;
mod recoloring;
mod search;
mod solver;
mod space;
mod table;
#[cfg(test)]
mod tests;

pub use generator::Generator;
pub use recipe::Recipe;
pub use recoloring::{NoColoring, Recoloring};
pub use solver::{Solution, Solver};
