//! A cell of a level's layout.

use crate::dots::Piece;
use crate::dots::queue::EMPTY;

/// What a cell holds at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Hole,
    Random,
    /// Only in a riddle.
    Empty,
    Fixed(Piece),
}

impl Slot {
    /// In the order of the editor's palette.
    pub fn all() -> impl Iterator<Item = Self> {
        let dots = Piece::dots().map(Self::Fixed);
        let obstacles = Piece::OBSTACLES.map(Self::Fixed);
        [Self::Random]
            .into_iter()
            .chain(dots)
            .chain([Self::Hole])
            .chain(obstacles)
            .chain([Self::Empty])
    }

    /// Whether a riddle's layout may hold it, or else another level's.
    pub fn suits(self, is_riddle: bool) -> bool {
        match self {
            Self::Hole => true,
            Self::Empty => is_riddle,
            Self::Random => !is_riddle,
            Self::Fixed(piece) => !is_riddle || !piece.nature().spreads,
        }
    }

    pub fn letter(self) -> char {
        match self {
            Self::Hole => '#',
            Self::Random => '.',
            Self::Empty => EMPTY,
            Self::Fixed(piece) => piece.nature().letter,
        }
    }

    pub(super) fn from_letter(letter: char) -> Option<Self> {
        Self::all().find(|slot| slot.letter() == letter.to_ascii_uppercase())
    }
}
