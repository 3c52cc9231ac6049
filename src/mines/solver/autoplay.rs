//! The solver playing a whole game on a real board.

use super::field::{Deduction, Field, Mark, Spot};
use super::{LayoutCount, THOROUGH, guess};
use crate::mines::Layout;
use crate::puzzle::Cell;

/// A game that the solver plays. It learns a cell's number only by opening the cell.
pub struct SolverGame {
    pub layout: Layout,
    pub field: Field,
}

impl SolverGame {
    pub fn start(layout: Layout, start: Cell) -> Self {
        let mut game = Self { field: Field::new(layout.spec()), layout };
        game.open(game.field.spot(start));
        game
    }

    fn open(&mut self, spot: Spot) {
        self.field.open(spot, self.layout.number(self.field.cell(spot)));
    }

    pub fn follow(&mut self, deduction: Deduction) {
        for spot in self.field.spots_in(deduction.mines) {
            self.field.decide(spot, Mark::Mine);
        }
        for spot in self.field.spots_in(deduction.safe) {
            self.open(spot);
        }
    }

    /// Marks or opens every certain cell. Returns whether there was one.
    pub fn follow_count(&mut self, count: &LayoutCount) -> bool {
        let [mines, safe] = [Mark::Mine, Mark::Safe].map(|mark| count.certain(&self.field, mark));
        for &spot in &mines {
            self.field.decide(spot, Mark::Mine);
        }
        for &spot in &safe {
            self.open(spot);
        }
        mines.len() + safe.len() > 0
    }
}

/// Whether the solver wins the board, guessing when it must. The start cell must be safe.
pub fn autoplay(layout: Layout, start: Cell) -> bool {
    let mut game = SolverGame::start(layout, start);
    while !game.field.is_settled() {
        if let Some(deduction) = game.field.next_deduction() {
            game.follow(deduction);
            continue;
        }
        let Some(count) = LayoutCount::of(&game.field, THOROUGH) else { return false };
        if !game.follow_count(&count) {
            match guess::best(&game.field, &count) {
                Some(spot) if !game.layout.is_mine(game.field.cell(spot)) => game.open(spot),
                _ => return false,
            }
        }
    }
    true
}
