//! All that the screens know of each piece: its picture, sized by the side of its cell, and its words.

mod boulder;
mod flowers;
mod frog;
mod prism;
mod words;

use crate::dots::{Color, Goal, Piece};
use crate::ui::{self, Canvas, Icon, Point, Rect, Theme, point};
use boulder::draw_boulder;
use prism::draw_prism;

pub use boulder::{draw_cracks, draw_rubble};
pub use flowers::{PINK, draw_bed, draw_blossoms, draw_flower};
pub use frog::{Pose, draw_firefly, draw_frog, draw_lily_pad, draw_posed_frog};
pub use prism::{RAINBOW, draw_twinkle};
pub use words::{advice, amount, goal_caption};

/// A dot's radius, as a share of its cell.
pub const RADIUS: f32 = 0.31;

pub fn paint(canvas: &Canvas, color: Color) -> ui::Color {
    paint_in(canvas.theme, color)
}

/// A prism, or a path of nothing else, has no colour.
pub fn paint_or_plain(canvas: &Canvas, color: Option<Color>) -> ui::Color {
    color.map_or(canvas.theme.secondary, |color| paint(canvas, color))
}

fn paint_in(theme: &Theme, color: Color) -> ui::Color {
    match color {
        Color::Red => ui::Color::RED,
        Color::Yellow => ui::Color::YELLOW,
        Color::Green => ui::Color::GREEN,
        Color::Blue => ui::Color::BLUE,
        Color::Purple => theme.purple,
    }
}

pub fn draw(canvas: &mut Canvas, piece: Piece, center: Point, side: f32) {
    match piece {
        Piece::Dot(color) => {
            canvas.disc(center, side * RADIUS, paint(canvas, color));
            if canvas.env.settings.symbols {
                draw_symbol(canvas, color, center, side * 0.3);
            }
        }
        Piece::Anchor => draw_anchor(canvas, center, side),
        Piece::Fire => draw_fire(canvas, center, side),
        Piece::Prism => draw_prism(canvas, center, side),
        Piece::Boulder(length) => {
            draw_boulder(canvas, center, side);
            canvas.mark(&length.to_string(), center, 0.46 * side, ui::Color::WHITE);
        }
    }
}

/// The broken ring around a dot whose colour never refills.
pub fn draw_scarcity(canvas: &mut Canvas, color: Color, center: Point, side: f32) {
    const BEADS: u8 = 12;
    for bead in 0..BEADS {
        let away = Point::around(f32::from(bead) / f32::from(BEADS)) * side * (RADIUS + 0.085);
        canvas.disc(center + away, side * 0.033, paint(canvas, color));
    }
}

/// The colour of a goal's bar.
pub fn goal_paint(theme: &Theme, goal: Goal) -> ui::Color {
    match goal {
        Goal::Score | Goal::Dots | Goal::Flowers | Goal::Fireflies => ui::Color::GREEN,
        Goal::Ice => theme.ice,
        Goal::Color(color) => paint_in(theme, color),
        Goal::Anchors | Goal::Boulders => theme.secondary,
        Goal::Prisms => theme.purple,
        Goal::Fire => ui::Color::FLAME,
    }
}

/// A goal's picture, which fills its square.
pub fn draw_goal(canvas: &mut Canvas, goal: Goal, square: Rect) {
    let (center, side) = (square.center(), square.h);
    match goal {
        Goal::Score => {
            for (x, height) in [(-0.26, 0.2), (0.0, 0.42), (0.26, 0.64)] {
                let foot = center + point(x, 0.3) * side;
                canvas.line(foot, foot - point(0.0, height * side), 0.19 * side, ui::Color::GREEN);
            }
        }
        Goal::Dots => {
            for (corner, color) in (0u8..4).zip(Color::ALL) {
                let away = Point::around(0.125 + f32::from(corner) / 4.0) * 0.3 * side;
                canvas.disc(center + away, 0.19 * side, paint(canvas, color));
            }
        }
        Goal::Ice => draw_ice(canvas, 2, Rect::around(center, 0.8 * side, 0.8 * side)),
        Goal::Color(color) => draw(canvas, Piece::Dot(color), center, 1.2 * side),
        Goal::Anchors => draw_anchor(canvas, center, 1.05 * side),
        Goal::Fire => draw_fire(canvas, center, 1.05 * side),
        Goal::Flowers => draw_flower(canvas, center, side),
        Goal::Boulders => draw_boulder(canvas, center, 1.05 * side),
        Goal::Prisms => draw_prism(canvas, center, 1.1 * side),
        Goal::Fireflies => draw_firefly(canvas, center, 1.15 * side),
    }
}

fn draw_symbol(canvas: &mut Canvas, color: Color, center: Point, size: f32) {
    let (white, ink) = (ui::Color::WHITE, ui::Color::INK);
    let corners = |count: u8| {
        (0..count)
            .map(move |n| center + Point::around(f32::from(n) / f32::from(count)) * size * 0.6)
    };
    match color {
        Color::Red => canvas.polygon(corners(3), white),
        Color::Yellow => {
            canvas.fill(Rect::around(center, size * 0.8, size * 0.8), size * 0.08, ink)
        }
        Color::Green => canvas.icon(Icon::Plus, center, size * 1.35, ink),
        Color::Blue => canvas.ring(center, size * 0.52, size * 0.19, white),
        Color::Purple => canvas.polygon(corners(4), white),
    }
}

fn draw_anchor(canvas: &mut Canvas, center: Point, side: f32) {
    let at = |x: f32, y: f32| center + point(x, y) * side;
    let (ink, pen) = (canvas.theme.background, side * 0.055);
    canvas.disc(center, side * 0.37, canvas.theme.text.mixed(canvas.theme.secondary, 0.35));
    canvas.ring(at(0.0, -0.19), side * 0.075, pen * 0.8, ink);
    canvas.line(at(0.0, -0.12), at(0.0, 0.22), pen, ink);
    canvas.line(at(-0.1, -0.04), at(0.1, -0.04), pen, ink);
    let arms: Vec<Point> = (0..9u8)
        .map(|n| at(0.0, 0.02) + Point::around(0.28 + 0.055 * f32::from(n)) * side * 0.21)
        .collect();
    canvas.polyline(&arms, pen, ink);
}

fn draw_fire(canvas: &mut Canvas, center: Point, side: f32) {
    for (scale, drop, color) in [
        (1.0, 0.0, ui::Color::FLAME),
        (0.52, 0.15, ui::Color::YELLOW.mixed(ui::Color::WHITE, 0.35)),
    ] {
        let at = |x: f32, y: f32| center + (point(x, y) * scale + point(0.0, drop)) * side;
        canvas.disc(at(0.0, 0.11), side * 0.27 * scale, color);
        canvas.polygon([at(0.04, -0.43), at(0.24, -0.02), at(0.0, 0.2), at(-0.15, -0.1)], color);
        canvas.polygon([at(-0.25, -0.24), at(0.0, 0.0), at(-0.27, 0.12)], color);
        canvas.polygon([at(0.29, -0.15), at(0.27, 0.12), at(0.05, 0.05)], color);
    }
}

/// Each layer is bluer and adds a rim, so that they can be counted without colour. It is opaque, so
/// that neither a check nor a flower bed tints it.
pub fn draw_ice(canvas: &mut Canvas, layers: u8, square: Rect) {
    let (ice, side) = (canvas.theme.ice, square.w);
    let tile = square.inset(side * 0.03);
    let depth = if canvas.theme.is_dark { 0.16 } else { 0.32 } + 0.1 * f32::from(layers);
    canvas.fill(tile, side * 0.16, canvas.theme.card.mixed(ice, depth));
    for rim in 1..layers {
        let inset = side * 0.075 * f32::from(rim - 1);
        let radius = side * 0.16 - inset * 0.6;
        canvas.outline(tile.inset(inset), radius, side * 0.04, ice);
    }
    let glint = |x: f32, y: f32| tile.origin() + point(x, y) * side;
    let white = ui::Color::WHITE.faded(0.7);
    canvas.line(glint(0.13, 0.25), glint(0.25, 0.13), side * 0.035, white);
}
