//! A shortest win, closed in on from both sides: one search raises the fewest moves that could
//! win, while another looks for ever shorter wins.

use super::bits::{Bits, WideBits};
use super::bounds::{MoveCount, NEVER};
use super::geometry::bits_needed;
use super::search::{Model, Search, SearchResult};
use crate::dots::{Dots, Path};
use crate::puzzle::{Budget, Job};

/// Pieces of work, of a millisecond or so each, before it settles for the best so far.
const BUDGET: Budget = Budget(3000);
/// Steps in a piece, with the narrowest bits.
const PIECE: usize = 6000;
/// A step through a new shape costs as much as this many of a search.
const STUDY_COST: usize = 2;
/// The search from below gets one piece in this many.
const TURNS: usize = 8;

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

    /// The same, but it stops at any win that is shorter than `fewest`.
    pub(super) fn between(game: &Dots, fewest: u32, moves: u32) -> Self {
        let limit =
            moves.min(game.moves_left().unwrap_or(moves)).min((NEVER - 1).into()) as MoveCount;
        Self(match bits_needed(game) {
            bits if bits <= u64::WIDTH => Box::new(Pincer::<u64>::new(game, fewest, limit)),
            bits if bits <= u128::WIDTH => Box::new(Pincer::<u128>::new(game, fewest, limit)),
            _ => Box::new(Pincer::<WideBits>::new(game, fewest, limit)),
        })
    }
}

impl Job for Solver {
    type Output = Solution;

    fn advance(&mut self) -> Option<Solution> {
        self.0.advance()
    }
}

struct Pincer<B> {
    model: Model<B>,
    from_below: Search<B>,
    from_above: Search<B>,
    /// No search finds a win that is shorter.
    floor: MoveCount,
    /// The floor as it was while every move was still being tried.
    proven: MoveCount,
    /// A win must be shorter than this to be of use.
    ceiling: MoveCount,
    best: Option<Vec<Path>>,
    /// A win shorter than this ends the work.
    fewest: u32,
    budget: Budget,
}

impl<B: Bits> Pincer<B> {
    fn new(game: &Dots, fewest: u32, limit: MoveCount) -> Self {
        let model = Model::of(game);
        let floor = model.aims.fewest_moves(&model.start, &model.geometry);
        let is_won = floor == 0;
        Self {
            from_below: Search::new(&model, floor),
            from_above: Search::new(&model, limit),
            model,
            floor,
            proven: floor,
            ceiling: if is_won { 0 } else { limit + 1 },
            best: is_won.then(Vec::new),
            fewest,
            budget: BUDGET,
        }
    }

    fn take(&mut self, finding: SearchResult) {
        match finding {
            SearchResult::Win(paths) => {
                self.ceiling = paths.len() as MoveCount;
                self.best = Some(paths);
                self.from_above = Search::new(&self.model, self.ceiling - 1);
            }
            SearchResult::AtLeast(moves) => {
                self.floor = moves;
                if self.model.shapes.are_complete {
                    self.proven = moves;
                }
                self.from_below = Search::new(&self.model, moves);
            }
        }
    }

    fn is_closed(&self) -> bool {
        self.floor >= self.ceiling || u32::from(self.ceiling) < self.fewest
    }
}

impl<B: Bits> Job for Pincer<B> {
    type Output = Solution;

    fn advance(&mut self) -> Option<Solution> {
        let mut steps = 0;
        let is_from_below = self.budget.0 % TURNS == 1;
        while !self.is_closed() && steps < PIECE / B::COST {
            if self.model.shapes.study(&self.model.geometry) {
                steps += STUDY_COST;
                continue;
            }
            let search = if is_from_below { &mut self.from_below } else { &mut self.from_above };
            if let Some(finding) = search.step(&mut self.model, &mut steps) {
                self.take(finding);
            }
        }
        let is_spent = self.budget.spend(1).is_none() || self.model.shapes.are_full();
        (self.is_closed() || is_spent)
            .then(|| Solution { win: self.best.take(), exact: self.proven >= self.ceiling })
    }
}
