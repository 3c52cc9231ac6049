//! The plain skin of the speed layout: grey bevelled tiles on whole pixels, with no motion.

use super::tiles::DIGITS;
use super::{BoardPainter, FINISHED, is_finished, marks};
use crate::mines::{Minesweeper, Tile};
use crate::puzzle::Cell;
use crate::ui::{BoardView, Canvas, Color, Icon, Rect, Space, rgb};

struct Palette {
    covered: Color,
    opened: Color,
    light: Color,
    shadow: Color,
    ink: Color,
    numbers: [u32; 8],
}

/// The colours that players know, with the green and the red a shade darker to be read on grey.
const LIGHT: Palette = Palette {
    covered: rgb(0xC6C6C6),
    opened: rgb(0xC6C6C6),
    light: Color::WHITE,
    shadow: rgb(0x808080),
    ink: rgb(0x000000),
    numbers: [0x0000FF, 0x007000, 0xD40000, 0x000080, 0x800000, 0x007070, 0x000000, 0x606060],
};

const DARK: Palette = Palette {
    covered: rgb(0x4C545C),
    opened: rgb(0x30363D),
    light: rgb(0x78828C),
    shadow: rgb(0x1B1F24),
    ink: rgb(0xF0F0F0),
    numbers: [0x7CC0FF, 0x6CCB6C, 0xFF7F88, 0xD9A0FF, 0xE0B040, 0x66CCCC, 0xF0F0F0, 0xA8B0B8],
};

fn palette(canvas: &Canvas) -> &'static Palette {
    if canvas.theme.is_dark { &DARK } else { &LIGHT }
}

/// At least one physical pixel, and a whole number of them.
fn whole_pixels(canvas: &Canvas, length: f32) -> f32 {
    (length * canvas.scale).floor().max(1.0) / canvas.scale
}

/// Four edges inside `rect`. The corners where the two colours would meet stay as they are.
fn draw_bevel(canvas: &mut Canvas, rect: Rect, edge: f32, top_left: Color, bottom_right: Color) {
    let (Rect { x, y, .. }, w, h) = (rect, rect.w - edge, rect.h - edge);
    canvas.fill(Rect::new(x, y, w, edge), 0.0, top_left);
    canvas.fill(Rect::new(x, y, edge, h), 0.0, top_left);
    canvas.fill(Rect::new(x + edge, y + h, w, edge), 0.0, bottom_right);
    canvas.fill(Rect::new(x + w, y + edge, edge, h), 0.0, bottom_right);
}

pub fn draw_frame(canvas: &mut Canvas, view: &BoardView) {
    let (colors, edge) = (palette(canvas), whole_pixels(canvas, Space::Tight.pixels()));
    draw_bevel(canvas, view.shown().inset(-edge), edge, colors.shadow, colors.light);
}

pub fn draw_cells(
    painter: &BoardPainter,
    canvas: &mut Canvas,
    view: &BoardView,
    game: &Minesweeper,
    sunk: &[Cell],
) {
    let (colors, side, lost) = (palette(canvas), view.cell, painter.exposed(game));
    let (line, edge) = (whole_pixels(canvas, side / 16.0), whole_pixels(canvas, side / 8.0));
    canvas.fill(view.shown(), 0.0, colors.opened);
    let draw_number = |canvas: &mut Canvas, square: Rect, number: u8, opacity| {
        if let Some(place) = usize::from(number).checked_sub(1) {
            let color = rgb(colors.numbers[place]).faded(opacity);
            canvas.mark(DIGITS[place], square.center(), (0.84 * side).round(), color);
        }
    };
    for cell in view.visible_cells() {
        let (square, tile) = (view.square(cell), game.tiles()[cell]);
        let (center, is_mine) = (square.center(), lost.is_some_and(|it| it.is_mine(cell)));
        let is_raised = match tile {
            Tile::Open(_) | Tile::Mine => false,
            Tile::Flag => true,
            Tile::Covered | Tile::Question => !is_mine && !sunk.contains(&cell),
        };
        if !is_raised {
            canvas.fill(Rect { h: line, ..square }, 0.0, colors.shadow);
            canvas.fill(Rect { w: line, ..square }, 0.0, colors.shadow);
        } else {
            if colors.covered != colors.opened {
                canvas.fill(square, 0.0, colors.covered);
            }
            draw_bevel(canvas, square, edge, colors.light, colors.shadow);
        }
        match (tile, lost) {
            (Tile::Open(number), _) => {
                let fades = canvas.env.settings.fade_numbers && is_finished(game, cell, number);
                draw_number(canvas, square, number, if fades { FINISHED } else { 1.0 });
            }
            (Tile::Mine, _) => {
                canvas.fill(square, 0.0, Color::RED);
                canvas.icon(Icon::Mine, center, 0.8 * side, colors.ink);
            }
            (Tile::Flag, Some(_)) if !is_mine => {
                canvas.fill(square.inset(edge), 0.0, Color::YELLOW);
                marks::draw_crossed_flag(canvas, center, side, 0.5, 1.0);
            }
            (Tile::Flag, _) => canvas.icon(Icon::Flag, center, 0.66 * side, colors.ink),
            _ if is_mine => canvas.icon(Icon::Mine, center, 0.8 * side, colors.ink),
            (_, Some(layout)) if painter.uncovered => {
                draw_number(canvas, square, layout.number(cell), 0.7)
            }
            (Tile::Question, _) => canvas.mark("?", center, (0.7 * side).round(), colors.ink),
            (Tile::Covered, _) => {}
        }
    }
}
