//! A cell that is either safe or part of a coin toss: each layout with a mine there has a twin
//! without, and no number can ever tell the two apart. Nobody wins both, so the risk is due
//! anyway, and taken now, the cell's number may spare another guess.

use super::candidates::{Guess, is_dead};
use crate::mines::solver::field::{Field, Mark, Spot};
use crate::puzzle::Budget;

const MOST_SWAPPED: usize = 12;
const ROUNDING: f64 = 1e-9;
/// What a deduction, and a look at the numbers around one swapped cell, cost in steps.
const DEDUCTION_COST: usize = 100;
const CELL_COST: usize = 60;

/// The safest such cell. The frontier must have the safest first.
pub fn find(field: &Field, frontier: &[Guess], mut budget: Budget) -> Option<Spot> {
    let mut supposed = field.clone();
    // A mine with a twin is no likelier than the twin.
    for &Guess { spot, risk } in frontier.iter().take_while(|guess| guess.risk < 0.5 + ROUNDING) {
        budget.spend(DEDUCTION_COST)?;
        // With layouts besides the twins, a dead cell would leave another guess to be made.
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

/// Forced cells whose mines become safe cells, and whose safe cells mines.
struct Swap<'a> {
    field: &'a Field,
    supposed: &'a Field,
    cells: Vec<Spot>,
}

impl Swap<'_> {
    /// Whether more forced cells can make it keep the total and every number, seen or unseen.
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

    /// The changed number with the fewest menders, or the first that leaves no choice.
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

    /// In both twins, that is: a swapped cell is a mine in one of them.
    fn may_show_number(&self, spot: Spot) -> bool {
        matches!(self.field.mark(spot), Mark::Open | Mark::Undecided)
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
