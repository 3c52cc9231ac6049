//! The mine counter, the face and the clock.

use crate::mines::{Minesweeper, Status};
use crate::puzzle::Millis;
use crate::puzzle::text::clock;
use crate::ui::{Color, Icon, Point, ROW, Rect, Style, Ui, font, point};

/// Draws all three in the middle of a row, and says whether the face was pressed.
pub fn draw(
    ui: &mut Ui,
    row: Rect,
    game: &Minesweeper,
    time: Millis,
    tense: bool,
    is_button: bool,
) -> bool {
    let mut row = row.narrowed(270.0);
    let side = (row.w - ROW) / 2.0;
    let gap = if side > 90.0 { 20.0 } else { 6.0 };
    let (mut left, mut right) = (row.cut_left(side), row.cut_right(side));
    left.cut_right(gap);
    right.cut_left(gap);

    let count = game.mines_left().to_string();
    let number = left.cut_right(font::width(&count, 22.0).min(left.w - 20.0));
    ui.text(&count, number, Style::right(22.0, ui.theme.text));
    ui.icon(Icon::Flag, left.cut_right(24.0).center(), 19.0, ui.theme.text);
    ui.text(&clock(time / 1000), right, Style::left(22.0, ui.theme.text));

    let place = row.middle(ROW, ROW);
    let response =
        if is_button { ui.control("New board", place, false) } else { Default::default() };
    ui.focus_ring(response, place, ROW / 2.0);
    let radius = if response.held { 19.0 } else { 21.0 + f32::from(response.hovered) };
    let mood = match game.status() {
        _ if tense || response.held => "pressed",
        Status::Ready => "ready",
        Status::Playing => "playing",
        Status::Won => "won",
        Status::Lost => "lost",
    };
    ui.describe("face", || mood);
    draw_face(ui, place.center(), radius, game.status(), tense || response.held);
    response.activated
}

fn draw_face(ui: &mut Ui, center: Point, radius: f32, status: Status, tense: bool) {
    let at = |x: f32, y: f32| center + point(x, y) * radius;
    let (ink, pen) = (Color::INK, radius * 0.12);
    ui.disc(center, radius, Color::YELLOW);
    for x in [-0.34, 0.34] {
        match status {
            _ if tense => ui.disc(at(x, -0.24), radius * 0.16, ink),
            Status::Lost => ui.icon(Icon::Cross, at(x, -0.22), radius * 0.5, ink),
            Status::Won => {
                ui.fill(
                    Rect::around(at(x * 1.08, -0.18), radius * 0.6, radius * 0.42),
                    radius * 0.18,
                    ink,
                );
                ui.line(at(0.0, -0.32), at(x * 2.3, -0.34), pen, ink);
            }
            _ => ui.disc(at(x, -0.22), radius * 0.13, ink),
        }
    }
    let (width, curve) = match status {
        _ if tense => return ui.ring(at(0.0, 0.38), radius * 0.22, pen, ink),
        Status::Ready => (0.44, 0.24),
        Status::Playing => (0.34, 0.12),
        Status::Won => (0.46, 0.28),
        Status::Lost => (0.36, -0.2),
    };
    let mouth = [-1.0, -0.7, -0.35, 0.0, 0.35, 0.7, 1.0f32]
        .map(|t| at(t * width, 0.4 + curve * (0.5 - t * t)));
    ui.polyline(&mouth, pen, ink);
}
