//! The fewest clicks that open what single numbers prove safe.

use std::collections::BTreeSet;

use crate::mines::solver::Step;
use crate::mines::{Action, Position, Tile};
use crate::puzzle::Cell;

/// Every choice of numbers to chord on is tried, so there may be only so many.
const MOST_NUMBERS: usize = 8;

/// `satisfied` are the steps of numbers whose mines are all known. Flags come first, then chords.
pub fn fewest(position: &Position, satisfied: &[Step]) -> Option<Vec<Action>> {
    if satisfied.len() > MOST_NUMBERS {
        return None;
    }
    let plan = |choice: u32| {
        let chorded = || {
            (0..)
                .zip(satisfied)
                .filter(move |(bit, _)| choice >> bit & 1 == 1)
                .map(|(_, step)| step)
        };
        let unflagged = |step: &'_ Step| {
            let around = position.size().around(step.because[0]);
            around
                .filter(|cell| position[*cell] == Tile::Covered && !step.safe.contains(cell))
                .collect::<Vec<_>>()
        };
        let flags: BTreeSet<Cell> = chorded().flat_map(unflagged).collect();
        let rest = safe_cells(satisfied)
            .into_iter()
            .filter(|cell| chorded().all(|step| !step.safe.contains(cell)));
        let chords = chorded().map(|step| Action::Chord(step.because[0]));
        flags.into_iter().map(Action::Flag).chain(chords).chain(rest.map(Action::Open)).collect()
    };
    (0..1 << satisfied.len()).map(plan).min_by_key(Vec::len)
}

pub fn safe_cells(steps: &[Step]) -> Vec<Cell> {
    let cells: BTreeSet<Cell> = steps.iter().flat_map(|step| step.safe.iter().copied()).collect();
    cells.into_iter().collect()
}
