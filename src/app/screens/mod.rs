//! The arcade's own screens, which belong to no game.

pub mod calendar;
pub mod home;
pub mod in_progress;
mod scenes;
pub mod settings;
pub mod unsaved;
