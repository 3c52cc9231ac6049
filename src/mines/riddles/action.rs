//! What a player can do in a riddle, and how a record writes it.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use crate::mines;
use crate::puzzle::Cell;
use crate::puzzle::text::{Excerpt, excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Open(Cell),
    Flag(Cell),
    Chord(Cell),
    /// Sets a pencil mark, or rubs it out.
    Pencil(Cell, Option<Mark>),
    /// Rubs out every pencil mark.
    Erase,
    Hint,
    GiveUp,
}

/// What the player supposes of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Mine,
    Safe,
}

const MARKS: [(&str, Option<Mark>); 3] =
    [("mine", Some(Mark::Mine)), ("safe", Some(Mark::Safe)), ("unmark", None)];

impl Action {
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Open(cell) | Self::Flag(cell) | Self::Chord(cell) | Self::Pencil(cell, _) => {
                Some(cell)
            }
            Self::Erase | Self::Hint | Self::GiveUp => None,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Open(cell) => mines::Action::Open(cell).fmt(f),
            Self::Flag(cell) => mines::Action::Flag(cell).fmt(f),
            Self::Chord(cell) => mines::Action::Chord(cell).fmt(f),
            Self::Pencil(cell, Some(Mark::Mine)) => write!(f, "mine {cell}"),
            Self::Pencil(cell, Some(Mark::Safe)) => write!(f, "safe {cell}"),
            Self::Pencil(cell, None) => write!(f, "unmark {cell}"),
            Self::Erase => f.write_str("erase"),
            Self::Hint => mines::Action::Hint.fmt(f),
            Self::GiveUp => mines::Action::GiveUp.fmt(f),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("cannot read {0}: X,Y opens, f X,Y flags and c X,Y chords")]
pub struct NotAnAction(Excerpt);

impl FromStr for Action {
    type Err = NotAnAction;

    fn from_str(line: &str) -> Result<Self, NotAnAction> {
        let pencil = |(word, mark): (&str, _)| {
            Some(Self::Pencil(line.strip_prefix(word)?.trim().parse().ok()?, mark))
        };
        let action = match line.parse() {
            Ok(mines::Action::Open(cell)) => Some(Self::Open(cell)),
            Ok(mines::Action::Flag(cell)) => Some(Self::Flag(cell)),
            Ok(mines::Action::Chord(cell)) => Some(Self::Chord(cell)),
            Ok(mines::Action::Hint) => Some(Self::Hint),
            Ok(mines::Action::GiveUp) => Some(Self::GiveUp),
            _ if line == "erase" => Some(Self::Erase),
            _ => MARKS.into_iter().find_map(pencil),
        };
        action.ok_or_else(|| NotAnAction(excerpt(line.trim())))
    }
}
