//! New riddles: piles that can be cleared are made until the solver proves one to have the par.

use super::greedy::greed_can_win;
use super::pile::{Pile, Plan, pile};
use super::recipe::{NoRiddle, Recipe};
use super::solver::{Solution, Solver};
use crate::dots::bot::Difficulty;
use crate::dots::{Dots, Goal, Level, Piece, Queue, Riddle, Setup, Slot, UNTITLED};
use crate::puzzle::{Budget, Grid, Job, Rng, Rules};

/// Pieces of work in all, and for the proof of one pile.
const BUDGET: Budget = Budget(10_000);
const PROOF_BUDGET: Budget = Budget(250);
/// Piles begun in a piece of work.
const TRIES: usize = 50;

pub struct Generator {
    recipe: Recipe,
    rng: Rng,
    /// Whether it is for endless play: it then never gives up, and takes no riddle that greed wins.
    is_endless: bool,
    /// A pile often has a shorter win than it was made with, so this drifts to where that is par.
    plan: Plan,
    candidate: Option<Candidate>,
    budget: Budget,
}

struct Candidate {
    game: Dots,
    solver: Solver,
    budget: Budget,
}

impl Generator {
    /// A riddle of that exact par, whose goal is to clear every dot.
    pub fn new(recipe: Recipe, seed: u64) -> Self {
        let (rng, plan) = (Rng::from_number(seed), Plan::first(recipe));
        Self { recipe, rng, is_endless: false, plan, candidate: None, budget: BUDGET }
    }

    /// A full board under a queue, on which always clearing the most dots never makes par. It
    /// gives no error.
    pub fn endless(difficulty: Difficulty, seed: u64) -> Self {
        Self { is_endless: true, ..Self::new(Recipe::endless(difficulty), seed) }
    }

    fn propose(&mut self) -> Option<Candidate> {
        let pile = (0..TRIES).find_map(|_| pile(self.recipe, self.plan, &mut self.rng))?;
        let level = level_of(&pile, self.recipe).into();
        let game = Dots::start(&Setup { id: None, level, seed: String::new() });
        if self.is_endless && greed_can_win(&game, self.recipe.par) {
            return None;
        }
        let solver = Solver::between(&game, self.recipe.par, self.recipe.par);
        Some(Candidate { game, solver, budget: PROOF_BUDGET })
    }

    fn judge(&mut self, game: &Dots, Solution { win, exact }: Solution) -> Option<Level> {
        let Recipe { size, par, .. } = self.recipe;
        let most_dots = if self.is_endless { size.area() + 4 } else { self.recipe.room() };
        match win.map(|paths| paths.len() as u32) {
            Some(moves) if moves == par => return exact.then(|| game.level().clone()),
            Some(_) => self.plan = self.plan.harder(most_dots),
            None => self.plan = self.plan.easier(self.recipe),
        }
        None
    }
}

impl Job for Generator {
    type Output = Result<Level, NoRiddle>;

    fn advance(&mut self) -> Option<Self::Output> {
        if let Err(refusal) = self.recipe.check() {
            return Some(Err(refusal));
        }
        if !self.is_endless && self.budget.spend(1).is_none() {
            return Some(Err(NoRiddle::OutOfBudget(self.recipe.par)));
        }
        let mut candidate = self.candidate.take().or_else(|| self.propose())?;
        match candidate.solver.advance() {
            Some(solution) => self.judge(&candidate.game, solution).map(Ok),
            None => {
                self.candidate = candidate.budget.spend(1).map(|()| candidate);
                None
            }
        }
    }
}

fn level_of(pile: &Pile, Recipe { size, par, .. }: Recipe) -> Level {
    let dot = |x: usize, height: usize| pile[x].get(height).map(|&color| Piece::Dot(color));
    let tallest = pile.iter().map(Vec::len).max().unwrap_or(0);
    let row = |height| (0..pile.len()).map(|x| dot(x, height)).collect();
    let queue = Queue::from_rows((size.height.into()..tallest).rev().map(row).collect());
    let mut level = Level {
        layout: Grid::from_fn(size, |cell| {
            dot(cell.x.into(), (size.height - 1 - cell.y).into()).map_or(Slot::Empty, Slot::Fixed)
        }),
        riddle: Some(Riddle { queue, par: Some(par), insight: None }),
        ..Level::blank(UNTITLED.into(), size)
    };
    level.set_goal(Goal::Dots, level.whole(Goal::Dots));
    level
}
