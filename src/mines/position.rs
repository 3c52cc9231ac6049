//! What a player sees.

use thiserror::Error;

use crate::puzzle::Grid;
use crate::puzzle::text::{Excerpt, excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Covered,
    Flag,
    Question,
    Open(u8),
    /// Shown after a loss.
    Mine,
}

/// A board with nothing hidden in it.
pub type Position = Grid<Tile>;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0} is not #, 0 to 8, F, ? or *")]
pub struct NotATile(Excerpt);

impl Tile {
    pub fn letter(&self) -> char {
        match *self {
            Self::Covered => '#',
            Self::Flag => 'F',
            Self::Question => '?',
            Self::Open(number) => char::from(b'0' + number),
            Self::Mine => '*',
        }
    }

    pub fn from_letter(letter: char) -> Result<Self, NotATile> {
        match letter {
            '#' => Ok(Self::Covered),
            'F' | 'f' => Ok(Self::Flag),
            '?' => Ok(Self::Question),
            '*' => Ok(Self::Mine),
            '0'..='8' => Ok(Self::Open(letter as u8 - b'0')),
            _ => Err(NotATile(excerpt(&letter.to_string()))),
        }
    }

    pub fn is_open(self) -> bool {
        matches!(self, Self::Open(_))
    }

    /// Whether a click would open it: a flag protects a cell, a question mark does not.
    pub fn can_open(self) -> bool {
        matches!(self, Self::Covered | Self::Question)
    }
}
