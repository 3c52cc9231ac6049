//! One step of a proof, and why it holds.

use super::pattern::Pattern;
use crate::mines::{Position, Tile};
use crate::puzzle::Cell;

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// The open numbers that it uses, of which none can be left out.
    pub because: Vec<Cell>,
    pub safe: Vec<Cell>,
    /// The mines that it finds, except those that an earlier step has listed.
    pub mines: Vec<Cell>,
    pub reason: Reason,
    /// The largest named pattern that it is part of.
    pub pattern: Option<Pattern>,
    /// All the numbers of that pattern, in their order on the board.
    pub pattern_numbers: Vec<Cell>,
}

/// The steps that decide one cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    pub cell: Cell,
    pub is_mine: bool,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A number has no more covered neighbours than mines.
    AllMines { digit: u8 },
    /// The same, once the cells that are proven safe are left out.
    RestMines { digit: u8 },
    /// A number touches all its mines already.
    AllSafe { digit: u8 },
    /// The cells that only `mine_side` touches are mines, and those that only `safe_side` touches
    /// are safe.
    Pair { mine_side: PairNumber, safe_side: PairNumber },
    /// No layout that satisfies all the numbers has a mine there.
    Many,
    /// The numbers need every mine that is left, so the cells that they do not touch are safe.
    CounterUsedUp { left: usize },
    /// No layout with exactly `left` more mines has one there.
    CounterExact { left: usize },
}

/// One of a pair of numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PairNumber {
    pub digit: u8,
    /// Its mines that are still to be found.
    pub needs: u8,
    /// Its undecided cells that the other does not touch.
    pub own: u8,
}

impl Step {
    pub(super) fn named(self, pattern: Option<(Pattern, Vec<Cell>)>) -> Self {
        let (pattern, numbers) = pattern.unzip();
        Self { pattern, pattern_numbers: numbers.unwrap_or_default(), ..self }
    }

    /// Whether it uses the mine total.
    pub fn uses_counter(&self) -> bool {
        matches!(self.reason, Reason::CounterUsedUp { .. } | Reason::CounterExact { .. })
    }

    /// Whether it only finds mines that the player has flagged already.
    pub fn is_flagged(&self, position: &Position) -> bool {
        self.safe.is_empty() && self.mines.iter().all(|&mine| position[mine] == Tile::Flag)
    }
}
