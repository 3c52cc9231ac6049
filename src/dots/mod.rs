//! Dots.

mod board;
pub mod bot;
mod color;
pub mod daily;
pub mod free;
mod goal;
mod level;
pub mod pack;
mod path;
mod piece;
pub mod progress;
mod rules;
pub mod screens;
mod setup;

pub use board::{Board, Floor, ice_letter, triples};
pub use color::Color;
pub use goal::Goal;
pub use level::{Level, Slot};
pub use path::Path;
pub use piece::{Arrival, PerPiece, Piece, Quota, Removal};
pub use rules::{Dots, Event, Loss, MOVE_TIME, Status, View};
pub use setup::{Action, Setup};
