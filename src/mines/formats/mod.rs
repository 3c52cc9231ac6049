//! Boards as other programs write them. The content decides the format.

mod any;
mod error;
pub mod game_id;
mod hex;
pub mod mbf;
#[cfg(test)]
mod tests;

pub use any::{read, resembles, rows};
pub use error::{BoardError, GameIdError, MbfError, NeitherMineNorSafe};
