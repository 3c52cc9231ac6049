//! Puts the clicks that a set of chords needs in an order that can be played, and followed by eye.

use super::board::{Board, Run};
use crate::mines::{Action, Event};
use crate::puzzle::Grid;

pub fn play(board: &Board, chords: &Grid<bool>) -> Vec<Action> {
    let size = board.size;
    let mut run = Run::new(board.layout);
    // Where a start cell is opened for the player, the last click must still be the one that wins.
    let start = board.layout.start().into_iter();
    let start = start.flat_map(|start| [start].into_iter().chain(size.around(start)));
    for cell in start.chain(board.by_columns()) {
        let left_out = board.unit[cell].is_some() && !size.around(cell).any(|near| chords[near]);
        if !(chords[cell] || board.layout.is_zero(cell) || left_out) {
            continue;
        }
        let mut events = run.open(cell);
        while let Some(event) = events.pop() {
            match event {
                Event::Opened(number) if chords[number] => events.extend(run.chord(number)),
                _ => {}
            }
        }
    }
    run.clicks
}
