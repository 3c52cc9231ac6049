//! Generating boards that need no guess. Each is built, then solved again from scratch as a check.

mod builder;
#[cfg(test)]
mod tests;

use builder::Builder;
use thiserror::Error;

use super::solver::{Grade, Grader, Logic, QUICK};
use super::{Layout, Spec};
use crate::puzzle::text::counted;
use crate::puzzle::{Budget, Cell, Job, Rng};

/// The budget in steps is this, plus `CELL_BUDGET` for each cell.
const BASE_BUDGET: usize = 3_000_000;
const CELL_BUDGET: usize = 300;
/// After this many boards that came out easy, an easy one is accepted for `normal`.
const RETRIES: u32 = 12;

pub struct Generator {
    spec: Spec,
    start: Cell,
    logic: Logic,
    rng: Rng,
    budget: Budget,
    phase: Option<GeneratorPhase>,
    /// The last board that needed no guess but was too easy, and how many such boards there were.
    too_easy: Option<(Layout, u32)>,
}

enum GeneratorPhase {
    Building(Builder),
    Proving(Grader),
}

/// The budget ran out.
#[derive(Clone, Copy, Debug, PartialEq, Error)]
#[error(
    "no {} board with {} was found that needs {} from {start}",
    spec.size(),
    counted(spec.mines(), "mine"),
    if *only_easier { "hard logic" } else { "no guess" }
)]
pub struct NotFound {
    pub spec: Spec,
    pub start: Cell,
    /// There were boards, but only easier ones.
    pub only_easier: bool,
}

impl Generator {
    /// The start cell must be on the board.
    pub fn new(spec: Spec, start: Cell, logic: Logic, rng: Rng) -> Self {
        let budget = Budget(BASE_BUDGET + CELL_BUDGET * spec.size().area());
        Self { spec, start, logic, rng, budget, phase: None, too_easy: None }
    }

    fn judge(&mut self, layout: Layout, grade: Grade) -> Option<Layout> {
        let tries = self.too_easy.as_ref().map_or(0, |&(_, tries)| tries);
        match grade {
            Grade::Needs(logic) if logic == self.logic => return Some(layout),
            Grade::Needs(Logic::Easy) if self.logic == Logic::Normal && tries == RETRIES => {
                return Some(layout);
            }
            Grade::Needs(logic) if logic < self.logic => self.too_easy = Some((layout, tries + 1)),
            _ => {}
        }
        None
    }

    fn give_up(&mut self) -> Result<Layout, NotFound> {
        match self.too_easy.take() {
            Some((layout, _)) if self.logic == Logic::Normal => Ok(layout),
            easier => {
                Err(NotFound { spec: self.spec, start: self.start, only_easier: easier.is_some() })
            }
        }
    }
}

impl Job for Generator {
    type Output = Result<Layout, NotFound>;

    fn advance(&mut self) -> Option<Self::Output> {
        let mut cost = 0;
        self.phase = match self.phase.take() {
            None => {
                cost = self.spec.size().area() + 50;
                let rng = Rng::from_number(self.rng.bits());
                Some(GeneratorPhase::Building(Builder::new(self.spec, self.start, self.logic, rng)))
            }
            Some(GeneratorPhase::Building(mut builder)) => {
                let built = builder.advance();
                cost = builder.take_effort();
                match built {
                    None => Some(GeneratorPhase::Building(builder)),
                    Some(layout) => layout.map(|layout| {
                        GeneratorPhase::Proving(Grader::new(layout, self.start, QUICK))
                    }),
                }
            }
            Some(GeneratorPhase::Proving(mut grader)) => match grader.advance() {
                None => Some(GeneratorPhase::Proving(grader)),
                Some(grade) => return self.judge(grader.into_layout(), grade).map(Ok),
            },
        };
        self.budget.spend(cost).is_none().then(|| self.give_up())
    }
}
