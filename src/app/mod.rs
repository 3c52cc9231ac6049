//! The arcade as a whole: its games, its stack of screens, and what comes in from outside.

mod addresses;
mod arcade;
pub mod backup;
mod calendar;
mod games;
mod history;
mod language;
mod launcher;
mod notices;
pub mod opening;
mod persistence;
mod settings;
mod stack;
#[cfg(test)]
mod tests;
mod unfinished;
mod window;

pub use arcade::{App, Event, Frame};
pub use games::{built_in_games, games};
pub use window::Window;
