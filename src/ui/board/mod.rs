//! A grid of cells on the screen, and gestures on it.

mod gestures;
mod handling;
mod view;

pub use gestures::{BoardState, Gesture, Gestures, Holding};
pub use handling::Handling;
pub use view::{BoardView, Camera, Room};
