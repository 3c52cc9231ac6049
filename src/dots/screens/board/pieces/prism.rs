//! A prism, and the light that comes from it.

use crate::ui::{Canvas, Color, Point, point, rgb};

pub const RAINBOW: [Color; 6] =
    [rgb(0xFF7466), rgb(0xFFC83D), rgb(0x4FD9A6), rgb(0x55A8FF), rgb(0xA07BF5), rgb(0xFF8FCB)];

pub fn draw_prism(canvas: &mut Canvas, center: Point, side: f32) {
    let corner = |n: u8, reach: f32| center + Point::around(f32::from(n) / 6.0) * side * reach;
    let hexagon = |reach| (0..6).map(move |n| corner(n, reach));
    // Its white rim needs a glow on a dark card, and an edge on a light one.
    if canvas.theme.is_dark {
        draw_glow(canvas, center, 0.56 * side, rgb(0xD9C8FF).faded(0.6));
    } else {
        canvas.polygon(hexagon(0.445), rgb(0xA99BD6));
    }
    canvas.polygon(hexagon(0.415), Color::WHITE);
    for (n, color) in (0..).zip(RAINBOW) {
        for (reach, color) in [(0.365, color), (0.24, color.mixed(Color::WHITE, 0.45))] {
            canvas.polygon([center, corner(n, reach), corner(n + 1, reach)], color);
        }
    }
    canvas.polygon(hexagon(0.12), Color::WHITE);
    draw_twinkle(canvas, center + point(-0.17, -0.19) * side, 0.12 * side, Color::WHITE);
}

/// A star with four points.
pub fn draw_twinkle(canvas: &mut Canvas, center: Point, radius: f32, color: Color) {
    let reach = |n: u8| if n.is_multiple_of(2) { radius } else { 0.34 * radius };
    canvas.polygon((0..8).map(|n| center + Point::around(f32::from(n) / 8.0) * reach(n)), color);
}

/// Light that fades toward its edge.
pub fn draw_glow(canvas: &mut Canvas, center: Point, radius: f32, color: Color) {
    for step in 0..7u8 {
        let step = f32::from(step);
        canvas.disc(center, radius * (1.0 - 0.085 * step), color.faded(0.06 + 0.035 * step));
    }
}
