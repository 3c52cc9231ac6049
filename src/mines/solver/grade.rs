//! Grading a board by the hardest logic that it needs.

use std::str::FromStr;

use serde::Serialize;
use thiserror::Error;

use super::LayoutCount;
use super::autoplay::SolverGame;
use crate::mines::Layout;
use crate::puzzle::text::{Excerpt, excerpt};
use crate::puzzle::{Budget, Cell, Job};

/// How many local deductions one call of `advance` makes.
const DEDUCTIONS_PER_ADVANCE: usize = 4000;

/// The hardest kind of step that a board needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Logic {
    /// Every step follows from one number.
    Easy,
    /// Every step follows from at most two numbers.
    Normal,
    /// Some step needs three or more, or the mine counter.
    Hard,
}

impl Logic {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// The grade as the commands read and write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0} is not easy, normal or hard")]
pub struct NotALogic(Excerpt);

impl FromStr for Logic {
    type Err = NotALogic;

    fn from_str(text: &str) -> Result<Self, NotALogic> {
        let named = Self::ALL.into_iter().find(|logic| logic.name().eq_ignore_ascii_case(text));
        named.ok_or_else(|| NotALogic(excerpt(text)))
    }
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
    game: SolverGame,
    hardest: Logic,
    /// The budget for each count of layouts.
    budget: Budget,
}

impl Grader {
    /// The start cell must be safe.
    pub fn new(layout: Layout, start: Cell, budget: Budget) -> Self {
        Self { game: SolverGame::start(layout, start), hardest: Logic::Easy, budget }
    }

    pub fn into_layout(self) -> Layout {
        self.game.layout
    }
}

impl Job for Grader {
    type Output = Grade;

    fn advance(&mut self) -> Option<Grade> {
        for _ in 0..DEDUCTIONS_PER_ADVANCE {
            let field = &mut self.game.field;
            if field.is_settled() {
                return Some(Grade::Needs(self.hardest));
            } else if let Some(deduction) = field.next_single() {
                self.game.follow(deduction);
            } else if let Some(deduction) = field.next_pair() {
                self.hardest = self.hardest.max(Logic::Normal);
                self.game.follow(deduction);
            } else {
                self.hardest = Logic::Hard;
                return match LayoutCount::of(field, self.budget) {
                    Some(count) if self.game.follow_count(&count) => None,
                    Some(count) if count.is_exact() => Some(Grade::NeedsGuess),
                    _ => Some(Grade::Unknown),
                };
            }
        }
        None
    }
}
