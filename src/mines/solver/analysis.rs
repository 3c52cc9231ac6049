//! The analysis of one position: each cell's chance of a mine, and a proof of a safe cell or the
//! best guess.

use thiserror::Error;

use super::field::{Field, Mark};
use super::{LayoutCount, Step, guess, proof};
use crate::mines::{Position, Spec, SpecError, Tile};
use crate::puzzle::text::counted;
use crate::puzzle::{Budget, Cell, Grid};

pub struct Analysis {
    /// Each covered cell's chance of a mine: 0 or 1 only where it is certain.
    pub chances: Grid<Option<f64>>,
    /// False if the budget ran out. A chance of 0 or 1 is still certain then.
    pub exact: bool,
    /// A proof of a safe cell, if there is one.
    pub steps: Vec<Step>,
    /// The cell to try, if nothing is safe and the game is not over.
    pub guess: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum AnalysisError {
    #[error(transparent)]
    Impossible(#[from] SpecError),
    #[error("no layout fits: the {} at {cell} cannot be satisfied", tile.letter())]
    BrokenNumber { cell: Cell, tile: Tile },
    #[error("no layout of {} fits these numbers", counted(*mines, "mine"))]
    NoLayout { mines: usize },
}

impl Analysis {
    /// Flags are not trusted. They and `near` only break ties between equally simple proofs, in
    /// favour of the one with the fewest unflagged mines to explain, and then the nearest.
    pub fn of(
        position: &Position,
        mines: usize,
        near: Option<Cell>,
        budget: Budget,
    ) -> Result<Self, AnalysisError> {
        Spec::new(position.size(), mines)?;
        let seen = Field::of(position, mines);
        let mut field = seen.clone();
        let count = decide_certain_cells(&mut field, budget)
            .ok_or_else(|| why_no_layout_fits(position, &seen, mines))?;
        let chances = Grid::from_fn(position.size(), |cell| match field.mark(field.spot(cell)) {
            Mark::Open => None,
            Mark::Mine => Some(1.0),
            Mark::Safe => Some(0.0),
            Mark::Undecided => Some(count.chance(field.spot(cell))),
        });
        let mut analysis =
            Self { chances, exact: count.is_exact(), steps: Vec::new(), guess: None };
        if analysis.chances.values().contains(&Some(0.0)) {
            let (steps, simplest) = proof::find(position, seen, near, budget);
            analysis.steps = steps;
            analysis.exact &= simplest;
        } else {
            analysis.guess = guess::best(&field, &count).map(|spot| field.cell(spot));
        }
        Ok(analysis)
    }

    /// The lowest chance of a mine of any covered cell.
    pub fn least_risk(&self) -> f64 {
        self.chances.values().iter().flatten().copied().fold(1.0, f64::min)
    }

    /// The covered cells whose chance of a mine is exactly this.
    pub fn cells_at(&self, chance: f64) -> Vec<Cell> {
        self.chances.iter().filter(|&(_, &own)| own == Some(chance)).map(|(cell, _)| cell).collect()
    }
}

/// Marks every certain cell, and counts the layouts of the rest. `None` if no layout fits.
fn decide_certain_cells(field: &mut Field, budget: Budget) -> Option<LayoutCount> {
    // The cells that an estimate proves can make the rest small enough to count exactly. Each try
    // may cost a whole budget, so there are few.
    let mut tries = 3;
    loop {
        while let Some(deduction) = field.next_deduction() {
            field.apply(deduction);
        }
        let count = LayoutCount::of(field, budget)?;
        let certain = [Mark::Mine, Mark::Safe].map(|mark| (mark, count.certain(field, mark)));
        tries -= 1;
        if tries == 0 || certain.iter().all(|(_, spots)| spots.is_empty()) {
            return Some(count);
        }
        for (mark, spots) in certain {
            for spot in spots {
                field.decide(spot, mark);
            }
        }
    }
}

fn why_no_layout_fits(position: &Position, seen: &Field, mines: usize) -> AnalysisError {
    let clues = seen.clues();
    let broken = clues.iter().find(|clue| !(0..=clue.cells.len() as i8).contains(&clue.mines));
    match broken.map(|clue| seen.cell(clue.at)) {
        Some(cell) => AnalysisError::BrokenNumber { cell, tile: position[cell] },
        None => AnalysisError::NoLayout { mines },
    }
}
