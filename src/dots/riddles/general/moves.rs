//! Walks every path of one position, depth first, and plays one for each distinct effect. It keeps
//! no list of them, so a board with too many paths costs time but not memory.

use std::collections::HashSet;

use crate::dots::riddles::space::Next;
use crate::dots::riddles::table::{QuickHash, fingerprint};
use crate::dots::rules::path::SHORTEST;
use crate::dots::{Dots, Goal, Path, Piece};
use crate::puzzle::Cell;

/// Effects that one position remembers. To forget them costs only time.
const MOST_EFFECTS: usize = 10_000;
/// The steps for an effect and for a move, besides those that grow with the path and the board.
const EFFECT_COST: usize = 6;
const MOVE_COST: usize = 20;

enum Task {
    Extend(Cell),
    /// It comes after the path's extensions, so that long paths are tried first.
    Play,
    StepBack,
}

pub struct MoveWalk {
    game: Dots,
    pub path: Path,
    tasks: Vec<Task>,
    effects: HashSet<u64, QuickHash>,
}

impl MoveWalk {
    pub fn of(game: Dots) -> Self {
        let board = game.board();
        let is_start = |&cell: &Cell| {
            board.pieces[cell].is_some_and(Piece::is_joinable) && board.frog != Some(cell)
        };
        // The frog's paths are walked first, or on a large board they would never be reached.
        let starts = board.size().cells().filter(is_start).chain(board.frog);
        let tasks = starts.map(Task::Extend).collect();
        Self { game, path: Path::default(), tasks, effects: HashSet::default() }
    }

    pub fn step(&mut self, steps: &mut usize) -> Next<Dots> {
        *steps += 1 + self.path.cells().len() / 16;
        match self.tasks.pop() {
            None => return Next::NoMore,
            Some(Task::Extend(cell)) => self.extend(cell),
            Some(Task::Play) => return self.play(steps),
            Some(Task::StepBack) => self.path.pop(),
        }
        Next::Listing
    }

    fn extend(&mut self, cell: Cell) {
        let (board, level) = (self.game.board(), self.game.level());
        let came_from = self.path.cells().last().copied();
        if self.path.extend(cell, board, level).is_err() {
            return;
        }
        self.tasks.push(Task::StepBack);
        if self.path.cells().len() >= SHORTEST {
            self.tasks.push(Task::Play);
        }
        let is_open = |&near: &Cell| Some(near) != came_from && board.joins(cell, near);
        let onward = board.size().neighbours(cell, level.diagonals).filter(is_open);
        self.tasks.extend(onward.map(Task::Extend));
    }

    fn play(&mut self, steps: &mut usize) -> Next<Dots> {
        let area = self.game.board().size().area();
        let swept = if self.path.ring().is_some() { area } else { 0 };
        *steps += EFFECT_COST + self.path.cells().len() / 4 + swept / 2;
        let mut effect = self.game.effect(&self.path);
        if self.game.needed(Goal::Score) == 0 {
            effect.points = 0;
        }
        if self.effects.len() == MOST_EFFECTS {
            self.effects.clear();
        }
        if !self.effects.insert(fingerprint(effect)) {
            return Next::Listing;
        }
        let queued: usize = self.game.queue().rows().iter().map(Vec::len).sum();
        *steps += MOVE_COST + area + queued;
        let mut after = self.game.clone();
        after.make(&self.path);
        Next::After(after)
    }
}
