//! Minesweeper.

mod action;
pub mod daily;
pub mod formats;
pub mod game;
pub mod generator;
mod layout;
mod measure;
mod position;
pub mod progress;
pub mod replays;
pub mod review;
mod rules;
pub mod school;
pub mod screens;
mod setup;
pub mod solver;
mod spec;
mod words;

pub use action::Action;
pub use layout::{FirstClick, Layout, StartError};
pub use measure::Measure;
pub use position::{Header, NotATile, Position, Tile};
pub use rules::{Event, Minesweeper, Status};
pub use setup::{Kind, Setup};
pub use spec::{Preset, Spec, SpecError};
