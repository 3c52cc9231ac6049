//! The whole arcade, played with no window.

mod dots;
mod hints;
mod launcher;
mod layout;
mod mines;
mod player;
