//! The arcade's own screens, which belong to no game.

pub mod calendar;
pub mod in_progress;
pub mod launcher;
pub mod settings;
pub mod unsaved;
