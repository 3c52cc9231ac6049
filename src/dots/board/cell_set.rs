//! A set of a board's cells. It is cheap to copy, because the bots copy boards by the million.

use std::ops::{BitAnd, BitOr, Sub};

use crate::puzzle::{Cell, Grid, Size};

/// The side of the largest board.
const SIDE: usize = 16;
const LEFT_COLUMN: u64 = 0x0001_0001_0001_0001;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << (SIDE - 1);

/// A bit for each cell of the largest board, in reading order, so that a word holds four rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u64; 4]);

/// The word that holds a cell, and its bit there.
fn place(cell: Cell) -> (usize, u64) {
    let index = usize::from(cell.y) * SIDE + usize::from(cell.x);
    (index / 64, 1 << (index % 64))
}

impl CellSet {
    pub fn contains(self, cell: Cell) -> bool {
        let (word, bit) = place(cell);
        self.0[word] & bit != 0
    }

    pub fn set(&mut self, cell: Cell, is_in: bool) {
        let (word, bit) = place(cell);
        self.0[word] = if is_in { self.0[word] | bit } else { self.0[word] & !bit };
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// In reading order.
    pub fn cells(mut self) -> impl Iterator<Item = Cell> + Clone {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let index = 64 * word + self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(Cell::new((index % SIDE) as u16, (index / SIDE) as u16))
        })
    }

    /// These cells and their neighbours, some of which may be off a smaller board.
    pub fn grown(self, diagonals: bool) -> Self {
        let wider = self.0.map(|word| word | word << 1 & !LEFT_COLUMN | word >> 1 & !RIGHT_COLUMN);
        let rows = if diagonals { wider } else { self.0 };
        Self(std::array::from_fn(|word| {
            let before = word.checked_sub(1).map_or(0, |before| rows[before]);
            let after = rows.get(word + 1).copied().unwrap_or(0);
            let lower = rows[word] << SIDE | before >> (64 - SIDE);
            let higher = rows[word] >> SIDE | after << (64 - SIDE);
            wider[word] | lower | higher
        }))
    }

    /// The cells that can be reached from these in no step, one, two and so on, without leaving
    /// `ground`. It ends when no more can be reached.
    pub fn spreading(self, ground: Self, diagonals: bool) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |&reached| {
            Some(reached | reached.grown(diagonals) & ground).filter(|&wider| wider != reached)
        })
    }

    /// All the cells that can be reached from these without leaving `ground`.
    pub fn reach(self, ground: Self, diagonals: bool) -> Self {
        self.spreading(ground, diagonals).last().unwrap_or(self)
    }

    /// As a level's `flowers` and `fireflies` are written.
    pub fn rows(self, size: Size) -> Vec<String> {
        Grid::from_fn(size, |cell| self.contains(cell)).rows(|&is_in| if is_in { '*' } else { '.' })
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.set(cell, true));
        set
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_cell_of_the_largest_board_grows_to_its_neighbours_and_no_others() {
        let size = Size::new(16, 16);
        assert!(size.cells().collect::<CellSet>().cells().eq(size.cells()));
        for cell in size.cells() {
            for diagonals in [false, true] {
                let expected = size.neighbours(cell, diagonals).chain([cell]).collect();
                assert_eq!(CellSet::from_iter([cell]).grown(diagonals), expected, "{cell}");
            }
        }
    }
}
