//! Following a pointer through the dots, and drawing the line that it leaves.

use super::pieces::{self, RADIUS};
use crate::dots::rules::path::SHORTEST;
use crate::dots::{Color, Dots, Path, Piece};
use crate::puzzle::Cell;
use crate::ui::{BoardView, Canvas, Icon, Point, point};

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

/// The path, with signs of what letting go would do. `pointer` is where its loose end is.
pub fn draw_path(
    canvas: &mut Canvas,
    view: &BoardView,
    game: &Dots,
    path: &Path,
    pointer: Option<Point>,
) {
    let Some(color) = path.color(game.board()) else { return };
    if path.length() >= SHORTEST {
        draw_preview(canvas, view, game, path, color);
    }
    let end = match pointer {
        _ if path.ring().is_some() => None,
        Some(pointer) if !game.level().loops => Some(short_of_a_ring(view, path, pointer)),
        pointer => pointer,
    };
    draw_line(canvas, view, path, color, end);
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

fn draw_preview(canvas: &mut Canvas, view: &BoardView, game: &Dots, path: &Path, color: Color) {
    let (effect, paint) = (game.effect(path), pieces::paint(canvas, color));
    if path.ring().is_some() {
        canvas.outline(view.rect.inset(-4.0), 18.0, 4.0, paint);
    }
    let others = effect.cleared - path.cells().iter().copied().collect();
    for cell in (others | effect.doused | effect.broken).cells() {
        canvas.disc(view.center(cell), view.cell * 0.46, paint.faded(0.24));
    }
    for cell in game.board().cells_of(Piece::Anchor) {
        if effect.cleared.cells().any(|dot| dot.x == cell.x && dot.y > cell.y) {
            let beside = view.center(cell) + point(0.42, 0.36) * view.cell;
            canvas.icon(Icon::Down, beside, view.cell * 0.3, canvas.theme.text);
        }
    }
}

fn centers(view: &BoardView, path: &Path) -> Vec<Point> {
    path.cells().iter().map(|&cell| view.center(cell)).collect()
}

/// What is left of a cleared path's line, as this share of it has burnt away.
pub fn draw_fuse(canvas: &mut Canvas, view: &BoardView, path: &Path, color: Color, share: f32) {
    let joints = centers(view, path);
    let along = share * (joints.len() - 1) as f32;
    let Some([from, rest @ ..]) = joints.get(along as usize..) else { return };
    let Some(&next) = rest.first() else { return };
    let line = [&[from.toward(next, along.fract())], rest].concat();
    canvas.polyline(&line, view.cell * 0.2, pieces::paint(canvas, color));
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
    let joints = centers(view, path);
    for &joint in &joints[..path.length()] {
        canvas.disc(joint, view.cell * (RADIUS + 0.13), paint.faded(0.24));
    }
    let line: Vec<Point> = joints.into_iter().chain(end).collect();
    canvas.polyline(&line, view.cell * 0.2, paint);
}

/// A suggested path, which draws itself from its first dot on, under the player's own line.
pub fn draw_hint(canvas: &mut Canvas, view: &BoardView, path: &Path, given: f64) {
    let joints = centers(view, path);
    let steps = joints.len() as f32 - 1.0;
    let drawn = steps * canvas.progress(given, (110.0 * steps).min(1500.0));
    let ink = canvas.theme.text.mixed(canvas.theme.background, 0.25);
    for (step, pair) in (0u16..).zip(joints.windows(2)).filter(|&(step, _)| f32::from(step) < drawn)
    {
        let end = pair[0].toward(pair[1], (drawn - f32::from(step)).min(1.0));
        canvas.line(pair[0], end, view.cell * 0.1, ink);
    }
    canvas.ring(joints[0], view.cell * (RADIUS + 0.12), view.cell * 0.07, ink);
}
