//! The screens of riddles.

mod board;
mod endless;
mod guide;
mod map;
mod play;
mod records;
mod result;
mod source;
mod spoken;
mod status;
mod view;

pub use board::RiddlePainter;
pub use endless::EndlessPage;
pub use guide::page as guide;
pub use map::RiddleJourney;
pub use records::SolvedRiddles;
pub use source::{Source, title};
