//! Where the mines are.

use thiserror::Error;

use crate::mines::{Spec, SpecError};
use crate::puzzle::{Cell, Grid, OffBoard, Rng};

/// A valid board, with the cell to start from if it has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    spec: Spec,
    mines: Grid<bool>,
    numbers: Grid<u8>,
    start: Option<Cell>,
}

/// What is guaranteed about the first click on a random board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstClick {
    Safe,
    /// Its neighbours are safe too, when the other cells can hold all the mines.
    Opening,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum StartError {
    #[error("the start cell {0}")]
    OffBoard(#[from] OffBoard),
    #[error("the start cell {0} is on a mine")]
    OnMine(Cell),
}

impl Layout {
    pub fn new(mines: Grid<bool>) -> Result<Self, SpecError> {
        let spec = Spec::new(mines.size(), mines.count(|&mine| mine))?;
        Ok(Self::with_numbers(spec, mines, None))
    }

    /// A uniformly random board. The board for a given seed must never change.
    pub fn random(spec: Spec, start: Cell, first_click: FirstClick, rng: &mut Rng) -> Self {
        let size = spec.size();
        let room = spec.has_room_for_opening(start);
        let clearance = u16::from(first_click == FirstClick::Opening && room);
        let mut free: Vec<Cell> = size.cells().filter(|c| c.steps_to(start) > clearance).collect();
        let mut mines = Grid::filled(size, false);
        for &cell in rng.choose(&mut free, spec.mines()) {
            mines[cell] = true;
        }
        Self::with_numbers(spec, mines, Some(start))
    }

    fn with_numbers(spec: Spec, mines: Grid<bool>, start: Option<Cell>) -> Self {
        let size = spec.size();
        let mut numbers = Grid::filled(size, 0);
        for (cell, _) in mines.iter().filter(|&(_, &mine)| mine) {
            for neighbour in size.around(cell) {
                numbers[neighbour] += 1;
            }
        }
        Self { spec, mines, numbers, start }
    }

    pub fn starting_at(self, start: Cell) -> Result<Self, StartError> {
        self.spec.size().check(start)?;
        if self.is_mine(start) {
            return Err(StartError::OnMine(start));
        }
        Ok(Self { start: Some(start), ..self })
    }

    pub fn without_start(self) -> Self {
        Self { start: None, ..self }
    }

    pub fn spec(&self) -> Spec {
        self.spec
    }

    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    pub fn mines(&self) -> &Grid<bool> {
        &self.mines
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mines[cell]
    }

    /// How many mines touch the cell.
    pub fn number(&self, cell: Cell) -> u8 {
        self.numbers[cell]
    }

    pub fn is_zero(&self, cell: Cell) -> bool {
        !self.is_mine(cell) && self.number(cell) == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Size;

    #[test]
    fn the_first_click_is_an_opening_whenever_there_is_room() {
        let start = Cell::new(1, 1);
        for mines in 1..20 {
            let spec = Spec::new(Size::new(5, 4), mines).unwrap();
            let layout = Layout::random(spec, start, FirstClick::Opening, &mut Rng::from_number(7));
            assert_eq!(layout.mines().count(|&mine| mine), mines);
            assert!(!layout.is_mine(start));
            assert_eq!(layout.is_zero(start), mines <= 11, "{mines} mines");
        }
    }
}
