//! Going over a game: its guesses, blunders, wrong flags and stalls.

mod moment;
mod pace;
mod reviewer;
#[cfg(test)]
mod tests;
mod words;

pub use moment::{Findings, Moment, MomentKind};
pub use reviewer::Reviewer;
pub use words::percent;
