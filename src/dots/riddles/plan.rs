//! Plans a win on a riddle's shape, as if all of its dots were of one colour. Giving each path of
//! the plan a colour then makes a riddle that can be won.

use std::sync::Arc;

use super::pile::{PileCell, path_length};
use crate::dots::rules::path::SHORTEST;
use crate::dots::{Dots, Goal, Level, Path, Piece, Setup};
use crate::puzzle::{Budget, Cell, Rng, Rules};

/// Changes that bring the plan no nearer to a win, before it is used as it is.
const PATIENCE: Budget = Budget(400);
/// A move is the best of at most this many random paths.
const MOST_PATHS: usize = 6;

pub struct Plan {
    start: Dots,
    most_moves: usize,
    paths: Vec<Path>,
    shortfall: u32,
    patience: Budget,
}

impl Plan {
    /// The dots of `shape` are of one colour, and it allows no loops.
    pub fn new(shape: &Arc<Level>, most_moves: usize) -> Self {
        let start = Dots::start(&Setup { id: None, level: shape.clone(), seed: String::new() });
        Self { start, most_moves, paths: Vec::new(), shortfall: u32::MAX, patience: PATIENCE }
    }

    /// Replaces a random move and those that this spoils, unless the plan is the worse for it. Says
    /// whether the plan is finished: it wins, or has stopped improving.
    pub fn improve(&mut self, rng: &mut Rng) -> bool {
        let changed = rng.below(self.paths.len() + 1);
        let (mut game, mut paths) = (self.start.clone(), Vec::new());
        while !game.is_decided() && paths.len() < self.most_moves {
            let is_kept = paths.len() < changed || paths.len() > changed && rng.below(4) > 0;
            let is_legal = |path: &&Path| path.check(game.board(), game.level()).is_ok();
            let kept = self.paths.get(paths.len()).filter(|_| is_kept).filter(is_legal).cloned();
            let moves_left = self.most_moves - paths.len();
            let Some(path) = kept.or_else(|| next_path(&game, moves_left, rng)) else { break };
            game.make(&path);
            paths.push(path);
        }
        let shortfall = shortfall(&game) + game.needed(Goal::Dots);
        if shortfall < self.shortfall {
            self.patience = PATIENCE;
        }
        if shortfall <= self.shortfall {
            (self.paths, self.shortfall) = (paths, shortfall);
        }
        self.shortfall == 0 || self.patience.spend(1).is_none()
    }

    /// The dots that must share a colour: those of a path, from one prism to the next. `heights`
    /// says how many dots each column has.
    pub fn runs(&self, heights: impl Iterator<Item = usize>) -> Vec<Vec<PileCell>> {
        // The dots not yet cleared, each as its height at the start.
        let mut left: Vec<Vec<usize>> = heights.map(|height| (0..height).collect()).collect();
        let (mut game, mut runs) = (self.start.clone(), Vec::new());
        for path in &self.paths {
            let board = game.board();
            let is_dot = |cell: &Cell| board.color(*cell).is_some();
            let place = |cell: &Cell| {
                let below = board.column(cell.x).filter(|it| it.y > cell.y && is_dot(it)).count();
                (usize::from(cell.x), left[usize::from(cell.x)][below])
            };
            let own = path.cells().split(|cell| !is_dot(cell)).filter(|run| !run.is_empty());
            let own: Vec<Vec<PileCell>> = own.map(|run| run.iter().map(place).collect()).collect();
            for &(x, height) in own.iter().flatten() {
                left[x].retain(|&other| other != height);
            }
            runs.extend(own);
            game.make(path);
        }
        runs
    }
}

/// What the goals still need, in dots' worth, apart from the dots themselves.
fn shortfall(game: &Dots) -> u32 {
    let worth = |&(goal, _): &(Goal, u32)| match goal {
        Goal::Dots => 0,
        Goal::Score => game.needed(goal).div_ceil(50),
        _ => 3 * game.needed(goal),
    };
    game.level().goals.iter().map(worth).sum()
}

fn next_path(game: &Dots, moves_left: usize, rng: &mut Rng) -> Option<Path> {
    let paths = (0..=rng.below(MOST_PATHS)).filter_map(|_| random_path(game, moves_left, rng));
    paths.min_by_key(|path| {
        let mut after = game.clone();
        after.make(path);
        shortfall(&after)
    })
}

/// Most are of an even share of the dots, and the rest of any length, as a boulder may need.
fn random_path(game: &Dots, moves_left: usize, rng: &mut Rng) -> Option<Path> {
    let board = game.board();
    let is_joinable = |cell: &Cell| board.pieces[*cell].is_some_and(Piece::is_joinable);
    let cells: Vec<Cell> = board.size().cells().filter(is_joinable).collect();
    let dots = cells.len() + game.queue().pieces().filter(|piece| piece.is_joinable()).count();
    // Where dots may be left, short paths make small groups, and those are soon proven.
    let clears_all = game.level().target(Goal::Dots) == game.level().supply(Goal::Dots);
    let dots = if clears_all { dots } else { dots.min((SHORTEST + 1) * moves_left) };
    let share = path_length(dots, moves_left, rng);
    let length = if rng.below(4) > 0 { share } else { SHORTEST + rng.below(share + SHORTEST) };
    let is_hunting = game.needed(Goal::Fireflies) > 0 && rng.below(2) == 0;
    let frog = board.frog.filter(|frog| is_hunting && is_joinable(frog));
    let mut path = vec![frog.or_else(|| rng.pick(&cells))?];
    // Taking the cell with the fewest ways on leaves fewer dots stranded.
    let is_tidy = rng.below(2) == 0;
    while path.len() < length {
        let onward = |from: Cell| {
            let near = board.size().neighbours(from, game.level().diagonals);
            near.filter(|cell| is_joinable(cell) && !path.contains(cell))
        };
        let mut steps: Vec<Cell> = onward(path[path.len() - 1]).collect();
        rng.shuffle(&mut steps);
        let next = steps.into_iter().min_by_key(|&cell| is_tidy.then(|| onward(cell).count()));
        let Some(next) = next else { break };
        path.push(next);
    }
    (path.len() >= SHORTEST).then(|| Path::new(path))
}
