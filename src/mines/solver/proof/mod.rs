//! The simplest proof of one safe cell, or a proof of a given mine. Of the steps that are found on
//! the way, only those that the last one leans on are kept.

pub mod argument;
pub mod known;
mod local;
mod many_numbers;
pub mod pattern;
pub mod step;
mod step_log;

use self::many_numbers::ManyNumbersProof;
use self::step::Step;
use self::step_log::StepLog;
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
    let mut log = StepLog::new(position, field, near);
    let local = local::to_safe(&mut log, &mut budget);
    let mut many = ManyNumbersProof { log: &log, mine: None, budget, simplest: true };
    match local.or_else(|| many.last_step()) {
        Some(last) => (log.steps_to(last), many.simplest),
        None => (Vec::new(), false),
    }
}

/// A proof that a cell is a mine; none if it is not certain, or the budget cannot tell.
pub fn prove_mine(position: &Position, mines: usize, cell: Cell, mut budget: Budget) -> Vec<Step> {
    let mut log = StepLog::new(position, Field::of(position, mines), Some(cell));
    let mine = log.field.spot(cell);
    let local = local::to_mine(&mut log, mine, &mut budget);
    let mut many = ManyNumbersProof { log: &log, mine: Some(mine), budget, simplest: true };
    local.or_else(|| many.last_step()).map_or(Vec::new(), |last| log.steps_to(last))
}

/// Every step that one number or two allow, before any other has been taken.
pub struct Survey {
    /// Mines that are all that a number has around it. The other steps count on them.
    pub all_mines: Vec<Step>,
    /// Cells beside a number that has all its mines.
    pub satisfied: Vec<Step>,
    pub pairs: Vec<Step>,
}

impl Survey {
    pub fn of(position: &Position, mines: usize) -> Self {
        let mut log = StepLog::new(position, Field::of(position, mines), None);
        let numbers = log.numbers();
        log.add_all_mines_steps(&numbers);
        let (field, obvious_mines) = (&log.field, log.obvious_mines());
        let named = |deduction| {
            let step = log.explain(deduction).step;
            Step {
                pattern: pattern::find(&step, &obvious_mines).map(|(pattern, _)| pattern),
                ..step
            }
        };
        let singles = numbers.iter().filter_map(|&number| field.single(number));
        let pairs = numbers.iter().flat_map(|&number| field.pairs_with(number));
        Self {
            all_mines: log.found.iter().map(|found| found.step.clone()).collect(),
            satisfied: singles.map(named).collect(),
            pairs: pairs.map(named).collect(),
        }
    }
}
