//! Proofs that a player can follow: the simplest one of any safe cell, or one of a given mine.
//!
//! The search logs every step that it finds, and keeps those that the last step depends on.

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

/// Proves some cell safe. Returns the steps, and whether the budget was enough to find the
/// simplest.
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

/// Proves that a cell is a mine. Empty if that is not certain, or if the budget runs out.
pub fn prove_mine(position: &Position, mines: usize, cell: Cell, mut budget: Budget) -> Vec<Step> {
    let mut log = StepLog::new(position, Field::of(position, mines), Some(cell));
    let mine = log.field.spot(cell);
    let local = local::to_mine(&mut log, mine, &mut budget);
    let mut many = ManyNumbersProof { log: &log, mine: Some(mine), budget, simplest: true };
    local.or_else(|| many.last_step()).map_or(Vec::new(), |last| log.steps_to(last))
}

/// Every step that the local rules allow in a position. The lessons choose positions by it.
pub struct Survey {
    /// Numbers whose covered neighbours are all mines. The other steps assume these mines.
    pub all_mines: Vec<Step>,
    /// Numbers that have all their mines, so that their other neighbours are safe.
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
