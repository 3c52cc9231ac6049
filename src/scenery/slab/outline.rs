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

    fn has_all(&self, xs: &Range<i32>, y: i32) -> bool {
        let row = usize::try_from(y).ok().and_then(|y| self.rows.get(y));
        row.is_some_and(|row| row.iter().any(|run| run.start <= xs.start && xs.end <= run.end))
    }

    fn has(&self, x: i32, y: i32) -> bool {
        self.has_all(&(x..x + 1), y)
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

    fn rect(&self, xs: &Range<i32>, ys: Range<i32>) -> Rect {
        let [x, y, w, h] = [xs.start, ys.start, xs.end - xs.start, ys.end - ys.start]
            .map(|cells| cells as f32 * self.cell);
        Rect::new(self.origin.x + x, self.origin.y + y, w, h)
    }

    fn middle(&self, x: i32, y: i32) -> Point {
        self.rect(&(x..x + 1), y..y + 1).center()
    }

    /// The largest rectangle that a run makes with the rows above and below it.
    fn core(&self) -> Option<(Range<i32>, Range<i32>)> {
        let grown = self.runs().map(|(xs, y)| {
            let reach =
                |down: i32| (1..).take_while(|far| self.has_all(&xs, y + far * down)).count();
            let ys = y - reach(-1) as i32..y + 1 + reach(1) as i32;
            (xs, ys)
        });
        grown.max_by_key(|(xs, ys)| xs.len() * ys.len())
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
        for (xs, y) in self.exposed(-1) {
            let all = self.rect(&xs, y..y + 1).inset(-reach);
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
        for (xs, y) in self.exposed(1) {
            let all = self.rect(&xs, y..y + 1).inset(-self.rim - width);
            let h = 2.0 * radius + thickness - width;
            canvas.fill(Rect { y: all.bottom() - 2.0 * radius, h, ..all }, radius, color);
        }
        self.draw_fillets(canvas, 1, [width, thickness - width], color);
    }

    /// Most of it is one rectangle, so that the renderer can leave out the scenery behind that.
    pub fn fill(&self, canvas: &mut Canvas, color: Color) {
        let Some((columns, rows)) = self.core() else { return };
        let (rim, core) = (self.rim, self.rect(&columns, rows.clone()));
        let is_in_core = |x, y| columns.contains(&x) && rows.contains(&y);
        let mut fill = |rect: Rect| canvas.fill(rect.inset(-rim), OUTER * rim, color);
        fill(core);
        for (xs, y) in self.runs() {
            for xs in runs_of(xs.filter(|&x| !is_in_core(x, y))) {
                // It reaches into the core, or their round corners would leave a notch.
                let [left, right] =
                    [xs.start - 1, xs.end].map(|x| f32::from(is_in_core(x, y)) * OUTER * rim);
                let run = self.rect(&xs, y..y + 1);
                fill(Rect { x: run.x - left, w: run.w + left + right, ..run });
            }
        }
        // These fill the notches between two rows that end together.
        for (x, y, side) in self.ends() {
            let is_straight = self.has(x, y + 1) && !self.has(x + side, y + 1);
            if is_straight && !(is_in_core(x, y) && is_in_core(x, y + 1)) {
                let between = self.middle(x, y).toward(self.middle(x + side, y + 1), 0.5);
                canvas.fill(Rect::around(between, 2.0 * rim, 2.0 * OUTER * rim), 0.0, color);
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
