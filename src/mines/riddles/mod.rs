//! Riddles: small boards, partly open, on which every move must be proven.

mod board;
mod deductions;
mod file;
mod generator;
mod pack;
#[cfg(test)]
mod pack_tests;
mod rounds;
mod rules;
mod solver;
#[cfg(test)]
mod tests;

pub use crate::puzzle::Tiling;
pub use file::Riddle;
pub use generator::{Generator, Recipe};
pub use pack::{pack, translations};
pub use rounds::check;
pub use rules::RiddleGame;
