//! Help for the player: hints with their reasons, reviews of finished games, and warnings of lost
//! goals. Hints and reviews judge from a `BotView`, so they never use the dots to come.

mod certain_outcome;
mod hint;
pub mod idea;
mod par_status;
mod reason;
mod review;
pub mod shortfall;
#[cfg(test)]
mod tests;

pub use certain_outcome::CertainOutcome;
pub use hint::hint;
pub use par_status::{ParStatus, is_hopeless, par_status};
pub use reason::Reason;
pub use review::{Moment, Reviewer};
