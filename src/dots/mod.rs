//! Dots.

mod board;
pub mod bots;
pub mod coach;
pub mod daily;
pub mod free;
pub mod game;
mod level;
pub mod pack;
pub mod progress;
pub mod riddles;
pub mod rules;
pub mod screens;
mod words;

pub use board::cell_set::CellSet;
pub use board::goal::{Goal, PerGoal};
pub use board::piece::{Color, Piece};
pub use board::queue::{LONGEST_QUEUE, Queue};
pub use board::{Board, Floor, ice_letter, triples};
pub use coach::idea::Idea;

pub use level::{
    LARGEST_GOAL, LONGEST_LIMIT, Level, LevelError, PathRules, Problem, Riddle, SIDES, StartCell,
    TWO_STAR_MARGIN, UNTITLED, Unit,
};
pub use rules::effect::PathEffect;
pub use rules::path::{IllegalPath, NotAPath, Path};
pub use rules::setup::{Action, Setup};
pub use rules::{BotView, Dots, Event, Loss, MOVE_TIME, Refusal, Status};
