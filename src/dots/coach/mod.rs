//! Teaching from the planner: why a move is good, and which moves of a game cost most.
//! Like the bots, it judges from a `View`, and so never by the dots to come.

mod foresight;
mod hint;
pub mod idea;
mod par_status;
mod reason;
mod review;
pub mod shortfall;
#[cfg(test)]
mod tests;

pub use foresight::Foresight;
pub use hint::hint;
pub use par_status::{ParStatus, par_status};
pub use reason::Reason;
pub use review::{Moment, Reviewer};
