//! The command line.

mod commands;
mod daily;
mod data;
mod dots;
mod files;
mod mines;
mod parallel;
mod replay;
mod seed;
mod terminal;
mod window;

pub use commands::run;
