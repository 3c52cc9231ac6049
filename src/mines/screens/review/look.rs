//! How a moment is marked: in the same colour on the board, in the list and on the timeline.

use crate::mines::review::{Moment, MomentKind, percent};
use crate::mines::screens::board::tile_rect;
use crate::puzzle::Cell;
use crate::ui::{BoardView, Canvas, Color, Icon, Theme};

/// In a smaller cell a number cannot be read.
const LEGIBLE: f32 = 11.0;

pub fn color(kind: MomentKind, theme: &Theme) -> Color {
    match kind {
        MomentKind::Blunder => Color::RED,
        MomentKind::NeedlessGuess => Color::FLAME.mixed(Color::YELLOW, 0.35),
        MomentKind::ForcedGuess => theme.purple.mixed(Color::WHITE, 0.5),
        MomentKind::WrongFlag => theme.secondary,
        MomentKind::Stall => theme.highlight,
    }
}

/// A stall's cell needs no mark but its proof's.
pub fn mark_moment(canvas: &mut Canvas, view: &BoardView, moment: &Moment) {
    let (cell, color) = (moment.cell, color(moment.kind, canvas.theme));
    let (center, side) = (view.center(cell), view.cell);
    match (moment.kind, moment.risk.map(percent)) {
        (MomentKind::Blunder, _) => {
            highlight(canvas, view, cell, color);
            canvas.icon(Icon::Mine, center, 0.75 * side, Color::WHITE);
        }
        (MomentKind::WrongFlag, _) => {
            highlight(canvas, view, cell, Color::YELLOW);
            canvas.icon(Icon::Flag, center, 0.58 * side, Color::INK.faded(0.5));
            canvas.icon(Icon::Cross, center, 0.86 * side, Color::INK);
        }
        (_, Some(percent)) => mark_risk(canvas, view, cell, percent, color),
        (_, None) => {}
    }
}

pub fn mark_risk(canvas: &mut Canvas, view: &BoardView, cell: Cell, percent: u8, color: Color) {
    highlight(canvas, view, cell, color);
    if view.cell >= LEGIBLE {
        canvas.mark(
            &percent.to_string(),
            view.center(cell),
            (0.55 * view.cell).round(),
            Color::INK,
        );
    }
}

pub fn mark_safe(canvas: &mut Canvas, view: &BoardView, cell: Cell) {
    let (rect, radius) = tile_rect(canvas, view, cell);
    canvas.fill(rect, radius, Color::GREEN);
    canvas.icon(Icon::Check, rect.center(), 0.6 * view.cell, Color::INK);
}

/// With a halo, which finds the cell however small it is.
fn highlight(canvas: &mut Canvas, view: &BoardView, cell: Cell, color: Color) {
    let (rect, radius) = tile_rect(canvas, view, cell);
    let halo = (LEGIBLE - view.cell).max(0.0) + 3.0;
    canvas.fill(rect.inset(-halo), radius + halo, color.faded(0.4));
    canvas.fill(rect, radius, color);
}
