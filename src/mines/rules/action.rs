//! What a player can do, and how a record writes it.

use std::fmt;
use std::str::FromStr;
use thiserror::Error;

use crate::puzzle::Cell;
use crate::puzzle::text::{Excerpt, excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Open(Cell),
    /// Sets or removes a flag.
    Flag(Cell),
    /// Sets or removes a question mark.
    Question(Cell),
    Chord(Cell),
    /// The player was told something that the board does not show.
    Hint,
    /// Undoes the move that lost.
    TakeBack,
    Pause,
    GiveUp,
}

impl Action {
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Open(cell) | Self::Flag(cell) | Self::Question(cell) | Self::Chord(cell) => {
                Some(cell)
            }
            _ => None,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Open(cell) => write!(f, "{cell}"),
            Self::Flag(cell) => write!(f, "f {cell}"),
            Self::Question(cell) => write!(f, "? {cell}"),
            Self::Chord(cell) => write!(f, "c {cell}"),
            Self::Hint => f.write_str("hint"),
            Self::TakeBack => f.write_str("take back"),
            Self::Pause => f.write_str("pause"),
            Self::GiveUp => f.write_str("give up"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("cannot read {0}: X,Y opens, f X,Y flags and c X,Y chords")]
pub struct NotAnAction(Excerpt);

impl FromStr for Action {
    type Err = NotAnAction;

    fn from_str(line: &str) -> Result<Self, NotAnAction> {
        let text = line.trim().to_ascii_lowercase();
        let (action, place): (fn(Cell) -> Self, &str) = match text.split_at_checked(1) {
            _ if text == "hint" => return Ok(Self::Hint),
            _ if text == "take back" => return Ok(Self::TakeBack),
            _ if text == "pause" => return Ok(Self::Pause),
            _ if text == "give up" => return Ok(Self::GiveUp),
            Some(("f", place)) => (Self::Flag, place),
            Some(("?", place)) => (Self::Question, place),
            Some(("c", place)) => (Self::Chord, place),
            _ => (Self::Open, &text),
        };
        let cell = place.parse().or_else(|_| place.trim().replacen([' ', '\t'], ",", 1).parse());
        cell.map(action).map_err(|_| NotAnAction(excerpt(line.trim())))
    }
}
