//! Blossoms, and the green bed of a cell that is in flower.

use crate::ui::paint::easing::{ease_out, pop};
use crate::ui::{Canvas, Color, Fill, Point, Rect, point, rgb};

pub const PINK: Color = rgb(0xF58BAE);
const LEAF: Color = rgb(0x6DB552);

/// It fills a square of this side.
pub fn draw_flower(canvas: &mut Canvas, center: Point, side: f32) {
    draw_blossom(canvas, center, side, 0.0, PINK);
}

fn draw_blossom(canvas: &mut Canvas, center: Point, side: f32, turn: f32, petals: Color) {
    for petal in 0..5u8 {
        let at = center + Point::around(turn + f32::from(petal) / 5.0) * side * 0.29;
        canvas.disc(at, side * 0.195, petals);
    }
    canvas.disc(center, side * 0.22, petals.mixed(Color::WHITE, 0.55));
    canvas.disc(center, side * 0.14, Color::YELLOW);
}

/// `growth` is 0 for a cell that a path would plant, and 1 for one in full flower.
pub fn draw_bed(canvas: &mut Canvas, square: Rect, growth: f32) {
    let grass = if canvas.theme.is_dark { [0x35603A, 0x2A5033] } else { [0xD0EBAC, 0xBBE093] };
    let [top, foot] = grass.map(|hex| rgb(hex).faded(0.55 + 0.45 * ease_out(growth)));
    canvas.fill(square.inset(square.w * 0.03), square.w * 0.16, Fill::Fade { top, foot });
}

/// In two corners of a bed, where no piece hides them. They begin as buds, and turn as they open.
pub fn draw_blossoms(canvas: &mut Canvas, square: Rect, growth: f32) {
    let at = |x: f32, y: f32| square.center() + point(x, y) * square.w;
    let size = 0.6 + 0.4 * pop(growth) + 0.6 * (growth * (1.0 - growth));
    let (side, turn) = (square.w * size, 0.3 * ease_out(growth));
    for leaf in [point(-0.2, 0.065), point(0.065, -0.2)] {
        let stalk = at(0.33, 0.33);
        canvas.line(stalk + leaf * side * 0.6, stalk + leaf * side, side * 0.075, LEAF);
    }
    draw_blossom(canvas, at(0.33, 0.33), 0.31 * side, turn, PINK);
    draw_blossom(canvas, at(-0.33, -0.33), 0.27 * side, -turn, Color::WHITE);
}
