//! A depth-first search for any win within a number of moves. It can pause after every step.

use super::bits::Bits;
use super::bounds::{GoalBounds, MoveCount, NEVER};
use super::geometry::Geometry;
use super::group::{GroupCache, LoopMode};
use super::moves::{MoveList, NextMove};
use super::position::BitPosition;
use super::table::TranspositionTable;
use crate::dots::{Dots, Goal, Path};

/// Clearing this many dots takes as long as all the rest of a step.
const DOTS_IN_A_STEP: usize = 8;

/// A riddle, and all that its searches share.
pub struct SearchContext<B> {
    pub geometry: Geometry<B>,
    pub start: BitPosition<B>,
    pub bounds: GoalBounds,
    pub groups: GroupCache<B>,
    table: TranspositionTable,
}

impl<B: Bits> SearchContext<B> {
    pub fn of(game: &Dots) -> Self {
        let geometry = Geometry::of(game);
        let start = BitPosition::of(game, &geometry);
        let loops = match (game.level().loops, game.needed(Goal::Score)) {
            (false, _) => LoopMode::Forbidden,
            (true, 0) => LoopMode::ByInside,
            (true, _) => LoopMode::Longest,
        };
        let bounds = GoalBounds::of(game, &start);
        Self {
            geometry,
            start,
            bounds,
            groups: GroupCache::new(loops),
            table: TranspositionTable::new(),
        }
    }
}

pub enum SearchResult {
    Win(Vec<Path>),
    /// No win is shorter than this, which is over the limit.
    AtLeast(MoveCount),
}

/// A position on the search's stack, and its moves still to try.
struct Frame<B> {
    moves: MoveList<B>,
    key: u64,
    /// The fewest moves that could win after any of the moves tried.
    fewest_after: MoveCount,
}

pub struct DepthFirstSearch<B> {
    limit: MoveCount,
    stack: Vec<Frame<B>>,
}

impl<B: Bits> DepthFirstSearch<B> {
    pub fn new(context: &SearchContext<B>, limit: MoveCount) -> Self {
        let moves = MoveList::of(context.start, &context.bounds, &context.geometry);
        let key = context.start.key();
        Self { limit, stack: vec![Frame { moves, key, fewest_after: NEVER }] }
    }

    /// Tries one move, or gives up on one position, and adds the cost to `steps`.
    pub fn step(
        &mut self,
        context: &mut SearchContext<B>,
        steps: &mut usize,
    ) -> Option<SearchResult> {
        *steps += 1;
        let SearchContext { geometry, bounds, groups, table, .. } = context;
        let moves_left = self.limit.saturating_sub(self.stack.len() as MoveCount);
        let frame = self.stack.last_mut()?;
        let fewest = match frame.moves.next(groups, geometry) {
            NextMove::NewGroup => return None,
            NextMove::NoMore => {
                let fewest = frame.fewest_after.saturating_add(1);
                table.store(frame.key, fewest);
                self.stack.pop();
                fewest
            }
            NextMove::Move(clear) => {
                *steps += clear.dots.count() as usize / DOTS_IN_A_STEP;
                let position = frame.moves.position.after(clear, geometry);
                let key = position.key();
                let mut fewest = table.fewest_moves(key);
                if fewest == 0 {
                    fewest = bounds.fewest_moves(&position, geometry);
                }
                if fewest == 0 {
                    let paths = self.stack.iter().map(|own| own.moves.latest(groups, geometry));
                    return Some(SearchResult::Win(paths.collect()));
                }
                if fewest <= moves_left {
                    let moves = MoveList::of(position, bounds, geometry);
                    self.stack.push(Frame { moves, key, fewest_after: NEVER });
                    return None;
                }
                fewest
            }
        };
        let Some(frame) = self.stack.last_mut() else { return Some(SearchResult::AtLeast(fewest)) };
        frame.fewest_after = frame.fewest_after.min(fewest);
        None
    }
}
