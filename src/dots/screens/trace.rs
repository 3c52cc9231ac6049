//! Following a pointer through the dots, and drawing the line that it leaves.

use super::pieces::{self, RADIUS};
use crate::dots::{Board, Color, Dots, Path};
use crate::puzzle::Cell;
use crate::ui::{BoardView, Canvas, Point};

/// How near its middle, in cells, a pointer must pass to catch a dot: a little beyond its edge.
const REACH: f32 = 0.42;
/// The dots of a diagonal step pass each other's corners, so there the aim must be truer.
const DIAGONAL_REACH: f32 = 0.36;

/// The dots that a straight stroke crosses, in order, however fast it was.
pub fn crossed(game: &Dots, from: Point, to: Point) -> Vec<Cell> {
    let reach = if game.level().diagonals { DIAGONAL_REACH } else { REACH };
    let stroke = to - from;
    let squared = (stroke.x * stroke.x + stroke.y * stroke.y).max(f32::EPSILON);
    let hit = |cell: Cell| {
        let offset = BoardView::middle_of(cell) - from;
        let along = ((offset.x * stroke.x + offset.y * stroke.y) / squared).clamp(0.0, 1.0);
        ((offset - stroke * along).length() <= reach).then_some((along, cell))
    };
    let mut hits: Vec<(f32, Cell)> = game.board().size().cells().filter_map(hit).collect();
    hits.sort_by(|a, b| a.0.total_cmp(&b.0));
    hits.into_iter().map(|(_, cell)| cell).collect()
}

/// `end` is where the pointer is, if the line reaches on to it.
pub fn draw_line(
    canvas: &mut Canvas,
    view: &BoardView,
    path: &Path,
    color: Color,
    end: Option<Point>,
) {
    let paint = pieces::paint(canvas, color);
    let joints: Vec<Point> = path.cells().iter().map(|&cell| view.center(cell)).collect();
    for &joint in &joints[..path.length()] {
        canvas.disc(joint, view.cell * (RADIUS + 0.13), paint.faded(0.24));
    }
    let line: Vec<Point> = joints.into_iter().chain(end).collect();
    canvas.polyline(&line, view.cell * 0.2, paint);
}

/// A suggested path, which draws itself from its first dot on, under the player's own line.
pub fn draw_hint(canvas: &mut Canvas, view: &BoardView, path: &Path, given: f64) {
    let joints: Vec<Point> = path.cells().iter().map(|&cell| view.center(cell)).collect();
    let steps = joints.len() as f32 - 1.0;
    let drawn = steps * canvas.progress(given, (110.0 * steps).min(1500.0));
    let ink = canvas.theme.text.mixed(canvas.theme.background, 0.25);
    for (step, pair) in (0u16..).zip(joints.windows(2)).filter(|&(step, _)| f32::from(step) < drawn)
    {
        canvas.line(
            pair[0],
            pair[0].toward(pair[1], (drawn - f32::from(step)).min(1.0)),
            view.cell * 0.1,
            ink,
        );
    }
    canvas.ring(joints[0], view.cell * (RADIUS + 0.12), view.cell * 0.07, ink);
}

/// A fingertip that draws the path twice, and then rests at its end.
pub fn draw_demonstration(
    canvas: &mut Canvas,
    view: &BoardView,
    board: &Board,
    path: &Path,
    began: f64,
) {
    const ROUND: f32 = 1700.0;
    let (Some(color), cells) = (path.color(board), path.cells()) else { return };
    let share = canvas.progress(began, 2.0 * ROUND);
    let round = if share < 1.0 { (2.0 * share).fract() } else { 1.0 };
    let along = (1.5 * round - 0.15).clamp(0.0, 1.0) * (cells.len() - 1) as f32;
    let (passed, next) = (&cells[..=along as usize], cells[along.ceil() as usize]);
    let tip = view.center(passed[passed.len() - 1]).toward(view.center(next), along.fract());
    draw_line(canvas, view, &Path::new(passed.into()), color, Some(tip));
    canvas.disc(tip, view.cell * 0.2, canvas.theme.card.faded(0.85));
    canvas.ring(tip, view.cell * 0.2, view.cell * 0.05, canvas.theme.text);
}
