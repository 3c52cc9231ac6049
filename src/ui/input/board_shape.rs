//! Where a board's cells lie, as squares or as hexagons. All lengths are in widths of a cell.

use serde::Serialize;

use crate::puzzle::{Cell, Size, Tiling};
use crate::ui::{Point, Rect, point};

/// From one row of hexagons to the next.
const HEX_PITCH: f32 = 0.866_025_4;
/// From a hexagon's middle to its top corner.
const HEX_REACH: f32 = HEX_PITCH * 2.0 / 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct BoardShape {
    #[serde(skip)]
    pub size: Size,
    pub tiling: Tiling,
    /// What is fitted into the room.
    pub bounds: Rect,
    /// Its outline is a picture, so it is never turned, and is as large as it can be.
    #[serde(skip)]
    pub is_picture: bool,
}

impl From<Size> for BoardShape {
    fn from(size: Size) -> Self {
        let bounds = Rect::new(0.0, 0.0, size.width.into(), size.height.into());
        Self { size, tiling: Tiling::Square, bounds, is_picture: false }
    }
}

impl BoardShape {
    /// A board with holes, of which only the cells that are `shown` need room.
    pub fn picture(size: Size, tiling: Tiling, shown: impl Fn(Cell) -> bool) -> Self {
        let whole = Self { tiling, is_picture: true, ..size.into() };
        let middles = size.cells().filter(|&cell| shown(cell)).map(|cell| whole.middle(cell));
        let reach = point(0.5, if tiling == Tiling::Hex { HEX_REACH } else { 0.5 });
        let corner = |pick: fn(f32, f32) -> f32| {
            let furthest = |a: Point, b: Point| point(pick(a.x, b.x), pick(a.y, b.y));
            middles.clone().reduce(furthest).unwrap_or(reach)
        };
        let (from, to) = (corner(f32::min) - reach, corner(f32::max) + reach);
        Self { bounds: Rect::new(from.x, from.y, to.x - from.x, to.y - from.y), ..whole }
    }

    pub fn row_pitch(self) -> f32 {
        if self.tiling == Tiling::Hex { HEX_PITCH } else { 1.0 }
    }

    pub fn middle(self, cell: Cell) -> Point {
        let shift = if self.tiling == Tiling::Hex { f32::from(cell.y % 2) / 2.0 } else { 0.0 };
        point(f32::from(cell.x) + 0.5 + shift, f32::from(cell.y) * self.row_pitch() + 0.5)
    }

    pub fn cell_at(self, at: Point) -> Option<Cell> {
        if self.tiling == Tiling::Square {
            return self.size.check(Cell::new(at.x as u16, at.y as u16)).ok();
        }
        let distance = |cell: Cell| (self.middle(cell) - at).length();
        let nearest = self.size.cells().min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|&cell| distance(cell) <= HEX_REACH)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_belongs_to_the_hexagon_that_is_drawn_there() {
        let size = Size::new(4, 4);
        let shape = BoardShape::picture(size, Tiling::Hex, |_| true);
        for cell in size.cells() {
            for corner in 0..6u8 {
                let inside = Point::around(f32::from(corner) / 6.0) * (0.95 * HEX_REACH);
                assert_eq!(shape.cell_at(shape.middle(cell) + inside), Some(cell));
            }
            for other in size.cells() {
                let is_near = ((shape.middle(cell) - shape.middle(other)).length() - 1.0).abs();
                assert_eq!(is_near < 0.01, Tiling::Hex.touches(cell, other));
            }
        }
    }
}
