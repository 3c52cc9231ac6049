//! Follows a game that someone else played, and solves each position only as far as a question
//! needs.

use super::field::{Field, Mark, Spot};
use super::{LayoutCount, QUICK, toss};
use crate::mines::Spec;
use crate::puzzle::{Budget, Cell};

/// The most steps that go into telling whether one guess is a toss.
const TOSS_STEPS: usize = 200_000;

/// The layout count of the current position.
enum CountState {
    NotTaken,
    Exact(LayoutCount),
    OverBudget,
}

pub struct Tracker {
    field: Field,
    /// Cells that were proven safe. Some have been opened since.
    proven: Vec<Spot>,
    count: CountState,
    /// Shared by all the layout counts of the game.
    budget: Budget,
}

impl Tracker {
    pub fn new(spec: Spec, budget: Budget) -> Self {
        Self { field: Field::new(spec), proven: Vec::new(), count: CountState::NotTaken, budget }
    }

    pub fn steps_left(&self) -> usize {
        self.budget.0
    }

    pub fn see(&mut self, cell: Cell, number: u8) {
        self.field.reveal(self.field.spot(cell), number);
        self.count = CountState::NotTaken;
    }

    /// A covered cell's exact chance of a mine, or `None` if the budget cannot tell.
    pub fn risk(&mut self, cell: Cell) -> Option<f64> {
        let spot = self.field.spot(cell);
        self.solve_until(|tracker| tracker.field.mark(spot) != Mark::Undecided);
        match (self.field.mark(spot), &self.count) {
            (Mark::Safe | Mark::Open, _) => Some(0.0),
            (Mark::Mine, _) => Some(1.0),
            (Mark::Undecided, CountState::Exact(count)) => Some(count.chance(spot)),
            (Mark::Undecided, _) => None,
        }
    }

    /// What a covered cell has been proven to be, by the questions so far.
    pub(super) fn proven(&self, cell: Cell) -> Option<Mark> {
        Some(self.field.mark(self.field.spot(cell)))
            .filter(|it| matches!(it, Mark::Mine | Mark::Safe))
    }

    /// Whether a cell whose `risk` is neither 0 nor 1 is a toss: a risk that is due some time,
    /// whatever else is opened first. `None` if the game's budget has run out.
    pub fn is_toss(&mut self, cell: Cell) -> Option<bool> {
        let allowed = self.budget.0.min(TOSS_STEPS);
        let mut budget = Budget(allowed);
        let is_toss = toss::is_toss(&self.field, self.field.spot(cell), &mut budget);
        self.budget.0 -= allowed - budget.0;
        is_toss.or((allowed == TOSS_STEPS).then_some(false))
    }

    /// A covered cell that is certainly safe.
    pub fn safe_cell(&mut self) -> Option<Cell> {
        self.solve_until(|tracker| tracker.last_proven().is_some());
        self.last_proven().map(|spot| self.field.cell(spot))
    }

    fn last_proven(&mut self) -> Option<Spot> {
        while self.proven.pop_if(|spot| self.field.mark(*spot) == Mark::Open).is_some() {}
        self.proven.last().copied()
    }

    /// Applies the local rules, and counts layouts only if they leave the question open.
    fn solve_until(&mut self, is_answered: impl Fn(&mut Self) -> bool) {
        while !is_answered(self) {
            let Some(deduction) = self.field.next_deduction() else {
                return self.count_layouts();
            };
            self.proven.extend(self.field.spots_in(deduction.safe));
            self.field.apply(deduction);
        }
    }

    fn count_layouts(&mut self) {
        if !matches!(self.count, CountState::NotTaken) {
            return;
        }
        self.count = CountState::OverBudget;
        let Some(count) = self.count_within_budget() else { return };
        let [mines, safe] = [Mark::Mine, Mark::Safe].map(|mark| count.certain(&self.field, mark));
        mines.iter().for_each(|&spot| self.field.decide(spot, Mark::Mine));
        safe.iter().for_each(|&spot| self.field.decide(spot, Mark::Safe));
        self.proven.extend(safe);
        self.count = CountState::Exact(count);
    }

    fn count_within_budget(&mut self) -> Option<LayoutCount> {
        self.budget.spend(self.field.spot_count())?;
        let allowed = self.budget.0.min(QUICK.0);
        let mut budget = Budget(allowed);
        let count = LayoutCount::exact(&self.field, &self.field.clues(), &mut budget).ok();
        // A count that failed is charged its whole allowance, since its last work was unpaid.
        self.budget.0 -= if count.is_some() { allowed - budget.0 } else { allowed };
        count
    }
}
