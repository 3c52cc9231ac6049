//! Looking back over a game, and taking it up again from a move that went wrong.

mod branch;
mod screen;

pub use screen::Review;
