//! The fast path: a second copy of the rules on bit masks, for the riddles that [`masks_can_play`].

mod bits;
mod bounds;
mod geometry;
mod group;
mod moves;
mod position;

use super::space::{MoveCount, Next, SearchSpace};
use crate::dots::{Dots, Goal, Path};
use bounds::GoalBounds;
use geometry::Geometry;
use group::{GroupCache, LoopMode};

pub use bits::{Bits, WideBits};
pub use geometry::bits_needed;
pub use moves::{MoveList, NextMove};
pub use position::{BitPosition, Clear, masks_can_play};

/// Clearing this many dots takes as long as all the rest of a step.
const DOTS_IN_A_STEP: usize = 8;
/// A step of listing a group's moves costs as much as this many steps of a search.
const LISTING_COST: usize = 2;

/// A riddle as masks, and the moves that its searches share.
pub struct SearchContext<B> {
    pub geometry: Geometry<B>,
    pub start: BitPosition<B>,
    pub bounds: GoalBounds,
    pub groups: GroupCache<B>,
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
        Self { geometry, start, bounds, groups: GroupCache::new(loops) }
    }
}

impl<B: Bits> SearchSpace for SearchContext<B> {
    type Position = BitPosition<B>;
    type Moves = MoveList<B>;

    const STEPS_PER_ADVANCE: usize = 6000 / B::COST;

    fn start(&self) -> BitPosition<B> {
        self.start
    }

    fn key(position: &BitPosition<B>) -> u64 {
        position.key()
    }

    fn fewest_moves(&self, position: &BitPosition<B>) -> MoveCount {
        self.bounds.fewest_moves(position, &self.geometry)
    }

    fn moves(&self, position: BitPosition<B>) -> MoveList<B> {
        MoveList::of(position, &self.bounds, &self.geometry)
    }

    fn next(&mut self, moves: &mut MoveList<B>, steps: &mut usize) -> Next<BitPosition<B>> {
        if self.groups.list_step(&self.geometry) {
            *steps += LISTING_COST;
            return Next::Listing;
        }
        *steps += 1;
        match moves.next(&mut self.groups, &self.geometry) {
            NextMove::NewGroup => Next::Listing,
            NextMove::NoMore => Next::NoMore,
            NextMove::Move(clear) => {
                *steps += clear.dots.count() as usize / DOTS_IN_A_STEP;
                Next::After(moves.position.after(clear, &self.geometry))
            }
        }
    }

    fn latest(&self, moves: &MoveList<B>) -> Path {
        moves.latest(&self.groups, &self.geometry)
    }

    fn is_complete(&self) -> bool {
        self.groups.is_complete
    }

    fn is_full(&self) -> bool {
        self.groups.is_full()
    }
}
