//! A path through dots and prisms: whether it is legal, and its text form.

use std::fmt;
use std::str::FromStr;
use thiserror::Error;

use crate::dots::{Board, Color, Level, Piece};
use crate::puzzle::{Cell, NotACell, OffBoard};

pub const SHORTEST: usize = 3;
pub const SMALLEST_RING: usize = 4;
/// The smallest ring that encloses a cell, without diagonals.
pub const SMALLEST_ENCLOSING_RING: usize = 8;
/// Every cell of the largest board, and a closing dot.
const LONGEST: usize = 16 * 16 + 1;

/// The dots in order. A loop names its closing dot again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path(Vec<Cell>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum IllegalPath {
    #[error(transparent)]
    OffBoard(#[from] OffBoard),
    #[error("{0} is not a dot")]
    NotADot(Cell),
    #[error("the path goes on after closing a loop at {0}")]
    PastLoop(Cell),
    #[error("{0} is in the path twice")]
    Repeated(Cell),
    #[error("{cell} is not beside {last}")]
    Apart { cell: Cell, last: Cell },
    #[error("{cell} is {}, unlike {last}", .color.key())]
    OtherColor { cell: Cell, color: Color, last: Cell },
    #[error("a loop needs a ring of four or more dots")]
    SmallRing,
    #[error("a loop needs a ring whose dots are of one colour")]
    MixedRing,
    #[error("a loop needs a dot in its ring, not only prisms")]
    RingOfPrisms,
    #[error("a path needs three or more dots")]
    Short,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum NotAPath {
    #[error(transparent)]
    Cell(#[from] NotACell),
    #[error("the path is longer than any board")]
    TooLong,
}

/// The colour that a ring of these pieces sweeps, or why it cannot close.
pub fn ring_color(ring: impl Iterator<Item = Piece>) -> Result<Color, IllegalPath> {
    let mut colors = ring.filter_map(Piece::color);
    let first = colors.next().ok_or(IllegalPath::RingOfPrisms)?;
    if colors.all(|color| color == first) { Ok(first) } else { Err(IllegalPath::MixedRing) }
}

impl Path {
    pub fn new(cells: Vec<Cell>) -> Self {
        Self(cells)
    }

    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    /// The cells of the ring that the path closes, if it does.
    pub fn ring(&self) -> Option<&[Cell]> {
        let (last, before) = self.0.split_last()?;
        before.iter().position(|cell| cell == last).map(|start| &before[start..])
    }

    /// How many cells it runs through; a closing one counts once.
    pub fn length(&self) -> usize {
        self.0.len() - usize::from(self.ring().is_some())
    }

    /// The colour of its first dot. It may change after a prism.
    pub fn color(&self, board: &Board) -> Option<Color> {
        self.0.iter().find_map(|&cell| board.color(cell))
    }

    /// The colour whose every dot it clears, if it is a loop.
    pub fn swept_color(&self, board: &Board) -> Option<Color> {
        ring_color(self.ring()?.iter().filter_map(|&cell| board.pieces[cell])).ok()
    }

    /// Adds a dot, or says why it cannot come next.
    pub fn extend(&mut self, cell: Cell, board: &Board, level: &Level) -> Result<(), IllegalPath> {
        board.size().check(cell)?;
        let piece = board.pieces[cell].filter(|piece| piece.is_joinable());
        let piece = piece.ok_or(IllegalPath::NotADot(cell))?;
        if let Some(&last) = self.0.last() {
            let earlier = self.0.iter().position(|&joined| joined == cell);
            if self.ring().is_some() {
                return Err(IllegalPath::PastLoop(last));
            } else if earlier.is_some() && (!level.loops || cell == last) {
                return Err(IllegalPath::Repeated(cell));
            } else if !(cell.is_beside(last) || level.diagonals && cell.steps_to(last) == 1) {
                return Err(IllegalPath::Apart { cell, last });
            } else if let Some(color) = piece.color().filter(|_| !board.joins(last, cell)) {
                return Err(IllegalPath::OtherColor { cell, color, last });
            } else if let Some(start) = earlier {
                let ring = &self.0[start..];
                if ring.len() < SMALLEST_RING {
                    return Err(IllegalPath::SmallRing);
                }
                ring_color(ring.iter().filter_map(|&cell| board.pieces[cell]))?;
            }
        }
        self.0.push(cell);
        Ok(())
    }

    /// Takes the last dot back.
    pub fn pop(&mut self) {
        self.0.pop();
    }

    /// Follows a drag onto a cell: steps back if it is the previous dot, or else extends the path
    /// if that is legal. True if the path changed.
    pub fn follow(&mut self, cell: Cell, board: &Board, level: &Level) -> bool {
        if self.0.iter().rev().nth(1) == Some(&cell) {
            return self.0.pop().is_some();
        }
        self.extend(cell, board, level).is_ok()
    }

    pub fn check(&self, board: &Board, level: &Level) -> Result<(), IllegalPath> {
        let mut legal = Self(Vec::with_capacity(self.0.len()));
        for &cell in &self.0 {
            legal.extend(cell, board, level)?;
        }
        if self.length() < SHORTEST {
            return Err(IllegalPath::Short);
        }
        Ok(())
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.iter().map(Cell::to_string).collect::<Vec<_>>().join(" "))
    }
}

impl FromStr for Path {
    type Err = NotAPath;

    fn from_str(line: &str) -> Result<Self, NotAPath> {
        let cells = line.split_whitespace().take(LONGEST + 1).map(str::parse);
        let cells: Vec<Cell> = cells.collect::<Result<_, _>>()?;
        if cells.len() > LONGEST {
            return Err(NotAPath::TooLong);
        }
        Ok(Self(cells))
    }
}
