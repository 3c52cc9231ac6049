//! The whole arcade, played with no window.

mod dailies;
mod data;
mod dots;
mod editor;
mod focus;
mod hints;
mod launcher;
mod layout;
mod mines;
mod opening;
mod player;
mod pseudo;
mod seen;
mod sharing;
mod tour;
