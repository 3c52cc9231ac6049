//! The solver at play on a real board. A cell's number is looked up only by opening it.

use super::field::{Deduction, Field, Mark, Spot};
use super::{LayoutCount, Logic, THOROUGH, guess};
use crate::mines::Layout;
use crate::puzzle::{Budget, Cell, Job};

/// Local steps in one piece of the job.
const STRIDE: usize = 4000;

struct Run {
    layout: Layout,
    field: Field,
}

impl Run {
    fn start(layout: Layout, start: Cell) -> Self {
        let mut run = Self { field: Field::new(layout.spec()), layout };
        run.open(run.field.spot(start));
        run
    }

    fn open(&mut self, spot: Spot) {
        self.field.open(spot, self.layout.number(self.field.cell(spot)));
    }

    fn follow(&mut self, deduction: Deduction) {
        for spot in self.field.listed(deduction.mines) {
            self.field.decide(spot, Mark::Mine);
        }
        for spot in self.field.listed(deduction.safe) {
            self.open(spot);
        }
    }

    /// Says whether anything was certain.
    fn follow_census(&mut self, census: &LayoutCount) -> bool {
        let [mines, safe] = [Mark::Mine, Mark::Safe].map(|mark| census.certain(&self.field, mark));
        for &spot in &mines {
            self.field.decide(spot, Mark::Mine);
        }
        for &spot in &safe {
            self.open(spot);
        }
        mines.len() + safe.len() > 0
    }
}

/// Whether the solver wins the board, guessing when it must. The start cell must be safe.
pub fn autoplay(layout: Layout, start: Cell) -> bool {
    let mut run = Run::start(layout, start);
    while !run.field.is_settled() {
        if let Some(deduction) = run.field.next_single().or_else(|| run.field.next_pair()) {
            run.follow(deduction);
            continue;
        }
        let Some(census) = LayoutCount::take(&run.field, THOROUGH) else { return false };
        if !run.follow_census(&census) {
            match guess::best(&run.field, &census) {
                Some(spot) if !run.layout.is_mine(run.field.cell(spot)) => run.open(spot),
                _ => return false,
            }
        }
    }
    true
}

/// What solving a board from its start cell takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Needs(Logic),
    NeedsGuess,
    /// The budget ran out.
    Unknown,
}

/// Finds the lowest grade that solves a board, by using a harder rule only when stuck.
pub struct Grader {
    run: Run,
    hardest: Logic,
    /// For each census.
    budget: Budget,
}

impl Grader {
    /// The start cell must be safe.
    pub fn new(layout: Layout, start: Cell, budget: Budget) -> Self {
        Self { run: Run::start(layout, start), hardest: Logic::Easy, budget }
    }

    pub fn into_layout(self) -> Layout {
        self.run.layout
    }
}

impl Job for Grader {
    type Output = Grade;

    fn advance(&mut self) -> Option<Grade> {
        for _ in 0..STRIDE {
            let field = &mut self.run.field;
            if field.is_settled() {
                return Some(Grade::Needs(self.hardest));
            } else if let Some(deduction) = field.next_single() {
                self.run.follow(deduction);
            } else if let Some(deduction) = field.next_pair() {
                self.hardest = self.hardest.max(Logic::Normal);
                self.run.follow(deduction);
            } else {
                self.hardest = Logic::Hard;
                return match LayoutCount::take(field, self.budget) {
                    Some(census) if self.run.follow_census(&census) => None,
                    Some(census) if census.is_exact() => Some(Grade::NeedsGuess),
                    _ => Some(Grade::Unknown),
                };
            }
        }
        None
    }
}
