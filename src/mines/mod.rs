//! Minesweeper.

mod board;
pub mod clicks;
pub mod daily;
pub mod formats;
pub mod game;
pub mod generator;
pub mod lessons;
pub mod progress;
pub mod replays;
pub mod review;
pub mod riddles;
mod rules;
pub mod screens;
pub mod solver;
mod words;

pub use board::layout::{FirstClick, Layout, StartError};
pub use board::measure::Measure;
pub use board::position::{NotATile, Position, PositionHeader, Tile};
pub use board::spec::{Preset, Spec, SpecError};
pub use rules::setup::{Kind, Setup};
pub use rules::{Action, Event, Minesweeper, Status};
