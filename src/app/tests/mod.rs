//! The whole arcade, played with no window.

mod addresses;
mod controls;
mod dailies;
mod dots;
mod harness;
mod home;
mod languages;
mod layout;
mod mines;
mod opening;
mod records;
mod saved_games;
mod scenes;
mod screen_reader;
mod sharing;
mod sound;
mod storage_notices;
mod stray_input;
mod two_windows;
mod wins;
