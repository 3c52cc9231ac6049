//! The Dots board: a grid of floors (ground, ice or hole) and a grid of the pieces on them.

pub mod piece;
pub mod queue;

use super::{Color, Piece, Removal};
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
}

impl Board {
    pub fn size(&self) -> Size {
        self.floors.size()
    }

    /// The colour of the dot there; `None` for anything else, and off the board.
    pub fn color(&self, cell: Cell) -> Option<Color> {
        match self.size().contains(cell).then(|| self.pieces[cell])? {
            Some(Piece::Dot(color)) => Some(color),
            _ => None,
        }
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

    /// The obstacles that a clear beside them would remove.
    pub fn dousable(&self) -> Vec<(Cell, Piece)> {
        let mut found = Vec::new();
        for piece in Piece::OBSTACLES {
            if piece.properties().removal == Removal::Doused {
                found.extend(self.cells_of(piece).map(|cell| (cell, piece)));
            }
        }
        found
    }

    /// A column's cells from the bottom up, without its holes.
    pub fn column(&self, x: u16) -> impl Iterator<Item = Cell> + Clone + '_ {
        let cells = (0..self.size().height).rev().map(move |y| Cell::new(x, y));
        cells.filter(|&cell| self.floors[cell] != Floor::Hole)
    }

    pub fn has_path(&self, diagonals: bool) -> bool {
        triples(self.size(), diagonals, |cell| self.color(cell)).next().is_some()
    }

    /// The rows as a level's `layout` writes them.
    pub fn rows(&self) -> Vec<String> {
        let letter = |cell| match (self.pieces[cell], self.floors[cell]) {
            (Some(piece), _) => piece.properties().letter,
            (None, Floor::Hole) => '#',
            (None, Floor::Ground(_)) => EMPTY,
        };
        Grid::from_fn(self.size(), letter).rows(|&letter| letter)
    }
}

/// A path of three through each cell that has two neighbours with the same `group` value.
pub fn triples<G: PartialEq>(
    size: Size,
    diagonals: bool,
    group: impl Fn(Cell) -> Option<G>,
) -> impl Iterator<Item = [Cell; 3]> {
    size.cells().filter_map(move |middle| {
        let own = Some(group(middle)?);
        let mut alike = size.neighbours(middle, diagonals).filter(|&near| group(near) == own);
        Some([alike.next()?, middle, alike.next()?])
    })
}
