//! Finds a riddle's shortest win with two searches that take turns: one raises the lower bound on
//! its length, and the other looks for ever shorter wins.

use super::general::RealRules;
use super::masks::{Bits, SearchContext, WideBits, bits_needed, masks_can_play};
use super::search::{DepthFirstSearch, SearchResult};
use super::space::{MoveCount, NEVER, SearchSpace};
use super::table::TranspositionTable;
use crate::dots::{Dots, Path};
use crate::puzzle::{Budget, Job};

/// Calls to `advance`, of about a millisecond each, before it settles for the best win so far.
const BUDGET: Budget = Budget(3000);
/// The search from below gets one call to `advance` in this many.
const LOWER_SEARCH_PERIOD: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The shortest win that was found.
    pub win: Option<Vec<Path>>,
    /// Whether it is proven that none is shorter or, with no win, that there is none.
    pub exact: bool,
}

pub struct Solver(Box<dyn Job<Output = Solution> + Send>);

impl Solver {
    /// Looks for a shortest win from this position of a riddle, within its limit if it has one.
    pub fn new(game: &Dots) -> Self {
        Self::within(game, u32::MAX)
    }

    /// The same, but only among wins of at most this many more moves.
    pub fn within(game: &Dots, moves: u32) -> Self {
        Self::between(game, 0, moves)
    }

    /// The same, but it stops at any win that is shorter than `stop_below`.
    pub(super) fn between(game: &Dots, stop_below: u32, moves: u32) -> Self {
        let limit =
            moves.min(game.moves_left().unwrap_or(moves)).min((NEVER - 1).into()) as MoveCount;
        let bits = masks_can_play(game.level()).then(|| bits_needed(game));
        match bits {
            None => Self::over(RealRules::of(game), stop_below, limit),
            Some(..=u64::WIDTH) => Self::over(SearchContext::<u64>::of(game), stop_below, limit),
            Some(..=u128::WIDTH) => Self::over(SearchContext::<u128>::of(game), stop_below, limit),
            Some(_) => Self::over(SearchContext::<WideBits>::of(game), stop_below, limit),
        }
    }

    fn over(space: impl SearchSpace, stop_below: u32, limit: MoveCount) -> Self {
        Self(Box::new(TwoSidedSearch::new(space, stop_below, limit)))
    }
}

impl Job for Solver {
    type Output = Solution;

    fn advance(&mut self) -> Option<Solution> {
        self.0.advance()
    }
}

struct TwoSidedSearch<S: SearchSpace> {
    space: S,
    table: TranspositionTable,
    from_below: DepthFirstSearch<S>,
    from_above: DepthFirstSearch<S>,
    /// No search finds a win that is shorter.
    lower_bound: MoveCount,
    /// The lower bound as it was before any move was left out. Only this is a proof.
    proven_bound: MoveCount,
    /// A win must be shorter than this to be of use.
    upper_bound: MoveCount,
    best: Option<Vec<Path>>,
    /// A win shorter than this ends the work.
    stop_below: u32,
    budget: Budget,
}

impl<S: SearchSpace> TwoSidedSearch<S> {
    fn new(space: S, stop_below: u32, limit: MoveCount) -> Self {
        let lower_bound = space.fewest_moves(&space.start());
        let is_won = lower_bound == 0;
        Self {
            from_below: DepthFirstSearch::new(&space, lower_bound),
            from_above: DepthFirstSearch::new(&space, limit),
            space,
            table: TranspositionTable::new(),
            lower_bound,
            proven_bound: lower_bound,
            upper_bound: if is_won { 0 } else { limit + 1 },
            best: is_won.then(Vec::new),
            stop_below,
            budget: BUDGET,
        }
    }

    fn apply(&mut self, result: SearchResult) {
        match result {
            SearchResult::Win(paths) => {
                self.upper_bound = paths.len() as MoveCount;
                self.best = Some(paths);
                self.from_above = DepthFirstSearch::new(&self.space, self.upper_bound - 1);
            }
            SearchResult::AtLeast(moves) => {
                self.lower_bound = moves;
                if self.space.is_complete() {
                    self.proven_bound = moves;
                }
                self.from_below = DepthFirstSearch::new(&self.space, moves);
            }
        }
    }

    fn is_finished(&self) -> bool {
        self.lower_bound >= self.upper_bound || u32::from(self.upper_bound) < self.stop_below
    }
}

impl<S: SearchSpace> Job for TwoSidedSearch<S> {
    type Output = Solution;

    fn advance(&mut self) -> Option<Solution> {
        let mut steps = 0;
        let is_from_below = self.budget.0 % LOWER_SEARCH_PERIOD == 1;
        while !self.is_finished() && steps < S::STEPS_PER_ADVANCE {
            let search = if is_from_below { &mut self.from_below } else { &mut self.from_above };
            if let Some(result) = search.step(&mut self.space, &mut self.table, &mut steps) {
                self.apply(result);
            }
        }
        let is_spent = self.budget.spend(1).is_none() || self.space.is_full();
        (self.is_finished() || is_spent).then(|| Solution {
            win: self.best.take(),
            exact: self.proven_bound >= self.upper_bound,
        })
    }
}
