//! Why an input is not a board.

use thiserror::Error;

use crate::mines::{SpecError, StartError};
use crate::puzzle::text::{DecodeError, Excerpt, TooLarge};
use crate::puzzle::{Cell, NotACell, NotASize, OffBoard, RowsError, Size};

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum BoardError {
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error(transparent)]
    Decode(#[from] DecodeError),
    #[error("the board is empty")]
    Empty,
    #[error(transparent)]
    Rows(#[from] RowsError<NeitherMineNorSafe>),
    #[error(transparent)]
    Impossible(#[from] SpecError),
    #[error(transparent)]
    GameId(#[from] GameIdError),
    #[error(transparent)]
    Mbf(#[from] MbfError),
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0} is neither * (a mine) nor . (safe)")]
pub struct NeitherMineNorSafe(pub Excerpt);

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum GameIdError {
    #[error(
        "this ID names a seed of the generator in Simon Tatham's Mines, not a board: open a cell \
         there, then copy the ID from Game > Specific"
    )]
    OnlyASeed,
    #[error("the game ID is cut off before its \":\"")]
    NoColon,
    #[error("the game ID is cut off, or lacks the u or m before its hex digits")]
    NoDigits,
    #[error("{0} is not a hex digit")]
    NotHex(Excerpt),
    #[error(
        "the game ID is {}: {size} needs {needed} hex digits, not {found}",
        misfit(found, needed)
    )]
    Length { size: Size, needed: usize, found: usize },
    #[error("the game ID says {said} mines, but its board has {found}")]
    MineCount { said: Excerpt, found: usize },
    #[error(transparent)]
    Size(#[from] NotASize),
    #[error(transparent)]
    Cell(#[from] NotACell),
    #[error(transparent)]
    Start(#[from] StartError),
    #[error(transparent)]
    Impossible(#[from] SpecError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum MbfError {
    #[error("the MBF is cut off inside its four-byte header")]
    NoHeader,
    #[error("the MBF is cut off: it has an odd number of hex digits")]
    OddDigits,
    #[error("read as MBF, {0}")]
    Impossible(#[from] SpecError),
    #[error("the MBF is {}: its mines need {needed} bytes, not {found}", misfit(found, needed))]
    Length { needed: usize, found: usize },
    #[error("the MBF's mine at {0}")]
    OffBoard(#[from] OffBoard),
    #[error("the MBF lists the mine at {0} twice")]
    Twice(Cell),
}

fn misfit(found: &usize, needed: &usize) -> &'static str {
    if found < needed { "cut off" } else { "too long" }
}
