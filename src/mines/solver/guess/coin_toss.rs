//! Finding a 50/50 guess that cannot be avoided.
//!
//! A cell qualifies if each layout with a mine there has a twin without one, and no number can ever
//! tell the two apart. No play wins both twins, so the risk must be taken some time. Taking it now
//! is best, because the cell's number may save another guess.

use super::candidates::{Guess, is_dead};
use crate::mines::solver::field::{Field, Mark, Spot};
use crate::puzzle::Budget;

const MOST_SWAPPED: usize = 12;
const ROUNDING: f64 = 1e-9;
/// The cost in steps of a deduction, and of checking the numbers around one swapped cell.
const DEDUCTION_COST: usize = 100;
const CELL_COST: usize = 60;

/// The safest cell that qualifies. `frontier` must be sorted safest first.
pub fn find(field: &Field, frontier: &[Guess], mut budget: Budget) -> Option<Spot> {
    let mut supposed = field.clone();
    // If every layout with a mine there has a twin, the cell's risk is at most a half.
    for &Guess { spot, risk } in frontier.iter().take_while(|guess| guess.risk < 0.5 + ROUNDING) {
        budget.spend(DEDUCTION_COST)?;
        // Below even odds some layouts have no twin, and a dead cell would not help with those.
        if risk < 0.5 - ROUNDING && is_dead(field, spot) {
            continue;
        }
        let forced = suppose_mine(&mut supposed, spot, &mut budget)?;
        if (Swap { field, supposed: &supposed, cells: vec![spot] }).completes(&mut budget)? {
            return Some(spot);
        }
        forced.into_iter().for_each(|spot| supposed.undecide(spot));
    }
    None
}

/// Whether one swap shows that this cell qualifies. `None` when out of budget.
pub fn has_swap(field: &Field, spot: Spot, budget: &mut Budget) -> Option<bool> {
    budget.spend(field.spot_count())?;
    let mut supposed = field.clone();
    suppose_mine(&mut supposed, spot, budget)?;
    Swap { field, supposed: &supposed, cells: vec![spot] }.completes(budget)
}

/// Marks the mine and what follows from it, and lists those cells.
fn suppose_mine(field: &mut Field, spot: Spot, budget: &mut Budget) -> Option<Vec<Spot>> {
    field.clear_queues();
    field.decide(spot, Mark::Mine);
    let mut forced = vec![spot];
    while let Some(deduction) = field.next_deduction() {
        budget.spend(DEDUCTION_COST)?;
        forced.extend(field.spots_in(deduction.mines).chain(field.spots_in(deduction.safe)));
        field.apply(deduction);
    }
    Some(forced)
}

/// A way to turn a layout into its twin. `cells` are among those that the supposed mine forces:
/// their mines become safe, and their safe cells become mines.
struct Swap<'a> {
    field: &'a Field,
    supposed: &'a Field,
    cells: Vec<Spot>,
}

impl Swap<'_> {
    /// Whether adding more forced cells gives a swap that changes neither the mine total nor any
    /// number, open or covered. `None` when out of budget.
    fn completes(&mut self, budget: &mut Budget) -> Option<bool> {
        budget.spend(self.cells.len() * CELL_COST)?;
        let Some(number) = self.hardest_to_restore() else {
            return Some(self.cells.iter().map(|&cell| self.gain(cell)).sum::<i32>() == 0);
        };
        if self.cells.len() < MOST_SWAPPED {
            for cell in self.restoring_cells(number).collect::<Vec<_>>() {
                self.cells.push(cell);
                if self.completes(budget)? {
                    return Some(true);
                }
                self.cells.pop();
            }
        }
        Some(false)
    }

    /// Of the numbers that the swap changes, the one with the fewest ways to restore it.
    fn hardest_to_restore(&self) -> Option<Spot> {
        let around = self.cells.iter().rev().flat_map(|&cell| self.field.around(cell));
        let mut hardest = (usize::MAX, None);
        for number in around.filter(|&near| self.may_show_number(near) && self.change_at(near) != 0)
        {
            hardest = hardest.min((self.restoring_cells(number).count(), Some(number)));
            if hardest.0 <= 1 {
                break;
            }
        }
        hardest.1
    }

    /// Whether the cell may show a number in both twins. A swapped cell is a mine in one of them.
    fn may_show_number(&self, spot: Spot) -> bool {
        let mark = self.field.mark(spot);
        (matches!(mark, Mark::Open | Mark::Undecided)
            || mark == Mark::Safe && self.field.is_on_board(spot))
            && self.supposed.mark(spot) != Mark::Mine
            && !self.cells.contains(&spot)
    }

    /// The mines that swapping this cell adds.
    fn gain(&self, cell: Spot) -> i32 {
        if self.supposed.mark(cell) == Mark::Mine { -1 } else { 1 }
    }

    fn change_at(&self, number: Spot) -> i32 {
        let around = self.field.undecided_around(number);
        around.filter(|near| self.cells.contains(near)).map(|near| self.gain(near)).sum()
    }

    /// The forced cells that would change the number back, or put a mine in its place.
    fn restoring_cells(&self, number: Spot) -> impl Iterator<Item = Spot> {
        let change = self.change_at(number);
        let around = self.field.undecided_around(number);
        around.filter(move |&near| self.gain(near) * change < 0).chain([number]).filter(|cell| {
            self.field.mark(*cell) != self.supposed.mark(*cell) && !self.cells.contains(cell)
        })
    }
}
