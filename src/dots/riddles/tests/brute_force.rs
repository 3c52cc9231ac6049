//! Riddles played the slow and obvious way, on the real rules, with nothing of the solver's.

use std::collections::HashSet;
use std::hash::Hash;

use crate::dots::{Action, Dots, Level, Path, Piece, Setup, Status, ice_letter};
use crate::puzzle::Rules;

pub fn start(level: Level) -> Dots {
    Dots::start(&Setup { id: None, level: level.into(), seed: String::new() })
}

pub fn after(game: &Dots, path: &Path) -> Dots {
    let mut game = game.clone();
    game.play(0, &Action::Clear(path.clone())).unwrap();
    game
}

pub fn wins(game: &Dots, paths: &[Path]) -> bool {
    paths.iter().fold(game.clone(), |game, path| after(&game, path)).status() == Status::Won
}

/// Every path that can be drawn.
fn paths(game: &Dots) -> Vec<Path> {
    let (board, level) = (game.board(), game.level());
    let mut waiting: Vec<Path> = board.size().cells().map(|cell| Path::new(vec![cell])).collect();
    waiting.retain(|path| board.pieces[path.cells()[0]].is_some_and(Piece::is_joinable));
    let mut paths = Vec::new();
    while let Some(mut path) = waiting.pop() {
        for cell in board.size().around(*path.cells().last().unwrap()) {
            if path.extend(cell, board, level).is_ok() {
                waiting.push(path.clone());
                path.pop();
            }
        }
        paths.extend((path.length() >= 3).then_some(path));
    }
    paths
}

/// Breadth first, over the paths that `allowed` leaves of those it is given.
fn fewest_moves(game: &Dots, allowed: impl Fn(&Dots, &mut Vec<Path>)) -> Option<usize> {
    let mut games = vec![game.clone()];
    for moves in 0.. {
        if games.iter().any(|game| game.status() == Status::Won) {
            return Some(moves);
        }
        games.retain(|game| game.status() == Status::Playing);
        if games.is_empty() {
            break;
        }
        let mut seen = HashSet::new();
        for game in std::mem::take(&mut games) {
            let mut paths = paths(&game);
            allowed(&game, &mut paths);
            let mut effects = HashSet::new();
            paths.retain(|path| effects.insert(game.effect(path)));
            let next = paths.iter().map(|path| after(&game, path));
            games.extend(next.filter(|game| seen.insert(state(game))));
        }
    }
    None
}

fn state(game: &Dots) -> impl Hash + Eq + use<> {
    let board = game.board();
    (
        board.rows(),
        board.floors.rows(|floor| ice_letter(floor.ice())),
        (board.flowers, board.fireflies, board.frog),
        game.queue().letters(),
        Vec::from_iter(game.level().goals.iter().map(|&(goal, _)| game.needed(goal))),
    )
}

pub fn par(game: &Dots) -> Option<usize> {
    fewest_moves(game, |_, _| ())
}

/// The shortest win of a player who always clears the most dots, however ties fall.
pub fn greedy_best(game: &Dots) -> Option<usize> {
    fewest_moves(game, |game, paths| {
        let cleared = |path: &Path| game.effect(path).cleared.count();
        let most = paths.iter().map(cleared).max();
        paths.retain(|path| Some(cleared(path)) == most);
    })
}
