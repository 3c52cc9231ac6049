//! The pictures of dots, anchors, fire and ice. Each is sized by the side of its cell.

use crate::dots::{Color, Piece};
use crate::ui::{self, Icon, Point, Rect, Ui, point};

/// A dot's radius, as a share of its cell.
pub const RADIUS: f32 = 0.31;

pub fn paint(ui: &Ui, color: Color) -> ui::Color {
    match color {
        Color::Red => ui::Color::RED,
        Color::Yellow => ui::Color::YELLOW,
        Color::Green => ui::Color::GREEN,
        Color::Blue => ui::Color::BLUE,
        Color::Purple => ui.theme.purple,
    }
}

pub fn draw(ui: &mut Ui, piece: Piece, center: Point, side: f32) {
    match piece {
        Piece::Dot(color) => {
            ui.disc(center, side * RADIUS, paint(ui, color));
            if ui.env.settings.symbols {
                draw_symbol(ui, color, center, side * 0.3);
            }
        }
        Piece::Anchor => draw_anchor(ui, center, side),
        Piece::Fire => draw_fire(ui, center, side),
    }
}

fn draw_symbol(ui: &mut Ui, color: Color, center: Point, size: f32) {
    let (white, ink) = (ui::Color::WHITE, ui::Color::INK);
    let corners = |count: u8| {
        (0..count)
            .map(move |n| center + Point::around(f32::from(n) / f32::from(count)) * size * 0.6)
    };
    match color {
        Color::Red => ui.polygon(corners(3), white),
        Color::Yellow => ui.fill(Rect::around(center, size * 0.8, size * 0.8), size * 0.08, ink),
        Color::Green => ui.icon(Icon::Plus, center, size * 1.35, ink),
        Color::Blue => ui.ring(center, size * 0.52, size * 0.19, white),
        Color::Purple => ui.polygon(corners(4), white),
    }
}

fn draw_anchor(ui: &mut Ui, center: Point, side: f32) {
    let at = |x: f32, y: f32| center + point(x, y) * side;
    let (ink, pen) = (ui.theme.background, side * 0.055);
    ui.disc(center, side * 0.37, ui.theme.text.mixed(ui.theme.secondary, 0.35));
    ui.ring(at(0.0, -0.19), side * 0.075, pen * 0.8, ink);
    ui.line(at(0.0, -0.12), at(0.0, 0.22), pen, ink);
    ui.line(at(-0.1, -0.04), at(0.1, -0.04), pen, ink);
    let arms: Vec<Point> = (0..9u8)
        .map(|n| at(0.0, 0.02) + Point::around(0.28 + 0.055 * f32::from(n)) * side * 0.21)
        .collect();
    ui.polyline(&arms, pen, ink);
}

fn draw_fire(ui: &mut Ui, center: Point, side: f32) {
    for (scale, drop, color) in [
        (1.0, 0.0, ui::Color::FLAME),
        (0.52, 0.15, ui::Color::YELLOW.mixed(ui::Color::WHITE, 0.35)),
    ] {
        let at = |x: f32, y: f32| center + (point(x, y) * scale + point(0.0, drop)) * side;
        ui.disc(at(0.0, 0.11), side * 0.27 * scale, color);
        ui.polygon([at(0.04, -0.43), at(0.24, -0.02), at(0.0, 0.2), at(-0.15, -0.1)], color);
        ui.polygon([at(-0.25, -0.24), at(0.0, 0.0), at(-0.27, 0.12)], color);
        ui.polygon([at(0.29, -0.15), at(0.27, 0.12), at(0.05, 0.05)], color);
    }
}

/// Each layer is darker and adds a rim, so that they can be counted without colour.
pub fn draw_ice(ui: &mut Ui, layers: u8, square: Rect, opacity: f32) {
    let (ice, side) = (ui.theme.ice, square.w);
    let tile = square.inset(side * 0.03);
    ui.fill(tile, side * 0.16, ice.faded((0.16 + 0.13 * f32::from(layers)) * opacity));
    for rim in 1..layers {
        let inset = side * 0.075 * f32::from(rim - 1);
        ui.outline(tile.inset(inset), side * 0.16 - inset * 0.6, side * 0.04, ice.faded(opacity));
    }
    let glint = |x: f32, y: f32| tile.origin() + point(x, y) * side;
    ui.line(
        glint(0.13, 0.25),
        glint(0.25, 0.13),
        side * 0.035,
        ui::Color::WHITE.faded(0.7 * opacity),
    );
}
