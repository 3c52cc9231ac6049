//! A bonus for guesses that head off a later 50/50.
//!
//! If a pair of cells or a 2x2 turns out to be walled in by mines, it has two arrangements that no
//! number can tell apart. Part of the risk of a guess there would have to be taken anyway.

use super::candidates::Guess;
use super::scenario::Scenario;
use crate::mines::solver::field::{Field, Mark, SmallList, Spot};
use crate::puzzle::Budget;

/// The share of the unavoidable risk that is not held against a guess.
const BONUS_WEIGHT: f64 = 0.7;
/// A guess on a toss's only missing wall earns a bonus if the toss is likelier than this.
const LIKELY: f64 = 0.025;
/// With more walls missing, a toss is too unlikely to be worth counting.
const MOST_MISSING: usize = 3;

type Offset = (i32, i32);

/// One arrangement, from its top left cell. Its twin has the mines and the clear cells swapped.
struct TossShape {
    mines: &'static [Offset],
    clear: &'static [Offset],
    /// The cells whose numbers would tell the two apart.
    walls: &'static [Offset],
}

const TOSS_SHAPES: [TossShape; 3] = [
    TossShape {
        mines: &[(0, 0)],
        clear: &[(1, 0)],
        walls: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
    },
    TossShape {
        mines: &[(0, 0)],
        clear: &[(0, 1)],
        walls: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)],
    },
    TossShape {
        mines: &[(0, 0), (1, 1)],
        clear: &[(1, 0), (0, 1)],
        walls: &[(-1, -1), (2, -1), (-1, 2), (2, 2)],
    },
];

/// A shape in a place where it may yet be walled in.
struct Toss {
    mines: SmallList,
    clear: SmallList,
    missing_walls: SmallList,
}

impl TossShape {
    /// Placed so that its cell at `own` is on the spot.
    fn place(&self, field: &Field, spot: Spot, own: Offset) -> Option<Toss> {
        let spots = |offsets: &'static [Offset]| {
            offsets.iter().map(move |&(x, y)| field.shifted(spot, (x - own.0, y - own.1)))
        };
        let is_undecided = |&spot: &Spot| field.mark(spot) == Mark::Undecided;
        let may_be = spots(self.mines).chain(spots(self.clear)).all(|spot| is_undecided(&spot))
            && spots(self.walls).all(|wall| field.mark(wall) != Mark::Open);
        may_be.then(|| Toss {
            mines: spots(self.mines).collect(),
            clear: spots(self.clear).collect(),
            missing_walls: spots(self.walls).filter(is_undecided).collect(),
        })
    }
}

impl Toss {
    fn share(mut self, now: &Scenario, budget: &mut Budget) -> Option<f64> {
        self.mines.extend(self.missing_walls);
        now.share(&self.mines, &self.clear, budget)
    }
}

/// What the guess's score is multiplied by. `None` when out of budget.
pub fn bonus(now: &Scenario, guess: Guess, budget: &mut Budget) -> Option<f64> {
    let unavoidable =
        unavoidable_risk(now, guess.spot, budget)?.min(guess.risk).min(guess.safety());
    Some(1.0 + BONUS_WEIGHT * unavoidable / guess.safety())
}

/// Adds up the chances of the likeliest toss of each shape that contains the cell, and of the
/// likely tosses whose only missing wall is the cell.
fn unavoidable_risk(now: &Scenario, spot: Spot, budget: &mut Budget) -> Option<f64> {
    let mut unavoidable = 0.0;
    for shape in &TOSS_SHAPES {
        let place = |&own: &Offset| shape.place(&now.field, spot, own);
        let holding = shape.mines.iter().chain(shape.clear).filter_map(place);
        unavoidable += holding
            .filter(|toss| toss.missing_walls.len() <= MOST_MISSING)
            .try_fold(0.0, |most: f64, toss| Some(most.max(toss.share(now, budget)?)))?;
        for toss in shape.walls.iter().filter_map(place) {
            if toss.missing_walls.len() == 1 {
                let share = toss.share(now, budget)?;
                unavoidable += if share > LIKELY { share } else { 0.0 };
            }
        }
    }
    Some(unavoidable)
}
