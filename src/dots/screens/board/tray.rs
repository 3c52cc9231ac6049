//! A riddle's queue, in a tray above the board, and where a path would make everything land.

use super::pieces;
use crate::dots::coach::CertainOutcome;
use crate::dots::{Dots, Path, Piece};
use crate::scenery::Slab;
use crate::ui::{BoardMode, BoardView, Canvas, Point, point};

/// In cells: the side of a waiting piece, the tray's margin, and the gap beneath it.
const PITCH: f32 = 0.62;
const MARGIN: f32 = 0.03;
const GAP: f32 = 0.26;

/// As many as its tallest column has when the riddle is read.
fn rows(game: &Dots) -> f32 {
    let Some(riddle) = &game.level().riddle else { return 0.0 };
    let columns = (0..game.board().size().width).map(|x| riddle.queue.column(x).len());
    columns.max().unwrap_or(0) as f32
}

pub fn board_mode(game: &Dots) -> BoardMode {
    let rows = rows(game);
    BoardMode::Tracing {
        headroom: if rows > 0.0 { GAP + rows * PITCH + 2.0 * MARGIN } else { 0.0 },
    }
}

/// Where a piece is drawn, and its side. The queue's rows count upward from -1.
pub fn place(view: &BoardView, column: u16, row: f32) -> (Point, f32) {
    let first = -GAP - MARGIN - PITCH / 2.0;
    let risen = (-row).clamp(0.0, 1.0);
    let y = 0.5 + row.max(0.0) + risen * (first - 0.5) + (row + 1.0).min(0.0) * PITCH;
    (
        view.to_screen(point(f32::from(column) + 0.5, y)),
        view.cell * (1.0 - risen * (1.0 - 1.15 * PITCH)),
    )
}

/// A chute over each column that the queue feeds.
pub fn draw_tray(canvas: &mut Canvas, view: &BoardView, game: &Dots) {
    let Some(riddle) = &game.level().riddle else { return };
    for x in 0..game.board().size().width {
        if let waiting @ 1.. = riddle.queue.column(x).len() {
            let [top, foot] = [-(waiting as f32), -1.0].map(|row| place(view, x, row).0);
            draw_chute(canvas, top, foot, (PITCH + 2.0 * MARGIN) * view.cell);
        }
    }
}

/// From the middle of its highest place to that of its lowest.
pub fn draw_chute(canvas: &mut Canvas, top: Point, foot: Point, width: f32) {
    let slab = Slab::current(canvas);
    canvas.line(top, foot, width + 3.0, slab.edge());
    canvas.line(top, foot, width, slab.face);
}

/// `row_of` says where the piece that belongs in a column's row is just now.
pub fn draw_queue(
    canvas: &mut Canvas,
    view: &BoardView,
    game: &Dots,
    row_of: impl Fn(u16, f32) -> f32,
) {
    for x in 0..game.board().size().width {
        for (above, piece) in (1u8..).zip(game.queue().column(x)) {
            let (center, side) = place(view, x, row_of(x, -f32::from(above)));
            pieces::draw(canvas, piece, center, side);
        }
    }
}

/// In the corner of each cell that would change, its next piece in small, or a ring for none.
pub fn draw_landings(canvas: &mut Canvas, view: &BoardView, game: &Dots, path: &Path) {
    let Some(sure) = CertainOutcome::of(game.view(), path, 0) else { return };
    for (cell, &piece) in sure.after.board().pieces.iter() {
        // A new prism may stay in the path's last cell, but it was not there before.
        let stays = sure.stays(cell) && !path.cells().contains(&cell);
        if stays || piece.is_none() && game.board().pieces[cell].is_none() {
            continue;
        }
        let corner = view.center(cell) + point(0.27, 0.27) * view.cell;
        canvas.disc(corner, 0.205 * view.cell, canvas.theme.card);
        match piece {
            Some(dot @ Piece::Dot(_)) => pieces::draw(canvas, dot, corner, 0.5 * view.cell),
            Some(obstacle) => pieces::draw(canvas, obstacle, corner, 0.44 * view.cell),
            None => canvas.ring(corner, 0.14 * view.cell, 1.5, canvas.theme.secondary.faded(0.6)),
        }
    }
}
