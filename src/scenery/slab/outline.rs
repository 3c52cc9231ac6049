//! The shape of a slab of square cells, with round corners inside and out. Few of its pixels are
//! painted twice.

use std::ops::Range;

use crate::puzzle::{Cell, Size};
use crate::ui::{BoardView, Canvas, Color, Point, Rect, point};

/// The radius of an outer corner and of an inner one, in rims.
const OUTER: f32 = 2.4;
const INNER: f32 = 1.5;
/// In pixels. With a narrower rim, inner corners are too small to round.
const NARROWEST_ROUNDED: f32 = 1.5;

/// Cells side by side: their columns, and their row.
type Run = (Range<i32>, i32);

/// Its columns and rows are those of the screen, where a board may be transposed.
pub struct Outline {
    /// The columns of each row's runs.
    rows: Vec<Vec<Range<i32>>>,
    origin: Point,
    cell: f32,
    rim: f32,
}

impl Outline {
    /// It reaches `rim` pixels beyond the cells that it `has`.
    pub fn new(view: &BoardView, has: impl Fn(Cell) -> bool, rim: f32) -> Self {
        let Size { width, height } = view.size();
        let end = view.as_shown(Cell::new(width, height));
        let row =
            |y| runs_of((0..end.x).filter(|&x| has(view.as_shown(Cell::new(x, y)))).map(i32::from));
        let origin = view.square(Cell::new(0, 0)).origin();
        Self { rows: (0..end.y).map(row).collect(), origin, cell: view.cell, rim }
    }

    fn runs(&self) -> impl Iterator<Item = Run> {
        self.rows.iter().zip(0..).flat_map(|(row, y)| row.iter().map(move |xs| (xs.clone(), y)))
    }

    fn has(&self, x: i32, y: i32) -> bool {
        let row = usize::try_from(y).ok().and_then(|y| self.rows.get(y));
        row.is_some_and(|row| row.iter().any(|run| run.contains(&x)))
    }

    /// The runs of cells with none above them (-1) or below them (1).
    fn exposed(&self, down: i32) -> impl Iterator<Item = Run> {
        self.runs().flat_map(move |(xs, y)| {
            runs_of(xs.filter(|&x| !self.has(x, y + down))).into_iter().map(move |xs| (xs, y))
        })
    }

    /// The column and the row of the cell at each end of a run, and its open side: -1 or 1.
    fn ends(&self) -> impl Iterator<Item = (i32, i32, i32)> {
        self.runs().flat_map(|(xs, y)| [(xs.start, y, -1), (xs.end - 1, y, 1)])
    }

    fn rect(&self, (xs, y): Run) -> Rect {
        let corner = self.origin + point(xs.start as f32, y as f32) * self.cell;
        Rect::new(corner.x, corner.y, xs.len() as f32 * self.cell, self.cell)
    }

    fn middle(&self, x: i32, y: i32) -> Point {
        self.rect((x..x + 1, y)).center()
    }

    /// Rounds the inner corners that open upward (-1) or downward (1), on an outline that is
    /// `wider` and `lower` by so many pixels.
    fn draw_fillets(&self, canvas: &mut Canvas, down: i32, [wider, lower]: [f32; 2], color: Color) {
        for (x, y, side) in self.ends().filter(|_| self.rim >= NARROWEST_ROUNDED) {
            if self.has(x, y - down) && self.has(x + side, y - down) {
                let (toward, reach) = (point(side as f32, down as f32), self.rim + wider);
                let between = self.middle(x, y).toward(self.middle(x + side, y - down), 0.5);
                let corner = between + toward * reach + point(0.0, lower);
                canvas.fillet(corner, toward, INNER * self.rim - wider, color);
            }
        }
    }

    /// A line of this width along the top and the sides, which the face is then drawn over.
    pub fn draw_edge(&self, canvas: &mut Canvas, width: f32, color: Color) {
        let (reach, radius) = (self.rim + width, OUTER * self.rim + width);
        for run in self.exposed(-1) {
            let all = self.rect(run).inset(-reach);
            canvas.fill(Rect { h: 2.0 * radius, ..all }, radius, color);
        }
        for (x, y, side) in self.ends() {
            let center = self.middle(x, y) + point(side as f32 * (0.5 * self.cell + self.rim), 0.0);
            // It stops short of a round corner, and otherwise overlaps the next.
            let [up, down] = [-1, 1].map(|down| match self.has(x, y + down) {
                true => 0.5 * self.cell + 1.0,
                false => 0.5 * self.cell + reach - radius,
            });
            canvas.fill(
                Rect::new(center.x - width, center.y - up, 2.0 * width, up + down),
                0.0,
                color,
            );
        }
        self.draw_fillets(canvas, -1, [width, 0.0], color);
    }

    /// The slab's side, which shows below the face. `width` is that of the edge.
    pub fn draw_lip(&self, canvas: &mut Canvas, width: f32, thickness: f32, color: Color) {
        let radius = OUTER * self.rim + width;
        for run in self.exposed(1) {
            let all = self.rect(run).inset(-self.rim - width);
            let h = 2.0 * radius + thickness - width;
            canvas.fill(Rect { y: all.bottom() - 2.0 * radius, h, ..all }, radius, color);
        }
        self.draw_fillets(canvas, 1, [width, thickness - width], color);
    }

    pub fn fill(&self, canvas: &mut Canvas, color: Color) {
        let (rim, radius) = (self.rim, OUTER * self.rim);
        for run in self.runs() {
            canvas.fill(self.rect(run).inset(-rim), radius, color);
        }
        // These fill the notches between two rows that end together.
        for (x, y, side) in self.ends() {
            if self.has(x, y + 1) && !self.has(x + side, y + 1) {
                let between = self.middle(x, y).toward(self.middle(x + side, y + 1), 0.5);
                canvas.fill(Rect::around(between, 2.0 * rim, 2.0 * radius), 0.0, color);
            }
        }
        for down in [-1, 1] {
            self.draw_fillets(canvas, down, [0.0, 0.0], color);
        }
    }
}

/// `columns` must rise.
fn runs_of(columns: impl Iterator<Item = i32>) -> Vec<Range<i32>> {
    let mut runs: Vec<Range<i32>> = Vec::new();
    for x in columns {
        match runs.last_mut() {
            Some(run) if run.end == x => run.end += 1,
            _ => runs.push(x..x + 1),
        }
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::memory::MemoryStorage;
    use crate::ui::{BoardMode, Env, Shape, System};

    const ROWS: [&str; 4] = ["#..#..##", "........", "...#....", "#.....##"];
    const RIM: f32 = 4.0;

    fn covers(shape: &Shape, at: Point) -> bool {
        let Shape::Box { rect, radius, .. } = *shape else { return false };
        rect.inset(radius).distance_to(at) <= radius
    }

    #[test]
    fn the_face_covers_its_cells_with_an_unbroken_rim_and_no_hole_whichever_way_it_is_turned() {
        let env = Env::new(MemoryStorage::default().store(), System::default(), 0);
        let has = |cell: Cell| ROWS[usize::from(cell.y)].as_bytes()[usize::from(cell.x)] == b'.';
        for room in [Rect::new(9.0, 9.0, 400.0, 200.0), Rect::new(9.0, 9.0, 200.0, 400.0)] {
            let size = Size::new(8, 4);
            let view = BoardView::fitted_for(size.into(), BoardMode::Watching, room, 1.0);
            assert_eq!(view.rect, room);
            let mut canvas = Canvas::new(&env, room, 1.0);
            Outline::new(&view, has, RIM).fill(&mut canvas, Color::WHITE);
            let (shapes, _) = canvas.finish();
            let is_face = |at: Point| shapes.iter().any(|shape| covers(shape, at));
            for cell in size.cells() {
                assert_eq!(is_face(view.center(cell)), has(cell), "{cell:?} in {room:?}");
                let others = [(1, 0), (0, 1)].into_iter().filter_map(|step| size.step(cell, step));
                for other in others.filter(|&other| has(cell) && has(other)) {
                    let (from, to) = (view.center(cell), view.center(other));
                    let aside = (to - from).swapped() * (0.5 + (RIM - 0.2) / view.cell);
                    for on in (0..=10u8).map(|step| from.toward(to, f32::from(step) / 10.0)) {
                        assert!(is_face(on + aside) && is_face(on - aside), "{cell:?} {other:?}");
                    }
                }
            }
        }
    }
}
