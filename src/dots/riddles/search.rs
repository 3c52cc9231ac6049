//! A depth-first search for any win within a number of moves. It can pause after every step.

use super::space::{MoveCount, NEVER, Next, SearchSpace};
use super::table::TranspositionTable;
use crate::dots::Path;

pub enum SearchResult {
    Win(Vec<Path>),
    /// No win is shorter than this, which is over the limit.
    AtLeast(MoveCount),
}

/// A position on the search's stack, and its moves still to try.
struct Frame<M> {
    moves: M,
    key: u64,
    /// The fewest moves that could win after any of the moves tried.
    fewest_after: MoveCount,
}

pub struct DepthFirstSearch<S: SearchSpace> {
    limit: MoveCount,
    stack: Vec<Frame<S::Moves>>,
}

impl<S: SearchSpace> DepthFirstSearch<S> {
    pub fn new(space: &S, limit: MoveCount) -> Self {
        let start = space.start();
        let key = S::key(&start);
        Self { limit, stack: vec![Frame { moves: space.moves(start), key, fewest_after: NEVER }] }
    }

    /// Tries one move, or gives up on one position, and adds the cost to `steps`.
    pub fn step(
        &mut self,
        space: &mut S,
        table: &mut TranspositionTable,
        steps: &mut usize,
    ) -> Option<SearchResult> {
        let moves_left = self.limit.saturating_sub(self.stack.len() as MoveCount);
        let frame = self.stack.last_mut()?;
        let fewest = match space.next(&mut frame.moves, steps) {
            Next::Listing => return None,
            Next::NoMore => {
                let fewest = frame.fewest_after.saturating_add(1);
                table.store(frame.key, fewest);
                self.stack.pop();
                fewest
            }
            Next::After(position) => {
                let key = S::key(&position);
                let mut fewest = table.fewest_moves(key);
                if fewest == 0 {
                    fewest = space.fewest_moves(&position);
                }
                if fewest == 0 {
                    let paths = self.stack.iter().map(|own| space.latest(&own.moves));
                    return Some(SearchResult::Win(paths.collect()));
                }
                if fewest <= moves_left {
                    let moves = space.moves(position);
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
