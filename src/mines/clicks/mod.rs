//! How few clicks a board takes. ZiNi and the fewest found both know where the mines are, so neither
//! is a standard that play by sight can meet.

mod board;
mod greedy;
mod route;
mod savings;
#[cfg(test)]
mod savings_tests;
mod search;
#[cfg(test)]
mod tests;

use super::{Action, Layout};
use board::Board;

pub use savings::{Saving, SavingKind, savings};

/// The clicks of the greedy method that ranked players compare themselves with.
pub fn zini(layout: &Layout) -> u32 {
    greedy::play(&Board::of(layout)).len() as u32
}

/// The fewest clicks found that win the board from fully covered: never more than [`zini`], and the
/// same on every machine.
pub fn fewest(layout: &Layout) -> Vec<Action> {
    let board = Board::of(layout);
    let chords = greedy::play(&board).into_iter().filter_map(|action| match action {
        Action::Chord(cell) => Some(cell),
        _ => None,
    });
    route::play(&board, &search::improve(&board, chords))
}
