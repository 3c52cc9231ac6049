//! The solver at play on a real board. A cell's number is looked up only by opening it.

use super::field::{Deduction, Field, Mark, Spot};
use super::{LayoutCount, THOROUGH, guess};
use crate::mines::Layout;
use crate::puzzle::Cell;

pub struct Run {
    pub layout: Layout,
    pub field: Field,
}

impl Run {
    pub fn start(layout: Layout, start: Cell) -> Self {
        let mut run = Self { field: Field::new(layout.spec()), layout };
        run.open(run.field.spot(start));
        run
    }

    fn open(&mut self, spot: Spot) {
        self.field.open(spot, self.layout.number(self.field.cell(spot)));
    }

    pub fn follow(&mut self, deduction: Deduction) {
        for spot in self.field.listed(deduction.mines) {
            self.field.decide(spot, Mark::Mine);
        }
        for spot in self.field.listed(deduction.safe) {
            self.open(spot);
        }
    }

    /// Says whether anything was certain.
    pub fn follow_census(&mut self, census: &LayoutCount) -> bool {
        let [mines, safe] = [Mark::Mine, Mark::Safe].map(|mark| census.certain(&self.field, mark));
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
    let mut run = Run::start(layout, start);
    while !run.field.is_settled() {
        if let Some(deduction) = run.field.next_deduction() {
            run.follow(deduction);
            continue;
        }
        let Some(census) = LayoutCount::take(&run.field, THOROUGH) else { return false };
        if !run.follow_census(&census) {
            match guess::best(&run.field, &census) {
                Some(spot) if !run.layout.is_mine(run.field.cell(spot)) => run.open(spot),
                _ => return false,
            }
        }
    }
    true
}
