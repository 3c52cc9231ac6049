//! Which dots can join which, in a form that is quick to walk.

use crate::dots::{BotView, Path, Piece};
use crate::puzzle::Size;

/// A cell's place in reading order. The largest board has exactly 256.
pub type Dot = u8;
pub type PerDot<T> = [T; 256];

pub struct Links {
    size: Size,
    steps: [Dot; 8],
    /// A bit for each neighbour of the same colour.
    ways: PerDot<u8>,
}

impl Links {
    pub fn of(view: BotView) -> Self {
        let size = view.board().size();
        let pieces = view.board().pieces.values();
        let width = usize::from(size.width);
        let diagonals = view.allows_diagonals();
        let forward = [1, width, width + 1, width - 1];
        let mut ways = [0; 256];
        for (row, start) in pieces.chunks(width).zip((0..).step_by(width)) {
            for (x, piece) in
                row.iter().enumerate().filter(|(_, piece)| matches!(piece, Some(Piece::Dot(_))))
            {
                let right = x + 1 < width;
                for (way, open) in
                    [right, true, diagonals && right, diagonals && x > 0].into_iter().enumerate()
                {
                    let near = start + x + forward[way];
                    if open && near < pieces.len() {
                        let alike = u8::from(pieces[near] == *piece);
                        ways[start + x] |= alike << way;
                        ways[near] |= alike << (way + 4);
                    }
                }
            }
        }
        let step = |way: usize| {
            if way < 4 { forward[way] as Dot } else { (forward[way - 4] as Dot).wrapping_neg() }
        };
        Self { size, steps: std::array::from_fn(step), ways }
    }

    pub fn dots(&self) -> impl Iterator<Item = Dot> + use<> {
        (0..self.size.area()).map(|index| index as Dot)
    }

    pub fn degree(&self, dot: Dot) -> usize {
        self.ways[usize::from(dot)].count_ones() as usize
    }

    /// Whether a path of three runs through the dot.
    pub fn is_middle(&self, dot: Dot) -> bool {
        let ways = self.ways[usize::from(dot)];
        ways & ways.wrapping_sub(1) != 0
    }

    pub fn around(&self, dot: Dot) -> impl Iterator<Item = Dot> + use<> {
        let (mut ways, steps) = (self.ways[usize::from(dot)], self.steps);
        std::iter::from_fn(move || {
            let step = steps.get(ways.trailing_zeros() as usize)?;
            ways &= ways - 1;
            Some(dot.wrapping_add(*step))
        })
    }

    pub fn path(&self, dots: &[Dot]) -> Path {
        Path::new(dots.iter().map(|&dot| self.size.cell(dot.into())).collect())
    }
}
