//! Learning Minesweeper: a series of lessons, practice on the player's own mistakes, and drills.

mod cutter;
mod drill;
mod finder;
mod notebook;
mod practice;
mod run;
#[cfg(test)]
mod tests;
mod topic;

pub use cutter::{Cut, Cutter};
pub use drill::{Drill, DrillTask, DrillVerdict};
pub use finder::Finder;
pub use notebook::Notebook;
pub use practice::{Attempt, PracticePosition};
pub use run::{DRILLED, RUN_LENGTH, Run, drill_key};
pub use topic::Topic;
