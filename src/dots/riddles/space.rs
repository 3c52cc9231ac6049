//! What the solver needs to know of a riddle: its positions, their moves, and a lower bound.

use crate::dots::Path;

/// A number of moves. No riddle has the dots for more than 128.
pub type MoveCount = u8;
pub const NEVER: MoveCount = MoveCount::MAX;

pub enum Next<P> {
    /// The position after the next move.
    After(P),
    /// It is still looking for one: ask again.
    Listing,
    NoMore,
}

pub trait SearchSpace: Send + 'static {
    type Position;
    /// A position, and how far its moves have been tried.
    type Moves: Send;

    /// The steps that take about a millisecond.
    const STEPS_PER_ADVANCE: usize;

    fn start(&self) -> Self::Position;

    /// A hash of all that decides how the position can be won.
    fn key(position: &Self::Position) -> u64;

    /// No win from here is shorter. It is 0 exactly when the goals are met.
    fn fewest_moves(&self, position: &Self::Position) -> MoveCount;

    fn moves(&self, position: Self::Position) -> Self::Moves;

    /// Does a little work toward the next move, and adds its cost to `steps`.
    fn next(&mut self, moves: &mut Self::Moves, steps: &mut usize) -> Next<Self::Position>;

    /// The path of the move that was given last.
    fn latest(&self, moves: &Self::Moves) -> Path;

    /// False once a move has been left out, after which no search proves anything.
    fn is_complete(&self) -> bool {
        true
    }

    /// Whether it has used all the memory that it may.
    fn is_full(&self) -> bool {
        false
    }
}
