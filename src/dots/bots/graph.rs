//! The board as a graph, with an edge between neighbouring dots of one colour.

use crate::dots::{BotView, Path, Piece};
use crate::puzzle::Size;

/// A cell's index in reading order. The largest board has exactly 256 cells.
pub type CellIndex = u8;
pub type PerCell<T> = [T; 256];

pub struct DotGraph {
    size: Size,
    /// What to add, with wrapping, to move in each direction.
    offsets: [CellIndex; 8],
    /// For each cell, a bit for each direction that has a dot of the same colour.
    edges: PerCell<u8>,
}

impl DotGraph {
    pub fn of(view: BotView) -> Self {
        let size = view.board().size();
        let pieces = view.board().pieces.values();
        let width = usize::from(size.width);
        let diagonals = view.allows_diagonals();
        let forward = [1, width, width + 1, width - 1];
        let mut edges = [0; 256];
        for (row, start) in pieces.chunks(width).zip((0..).step_by(width)) {
            for (x, piece) in
                row.iter().enumerate().filter(|(_, piece)| matches!(piece, Some(Piece::Dot(_))))
            {
                let right = x + 1 < width;
                for (direction, open) in
                    [right, true, diagonals && right, diagonals && x > 0].into_iter().enumerate()
                {
                    let near = start + x + forward[direction];
                    if open && near < pieces.len() {
                        let alike = u8::from(pieces[near] == *piece);
                        edges[start + x] |= alike << direction;
                        edges[near] |= alike << (direction + 4);
                    }
                }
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

    pub fn dots(&self) -> impl Iterator<Item = CellIndex> + use<> {
        (0..self.size.area()).map(|index| index as CellIndex)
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

    pub fn path(&self, dots: &[CellIndex]) -> Path {
        Path::new(dots.iter().map(|&dot| self.size.cell(dot.into())).collect())
    }
}
