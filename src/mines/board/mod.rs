//! A board: its size, where its mines lie, what the player sees of it, and its 3BV.

pub mod layout;
pub mod measure;
pub mod position;
pub mod spec;
