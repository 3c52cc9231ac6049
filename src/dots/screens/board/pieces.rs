//! All that the screens know of each piece: its picture, sized by the side of its cell, and its words.

use crate::dots::{Color, Goal, Piece};
use crate::text::{Message, msg};
use crate::ui::{self, Canvas, Icon, Point, Rect, Theme, point};

/// A dot's radius, as a share of its cell.
pub const RADIUS: f32 = 0.31;

pub fn paint(canvas: &Canvas, color: Color) -> ui::Color {
    paint_in(canvas.theme, color)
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
            canvas.mark(&length.to_string(), center, 0.42 * side, ui::Color::WHITE);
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

/// What the help screen says of it, if it is an obstacle.
pub fn lesson(piece: Piece) -> Option<Message> {
    match piece {
        Piece::Dot(_) => None,
        Piece::Anchor => Some(msg!("dots-guide-anchor")),
        Piece::Fire => Some(msg!("dots-guide-fire")),
        Piece::Prism => Some(msg!("dots-guide-prism")),
        Piece::Boulder(5) => Some(msg!("dots-guide-boulder")),
        Piece::Boulder(_) => None,
    }
}

/// What the editor says of its brush.
pub fn advice(piece: Piece) -> Message {
    match piece {
        Piece::Dot(_) => msg!("editor-advice-dot"),
        Piece::Anchor => msg!("editor-advice-anchor"),
        Piece::Fire => msg!("editor-advice-fire"),
        Piece::Prism => msg!("editor-advice-prism"),
        Piece::Boulder(_) => msg!("editor-advice-boulder"),
    }
}

/// So much of a goal, as in `3 anchors`.
pub fn amount(goal: Goal, count: u32) -> Message {
    match goal {
        Goal::Score => msg!("dots-points", count),
        Goal::Dots => msg!("riddle-amount-dots", count),
        Goal::Ice => msg!("dots-amount-ice", count),
        Goal::Color(color) => {
            msg!("dots-amount-dots", count, color = Message::verbatim(color.key()))
        }
        Goal::Anchors => msg!("dots-amount-anchors", count),
        Goal::Fire => msg!("dots-amount-fires", count),
        Goal::Flowers => msg!("dots-amount-flowers", count),
        Goal::Boulders => msg!("dots-amount-boulders", count),
        Goal::Prisms => msg!("dots-amount-prisms", count),
        Goal::Fireflies => msg!("dots-amount-fireflies", count),
    }
}

/// The caption of a goal in the editor.
pub fn goal_caption(goal: Goal) -> Message {
    match goal {
        Goal::Fire => msg!("editor-all-fire"),
        Goal::Boulders => msg!("editor-all-boulders"),
        Goal::Fireflies => msg!("editor-all-fireflies"),
        Goal::Dots => msg!("riddle-clear-all"),
        _ => (&goal).into(),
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
        Goal::Ice => draw_ice(canvas, 2, Rect::around(center, 0.8 * side, 0.8 * side), 1.0),
        Goal::Color(color) => draw(canvas, Piece::Dot(color), center, 1.2 * side),
        Goal::Anchors => draw_anchor(canvas, center, 1.05 * side),
        Goal::Fire => draw_fire(canvas, center, 1.05 * side),
        Goal::Flowers => draw_flower(canvas, center, side),
        Goal::Boulders => draw_boulder(canvas, center, 1.05 * side),
        Goal::Prisms => draw_prism(canvas, center, 1.1 * side),
        Goal::Fireflies => draw_firefly(canvas, center, side),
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

/// Each layer is darker and adds a rim, so that they can be counted without colour.
pub fn draw_ice(canvas: &mut Canvas, layers: u8, square: Rect, opacity: f32) {
    let (ice, side) = (canvas.theme.ice, square.w);
    let tile = square.inset(side * 0.03);
    canvas.fill(tile, side * 0.16, ice.faded((0.16 + 0.13 * f32::from(layers)) * opacity));
    for rim in 1..layers {
        let inset = side * 0.075 * f32::from(rim - 1);
        let radius = side * 0.16 - inset * 0.6;
        canvas.outline(tile.inset(inset), radius, side * 0.04, ice.faded(opacity));
    }
    let glint = |x: f32, y: f32| tile.origin() + point(x, y) * side;
    let white = ui::Color::WHITE.faded(0.7 * opacity);
    canvas.line(glint(0.13, 0.25), glint(0.25, 0.13), side * 0.035, white);
}

fn draw_prism(canvas: &mut Canvas, center: Point, side: f32) {
    let corner = |n: u8, reach: f32| center + Point::around(f32::from(n) / 6.0) * side * reach;
    canvas.polygon((0..6).map(|n| corner(n, 0.4)), ui::Color::WHITE);
    for (n, color) in (0..6).zip(Color::ALL.into_iter().cycle()) {
        let paint = paint(canvas, color).mixed(ui::Color::WHITE, 0.3);
        canvas.polygon([center, corner(n, 0.35), corner(n + 1, 0.35)], paint);
    }
    canvas.polygon((0..6).map(|n| corner(n, 0.15)), ui::Color::WHITE);
}

fn draw_boulder(canvas: &mut Canvas, center: Point, side: f32) {
    let corners = (0..7u8).map(|n| center + Point::around(0.03 + f32::from(n) / 7.0) * side * 0.43);
    canvas.polygon(corners, ui::Color::INK.mixed(ui::Color::WHITE, 0.35));
}

/// It fills a square of this side.
pub fn draw_flower(canvas: &mut Canvas, center: Point, side: f32) {
    for petal in 0..5u8 {
        let at = center + Point::around(f32::from(petal) / 5.0) * side * 0.26;
        canvas.disc(at, side * 0.2, ui::Color::RED.mixed(ui::Color::WHITE, 0.5));
    }
    canvas.disc(center, side * 0.16, ui::Color::YELLOW);
}

/// Its glow fills a square of this side.
pub fn draw_firefly(canvas: &mut Canvas, center: Point, side: f32) {
    canvas.disc(center, side * 0.48, ui::Color::YELLOW.faded(0.35));
    canvas.disc(center + point(0.0, 0.12) * side, side * 0.2, ui::Color::YELLOW);
    canvas.disc(center - point(0.0, 0.1) * side, side * 0.15, ui::Color::INK);
}

/// It fills a square of this side.
pub fn draw_frog(canvas: &mut Canvas, center: Point, side: f32) {
    let green = ui::Color::GREEN.mixed(ui::Color::INK, 0.25);
    canvas.disc(center + point(0.0, 0.1) * side, side * 0.36, green);
    for x in [-0.2, 0.2] {
        let eye = center + point(x, -0.22) * side;
        canvas.disc(eye, side * 0.17, green);
        canvas.disc(eye, side * 0.11, ui::Color::WHITE);
        canvas.disc(eye, side * 0.06, ui::Color::INK);
    }
}
