//! A depth-first search for any win within a limit, which can stop after every step.

use super::bits::Bits;
use super::bounds::{Aims, Moves, NEVER};
use super::geometry::Geometry;
use super::group::{Loops, Shapes};
use super::moves::{Choices, Next};
use super::position::Position;
use super::table::Table;
use crate::dots::{Dots, Goal, Path};

/// Clearing this many dots takes as long as all the rest of a step.
const DOTS_IN_A_STEP: usize = 8;

/// A riddle, and all that its searches share.
pub struct Model<B> {
    pub geometry: Geometry<B>,
    pub start: Position<B>,
    pub aims: Aims,
    pub shapes: Shapes<B>,
    table: Table,
}

impl<B: Bits> Model<B> {
    pub fn of(game: &Dots) -> Self {
        let geometry = Geometry::of(game);
        let start = Position::of(game, &geometry);
        let loops = match (game.level().loops, game.needed(Goal::Score)) {
            (false, _) => Loops::Barred,
            (true, 0) => Loops::ByInside,
            (true, _) => Loops::Longest,
        };
        let aims = Aims::of(game, &start);
        Self { geometry, start, aims, shapes: Shapes::new(loops), table: Table::new() }
    }
}

pub enum Finding {
    Win(Vec<Path>),
    /// No win is shorter than this, which is over the limit.
    AtLeast(Moves),
}

struct Fork<B> {
    choices: Choices<B>,
    key: u64,
    /// The fewest moves that could win after any of the moves tried.
    fewest_after: Moves,
}

pub struct Search<B> {
    limit: Moves,
    line: Vec<Fork<B>>,
}

impl<B: Bits> Search<B> {
    pub fn new(model: &Model<B>, limit: Moves) -> Self {
        let choices = Choices::of(model.start, &model.aims, &model.geometry);
        let key = model.start.key();
        Self { limit, line: vec![Fork { choices, key, fewest_after: NEVER }] }
    }

    /// Tries one move, or gives up on one position, and adds the cost to `steps`.
    pub fn step(&mut self, model: &mut Model<B>, steps: &mut usize) -> Option<Finding> {
        *steps += 1;
        let Model { geometry, aims, shapes, table, .. } = model;
        let moves_left = self.limit.saturating_sub(self.line.len() as Moves);
        let fork = self.line.last_mut()?;
        let fewest = match fork.choices.next(shapes, geometry) {
            Next::NewShape => return None,
            Next::NoMore => {
                let fewest = fork.fewest_after.saturating_add(1);
                table.note(fork.key, fewest);
                self.line.pop();
                fewest
            }
            Next::Move(clear) => {
                *steps += clear.dots.count() as usize / DOTS_IN_A_STEP;
                let position = fork.choices.position.after(clear, geometry);
                let key = position.key();
                let mut fewest = table.fewest_moves(key);
                if fewest == 0 {
                    fewest = aims.fewest_moves(&position, geometry);
                }
                if fewest == 0 {
                    let paths = self.line.iter().map(|own| own.choices.latest(shapes, geometry));
                    return Some(Finding::Win(paths.collect()));
                }
                if fewest <= moves_left {
                    let choices = Choices::of(position, aims, geometry);
                    self.line.push(Fork { choices, key, fewest_after: NEVER });
                    return None;
                }
                fewest
            }
        };
        let Some(fork) = self.line.last_mut() else { return Some(Finding::AtLeast(fewest)) };
        fork.fewest_after = fork.fewest_after.min(fewest);
        None
    }
}
