//! Dots.

mod board;
pub mod bot;
pub mod daily;
pub mod free;
mod level;
pub mod pack;
mod path;
pub mod progress;
mod rules;
pub mod screens;
mod setup;

pub use board::{Board, Color, Floor, Piece, ice_letter, triples};
pub use level::{Goal, Level, Slot};
pub use path::Path;
pub use rules::{Dots, Event, MOVE_TIME, Status, View};
pub use setup::{Action, Setup};
