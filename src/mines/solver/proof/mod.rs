//! The simplest proof of one safe cell, or a proof of a given mine. Of the steps that are found on
//! the way, only those that the last one leans on are kept.

mod local;
mod notes;
mod survey;
mod wide;

pub use survey::Survey;

use self::notes::Notes;
use self::wide::Wide;
use super::field::Field;
use super::step::Step;
use crate::mines::Position;
use crate::puzzle::{Budget, Cell};

/// Gives the steps, and whether the budget was enough to make them the simplest.
pub fn find(
    position: &Position,
    field: Field,
    near: Option<Cell>,
    mut budget: Budget,
) -> (Vec<Step>, bool) {
    let mut notes = Notes::new(position, field, near);
    let local = local::to_safe(&mut notes, &mut budget);
    let mut wide = Wide { notes: &notes, mine: None, budget, simplest: true };
    match local.or_else(|| wide.last_step()) {
        Some(last) => (notes.steps_to(last), wide.simplest),
        None => (Vec::new(), false),
    }
}

/// A proof that a cell is a mine; none if it is not certain, or the budget cannot tell.
pub fn prove_mine(position: &Position, mines: usize, cell: Cell, mut budget: Budget) -> Vec<Step> {
    let mut notes = Notes::new(position, Field::of(position, mines), Some(cell));
    let mine = notes.field.spot(cell);
    let local = local::to_mine(&mut notes, mine, &mut budget);
    let mut wide = Wide { notes: &notes, mine: Some(mine), budget, simplest: true };
    local.or_else(|| wide.last_step()).map_or(Vec::new(), |last| notes.steps_to(last))
}
