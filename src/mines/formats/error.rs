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
    #[error(
        "there is no board in it: expected rows of * and ., a game ID, a link to a board, or an MBF"
    )]
    NoBoard,
    #[error(
        "this is a position, which does not say where the mines are: `arcade mines analyse` reads it"
    )]
    Position,
    #[error(transparent)]
    Rows(#[from] RowsError<NeitherMineNorSafe>),
    #[error(transparent)]
    Impossible(#[from] SpecError),
    #[error(transparent)]
    GameId(#[from] GameIdError),
    #[error(transparent)]
    Mbf(#[from] MbfError),
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Save(#[from] TathamSaveError),
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{letter} is neither {mine} (a mine) nor {safe} (safe)")]
pub struct NeitherMineNorSafe {
    pub letter: Excerpt,
    pub mine: char,
    pub safe: char,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum GameIdError {
    #[error(
        "this ID names a seed of the generator in Simon Tatham's Mines, not a board: open a cell \
         there, then copy the ID from Game > Specific"
    )]
    OnlyASeed,
    #[error("this is only a size, or a game ID that is cut off before its \":\"")]
    NoColon,
    #[error("the game ID is cut off before its hex digits")]
    NoDigits,
    #[error("{0} is not a hex digit")]
    NotHex(Excerpt),
    #[error(
        "the game ID is {}: {size} needs {needed} hex digits, not {found}",
        length_fault(found, needed)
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
    #[error(
        "the MBF is {}: its mines need {needed} bytes, not {found}",
        length_fault(found, needed)
    )]
    Length { needed: usize, found: usize },
    #[error("the MBF's mine at {0}")]
    OffBoard(#[from] OffBoard),
    #[error("the MBF lists the mine at {0} twice")]
    Twice(Cell),
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum LinkError {
    #[error("the link's b is {0}, not 1, 2, 3 or a width and a height in equally many digits")]
    Size(Excerpt),
    #[error("the link's m holds \"{0}\", which is not a digit from 0 to 9 or a to v")]
    NotADigit(char),
    #[error(
        "the link is {}: {size} needs {needed} digits, not {found}",
        length_fault(found, needed)
    )]
    Length { size: Size, needed: usize, found: usize },
    #[error(transparent)]
    Impossible(#[from] SpecError),
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum TathamSaveError {
    #[error("this is a save of Simon Tatham's {0}, not of Mines")]
    OtherGame(Excerpt),
    #[error("the save is cut off: it lacks CPARAMS or DESC")]
    CutOff,
    #[error(
        "this game was saved before its first click, so it has no mines yet: open a cell in Simon \
         Tatham's Mines, then save it again"
    )]
    NoMinesYet,
    #[error(transparent)]
    GameId(#[from] GameIdError),
}

fn length_fault(found: &usize, needed: &usize) -> &'static str {
    if found < needed { "cut off" } else { "too long" }
}
