//! The simplest proof of one safe cell, or a proof of a given mine. Of the steps that are found on
//! the way, only those that the last one leans on are kept.

pub mod argument;
pub mod known;
mod local;
mod many_numbers;
pub mod pattern;
pub mod step;
mod step_log;

use self::many_numbers::WideProof;
use self::step::Step;
use self::step_log::Notes;
use super::field::Field;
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
    let mut wide = WideProof { notes: &notes, mine: None, budget, simplest: true };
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
    let mut wide = WideProof { notes: &notes, mine: Some(mine), budget, simplest: true };
    local.or_else(|| wide.last_step()).map_or(Vec::new(), |last| notes.steps_to(last))
}

/// Every step that one number or two allow, before any other has been taken.
pub struct Survey {
    /// Mines that are all that a number has around it. The other steps count on them.
    pub ringed: Vec<Step>,
    /// Cells beside a number that has all its mines.
    pub satisfied: Vec<Step>,
    pub pairs: Vec<Step>,
}

impl Survey {
    pub fn of(position: &Position, mines: usize) -> Self {
        let mut notes = Notes::new(position, Field::of(position, mines), None);
        let numbers = notes.numbers();
        notes.note_ringed(&numbers);
        let (field, plain) = (&notes.field, notes.plain());
        let named = |deduction| {
            let step = notes.explain(deduction).step;
            Step { pattern: pattern::find(&step, &plain).map(|(pattern, _)| pattern), ..step }
        };
        let singles = numbers.iter().filter_map(|&number| field.single(number));
        let pairs = numbers.iter().flat_map(|&number| field.pairs_with(number));
        Self {
            ringed: notes.found.iter().map(|found| found.step.clone()).collect(),
            satisfied: singles.map(named).collect(),
            pairs: pairs.map(named).collect(),
        }
    }
}
