//! What a riddle adds to a game of Dots: undo, redo, and a hint in steps.

mod controls;
mod help;
mod state;

pub use controls::view as controls;
pub use state::{Change, Riddling};
