//! The review of a game: its moments on the board, in a list and on a timeline.

mod command;
mod figures;
mod list;
mod look;
mod page;
mod screen;
mod timeline;
mod vantage;

pub use screen::Review;
