//! The Dots board: its floors (ground, ice or hole), the pieces on them, and what stays in its cell
//! while the pieces fall: flowers, fireflies and the frog.

pub mod cell_set;
pub mod goal;
pub mod piece;
pub mod queue;

use super::{CellSet, Color, Piece};
use crate::puzzle::{Cell, Grid, Size};
use queue::EMPTY;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Floor {
    Hole,
    /// With this many layers of ice.
    Ground(u8),
}

impl Floor {
    pub fn ice(self) -> u8 {
        match self {
            Self::Ground(layers) => layers,
            Self::Hole => 0,
        }
    }
}

/// The letter for this many layers in a level's `ice` rows.
pub fn ice_letter(layers: u8) -> char {
    if layers == 0 { '.' } else { char::from(b'0' + layers) }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub floors: Grid<Floor>,
    /// Between moves only holes are empty, except in a riddle, which does not refill.
    pub pieces: Grid<Option<Piece>>,
    pub flowers: CellSet,
    pub fireflies: CellSet,
    pub frog: Option<Cell>,
}

impl Board {
    pub fn size(&self) -> Size {
        self.floors.size()
    }

    /// `None` for an empty cell, and off the board.
    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        self.size().contains(cell).then(|| self.pieces[cell])?
    }

    /// The colour of the dot there; `None` for anything else.
    pub fn color(&self, cell: Cell) -> Option<Color> {
        self.piece(cell)?.color()
    }

    /// Whether a path can step between the pieces in these neighbouring cells.
    pub fn joins(&self, from: Cell, to: Cell) -> bool {
        self.pieces[from].zip(self.pieces[to]).is_some_and(|(from, to)| from.joins(to))
    }

    /// Every cell but the holes.
    pub fn ground(&self) -> CellSet {
        self.size().cells().filter(|&cell| self.floors[cell] != Floor::Hole).collect()
    }

    pub fn ice(&self, cell: Cell) -> u8 {
        self.floors[cell].ice()
    }

    pub fn count(&self, piece: Piece) -> usize {
        self.pieces.count(|&there| there == Some(piece))
    }

    /// The cells that hold this piece, in reading order.
    pub fn cells_of(&self, piece: Piece) -> impl Iterator<Item = Cell> {
        let pieces = self.pieces.values().iter().enumerate();
        let found = pieces.filter(move |&(_, &there)| there == Some(piece));
        found.map(|(index, _)| self.size().cell(index))
    }

    /// Each boulder's cell, and the length of path that breaks it.
    pub fn boulders(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.pieces.iter().filter_map(|(cell, piece)| match *piece {
            Some(Piece::Boulder(length)) => Some((cell, length)),
            _ => None,
        })
    }

    /// A column's cells from the bottom up, without its holes.
    pub fn column(&self, x: u16) -> impl Iterator<Item = Cell> + Clone + '_ {
        let cells = (0..self.size().height).rev().map(move |y| Cell::new(x, y));
        cells.filter(|&cell| self.floors[cell] != Floor::Hole)
    }

    pub fn has_path(&self, diagonals: bool) -> bool {
        triples(self.size(), diagonals, |from, to| self.joins(from, to)).next().is_some()
    }

    /// The rows as a level's `layout` writes them.
    pub fn rows(&self) -> Vec<String> {
        let letter = |cell| match (self.pieces[cell], self.floors[cell]) {
            (Some(piece), _) => piece.letter(),
            (None, Floor::Hole) => '#',
            (None, Floor::Ground(_)) => EMPTY,
        };
        Grid::from_fn(self.size(), letter).rows(|&letter| letter)
    }
}

/// A path of three through each cell that `joins` two of its neighbours.
pub fn triples(
    size: Size,
    diagonals: bool,
    joins: impl Fn(Cell, Cell) -> bool,
) -> impl Iterator<Item = [Cell; 3]> {
    size.cells().filter_map(move |middle| {
        let mut joined = size.neighbours(middle, diagonals).filter(|&near| joins(middle, near));
        Some([joined.next()?, middle, joined.next()?])
    })
}
