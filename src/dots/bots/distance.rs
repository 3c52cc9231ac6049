//! How far a game is from its win. A whole goal counts about 1, whatever its size.

use crate::dots::{Board, BotView, CellSet, Goal, Piece};
use crate::puzzle::Cell;

/// What a flame costs and a prism is worth, whether or not a goal counts them.
pub const FLAME_COST: f32 = 0.01;
pub const PRISM_VALUE: f32 = 0.025;
/// More prisms than this are worth nothing more, or the bots would hoard a board of them.
pub const MOST_PRISMS: usize = 16;
/// A prism on the board is this much of the way to one that has been used.
pub const PRISM_HELD: f32 = 0.7;

/// What is left to do.
pub fn distance(view: BotView) -> f32 {
    let board = view.board();
    let goals: f32 = view.goals().map(|(goal, ..)| distance_to(view, goal)).sum();
    goals + FLAME_COST * board.count(Piece::Fire) as f32
        - PRISM_VALUE * board.count(Piece::Prism).min(MOST_PRISMS) as f32
}

/// One goal's part of the [`distance`].
pub fn distance_to(view: BotView, goal: Goal) -> f32 {
    let (board, needed) = (view.board(), view.needed(goal));
    let effort = match goal {
        Goal::Score | Goal::Color(_) | Goal::Dots | Goal::Fire => needed as f32,
        Goal::Ice => effort_to_reach(board, needed, |cell| board.ice(cell)),
        Goal::Flowers => effort_to_reach(board, needed, |cell| is_bare(board, cell).into()),
        Goal::Anchors => effort_to_sink(board, needed),
        Goal::Boulders => {
            let easier: f32 =
                board.boulders().map(|(_, length)| 1.0 - boulder_weight(length)).sum();
            needed as f32 - easier
        }
        Goal::Prisms => {
            needed as f32 - PRISM_HELD * board.count(Piece::Prism).min(needed as usize) as f32
        }
        Goal::Fireflies => board.frog.map_or(0.0, |frog| {
            effort_to_catch(frog, board.fireflies, board.ground(), view.allows_diagonals())
        }),
    };
    let share = effort / scale(goal, view.target(goal));
    0.5 * share * (1.0 + share)
}

/// The size of a goal. Fire can outgrow a small starting count.
pub fn scale(goal: Goal, target: u32) -> f32 {
    if goal == Goal::Fire { target.max(8) as f32 } else { target as f32 }
}

/// A cell that few paths can reach is worth more: at the edges, and low down, where little changes.
pub fn cell_weight(board: &Board, cell: Cell) -> f32 {
    let size = board.size();
    let closed = 4 - size.beside(cell).filter(|&near| board.pieces[near].is_some()).count();
    0.6 + 0.3 * closed as f32 + 0.4 * f32::from(cell.y) / f32::from(size.height)
}

pub fn boulder_weight(length: u8) -> f32 {
    f32::from(length) / 6.0
}

/// Whether the cell could come into flower.
pub fn is_bare(board: &Board, cell: Cell) -> bool {
    board.pieces[cell].is_some() && !board.flowers.contains(cell)
}

/// The cells of its column that lie below this one.
pub fn under(board: &Board, top: Cell) -> impl Iterator<Item = Cell> {
    board.column(top.x).take_while(move |cell| cell.y > top.y)
}

/// The effort of so many visits, among cells that each can take a number of them.
fn effort_to_reach(board: &Board, needed: u32, visits: impl Fn(Cell) -> u8) -> f32 {
    let (mut all_visits, mut effort) = (0.0, 0.0);
    for cell in board.size().cells() {
        if let count @ 1.. = visits(cell) {
            all_visits += f32::from(count);
            effort += f32::from(count) * cell_weight(board, cell);
        }
    }
    needed as f32 * effort / f32::max(all_visits, 1.0)
}

/// An anchor that is part of the way down counts as partly done.
fn effort_to_sink(board: &Board, needed: u32) -> f32 {
    let mut heights: Vec<usize> =
        board.cells_of(Piece::Anchor).map(|top| under(board, top).count()).collect();
    heights.sort();
    let sunk = |&height: &usize| 1.0 - height as f32 / f32::from(board.size().height);
    needed as f32 - heights.iter().take(needed as usize).map(sunk).sum::<f32>()
}

/// Each firefly counts 1, but the nearest counts less the nearer that the frog is to it.
pub fn effort_to_catch(frog: Cell, fireflies: CellSet, ground: CellSet, diagonals: bool) -> f32 {
    let mut reached = CellSet::from_iter([frog]).spreading(ground, diagonals);
    let nearness = |steps: usize| 4.0 / (4.0 + steps as f32);
    let steps = reached.position(|cells| !(cells & fireflies).is_empty());
    fireflies.count() as f32 - steps.map_or(0.0, nearness)
}
