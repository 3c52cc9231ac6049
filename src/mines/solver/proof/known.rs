//! The cells that the earlier steps of a proof have decided.

use std::collections::BTreeSet;

use super::step::Step;
use crate::mines::{Position, Tile};
use crate::puzzle::Cell;

/// A position, and what has been proven of its covered cells.
#[derive(Clone)]
pub struct Known<'a> {
    pub position: &'a Position,
    pub mines: BTreeSet<Cell>,
    pub safe: BTreeSet<Cell>,
}

impl<'a> Known<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self { position, mines: BTreeSet::new(), safe: BTreeSet::new() }
    }

    pub fn learn(&mut self, step: &Step) {
        self.mines.extend(&step.mines);
        self.safe.extend(&step.safe);
    }

    pub fn digit(&self, cell: Cell) -> Option<u8> {
        if let Tile::Open(digit) = self.position[cell] { Some(digit) } else { None }
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.position[cell] == Tile::Mine || self.mines.contains(&cell)
    }

    pub fn is_undecided(&self, cell: Cell) -> bool {
        !self.position[cell].is_open() && !self.is_mine(cell) && !self.safe.contains(&cell)
    }

    pub fn undecided_around(&self, number: Cell) -> Vec<Cell> {
        self.position.size().around(number).filter(|&cell| self.is_undecided(cell)).collect()
    }

    /// A number's mines that are still to be found.
    pub fn needs(&self, number: Cell) -> Option<u8> {
        let found = self.position.size().around(number).filter(|&cell| self.is_mine(cell)).count();
        self.digit(number)?.checked_sub(found as u8)
    }
}
