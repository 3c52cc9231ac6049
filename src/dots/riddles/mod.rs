//! Riddles, the levels with no chance in them: proving their par, and making new ones.

mod bits;
mod bounds;
mod generator;
mod geometry;
mod group;
mod moves;
mod pile;
mod position;
mod recipe;
mod search;
mod solver;
mod table;
#[cfg(test)]
mod tests;

pub use generator::Generator;
pub use recipe::Recipe;
pub use solver::{Solution, Solver};
