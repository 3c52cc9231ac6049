//! Proofs that a player can follow: the simplest one of any safe cell, or one of a given cell.
//!
//! The search logs every step that it finds, and keeps those that the last step depends on.

pub mod argument;
pub mod known;
mod local;
mod many_numbers;
pub mod pattern;
pub mod step;
mod step_log;

use std::collections::BTreeSet;

use self::many_numbers::ManyNumbersProof;
use self::step::{Proof, Step};
use self::step_log::StepLog;
use super::field::{Field, Mark};
use super::{Logic, QUICK};
use crate::mines::Position;
use crate::puzzle::{Budget, Cell, Grid};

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
    let mut many = ManyNumbersProof { log: &log, target: None, budget, simplest: true };
    match local.or_else(|| many.last_step()) {
        Some(last) => (log.steps_to(last), many.simplest),
        None => (Vec::new(), false),
    }
}

impl Proof {
    /// Proves that a cell is a mine, or that it is safe. `None` if that is not certain, or if the
    /// `QUICK` budget runs out.
    pub fn of(position: &Position, mines: usize, cell: Cell, is_mine: bool) -> Option<Self> {
        let mut log = StepLog::new(position, Field::of(position, mines), Some(cell));
        let (spot, numbers, mut budget) = (log.field.spot(cell), log.numbers(), QUICK);
        if !is_mine {
            // Any player sees these mines first, and a pattern is named after taking them off.
            log.add_all_mines_steps(&numbers);
        }
        let local = local::to_cell(&mut log, numbers, spot, &mut budget);
        let target = Some((spot, if is_mine { Mark::Mine } else { Mark::Safe }));
        let last = local.or_else(|| {
            ManyNumbersProof { log: &log, target, budget, simplest: true }.last_step()
        })?;
        let is_wanted = last.step.mines.contains(&cell) == is_mine;
        is_wanted.then(|| Self { cell, is_mine, steps: log.steps_to(last) })
    }

    /// A proof of each cell that these numbers decide by the local rules, once the mines that
    /// follow from a single number are known.
    pub fn all_from(position: &Position, mines: usize, numbers: &[Cell]) -> Vec<Self> {
        let around = numbers.iter().flat_map(|&number| position.size().around(number));
        let covered: BTreeSet<Cell> = around.filter(|&cell| !position[cell].is_open()).collect();
        let prove = |cell| {
            let mut log = StepLog::new(position, Field::of(position, mines), Some(cell));
            log.add_all_mines_steps(&log.numbers());
            let spots = numbers.iter().map(|&number| log.field.spot(number)).collect();
            let (spot, mut budget) = (log.field.spot(cell), QUICK);
            let last = local::to_cell(&mut log, spots, spot, &mut budget)?;
            Some(Self { cell, is_mine: last.step.mines.contains(&cell), steps: log.steps_to(last) })
        };
        covered.into_iter().filter_map(prove).collect()
    }
}

/// The least logic that decides each cell. A cell that nothing decides counts as hard.
pub fn logic_needed(position: &Position, mines: usize) -> Grid<Logic> {
    let mut easy = Field::of(position, mines);
    let clues = easy.clues();
    while let Some(deduction) = clues.iter().find_map(|clue| easy.single(clue.at)) {
        easy.apply(deduction);
    }
    let mut normal = easy.clone();
    while let Some(deduction) = normal.next_deduction() {
        normal.apply(deduction);
    }
    Grid::from_fn(position.size(), |cell| {
        match [&easy, &normal].map(|field| field.mark(field.spot(cell))) {
            [_, Mark::Undecided] => Logic::Hard,
            [Mark::Undecided, _] => Logic::Normal,
            _ => Logic::Easy,
        }
    })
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
            let pattern = pattern::find(&step, &obvious_mines);
            step.named(pattern)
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
