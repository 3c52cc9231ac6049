//! Riddles, the levels with no chance in them: proving their par, and making new ones.

mod aims;
mod bits;
mod choices;
mod fingerprint;
mod generator;
mod geometry;
mod greedy;
mod pile;
mod position;
mod recipe;
mod search;
mod shapes;
mod solver;
mod table;
#[cfg(test)]
mod tests;
mod walk;

pub use generator::Generator;
pub use recipe::Recipe;
pub use solver::{Solution, Solver};
