//! Minesweeper's screens.

mod advice;
mod board;
mod coach;
mod command;
mod footer;
mod guide;
mod laying;
mod marks;
mod menus;
mod modes;
mod moves;
mod names;
mod play;
mod pointer;
mod records;
mod result;
mod review;
mod school;
mod source;
mod spoken;
mod status;
mod watching;

pub use board::BoardPainter;
pub use guide::{draw_example, page as guide};
pub use modes::Modes;
pub use names::{mode_name, size_name};
pub use records::BestTimes;
pub use school::{Ladder, OpenLesson};
pub use source::Source;
pub use watching::replay_of;
