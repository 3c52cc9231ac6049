//! A path through dots: whether it is legal, what it clears, and its text form.

use std::fmt;
use std::str::FromStr;
use thiserror::Error;

use crate::dots::{Board, Color, Level, Piece};
use crate::puzzle::{Cell, Grid, NotACell, OffBoard};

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

/// What releasing a path does, before anything falls.
pub struct PathEffect {
    pub dots: Vec<Cell>,
    pub doused: Vec<(Cell, Piece)>,
    pub points: u32,
}

/// The score for clearing this many dots with a path of this length.
pub fn points(cleared: usize, length: usize) -> u32 {
    (10 * cleared * length) as u32
}

/// Whether clearing these dots douses an obstacle in that cell.
pub fn douses(dots: &[Cell], obstacle: Cell) -> bool {
    dots.iter().any(|dot| dot.is_beside(obstacle))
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

    /// How many dots it joins; a closing dot counts once.
    pub fn length(&self) -> usize {
        self.0.len() - usize::from(self.ring().is_some())
    }

    pub fn color(&self, board: &Board) -> Option<Color> {
        board.color(*self.0.first()?)
    }

    /// Adds a dot, or says why it cannot come next.
    pub fn extend(&mut self, cell: Cell, board: &Board, level: &Level) -> Result<(), IllegalPath> {
        board.size().check(cell)?;
        let color = board.color(cell).ok_or(IllegalPath::NotADot(cell))?;
        if let Some(&last) = self.0.last() {
            let earlier = self.0.iter().position(|&joined| joined == cell);
            if self.ring().is_some() {
                return Err(IllegalPath::PastLoop(last));
            } else if earlier.is_some() && (!level.loops || cell == last) {
                return Err(IllegalPath::Repeated(cell));
            } else if !(cell.is_beside(last) || level.diagonals && cell.steps_to(last) == 1) {
                return Err(IllegalPath::Apart { cell, last });
            } else if board.color(last) != Some(color) {
                return Err(IllegalPath::OtherColor { cell, color, last });
            } else if earlier.is_some_and(|start| self.0.len() - start < SMALLEST_RING) {
                return Err(IllegalPath::SmallRing);
            }
        }
        self.0.push(cell);
        Ok(())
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

    /// What playing the path would remove and score. It must be legal on this board.
    pub fn effect(&self, board: &Board) -> PathEffect {
        let size = board.size();
        let outside = self.ring().map(|ring| outside_of(ring, board));
        let enclosed = |cell| outside.as_ref().is_some_and(|outside| !outside[cell]);
        let dots: Vec<Cell> = if outside.is_some() {
            let own = self.color(board);
            let swept = |&cell: &Cell| {
                board.color(cell).is_some_and(|color| Some(color) == own || enclosed(cell))
            };
            size.cells().filter(swept).collect()
        } else {
            self.0.clone()
        };
        let mut doused = board.dousable();
        doused.retain(|&(cell, _)| enclosed(cell) || douses(&dots, cell));
        PathEffect { points: points(dots.len(), self.length()), dots, doused }
    }
}

/// The ring, and the cells that can reach the board's edge by orthogonal steps without crossing it.
fn outside_of(ring: &[Cell], board: &Board) -> Grid<bool> {
    let size = board.size();
    let mut seen = Grid::filled(size, false);
    for &cell in ring {
        seen[cell] = true;
    }
    let on_edge =
        |c: &Cell| c.x == 0 || c.y == 0 || c.x + 1 == size.width || c.y + 1 == size.height;
    let mut waiting: Vec<Cell> = size.cells().filter(on_edge).collect();
    while let Some(cell) = waiting.pop() {
        if !std::mem::replace(&mut seen[cell], true) {
            waiting.extend(size.beside(cell).filter(|&near| !seen[near]));
        }
    }
    seen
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
