//! A riddle as sets of cells. Every clue is such a set with the number of mines in it, so the solver
//! needs to know nothing of grids, rows or zones.

use super::file::{Riddle, StartCell};
use crate::puzzle::{Cell, Grid, Size};

/// A bit for each cell that is no hole, in reading order.
pub type Cells = u128;

/// Each cell of a set, as a set of its own.
pub fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clue {
    pub cells: Cells,
    pub mines: u8,
}

/// What has been proven so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Known {
    pub open: Cells,
    pub flags: Cells,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    size: Size,
    cells: Vec<Cell>,
    neighbours: Vec<Cells>,
    regions: Vec<Cells>,
    pub all: Cells,
    pub mines: Cells,
    pub blanks: Cells,
    /// The cells that the file has open.
    pub given: Cells,
}

impl Board {
    pub fn of(riddle: &Riddle) -> Self {
        let size = riddle.layout.size();
        let cells: Vec<Cell> =
            size.cells().filter(|&cell| riddle.layout[cell] != StartCell::Hole).collect();
        let set = |has: &dyn Fn(Cell) -> bool| -> Cells {
            (0..).zip(&cells).filter(|&(_, &cell)| has(cell)).map(|(bit, _)| 1 << bit).sum()
        };
        let starting = |start| set(&|cell| riddle.layout[cell] == start);

        Self {
            size,
            neighbours: cells
                .iter()
                .map(|&own| set(&|cell| riddle.tiling.touches(own, cell)))
                .collect(),
            regions: riddle
                .regions()
                .map(|region| set(&|cell| riddle.is_in(cell, region)))
                .collect(),
            all: set(&|_| true),
            mines: starting(StartCell::Mine),
            blanks: starting(StartCell::Blank),
            given: starting(StartCell::Open),
            cells,
        }
    }

    /// Empty for a hole, and off the board.
    pub fn set_of(&self, cell: Cell) -> Cells {
        self.cells.iter().position(|&own| own == cell).map_or(0, |bit| 1 << bit)
    }

    /// The first cell of a set that is not empty.
    pub fn first(&self, cells: Cells) -> Cell {
        self.cells[cells.trailing_zeros() as usize]
    }

    /// The cells that touch a single one.
    pub fn around(&self, cell: Cells) -> Cells {
        self.neighbours[cell.trailing_zeros() as usize]
    }

    pub fn mines_in(&self, cells: Cells) -> u8 {
        (self.mines & cells).count_ones() as u8
    }

    /// The board as the player first sees it.
    pub fn start(&self) -> Known {
        Known { open: self.opened_by(self.given), flags: 0 }
    }

    /// These safe cells, and all that their zeros open in turn.
    pub fn opened_by(&self, cells: Cells) -> Cells {
        let (mut open, mut newest) = (cells, cells);
        while newest != 0 {
            let around = each(newest & !self.blanks).map(|cell| self.around(cell));
            newest = around.filter(|&near| near & self.mines == 0).fold(0, |all, near| all | near)
                & !open;
            open |= newest;
        }
        open
    }

    pub fn undecided(&self, known: Known) -> Cells {
        self.all & !known.open & !known.flags
    }

    /// What each clue in sight says of the undecided cells, if anything.
    pub fn clues(&self, known: Known) -> Vec<Clue> {
        let numbers = each(known.open & !self.blanks).map(|cell| self.around(cell));
        let sets =
            numbers.chain(self.regions.iter().copied()).map(|set| set & self.undecided(known));
        sets.filter(|&cells| cells != 0)
            .map(|cells| Clue { cells, mines: self.mines_in(cells) })
            .collect()
    }

    /// `value` is given each cell as a set, which is empty for a hole.
    pub fn grid<T>(&self, value: impl Fn(Cells) -> T) -> Grid<T> {
        Grid::from_fn(self.size, |cell| value(self.set_of(cell)))
    }
}
