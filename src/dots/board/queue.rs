//! A riddle's queue: the visible rows above its board, which hold every piece that will fall in.

use crate::dots::Piece;

pub const LONGEST_QUEUE: usize = 8;
/// Stands for a cell with nothing in it.
pub const EMPTY: char = '-';

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Queue {
    /// From the top down, so the last row falls first.
    rows: Vec<Vec<Option<Piece>>>,
}

impl Queue {
    pub fn from_rows(rows: Vec<Vec<Option<Piece>>>) -> Self {
        Self { rows }
    }

    pub fn rows(&self) -> &[Vec<Option<Piece>>] {
        &self.rows
    }

    /// The rows as a level's `queue` writes them.
    pub fn letters(&self) -> Vec<String> {
        let letter = |piece: &Option<Piece>| piece.map_or(EMPTY, |piece| piece.letter());
        self.rows.iter().map(|row| row.iter().map(letter).collect()).collect()
    }

    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        self.rows.iter().flatten().flatten().copied()
    }

    /// The pieces above a column, the next to fall first.
    pub fn column(&self, x: u16) -> Vec<Piece> {
        self.rows.iter().rev().filter_map(|row| row[usize::from(x)]).collect()
    }

    /// Takes up to `count` pieces from the foot of a column, and lets the rest settle.
    pub fn take(&mut self, x: u16, count: usize) -> Vec<Piece> {
        let mut taken = self.column(x);
        let mut left = taken.split_off(count.min(taken.len())).into_iter();
        for row in self.rows.iter_mut().rev() {
            row[usize::from(x)] = left.next();
        }
        taken
    }
}
