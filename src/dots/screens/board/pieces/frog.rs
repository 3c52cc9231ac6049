//! The frog, its lily pad, and fireflies.

use super::prism::draw_glow;
use crate::ui::{Canvas, Color, Point, point, rgb};

const SKIN: Color = rgb(0x6CC23F);
const LEGS: Color = rgb(0x4FA531);
const EDGE: Color = rgb(0x24591F);

/// An oval's middle, its two radii and its colour. One off the centre line is drawn on both sides.
type Oval = (Point, Point, Color);

/// These have an edge, which sets the frog off from a green dot.
const BODY: [Oval; 5] = [
    (point(0.31, 0.23), point(0.14, 0.16), LEGS),
    (point(0.36, 0.37), point(0.12, 0.05), LEGS),
    (point(0.0, 0.17), point(0.28, 0.23), SKIN),
    (point(0.0, -0.07), point(0.39, 0.23), SKIN),
    (point(0.21, -0.27), point(0.155, 0.155), SKIN),
];
const MARKINGS: [Oval; 6] = [
    (point(0.0, 0.265), point(0.17, 0.13), rgb(0xEEF7C4)),
    (point(0.17, 0.37), point(0.085, 0.05), LEGS),
    (point(0.285, -0.01), point(0.06, 0.042), rgb(0xF7A79B)),
    (point(0.21, -0.27), point(0.115, 0.115), Color::WHITE),
    (point(0.195, -0.26), point(0.07, 0.075), Color::INK),
    (point(0.215, -0.29), point(0.025, 0.025), Color::WHITE),
];

#[derive(Clone, Copy, Default)]
pub struct Pose {
    /// Above 0 in a leap, and below 0 as it lands.
    pub stretch: f32,
    /// For the place where it would land.
    pub is_ghost: bool,
}

/// It fills a square of this side.
pub fn draw_frog(canvas: &mut Canvas, center: Point, side: f32) {
    draw_posed_frog(canvas, center, side, Pose::default());
}

pub fn draw_posed_frog(canvas: &mut Canvas, center: Point, side: f32, pose: Pose) {
    const CORNERS: u8 = 24;
    let scale = point(1.0 - 0.6 * pose.stretch, 1.0 + pose.stretch) * side;
    let at = |it: Point| center + point(it.x * scale.x, it.y * scale.y);
    // A ghost is pale, not clear, or its parts would show through each other.
    let paleness = if pose.is_ghost { 0.5 } else { 0.0 };
    let edges = BODY.map(|(middle, radii, _)| (middle, radii + point(0.025, 0.025), EDGE));
    for (middle, radii, color) in edges.into_iter().chain(BODY).chain(MARKINGS) {
        for &x in &[middle.x, -middle.x][..1 + usize::from(middle.x != 0.0)] {
            let rim = (0..CORNERS).map(|n| Point::around(f32::from(n) / f32::from(CORNERS)));
            let rim = rim.map(|it| at(point(x + it.x * radii.x, middle.y + it.y * radii.y)));
            canvas.polygon(rim, color.mixed(Color::WHITE, paleness));
        }
    }
    let smile = [-0.18, -0.12, -0.045, 0.045, 0.12, 0.18].map(|x| at(point(x, 0.04 - 2.6 * x * x)));
    canvas.polyline(&smile, 0.04 * side, EDGE.mixed(Color::WHITE, paleness));
}

/// It shows which cell is the frog's, since the frog sits high enough to leave the piece in sight.
pub fn draw_lily_pad(canvas: &mut Canvas, center: Point, side: f32) {
    let [rim, leaf] =
        if canvas.theme.is_dark { [0x5AA566, 0x27573A] } else { [0x62B35A, 0xB4E2A0] };
    for (radius, notch, hex) in [(0.49, 0.02, rim), (0.455, 0.033, leaf)] {
        let turn = |n: u8| 0.625 + notch + (1.0 - 2.0 * notch) * f32::from(n) / 32.0;
        let edge = (0..=32).map(|n| center + Point::around(turn(n)) * radius * side);
        canvas.polygon(edge.chain([center]), rgb(hex));
    }
}

/// Its glow fills a square of this side.
pub fn draw_firefly(canvas: &mut Canvas, center: Point, side: f32) {
    let at = |x: f32, y: f32| center + point(x, y) * side;
    let (shell, amber) = (rgb(0x40332E), rgb(0xE08E0B));
    let feelers = if canvas.theme.is_dark { Color::WHITE } else { shell };
    draw_glow(canvas, at(0.0, 0.04), 0.56 * side, rgb(0xFFD83D));
    canvas.line(at(0.0, 0.08), at(0.0, 0.17), 0.33 * side, amber);
    canvas.line(at(0.0, 0.08), at(0.0, 0.17), 0.26 * side, rgb(0xFFF7A1));
    for x in [-1.0, 1.0] {
        canvas.line(at(0.04 * x, -0.26), at(0.11 * x, -0.38), 0.03 * side, feelers);
        for (width, color) in [(0.21, shell.faded(0.55)), (0.165, Color::WHITE)] {
            canvas.line(at(0.12 * x, -0.08), at(0.27 * x, 0.0), width * side, color);
        }
    }
    canvas.line(at(0.0, -0.1), at(0.0, -0.05), 0.21 * side, shell);
    canvas.disc(at(0.0, -0.21), 0.095 * side, shell);
}
