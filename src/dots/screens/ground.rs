//! What lies beneath the pieces: the board's shape, its diagonal guides and its ice.

use super::pieces;
use crate::dots::{Board, Dots, Floor};
use crate::puzzle::Cell;
use crate::ui::{BoardView, Canvas, Rect};

pub fn draw(canvas: &mut Canvas, view: &BoardView, game: &Dots) {
    let board = game.board();
    if board.floors.values().contains(&Floor::Hole) {
        draw_shape(canvas, view, board);
    }
    for cell in board.size().cells().filter(|&cell| board.ice(cell) > 0) {
        pieces::draw_ice(canvas, board.ice(cell), view.square(cell), 1.0);
    }
    if game.level().diagonals {
        draw_guides(canvas, view, board);
    }
}

/// Each pair of cells of ground that are one of these steps apart.
fn pairs(board: &Board, steps: [(i32, i32); 2]) -> impl Iterator<Item = [Cell; 2]> {
    let size = board.size();
    let from =
        move |cell| steps.into_iter().filter_map(move |step| Some([cell, size.step(cell, step)?]));
    size.cells()
        .flat_map(from)
        .filter(|pair| pair.iter().all(|&cell| board.floors[cell] != Floor::Hole))
}

fn draw_shape(canvas: &mut Canvas, view: &BoardView, board: &Board) {
    let tint = canvas.theme.card.mixed(canvas.theme.quiet, 0.45);
    for cell in board.size().cells().filter(|&cell| board.floors[cell] != Floor::Hole) {
        canvas.fill(view.square(cell), view.cell * 0.3, tint);
    }
    for [cell, next] in pairs(board, [(1, 0), (0, 1)]) {
        let between = view.center(cell).toward(view.center(next), 0.5);
        canvas.fill(Rect::around(between, view.cell, view.cell), 0.0, tint);
    }
}

fn draw_guides(canvas: &mut Canvas, view: &BoardView, board: &Board) {
    let faint = canvas.theme.card.mixed(canvas.theme.secondary, 0.32);
    for pair in pairs(board, [(1, 1), (-1, 1)]) {
        let [from, to] = pair.map(|cell| view.center(cell));
        canvas.line(
            from.toward(to, 0.39),
            from.toward(to, 0.61),
            (view.cell * 0.03).max(1.2),
            faint,
        );
    }
}
