//! Minesweeper.

mod action;
pub mod daily;
pub mod formats;
pub mod generator;
mod layout;
mod measure;
mod position;
pub mod progress;
mod rules;
pub mod screens;
mod setup;
pub mod solver;
mod spec;

pub use action::Action;
pub use layout::{FirstClick, Layout};
pub use measure::Measure;
pub use position::{Position, Tile};
pub use rules::{Event, Minesweeper, Status};
pub use setup::{Kind, Setup};
pub use spec::Spec;
