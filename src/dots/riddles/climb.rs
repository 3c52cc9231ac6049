//! Hill climbing toward a par. It keeps each change to a pile that does not shorten the shortest
//! win, until that win is proven to take par moves.

use super::pile::Pile;
use super::solver::{Solution, Solver};
use crate::dots::{Dots, Level, Setup};
use crate::puzzle::{Budget, Job, Rules};

/// Changes that bring no longer win, before it starts again from a new pile.
const CHANGE_BUDGET: Budget = Budget(300);

pub struct Climb {
    par: u32,
    /// Calls to `advance` for solving one pile.
    proof_budget: Budget,
    best: Option<BestPile>,
    candidate: Option<Candidate>,
}

/// The pile that changes are tried on, and the length of its shortest win.
struct BestPile {
    pile: Pile,
    moves: u32,
    changes_left: Budget,
}

/// A pile that is being solved.
struct Candidate {
    pile: Pile,
    game: Dots,
    solver: Solver,
    budget: Budget,
}

impl Climb {
    pub fn new(par: u32, proof_budget: Budget) -> Self {
        Self { par, proof_budget, best: None, candidate: None }
    }

    /// The length of the shortest win of the pile that it has climbed to, or 0.
    pub fn height(&self) -> u32 {
        self.best.as_ref().map_or(0, |best| best.moves)
    }

    /// Whether the last call to `advance` left a pile half solved.
    pub fn is_proving(&self) -> bool {
        self.candidate.is_some()
    }

    /// Works on one pile, and gives its riddle if that has the par and `is_wanted`. `propose` gives
    /// a pile and its riddle: a change to the pile that it is given, or else a new one.
    pub fn advance(
        &mut self,
        propose: impl FnOnce(Option<&Pile>) -> Option<(Pile, Level)>,
        is_wanted: impl FnOnce(&Dots) -> bool,
    ) -> Option<Level> {
        let mut candidate = self.candidate.take().or_else(|| {
            self.best.take_if(|best| best.changes_left.spend(1).is_none());
            let (pile, level) = propose(self.best.as_ref().map(|best| &best.pile))?;
            let game = Dots::start(&Setup { id: None, level: level.into(), seed: String::new() });
            let solver = Solver::between(&game, self.height(), self.par);
            Some(Candidate { pile, game, solver, budget: self.proof_budget })
        })?;
        let Some(Solution { win, exact }) = candidate.solver.advance() else {
            self.candidate = candidate.budget.spend(1).map(|()| candidate);
            return None;
        };
        let Candidate { pile, game, .. } = candidate;
        let moves = win.filter(|_| exact)?.len() as u32;
        if moves == self.par && is_wanted(&game) {
            return Some(game.level().clone());
        }
        match &mut self.best {
            Some(best) if moves < best.moves => {}
            Some(best) if moves == best.moves => best.pile = pile,
            _ => self.best = Some(BestPile { pile, moves, changes_left: CHANGE_BUDGET }),
        }
        None
    }
}
