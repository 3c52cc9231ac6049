//! The board as a graph, with an edge between neighbouring pieces that a path can join.

use crate::dots::{BotView, Path, Piece};
use crate::puzzle::{Cell, Size};

/// A cell's index in reading order. The largest board has exactly 256 cells.
pub type CellIndex = u8;
pub type PerCell<T> = [T; 256];

pub struct DotGraph {
    size: Size,
    /// What to add, with wrapping, to move in each direction.
    offsets: [CellIndex; 8],
    /// For each cell, a bit for each direction in which a path can go on.
    edges: PerCell<u8>,
}

impl DotGraph {
    pub fn of(view: BotView) -> Self {
        let size = view.board().size();
        let mut colors = [0; 256];
        for (own, piece) in colors.iter_mut().zip(view.board().pieces.values()) {
            *own = piece.map_or(0, Piece::path_colors);
        }

        let width = usize::from(size.width);

        let forward = [1, width, width + 1, width - 1];
        let mut edges = [0; 256];
        // The column that each direction would step off the board from.
        let last_columns = [Some(width - 1), None, Some(width - 1), Some(0)];
        for direction in 0..if view.allows_diagonals() { 4 } else { 2 } {
            let (area, step) = (size.area(), forward[direction]);
            let mut joined = [0; 256];
            for ((own, from), to) in joined.iter_mut().zip(&colors).zip(&colors[step..area]) {
                *own = u8::from(from & to != 0);
            }
            if let Some(x) = last_columns[direction] {
                (x..area).step_by(width).for_each(|index| joined[index] = 0);
            }
            for (start, bit) in [(0, direction), (step, direction + 4)] {
                edges[start..area]
                    .iter_mut()
                    .zip(&joined)
                    .for_each(|(edges, own)| *edges |= own << bit);
            }
        }
        let offset = |direction: usize| {
            if direction < 4 {
                forward[direction] as CellIndex
            } else {
                (forward[direction - 4] as CellIndex).wrapping_neg()
            }
        };
        Self { size, offsets: std::array::from_fn(offset), edges }
    }

    /// Takes away every edge of the piece in this cell.
    pub fn cut(&mut self, cell: Cell) {
        let dot = self.index(cell);
        for (direction, offset) in self.offsets.into_iter().enumerate() {
            if self.edges[usize::from(dot)] >> direction & 1 == 1 {
                self.edges[usize::from(dot.wrapping_add(offset))] &= !(1 << (direction ^ 4));
            }
        }
        self.edges[usize::from(dot)] = 0;
    }

    /// The dots that a path of three runs through.
    pub fn middles(&self) -> impl Iterator<Item = CellIndex> {
        (0..self.size.area()).map(|index| index as CellIndex).filter(|&dot| self.is_middle(dot))
    }

    /// Visits each group of connected dots that holds one of these.
    pub fn each_group(
        &self,
        dots: impl Iterator<Item = CellIndex>,
        mut visit: impl FnMut(&mut [CellIndex]),
    ) {
        let mut group = Vec::with_capacity(32);
        let mut grouped = [false; 256];
        for first in dots {
            if std::mem::replace(&mut grouped[usize::from(first)], true) {
                continue;
            }
            group.clear();
            group.push(first);
            let mut next = 0;
            while let Some(&dot) = group.get(next) {
                for near in self.around(dot) {
                    if !std::mem::replace(&mut grouped[usize::from(near)], true) {
                        group.push(near);
                    }
                }
                next += 1;
            }
            visit(&mut group);
        }
    }

    pub fn degree(&self, dot: CellIndex) -> usize {
        self.edges[usize::from(dot)].count_ones() as usize
    }

    /// Whether a path of three runs through the dot.
    pub fn is_middle(&self, dot: CellIndex) -> bool {
        let edges = self.edges[usize::from(dot)];
        edges & edges.wrapping_sub(1) != 0
    }

    pub fn around(&self, dot: CellIndex) -> impl Iterator<Item = CellIndex> + use<> {
        let (mut edges, offsets) = (self.edges[usize::from(dot)], self.offsets);
        std::iter::from_fn(move || {
            let offset = offsets.get(edges.trailing_zeros() as usize)?;
            edges &= edges - 1;
            Some(dot.wrapping_add(*offset))
        })
    }

    pub fn index(&self, cell: Cell) -> CellIndex {
        self.size.index(cell) as CellIndex
    }

    pub fn cell(&self, dot: CellIndex) -> Cell {
        self.size.cell(dot.into())
    }

    pub fn path(&self, dots: &[CellIndex]) -> Path {
        Path::new(dots.iter().map(|&dot| self.cell(dot)).collect())
    }
}
