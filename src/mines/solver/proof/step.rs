//! One step of a proof, and why it holds.

use super::pattern::Pattern;
use crate::mines::{Position, Tile};
use crate::puzzle::Cell;

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// The open numbers that it uses, of which none can be left out.
    pub because: Vec<Cell>,
    pub safe: Vec<Cell>,
    /// Those that no earlier step has named.
    pub mines: Vec<Cell>,
    pub reason: Reason,
    /// The largest shape with a name that it is part of.
    pub pattern: Option<Pattern>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A number has no more covered neighbours than mines.
    AllMines { digit: u8 },
    /// The same, once the cells that are proven safe are left out.
    RestMines { digit: u8 },
    /// A number touches all its mines already.
    AllSafe { digit: u8 },
    /// The cells of `hungry`'s own are mines, and those of `sated`'s own are safe.
    Pair { hungry: Number, sated: Number },
    /// No layout that satisfies all the numbers has a mine there.
    Many,
    /// The numbers take every mine that is left, so none lies beyond them.
    CounterUsedUp { left: usize },
    /// No layout of the mines that are left has one there.
    CounterExact { left: usize },
}

/// One of a pair of numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub digit: u8,
    /// Its mines that are still to be found.
    pub needs: u8,
    /// Its undecided cells that the other does not touch.
    pub own: u8,
}

impl Step {
    /// Whether it uses the mine total.
    pub fn uses_counter(&self) -> bool {
        matches!(self.reason, Reason::CounterUsedUp { .. } | Reason::CounterExact { .. })
    }

    /// Whether it only finds mines that the player has flagged already.
    pub fn is_flagged(&self, position: &Position) -> bool {
        self.safe.is_empty() && self.mines.iter().all(|&mine| position[mine] == Tile::Flag)
    }
}
