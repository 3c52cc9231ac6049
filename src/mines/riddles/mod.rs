//! Riddles: small boards, partly open, on which every move must be proven.

mod action;
mod board;
pub mod daily;
mod deductions;
mod endless;
mod file;
mod generator;
mod hint;
#[cfg(test)]
mod hint_tests;
mod pack;
#[cfg(test)]
mod pack_tests;
mod rounds;
mod rules;
mod setup;
mod solver;
#[cfg(test)]
mod tests;

pub use crate::puzzle::Tiling;
pub use action::{Action, Mark};
pub use board::Cells;
pub use endless::{Kind, Strength};
pub use file::{Region, Riddle, RiddleFault, StartCell};
pub use generator::{Generator, Recipe};
pub use hint::{Comparison, Hint, Proof};
pub use pack::{count_solved, pack, translations};
pub use rounds::{Invalid, check};
pub use rules::{ClueName, Event, RiddleGame, Tile};
pub use setup::{Mode, Setup};
