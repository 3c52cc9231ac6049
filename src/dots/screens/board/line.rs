//! Following a pointer through the dots, and drawing the line that it leaves.

use super::pieces::{self, RADIUS};
use crate::dots::{Color, Dots, Path};
use crate::puzzle::Cell;
use crate::ui::{self, BoardState, BoardView, Canvas, Point, point};

/// How near its middle, in cells, a pointer must pass to catch a dot: a little beyond its edge.
const REACH: f32 = 0.42;
/// The dots of a diagonal step pass each other's corners, so there the aim must be truer.
const DIAGONAL_REACH: f32 = 0.36;

/// The dots that a straight stroke crosses, in order, however fast it was.
pub fn crossed(game: &Dots, from: Point, to: Point) -> Vec<Cell> {
    let reach = if game.level().diagonals { DIAGONAL_REACH } else { REACH };
    let hit = |cell: Cell| {
        let (along, distance) = passing(cell, from, to);
        (distance <= reach).then_some((along, cell))
    };
    let mut hits: Vec<(f32, Cell)> = game.board().size().cells().filter_map(hit).collect();
    hits.sort_by(|(a, _), (b, _)| a.total_cmp(b));
    hits.into_iter().map(|(_, cell)| cell).collect()
}

/// How far along a stroke comes nearest to a cell's middle, and how near.
fn passing(cell: Cell, from: Point, to: Point) -> (f32, f32) {
    let (stroke, offset) = (to - from, BoardView::middle_of(cell) - from);
    let squared = (stroke.x * stroke.x + stroke.y * stroke.y).max(f32::EPSILON);
    let along = ((offset.x * stroke.x + offset.y * stroke.y) / squared).clamp(0.0, 1.0);
    (along, (offset - stroke * along).length())
}

/// `pointer` is where the path's loose end is.
pub fn draw_path(
    canvas: &mut Canvas,
    view: &BoardView,
    game: &Dots,
    path: &Path,
    pointer: Option<Point>,
) {
    let end = match pointer {
        _ if path.ring().is_some() => None,
        Some(pointer) if !game.level().loops => Some(short_of_a_ring(view, path, pointer)),
        pointer => pointer,
    };
    draw_line(canvas, view, path, |cell| game.board().color(cell), end);
}

/// Where loops are off, the loose end shrinks from the path's own dots, so no square looks closed.
fn short_of_a_ring(view: &BoardView, path: &Path, pointer: Point) -> Point {
    const LEAST_DISTANCE: f32 = 0.66;
    const STUB_LENGTH: f32 = 0.3;
    let [earlier @ .., _, last] = path.cells() else { return pointer };
    let (from, to) = (BoardView::middle_of(*last), view.to_board(pointer));
    if earlier.iter().all(|&cell| passing(cell, from, to).1 > LEAST_DISTANCE) {
        return pointer;
    }
    view.to_screen(from.toward(to, (STUB_LENGTH / (to - from).length()).min(1.0)))
}

/// A point of the line, with the colour of its dot. A prism and the loose end have none.
type Joint = (Point, Option<Color>);

fn joints(view: &BoardView, path: &Path, color_of: impl Fn(Cell) -> Option<Color>) -> Vec<Joint> {
    path.cells().iter().map(|&cell| (view.center(cell), color_of(cell))).collect()
}

/// A step has the colour of a dot at either end. With no dot, it is a rainbow.
fn draw_steps(canvas: &mut Canvas, view: &BoardView, joints: &[Joint]) {
    let width = view.cell * 0.2;
    for (&(from, own), &(to, next)) in joints.iter().zip(joints.iter().skip(1)) {
        if let Some(color) = own.or(next) {
            canvas.line(from, to, width, pieces::paint(canvas, color));
            continue;
        }
        let along = (to - from) * (width / (to - from).length().max(1.0));
        for (stripe, &color) in (0u8..5).zip(&pieces::RAINBOW) {
            let aside = point(along.y, -along.x) * (0.4 - 0.2 * f32::from(stripe));
            canvas.line(from + aside, to + aside, 0.28 * width, color);
        }
    }
}

/// What is left of a cleared path's line, as this share of it has burnt away.
pub fn draw_fuse(
    canvas: &mut Canvas,
    view: &BoardView,
    path: &Path,
    color_of: impl Fn(Cell) -> Option<Color>,
    share: f32,
) {
    let mut joints = joints(view, path, color_of);
    let along = share * (joints.len() - 1) as f32;
    let Some(left @ [_, _, ..]) = joints.get_mut(along as usize..) else { return };
    left[0].0 = left[0].0.toward(left[1].0, along.fract());
    draw_steps(canvas, view, left);
}

/// `end` is where the pointer is, if the line reaches on to it.
pub fn draw_line(
    canvas: &mut Canvas,
    view: &BoardView,
    path: &Path,
    color_of: impl Fn(Cell) -> Option<Color>,
    end: Option<Point>,
) {
    let mut joints = joints(view, path, color_of);
    for &(joint, color) in &joints[..path.length()] {
        let Some(color) = color else {
            canvas.disc(joint, view.cell * 0.53, pieces::RAINBOW[4].faded(0.24));
            continue;
        };
        canvas.disc(joint, view.cell * (RADIUS + 0.13), pieces::paint(canvas, color).faded(0.24));
    }
    joints.extend(end.map(|end| (end, None)));
    draw_steps(canvas, view, &joints);
}

/// A suggested path, which draws itself in arrows from a ring at its start to a flag at its end.
pub fn draw_hint(canvas: &mut Canvas, view: &BoardView, path: &Path, given: f64) {
    let (cells, steps) = (path.cells(), path.cells().len() - 1);
    let share = canvas.progress(given, (110.0 * steps as f32).min(1500.0));
    let drawn = &cells[..=(steps as f32 * share) as usize];
    let (ink, card) = (canvas.theme.text.mixed(canvas.theme.background, 0.15), canvas.theme.card);
    canvas.ring(view.center(cells[0]), view.cell * (RADIUS + 0.13), view.cell * 0.07, ink);
    for pair in drawn.windows(2) {
        let (from, to) = (view.center(pair[0]), view.center(pair[1]));
        let edge = (RADIUS + 0.06) * view.cell / (to - from).length();
        canvas.line(from.toward(to, edge), from.toward(to, 0.5), view.cell * 0.08, ink);
    }
    draw_arrows(canvas, view, drawn, 0.14, ink);
    if share == 1.0 {
        let badge = view.center(cells[steps]) + point(0.3, 0.3) * view.cell;
        let at = |x: f32, y: f32| badge + point(x, y) * view.cell;
        canvas.disc(badge, 0.2 * view.cell, ink);
        canvas.line(at(-0.06, -0.11), at(-0.06, 0.12), 0.035 * view.cell, card);
        canvas.polygon([at(-0.06, -0.125), at(0.125, -0.045), at(-0.06, 0.035)], card);
    }
}

/// The keyboard's cursor. It is square, since a hint begins with a ring.
pub fn draw_cursor(canvas: &mut Canvas, board: &BoardState) {
    let Some(cell) = board.cursor else { return };
    let (square, radius) = (board.view.square(cell), 0.22 * board.view.cell);
    // Over a hole it may lie on scenery of its own colour.
    canvas.outline(square.inset(-2.5), radius + 1.5, 3.0, canvas.theme.card);
    canvas.outline(square.inset(-1.0), radius, 3.0, canvas.theme.text);
}

/// An arrowhead on each step, which reaches `size` cells to either side.
pub fn draw_arrows(
    canvas: &mut Canvas,
    view: &BoardView,
    cells: &[Cell],
    size: f32,
    ink: ui::Color,
) {
    for pair in cells.windows(2) {
        let (from, to) = (view.center(pair[0]), view.center(pair[1]));
        let along = (to - from) * (size * view.cell / (to - from).length());
        let (middle, aside) = (from.toward(to, 0.52), point(along.y, -along.x));
        let back = middle - along * 0.6;
        canvas.polygon([middle + along, back + aside, back - aside], ink);
    }
}
