//! What a move does, step by step.

use crate::dots::{Color, Piece};
use crate::puzzle::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A dot was cleared, or an obstacle sunk or doused.
    Removed(Cell, Piece),
    Cracked(Cell),
    Scored(u32),
    Fell {
        from: Cell,
        to: Cell,
    },
    Spawned(Cell),
    /// An obstacle overran a dot of this colour.
    Spread {
        from: Cell,
        to: Cell,
        color: Color,
    },
    Shuffled,
}
