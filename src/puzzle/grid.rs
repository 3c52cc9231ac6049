//! Cells, sizes, and a rectangle of values addressed by them.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::text::{Excerpt, excerpt, serde_as_text};

/// A column and a row, from 0 at the top left. `X,Y` as text, `[x, y]` in JSON.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(from = "(u16, u16)", into = "(u16, u16)")]
pub struct Cell {
    pub x: u16,
    pub y: u16,
}

impl Cell {
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// Whether the two cells share a side.
    pub fn is_beside(self, other: Self) -> bool {
        u32::from(self.x.abs_diff(other.x)) + u32::from(self.y.abs_diff(other.y)) == 1
    }

    /// The number of king's moves between the two cells.
    pub fn steps_to(self, other: Self) -> u16 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tiling {
    Square,
    /// Odd rows stand half a cell to the right.
    Hex,
}

impl Tiling {
    pub fn touches(self, cell: Cell, other: Cell) -> bool {
        // Counted in half cells, a hexagon's neighbours in other rows are one away.
        let across = |cell: Cell| 2 * cell.x + cell.y % 2;
        cell.steps_to(other) == 1
            && (self == Self::Square || across(cell).abs_diff(across(other)) <= 2)
    }
}

impl From<(u16, u16)> for Cell {
    fn from((x, y): (u16, u16)) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for (u16, u16) {
    fn from(cell: Cell) -> Self {
        (cell.x, cell.y)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0} is not a cell: write X,Y (column, then row, from 0)")]
pub struct NotACell(pub Excerpt);

impl FromStr for Cell {
    type Err = NotACell;

    fn from_str(text: &str) -> Result<Self, NotACell> {
        pair(text, &[',']).map(Self::from).ok_or_else(|| NotACell(excerpt(text)))
    }
}

fn pair(text: &str, separators: &[char]) -> Option<(u16, u16)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

/// Columns by rows: `WxH` as text and in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size {
    pub width: u16,
    pub height: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{cell} is off the board, which runs from 0,0 to {last}")]
pub struct OffBoard {
    pub cell: Cell,
    pub last: Cell,
}

const SIDES: [(i32, i32); 4] = [(0, -1), (-1, 0), (1, 0), (0, 1)];
const AROUND: [(i32, i32); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

impl Size {
    pub const fn new(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// The cell itself, or an error that says where the board ends.
    pub fn check(self, cell: Cell) -> Result<Cell, OffBoard> {
        if self.contains(cell) {
            return Ok(cell);
        }
        let last = Cell::new(self.width.saturating_sub(1), self.height.saturating_sub(1));
        Err(OffBoard { cell, last })
    }

    /// The cell's place in reading order.
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x)
    }

    pub fn cell(self, index: usize) -> Cell {
        let width = usize::from(self.width);
        Cell::new((index % width) as u16, (index / width) as u16)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }

    pub fn step(self, cell: Cell, (dx, dy): (i32, i32)) -> Option<Cell> {
        let x = u16::try_from(i32::from(cell.x) + dx).ok()?;
        let y = u16::try_from(i32::from(cell.y) + dy).ok()?;
        Some(Cell::new(x, y)).filter(|&to| self.contains(to))
    }

    /// The up to eight cells that touch this one.
    pub fn around(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.neighbours(cell, true)
    }

    /// The up to four cells that share a side with this one.
    pub fn beside(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.neighbours(cell, false)
    }

    pub fn neighbours(self, cell: Cell, diagonals: bool) -> impl Iterator<Item = Cell> + Clone {
        let steps: &[(i32, i32)] = if diagonals { &AROUND } else { &SIDES };
        steps.iter().filter_map(move |&step| self.step(cell, step))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0} is not a size: write WxH, such as 30x16")]
pub struct NotASize(pub Excerpt);

impl FromStr for Size {
    type Err = NotASize;

    fn from_str(text: &str) -> Result<Self, NotASize> {
        let sides = pair(text, &['x', 'X', '×']).ok_or_else(|| NotASize(excerpt(text)))?;
        Ok(Self::new(sides.0, sides.1))
    }
}

serde_as_text!(Size);

/// Why rows of letters make no grid. Rows and columns count from 1, as in an editor.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum RowsError<E> {
    #[error("the first row is missing or empty")]
    Empty,
    #[error("{width}x{height} is far too large")]
    TooLarge { width: usize, height: usize },
    #[error("row {row}, column {column}: {cause}")]
    Letter { row: usize, column: usize, cause: E },
    #[error("the rows are ragged: row {row} has {length} cells, but row 1 has {width}")]
    Ragged { row: usize, length: usize, width: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.area()] }
    }

    /// Calls `value` for each cell in reading order.
    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        values.extend(size.cells().map(value));
        Self { size, values }
    }

    /// Reads a letter per cell. `read` explains a letter that it does not know.
    pub fn from_rows<E>(
        rows: &[impl AsRef<str>],
        read: impl Fn(char) -> Result<T, E>,
    ) -> Result<Self, RowsError<E>> {
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        if width == 0 {
            return Err(RowsError::Empty);
        }
        let (Ok(columns), Ok(height)) = (u16::try_from(width), u16::try_from(rows.len())) else {
            return Err(RowsError::TooLarge { width, height: rows.len() });
        };
        let mut values = Vec::new();
        for (row, letters) in (1..).zip(rows) {
            let mut length = 0;
            for letter in letters.as_ref().chars() {
                length += 1;
                let placed = |cause| RowsError::Letter { row, column: length, cause };
                values.push(read(letter).map_err(placed)?);
            }
            if length != width {
                return Err(RowsError::Ragged { row, length, width });
            }
        }
        Ok(Self { size: Size::new(columns, height), values })
    }

    pub fn rows(&self, letter: impl Fn(&T) -> char) -> Vec<String> {
        let rows = self.values.chunks(usize::from(self.size.width));
        rows.map(|row| row.iter().map(&letter).collect()).collect()
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The values in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.size.cells().zip(&self.values)
    }

    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(convert).collect() }
    }

    pub fn count(&self, wanted: impl Fn(&T) -> bool) -> usize {
        self.values.iter().filter(|value| wanted(value)).count()
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        debug_assert!(self.size.contains(cell));
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        debug_assert!(self.size.contains(cell));
        &mut self.values[self.size.index(cell)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_stop_at_the_edges_of_a_board_that_is_not_square() {
        let size = Size::new(4, 2);
        let around: Vec<String> = size.around(Cell::new(3, 0)).map(|c| c.to_string()).collect();
        assert_eq!(around, ["2,0", "2,1", "3,1"]);
        assert_eq!(size.beside(Cell::new(1, 1)).count(), 3);
        assert!(size.cells().all(|cell| size.cell(size.index(cell)) == cell));
    }

    #[test]
    fn cells_and_sizes_read_as_people_write_them() {
        assert_eq!(" 3, 14".parse(), Ok(Cell::new(3, 14)));
        assert_eq!("30X16".parse(), Ok(Size::new(30, 16)));
        for bad in ["", "3", "-1,2", "1,2,3", "99999999,1"] {
            assert!(bad.parse::<Cell>().unwrap_err().to_string().contains("not a cell"), "{bad}");
        }
    }

    #[test]
    fn ragged_rows_are_named() {
        let error = Grid::from_rows(&["...", ".."], Ok::<_, NotACell>).unwrap_err().to_string();
        assert!(error.contains("row 2 has 2 cells"), "{error}");
    }
}
