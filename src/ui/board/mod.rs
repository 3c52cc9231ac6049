//! A grid of cells on the screen, and gestures on it.

mod gestures;
mod handling;
mod legend;
mod view;

pub use gestures::{BoardState, Gesture, Gestures, Holding};
pub use handling::Handling;
pub use legend::{Legend, Passage, name as cell_name, with_notes};
pub use view::{BoardView, Camera, Room};
