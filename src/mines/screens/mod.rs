//! Minesweeper's screens.

mod advice;
mod board;
mod guide;
mod lessons;
mod modes;
mod names;
mod play;
mod records;
mod replay;
mod review;
mod source;

pub use board::BoardPainter;
pub use guide::{draw_example, page as guide};
pub use lessons::{Ladder, OpenLesson};
pub use modes::Modes;
pub use names::{mode_name, size_name};
pub use records::BestTimes;
pub use replay::replay_of;
pub use source::Source;
