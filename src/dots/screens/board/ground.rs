//! What lies beneath the pieces: the slab, its empty cells, its diagonal guides, ice and flowers.

use super::motion::{BLOOMING, Motion};
use super::pieces;
use crate::dots::{Board, CellSet, Color, Dots, Floor};
use crate::puzzle::Cell;
use crate::scenery::Slab;
use crate::ui::{BoardView, Canvas, Rect};

/// It glows in the colour that the loop being drawn would sweep.
pub fn draw_slab(canvas: &mut Canvas, view: &BoardView, board: &Board, swept: Option<Color>) {
    let ground = board.ground();
    let glow = swept.map(|color| pieces::paint(canvas, color));
    Slab::current(canvas).draw_glowing(canvas, view, |cell| ground.contains(cell), glow);
}

/// `buds` are the cells that the path being drawn would plant.
pub fn draw(canvas: &mut Canvas, view: &BoardView, game: &Dots, motion: &Motion, buds: CellSet) {
    let board = game.board();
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
        canvas.disc(view.center(cell), 0.05 * view.cell, canvas.theme.secondary.faded(0.25));
    }
    if game.level().diagonals {
        draw_guides(canvas, view, board);
    }
}

/// `growth` is that of the cell's flowers, if it has any. Ice lies inside their bed.
pub fn draw_floor(canvas: &mut Canvas, square: Rect, ice: u8, growth: Option<f32>) {
    if let Some(growth) = growth {
        pieces::draw_bed(canvas, square, growth);
    }
    if ice > 0 {
        pieces::draw_ice(canvas, ice, square.scaled(1.0 - 0.13 * growth.unwrap_or(0.0)));
    }
    if let Some(growth) = growth {
        pieces::draw_blossoms(canvas, square, growth);
    }
}

fn draw_guides(canvas: &mut Canvas, view: &BoardView, board: &Board) {
    let (ground, faint) = (board.ground(), canvas.theme.secondary.faded(0.4));
    let width = (view.cell * 0.03).max(1.2);
    for cell in ground.cells() {
        let others = [(1, 1), (-1, 1)].into_iter().filter_map(|step| board.size().step(cell, step));
        for other in others.filter(|&other| ground.contains(other)) {
            let [from, to] = [cell, other].map(|cell| view.center(cell));
            canvas.line(from.toward(to, 0.39), from.toward(to, 0.61), width, faint);
        }
    }
}
