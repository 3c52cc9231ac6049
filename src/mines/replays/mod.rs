//! Games to watch and review: our own records, and the replays of other programs.
//!
//! Each reader turns its file into mouse events. `mouse` makes actions of them, and our own rules
//! play those, so no header's time or result is ever believed.

mod avf;
mod bytes;
mod error;
mod evf;
mod format;
mod mouse;
mod playback;
mod rawvf;
mod read;
mod recording;
mod rmv;
#[cfg(test)]
pub mod tests;

pub use error::{Fault, ReplayError};
pub use format::Format;
pub use read::is_foreign;
pub use recording::{Clicks, Recording, Spot};
