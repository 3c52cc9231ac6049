//! Learning Minesweeper: a series of lessons, and practice on the player's own mistakes.

mod drill;
mod finder;
mod notebook;
mod practice;
#[cfg(test)]
mod tests;
mod topic;

pub use drill::{Drill, DrillTask, DrillVerdict};
pub use finder::Finder;
pub use notebook::Notebook;
pub use practice::{Attempt, PracticePosition};
pub use topic::Topic;
