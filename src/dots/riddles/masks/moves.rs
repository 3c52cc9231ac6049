//! Iterates over the moves of one position, group by group.

use super::bits::Bits;
use super::bounds::GoalBounds;
use super::geometry::Geometry;
use super::group::GroupCache;
use super::position::{BitPosition, Clear};
use crate::dots::Path;

pub struct MoveList<B> {
    pub position: BitPosition<B>,
    /// Dots that are the middle of some path, in the groups not yet visited.
    middles: B,
    /// The board's dots in the colour of the current group.
    color: B,
    /// The current group's lowest bit.
    origin: u32,
    /// The current group's index in the [`GroupCache`].
    group_index: usize,
    left_in_group: usize,
}

pub enum NextMove<B> {
    Move(Clear<B>),
    /// A group's moves are not listed yet. Run [`GroupCache::list_step`], then ask again.
    NewGroup,
    NoMore,
}

impl<B: Bits> MoveList<B> {
    pub fn of(position: BitPosition<B>, bounds: &GoalBounds, geometry: &Geometry<B>) -> Self {
        let middles = bounds.colors().fold(B::NONE, |middles, dot| {
            middles | geometry.middles(position.cells_of(dot) & geometry.board)
        });
        Self { position, middles, color: B::NONE, origin: 0, group_index: 0, left_in_group: 0 }
    }

    pub fn next(&mut self, groups: &mut GroupCache<B>, geometry: &Geometry<B>) -> NextMove<B> {
        while self.left_in_group == 0 {
            if !self.middles.any() {
                return NextMove::NoMore;
            }
            let middle = self.middles.lowest();
            self.color = self.position.cells_like(middle) & geometry.board;
            let group = geometry.group(middle, self.color);
            let Some(group_index) = groups.find(group) else { return NextMove::NewGroup };
            self.middles = self.middles.without(group);
            (self.origin, self.group_index) = (group.lowest(), group_index);
            self.left_in_group = groups[group_index].moves.len();
        }
        let moves = &groups[self.group_index].moves;
        let group_move = &moves[moves.len() - self.left_in_group];
        self.left_in_group -= 1;
        let cells = group_move.cells << self.origin;
        let dots =
            if group_move.is_loop { self.color | cells & self.position.dots() } else { cells };
        NextMove::Move(Clear { dots, length: group_move.length })
    }

    /// The path of the move that was given last.
    pub fn latest(&self, groups: &GroupCache<B>, geometry: &Geometry<B>) -> Path {
        let group = &groups[self.group_index];
        let dots = group.dots_of(&group.moves[group.moves.len() - self.left_in_group - 1]);
        Path::new(dots.into_iter().map(|bit| geometry.cell(self.origin + u32::from(bit))).collect())
    }
}
