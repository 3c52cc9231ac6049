//! A position: the board as the player sees it.

use thiserror::Error;

use crate::puzzle::text::{Excerpt, excerpt};
use crate::puzzle::{Grid, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Covered,
    Flag,
    Question,
    Open(u8),
    /// Shown after a loss.
    Mine,
}

/// The visible tiles. It holds nothing that is hidden from the player.
pub type Position = Grid<Tile>;

/// `WxHxMINES`, the first line of a position in JSMinesweeper's `.mine` files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PositionHeader {
    pub size: Size,
    pub mines: usize,
}

impl PositionHeader {
    pub fn read(line: &str) -> Option<Self> {
        let (size, mines) = line.rsplit_once(['x', 'X'])?;
        Some(Self { size: size.parse().ok()?, mines: mines.trim().parse().ok()? })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0} is not #, H, 0 to 8, F, ? or *")]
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
            '#' | 'H' | 'h' => Ok(Self::Covered),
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
