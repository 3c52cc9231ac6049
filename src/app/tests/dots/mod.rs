//! Dots, played with no window.

mod campaign;
mod editor;
mod map;
mod play;
mod review;
mod riddles;
