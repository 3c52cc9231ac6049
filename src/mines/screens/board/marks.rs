//! What is drawn over a board: the cursor, the odds, a number's reach, and a drill's marks. Tiles
//! come in many colours, so each mark brings a ground or a casing of its own.

use super::{tile_rect, tiles};
use crate::mines::review::percent;
use crate::mines::{Action, Position, Tile};
use crate::puzzle::{Cell, Grid};
use crate::ui::{BoardState, BoardView, Canvas, Color, Icon, Point, Rect, Theme, point};

/// Sizes of a cell, in pixels.
const SMALLEST_WITH_ODDS: f32 = 14.0;
const SMALLEST_WITH_FLAG_AND_ODDS: f32 = 26.0;

/// Opacities: of the card's colour over the tiles that a hint outlines, and of its pen over that.
pub const VEIL: f32 = 0.62;
pub const TINT: f32 = 0.1;

/// A flag with this opacity, under a cross that has grown to this share of its size.
pub fn draw_crossed_flag(canvas: &mut Canvas, center: Point, side: f32, opacity: f32, grown: f32) {
    canvas.icon(Icon::Flag, center, 0.58 * side, Color::INK.faded(opacity));
    canvas.icon(Icon::Cross, center, 0.86 * side * grown, Color::INK);
}

/// An outline in a casing.
pub fn draw_outline(canvas: &mut Canvas, rect: Rect, radius: f32, color: Color) {
    canvas.outline(rect.inset(-1.5), radius + 1.5, 6.0, canvas.theme.card);
    canvas.outline(rect, radius, 3.0, color);
}

pub fn draw_ring(canvas: &mut Canvas, view: &BoardView, cell: Cell) {
    draw_outline(canvas, view.square(cell).scaled(0.9), view.cell, canvas.theme.highlight);
}

/// The keyboard's cursor is four corners, since rings and frames belong to hints.
pub fn draw_cursor(canvas: &mut Canvas, board: &BoardState) {
    let Some(cell) = board.cursor else { return };
    let (center, side) = (board.view.center(cell), board.view.cell);
    let pen = (0.07 * side).clamp(2.5, 4.0);
    for (width, color) in [(pen + 3.0, canvas.theme.card), (pen, canvas.theme.text)] {
        for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
            let corner = [(0.25, 0.47), (0.47, 0.47), (0.47, 0.25)];
            let corner = corner.map(|(across, down)| center + point(x * across, y * down) * side);
            canvas.polyline(&corner, width, color);
        }
    }
}

/// The disc and the sign of a cell that is known to be a mine, or to be safe.
pub fn verdict_colors(theme: &Theme, is_mine: bool) -> (Color, Color) {
    (if is_mine { theme.danger } else { theme.gain }, theme.card)
}

/// The tile under a verdict's disc.
pub fn verdict_ground(theme: &Theme, disc: Color) -> Color {
    theme.card.mixed(disc, 0.26)
}

/// `size` is a share of the cell.
pub fn draw_verdict(canvas: &mut Canvas, view: &BoardView, cell: Cell, is_mine: bool, size: f32) {
    let (center, across) = (view.center(cell) - point(0.0, 0.03 * view.cell), size * view.cell);
    let (disc, ink) = verdict_colors(canvas.theme, is_mine);
    let (icon, share) = if is_mine { (Icon::Mine, 0.7) } else { (Icon::Check, 0.62) };
    canvas.disc(center, 0.5 * across, disc);
    canvas.icon(icon, center, share * across, ink);
}

/// Frames the cells within `reach` of one.
pub fn draw_frame_around(canvas: &mut Canvas, view: &BoardView, middle: Cell, reach: u16) {
    let frame = view.square(middle).scaled((2 * reach + 1).into()).intersection(view.rect);
    draw_outline(canvas, frame.inset(-1.0), 0.2 * view.cell, canvas.theme.highlight);
}

/// A dot on each of these cells that is still covered.
pub fn draw_targets(canvas: &mut Canvas, view: &BoardView, position: &Position, cells: &[Cell]) {
    for &cell in cells.iter().filter(|&&cell| position[cell].can_open()) {
        canvas.disc(view.center(cell), 0.2 * view.cell, canvas.theme.card);
        canvas.disc(view.center(cell), 0.13 * view.cell, canvas.theme.highlight);
    }
}

/// Each click, numbered in its order.
pub fn draw_plan(canvas: &mut Canvas, view: &BoardView, plan: &[Action]) {
    for (order, action) in (1..).zip(plan) {
        let Some(cell) = action.cell() else { continue };
        if let Action::Flag(_) = action {
            tiles::draw_flag(canvas, view, cell, 1.0, 0.0);
        }
        draw_ring(canvas, view, cell);
        let corner = view.center(cell) + point(0.33, -0.33) * view.cell;
        canvas.disc(corner, 0.2 * view.cell, canvas.theme.text);
        let size = (0.28 * view.cell).round();
        canvas.mark(&format!("{order}"), corner, size, canvas.theme.background);
    }
}

/// The tile and the figure for a chance of a mine.
pub fn odds_colors(theme: &Theme, chance: f64) -> (Color, Color) {
    if chance == 0.0 {
        return (Color::GREEN, Color::INK);
    }
    let most = if theme.is_dark { 0.7 } else { 0.6 };
    (theme.covered.mixed(Color::RED, most * (chance * chance.sqrt()) as f32), theme.text)
}

/// Each covered cell's chance of a mine, in percent.
pub fn draw_odds(
    canvas: &mut Canvas,
    view: &BoardView,
    position: &Position,
    chances: &Grid<Option<f64>>,
) {
    for (cell, chance) in view.visible_cells().filter_map(|cell| Some((cell, chances[cell]?))) {
        let (rect, _) = tile_rect(canvas, view, cell);
        let (color, ink) = odds_colors(canvas.theme, chance);
        // A flag that the odds bear out needs no number.
        if position[cell] == Tile::Flag && chance == 1.0 {
            continue;
        }
        tiles::draw_raised(canvas, view, cell, color);
        if position[cell] == Tile::Flag {
            // A small cell has room for the flag or the number, not both.
            if view.cell < SMALLEST_WITH_FLAG_AND_ODDS {
                canvas.icon(Icon::Flag, rect.center(), view.cell * 0.6, ink);
                continue;
            }
            let corner = rect.origin().toward(rect.center(), 0.45);
            canvas.icon(Icon::Flag, corner, view.cell * 0.34, ink);
        }
        if view.cell >= SMALLEST_WITH_ODDS {
            let size = (view.cell * 0.42).round();
            canvas.mark(&percent(chance).to_string(), rect.center(), size, ink);
        }
    }
}
