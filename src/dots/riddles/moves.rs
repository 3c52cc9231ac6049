//! The moves from one position, one at a time, group after group.

use super::bits::Bits;
use super::bounds::GoalBounds;
use super::geometry::Geometry;
use super::group::GroupCache;
use super::position::{BitPosition, Clear};
use crate::dots::Path;

pub struct MoveList<B> {
    pub position: BitPosition<B>,
    /// Dots in the middle of some path, in the groups yet to come.
    middles: B,
    /// The board's dots in the colour of the present group.
    color: B,
    /// The present group's lowest bit, and its place among the shapes.
    origin: u32,
    shape: usize,
    strokes_left: usize,
}

pub enum Next<B> {
    Move(Clear<B>),
    /// Ask again once the shapes have been studied.
    NewShape,
    NoMore,
}

impl<B: Bits> MoveList<B> {
    pub fn of(position: BitPosition<B>, aims: &GoalBounds, geometry: &Geometry<B>) -> Self {
        let middles = aims.colors().fold(B::NONE, |middles, dot| {
            middles | geometry.middles(position.cells_of(dot) & geometry.board)
        });
        Self { position, middles, color: B::NONE, origin: 0, shape: 0, strokes_left: 0 }
    }

    pub fn next(&mut self, shapes: &mut GroupCache<B>, geometry: &Geometry<B>) -> Next<B> {
        while self.strokes_left == 0 {
            if !self.middles.any() {
                return Next::NoMore;
            }
            let middle = self.middles.lowest();
            self.color = self.position.alike(middle) & geometry.board;
            let group = geometry.group(middle, self.color);
            let Some(shape) = shapes.find(group) else { return Next::NewShape };
            self.middles = self.middles.without(group);
            (self.origin, self.shape) = (group.lowest(), shape);
            self.strokes_left = shapes[shape].strokes.len();
        }
        let strokes = &shapes[self.shape].strokes;
        let stroke = &strokes[strokes.len() - self.strokes_left];
        self.strokes_left -= 1;
        let cells = stroke.cells << self.origin;
        let dots = if stroke.is_loop { self.color | cells & self.position.dots() } else { cells };
        Next::Move(Clear { dots, length: stroke.length })
    }

    /// The path of the move that was given last.
    pub fn latest(&self, shapes: &GroupCache<B>, geometry: &Geometry<B>) -> Path {
        let shape = &shapes[self.shape];
        let line = shape.line(&shape.strokes[shape.strokes.len() - self.strokes_left - 1]);
        Path::new(line.into_iter().map(|bit| geometry.cell(self.origin + u32::from(bit))).collect())
    }
}
