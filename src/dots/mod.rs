//! Dots.

mod board;
pub mod bot;
pub mod coach;
mod color;
pub mod daily;
mod endless;
pub mod free;
pub mod game;
mod goal;
mod idea;
mod level;
pub mod outlook;
pub mod pack;
mod path;
mod piece;
pub mod progress;
mod queue;
pub mod riddle;
mod rules;
pub mod screens;
mod setup;
pub mod undo;
mod words;

pub use board::{Board, Floor, ice_letter, triples};
pub use color::Color;
pub use goal::Goal;
pub use idea::Idea;
pub use level::{
    Doubt, LARGEST_GOAL, LEEWAY, LONGEST_LIMIT, Level, LevelError, PathRules, Problem, Riddle,
    SIDES, Slot, UNTITLED, Unit,
};
pub use path::{IllegalPath, NotAPath, Path};
pub use piece::{Arrival, PerPiece, Piece, Quota, Removal};
pub use queue::{LONGEST_QUEUE, Queue};
pub use rules::{Dots, Event, Loss, MOVE_TIME, Refusal, Status, View};
pub use setup::{Action, Setup};
