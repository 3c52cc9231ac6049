//! Teaching from the planner: why a move is good, and which moves of a game cost most.
//! Like the bots, it judges from a `View`, and so never by the dots to come.

mod bearings;
mod foresight;
mod hint;
mod reason;
mod review;
#[cfg(test)]
mod tests;

pub use bearings::{Bearings, bearings};
pub use foresight::Foresight;
pub use hint::hint;
pub use reason::Reason;
pub use review::{Moment, Reviewer};
