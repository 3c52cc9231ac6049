//! What lies beneath the pieces: the board's holes and empty cells, its diagonal guides, ice and flowers.

use super::motion::{BLOOMING, Motion};
use super::pieces;
use crate::dots::{Board, CellSet, Dots, Floor};
use crate::puzzle::Cell;
use crate::ui::{BoardView, Canvas, Rect};

/// `buds` are the cells that the path being drawn would plant.
pub fn draw(canvas: &mut Canvas, view: &BoardView, game: &Dots, motion: &Motion, buds: CellSet) {
    let board = game.board();
    draw_holes(canvas, view, board);
    for cell in board.size().cells() {
        let growth = match motion.blooms.iter().find(|&&(own, _)| own == cell) {
            Some(&(_, opens)) => Some(canvas.progress(opens, BLOOMING)),
            None if board.flowers.contains(cell) => Some(1.0),
            None => buds.contains(cell).then_some(0.0),
        };
        draw_floor(canvas, view.square(cell), board.ice(cell), growth);
    }
    motion.ride.draw_lily_pad(canvas, view, board);
    let is_empty = |&cell: &Cell| board.pieces[cell].is_none() && board.floors[cell] != Floor::Hole;
    for cell in board.size().cells().filter(is_empty) {
        canvas.disc(view.center(cell), 0.05 * view.cell, canvas.theme.quiet);
    }
    if game.level().diagonals {
        draw_guides(canvas, view, board);
    }
}

/// `growth` is that of the cell's flowers, if it has any.
fn draw_floor(canvas: &mut Canvas, square: Rect, ice: u8, growth: Option<f32>) {
    let mut pane = square;
    if let Some(growth) = growth {
        pieces::draw_bed(canvas, square, growth);
        // Ice lies inside the bed, on an opaque ground, so that neither tints the other.
        pane = square.scaled(1.0 - 0.13 * growth);
        if ice > 0 {
            let frost = canvas.theme.card.mixed(canvas.theme.ice, 0.18).faded(growth);
            canvas.fill(pane.inset(0.01 * pane.w), 0.17 * pane.w, frost);
        }
    }
    if ice > 0 {
        pieces::draw_ice(canvas, ice, pane, 1.0);
    }
    if let Some(growth) = growth {
        pieces::draw_blossoms(canvas, square, growth);
    }
}

/// Each pair of cells that are one of these steps apart, and both holes or both not.
fn pairs(
    board: &Board,
    steps: &'static [(i32, i32)],
    holes: bool,
) -> impl Iterator<Item = [Cell; 2]> {
    let size = board.size();
    let from =
        move |cell| steps.iter().filter_map(move |&step| Some([cell, size.step(cell, step)?]));
    let is_wanted = move |&cell: &Cell| (board.floors[cell] == Floor::Hole) == holes;
    size.cells().flat_map(from).filter(move |pair| pair.iter().all(is_wanted))
}

/// Holes that touch run together, as one stone.
fn draw_holes(canvas: &mut Canvas, view: &BoardView, board: &Board) {
    let (stone, side) = (canvas.theme.card.mixed(canvas.theme.quiet, 0.7), 0.86 * view.cell);
    let is_hole = |cell: Cell| board.floors[cell] == Floor::Hole;
    let radius = 0.24 * side;
    for cell in board.size().cells().filter(|&cell| is_hole(cell)) {
        canvas.fill(Rect::around(view.center(cell), side, side), radius, stone);
    }
    // A join spans the gap and the round corners at either side of it.
    let span = |is_gap| if is_gap { view.cell - side + 2.0 * radius } else { side };
    for [from, to] in pairs(board, &[(1, 0), (0, 1), (1, 1)], true) {
        if is_hole(Cell::new(from.x, to.y)) && is_hole(Cell::new(to.x, from.y)) {
            let [from, to] = [from, to].map(|cell| view.center(cell));
            let join =
                Rect::around(from.toward(to, 0.5), span(from.x != to.x), span(from.y != to.y));
            canvas.fill(join, 0.0, stone);
        }
    }
}

fn draw_guides(canvas: &mut Canvas, view: &BoardView, board: &Board) {
    let faint = canvas.theme.card.mixed(canvas.theme.secondary, 0.32);
    let width = (view.cell * 0.03).max(1.2);
    for pair in pairs(board, &[(1, 1), (-1, 1)], false) {
        let [from, to] = pair.map(|cell| view.center(cell));
        canvas.line(from.toward(to, 0.39), from.toward(to, 0.61), width, faint);
    }
}
