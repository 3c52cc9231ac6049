//! The panel beside the board: what is left to spend, the stars, the goals and the rules.

mod badges;
mod goals;
mod panel;
mod standing;
mod star_track;

pub use panel::Status;
pub use standing::standing;
pub use star_track::Reach;
