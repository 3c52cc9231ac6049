//! What help draws over the board: the odds, a number's reach, and a drill's marks.

use super::tile_rect;
use crate::mines::review::percent;
use crate::mines::{Action, Position, Tile};
use crate::puzzle::{Cell, Grid};
use crate::ui::{BoardView, Canvas, Color, Icon, Point, point};

/// Sizes of a cell, in pixels.
const SMALLEST_WITH_ODDS: f32 = 14.0;
const SMALLEST_WITH_FLAG_AND_ODDS: f32 = 26.0;

/// A flag with this opacity, under a cross that has grown to this share of its size.
pub fn draw_crossed_flag(canvas: &mut Canvas, center: Point, side: f32, opacity: f32, grown: f32) {
    canvas.icon(Icon::Flag, center, 0.58 * side, Color::INK.faded(opacity));
    canvas.icon(Icon::Cross, center, 0.86 * side * grown, Color::INK);
}

/// Marks a number, and frames the cells that it counts.
pub fn draw_reach(canvas: &mut Canvas, view: &BoardView, number: Cell) {
    let (rect, radius) = tile_rect(canvas, view, number);
    let reach = view.square(number).scaled(3.0).intersection(view.rect).inset(-1.0);
    canvas.outline(rect, radius, 3.0, canvas.theme.attention);
    canvas.outline(reach, radius, 2.0, canvas.theme.attention);
}

pub fn draw_frame_around(canvas: &mut Canvas, view: &BoardView, middle: Cell, reach: u16) {
    let frame = view.square(middle).scaled((2 * reach + 1).into()).intersection(view.rect);
    canvas.outline(frame.inset(-1.0), 0.2 * view.cell, 3.0, canvas.theme.attention);
}

/// A dot on each of these cells that is still covered.
pub fn draw_targets(canvas: &mut Canvas, view: &BoardView, position: &Position, cells: &[Cell]) {
    for &cell in cells.iter().filter(|&&cell| position[cell].can_open()) {
        canvas.disc(view.center(cell), 0.14 * view.cell, canvas.theme.highlight);
    }
}

/// Each click, numbered in its order.
pub fn draw_plan(canvas: &mut Canvas, view: &BoardView, plan: &[Action]) {
    for (order, action) in (1..).zip(plan) {
        let Some(center) = action.cell().map(|cell| view.center(cell)) else { continue };
        if let Action::Flag(_) = action {
            canvas.icon(Icon::Flag, center, 0.58 * view.cell, canvas.theme.text);
        }
        canvas.ring(center, 0.46 * view.cell, 3.0, canvas.theme.attention);
        let corner = center + point(0.33, -0.33) * view.cell;
        canvas.disc(corner, 0.2 * view.cell, canvas.theme.text);
        let size = (0.28 * view.cell).round();
        canvas.mark(&format!("{order}"), corner, size, canvas.theme.background);
    }
}

/// Each covered cell's chance of a mine, in percent.
pub fn draw_odds(
    canvas: &mut Canvas,
    view: &BoardView,
    position: &Position,
    chances: &Grid<Option<f64>>,
) {
    for (cell, chance) in view.visible_cells().filter_map(|cell| Some((cell, chances[cell]?))) {
        let (rect, radius) = tile_rect(canvas, view, cell);
        let tint = canvas.theme.covered.mixed(Color::RED, 0.7 * (chance * chance.sqrt()) as f32);
        let (color, ink) =
            if chance == 0.0 { (Color::GREEN, Color::INK) } else { (tint, canvas.theme.text) };
        // A flag that the odds bear out needs no number.
        if position[cell] == Tile::Flag && chance == 1.0 {
            continue;
        }
        canvas.fill(rect, radius, color);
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
