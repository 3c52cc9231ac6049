//! The whole arcade, played with no window.

mod dailies;
mod data;
mod dots;
mod editor;
mod focus;
mod habits;
mod hints;
mod intent;
mod journey;
mod keeping;
mod launcher;
mod layout;
mod map;
mod mines;
mod opening;
mod player;
mod pseudo;
mod replays;
mod review;
mod riddles;
mod school;
mod seen;
mod sharing;
mod tour;
mod truth;
mod two_windows;
