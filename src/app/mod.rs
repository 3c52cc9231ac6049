//! The arcade as a whole: its games, its stack of screens, and what comes in from outside.

mod addresses;
mod arcade;
pub mod backup;
mod games;
mod notices;
pub mod opening;
mod screens;
mod stack;
#[cfg(test)]
mod tests;
mod window;

pub use arcade::{App, Event, Frame};
pub use games::{built_in_games, games};
pub use window::Window;
