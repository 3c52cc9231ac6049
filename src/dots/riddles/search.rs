//! A depth-first search for any win within a limit, which can stop after every step.

use super::bits::Bits;
use super::bounds::{GoalBounds, MoveCount, NEVER};
use super::geometry::Geometry;
use super::group::{GroupCache, Loops};
use super::moves::{MoveList, Next};
use super::position::BitPosition;
use super::table::TranspositionTable;
use crate::dots::{Dots, Goal, Path};

/// Clearing this many dots takes as long as all the rest of a step.
const DOTS_IN_A_STEP: usize = 8;

/// A riddle, and all that its searches share.
pub struct Model<B> {
    pub geometry: Geometry<B>,
    pub start: BitPosition<B>,
    pub aims: GoalBounds,
    pub shapes: GroupCache<B>,
    table: TranspositionTable,
}

impl<B: Bits> Model<B> {
    pub fn of(game: &Dots) -> Self {
        let geometry = Geometry::of(game);
        let start = BitPosition::of(game, &geometry);
        let loops = match (game.level().loops, game.needed(Goal::Score)) {
            (false, _) => Loops::Barred,
            (true, 0) => Loops::ByInside,
            (true, _) => Loops::Longest,
        };
        let aims = GoalBounds::of(game, &start);
        Self {
            geometry,
            start,
            aims,
            shapes: GroupCache::new(loops),
            table: TranspositionTable::new(),
        }
    }
}

pub enum SearchResult {
    Win(Vec<Path>),
    /// No win is shorter than this, which is over the limit.
    AtLeast(MoveCount),
}

struct Fork<B> {
    choices: MoveList<B>,
    key: u64,
    /// The fewest moves that could win after any of the moves tried.
    fewest_after: MoveCount,
}

pub struct Search<B> {
    limit: MoveCount,
    line: Vec<Fork<B>>,
}

impl<B: Bits> Search<B> {
    pub fn new(model: &Model<B>, limit: MoveCount) -> Self {
        let choices = MoveList::of(model.start, &model.aims, &model.geometry);
        let key = model.start.key();
        Self { limit, line: vec![Fork { choices, key, fewest_after: NEVER }] }
    }

    /// Tries one move, or gives up on one position, and adds the cost to `steps`.
    pub fn step(&mut self, model: &mut Model<B>, steps: &mut usize) -> Option<SearchResult> {
        *steps += 1;
        let Model { geometry, aims, shapes, table, .. } = model;
        let moves_left = self.limit.saturating_sub(self.line.len() as MoveCount);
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
                    return Some(SearchResult::Win(paths.collect()));
                }
                if fewest <= moves_left {
                    let choices = MoveList::of(position, aims, geometry);
                    self.line.push(Fork { choices, key, fewest_after: NEVER });
                    return None;
                }
                fewest
            }
        };
        let Some(fork) = self.line.last_mut() else { return Some(SearchResult::AtLeast(fewest)) };
        fork.fewest_after = fork.fewest_after.min(fewest);
        None
    }
}
