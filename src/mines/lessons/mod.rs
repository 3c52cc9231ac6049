//! Learning Minesweeper: a ladder of lessons, and practice on the player's own mistakes.

mod drill;
mod finder;
mod notebook;
mod practice;
#[cfg(test)]
mod tests;
mod topic;

pub use drill::{Drill, Task, Verdict};
pub use finder::Finder;
pub use notebook::Notebook;
pub use practice::{Attempt, Card, Mistakes};
pub use topic::Topic;
