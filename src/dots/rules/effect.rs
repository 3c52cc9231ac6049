//! What a path does. The rules carry it out, and the preview, the bots and the coach ask about it.

use super::path::Path;
use crate::dots::{Board, CellSet, Level, Piece};
use crate::puzzle::{Cell, Size};

/// What releasing a path does, before anything falls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PathEffect {
    /// The path's dots and prisms, and the dots that a loop sweeps. The ice under them cracks.
    pub cleared: CellSet,
    /// The flames that go out.
    pub doused: CellSet,
    /// The boulders that break.
    pub broken: CellSet,
    /// The cells that come into flower.
    pub blooms: CellSet,
    /// Where the frog lands, if it rides the path.
    pub frog: Option<Cell>,
    /// The fireflies that it catches on the way.
    pub caught: CellSet,
    /// Where a new prism is left.
    pub prism: Option<Cell>,
    pub points: u32,
}

/// The score for clearing this many dots with a path of this length.
pub fn points(cleared: usize, length: usize) -> u32 {
    (10 * cleared * length) as u32
}

impl Path {
    /// The path must be legal on this board.
    pub fn effect(&self, board: &Board, level: &Level) -> PathEffect {
        let (cells, length) = (self.cells(), self.length());
        let path: CellSet = cells.iter().copied().collect();
        let mut effect = PathEffect { cleared: path, ..PathEffect::default() };
        let mut inside = CellSet::default();
        if let Some(ring) = self.ring() {
            inside = inside_of(ring, board.size());
            let own = self.swept_color(board);
            let is_swept = |&cell: &Cell| {
                board.color(cell).is_some_and(|color| Some(color) == own || inside.contains(cell))
            };
            effect.cleared = path | board.size().cells().filter(is_swept).collect();
        } else if level.prism_at.is_some_and(|enough| length >= enough as usize) {
            effect.prism = cells.last().copied();
        }
        let around = (effect.cleared.grown(false) | inside) - effect.cleared;
        for cell in around.cells() {
            match board.piece(cell) {
                Some(Piece::Fire) => effect.doused.set(cell, true),
                Some(Piece::Boulder(needed)) if length >= needed.into() => {
                    effect.broken.set(cell, path.grown(false).contains(cell));
                }
                _ => {}
            }
        }
        if !(path & board.flowers).is_empty() {
            effect.blooms = path - board.flowers;
        }
        if board.frog == cells.first().copied() {
            effect.frog = cells.last().copied();
            effect.caught = path & board.fireflies;
        }
        effect.points = points(effect.cleared.count() as usize, length);
        effect
    }
}

/// The cells that cannot reach the board's edge by orthogonal steps without crossing the ring.
fn inside_of(ring: &[Cell], size: Size) -> CellSet {
    let open = size.cells().collect::<CellSet>() - ring.iter().copied().collect();
    let on_edge =
        |c: &Cell| c.x == 0 || c.y == 0 || c.x + 1 == size.width || c.y + 1 == size.height;
    let edge: CellSet = open.cells().filter(on_edge).collect();
    open - edge.reach(open, false)
}
