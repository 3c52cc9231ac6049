//! The size of a board and its number of mines.

use std::fmt;
use std::str::FromStr;
use thiserror::Error;

use crate::puzzle::text::{Excerpt, excerpt, grouped, serde_as_text};
use crate::puzzle::{Cell, NotASize, Size};

/// A size and a mine count that [`Spec::new`] has checked. Written as `30x16/99`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spec {
    size: Size,
    mines: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum SpecError {
    #[error("the size {0} is out of range: each side is 2 to 255 cells")]
    Size(Size),
    #[error("a board needs at least one mine")]
    NoMines,
    #[error("too many mines: {size} holds at most {}, to leave one safe cell", grouped(*most))]
    TooManyMines { size: Size, most: u16 },
}

/// The three boards that every Minesweeper has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Preset {
    Beginner,
    Intermediate,
    Expert,
}

impl Preset {
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];

    pub const fn spec(self) -> Spec {
        match self {
            Self::Beginner => Spec { size: Size::new(9, 9), mines: 10 },
            Self::Intermediate => Spec { size: Size::new(16, 16), mines: 40 },
            Self::Expert => Spec { size: Size::new(30, 16), mines: 99 },
        }
    }

    /// The preset as stored keys write it.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Intermediate => "intermediate",
            Self::Expert => "expert",
        }
    }
}

impl Spec {
    /// What a custom board is until the player changes it.
    pub const FIRST_CUSTOM: Self = Self { size: Size::new(24, 20), mines: 80 };

    pub fn new(size: Size, mines: usize) -> Result<Self, SpecError> {
        Self::check_size(size)?;
        let most = size.width * size.height - 1;
        match u16::try_from(mines) {
            Ok(0) => Err(SpecError::NoMines),
            Ok(mines) if mines <= most => Ok(Self { size, mines }),
            _ => Err(SpecError::TooManyMines { size, most }),
        }
    }

    pub fn check_size(size: Size) -> Result<(), SpecError> {
        if [size.width, size.height].iter().all(|side| (2..=255).contains(side)) {
            return Ok(());
        }
        Err(SpecError::Size(size))
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn mines(self) -> usize {
        self.mines.into()
    }

    pub fn safe_cells(self) -> usize {
        self.size.area() - self.mines()
    }

    /// Whether the mines fit outside the start cell and its neighbours.
    pub fn has_room_for_opening(self, start: Cell) -> bool {
        self.safe_cells() > self.size.around(start).count()
    }

    pub fn preset(self) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| preset.spec() == self)
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.size, self.mines)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum NotASpec {
    #[error("{0} is not a size and a mine count, like 9x9/10")]
    Malformed(Excerpt),
    #[error(transparent)]
    Size(#[from] NotASize),
    #[error(transparent)]
    Impossible(#[from] SpecError),
}

impl FromStr for Spec {
    type Err = NotASpec;

    fn from_str(text: &str) -> Result<Self, NotASpec> {
        let malformed = || NotASpec::Malformed(excerpt(text));
        let (size, mines) = text.split_once('/').ok_or_else(malformed)?;
        Ok(Self::new(size.parse()?, mines.parse().map_err(|_| malformed())?)?)
    }
}

serde_as_text!(Spec);
