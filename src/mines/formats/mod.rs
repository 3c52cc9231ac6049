//! Boards as other programs write them. The content decides the format.

mod any;
mod error;
mod game_id;
mod hex;
mod link;
pub mod mbf;
mod rows;
mod save;
#[cfg(test)]
mod tests;

pub use any::{read, resembles};
pub use error::{BoardError, GameIdError, LinkError, MbfError, NeitherMineNorSafe, SaveError};
pub use rows::write as rows;
