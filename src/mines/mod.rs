//! Minesweeper.

mod action;
pub mod formats;
mod layout;
mod measure;
mod position;
pub mod progress;
mod rules;
pub mod screens;
mod setup;
mod spec;

pub use action::Action;
pub use layout::{FirstClick, Layout};
pub use measure::Measure;
pub use position::{Position, Tile};
pub use rules::{Event, Minesweeper, Status};
pub use setup::{Kind, Setup};
pub use spec::Spec;
