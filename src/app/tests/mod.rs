//! The whole arcade, played with no window.

mod dailies;
mod dots;
mod editor;
mod focus;
mod hints;
mod launcher;
mod layout;
mod mines;
mod player;
mod sharing;
