//! All the first steps that a position allows, for the lessons to choose positions by.

use super::notes::Notes;
use crate::mines::Position;
use crate::mines::solver::field::Field;
use crate::mines::solver::naming;
use crate::mines::solver::step::Step;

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
            Step { pattern: naming::find(&step, &plain).map(|(pattern, _)| pattern), ..step }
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
