//! The cards above the board: what is left to spend, and how far each goal has come.

use super::pieces;
use crate::dots::{Dots, Goal, Path, Piece};
use crate::puzzle::Millis;
use crate::puzzle::text::{clock, grouped};
use crate::ui::{Color, Icon, PlayArea, Point, Rect, Style, Ui, font, point};

pub const HEIGHT: [f32; 2] = [82.0, 154.0];

/// `path` is the line being drawn, whose gain is previewed.
pub fn draw(ui: &mut Ui, area: &PlayArea, game: &Dots, time: Millis, path: Option<&Path>) {
    if !ui.is_painting() {
        return;
    }
    let mut row = area.status.narrowed(520.0);
    let moves = game
        .moves_left()
        .map(|left| (left.to_string(), if left == 1 { "move" } else { "moves" }, left <= 3));
    let seconds = game.seconds_left_at(time).map(|left| match left {
        0..100 => (left.to_string(), "seconds", left <= 10),
        _ => (clock(left), "left", false),
    });
    let mut limits: Vec<_> = moves.into_iter().chain(seconds).collect();
    if limits.is_empty() {
        limits.push((game.moves_made().to_string(), "moves", false));
    }
    let card = if area.sideways {
        row.row(row.h / 2.0 - 3.0, 6.0)
    } else {
        let each = if row.w < 340.0 { 60.0 } else { 74.0 };
        let card = row.cut_left(each * limits.len() as f32 + 12.0);
        row.cut_left(8.0);
        card
    };
    ui.card(card);
    let inside = card.middle(card.w - 12.0, 50.0);
    for ((figure, caption, scarce), mut place) in
        limits.iter().zip(inside.columns(limits.len(), 0.0))
    {
        let ink = if *scarce { ui.theme.danger } else { ui.theme.text };
        ui.text(
            figure,
            place.cut_top(33.0),
            Style::center(if figure.len() > 4 { 22.0 } else { 30.0 }, ink),
        );
        ui.text(caption, place, Style::center(13.0, ui.theme.secondary));
    }
    ui.card(row);
    draw_goals(ui, row.pad(10.0, 0.0), game, path);
}

fn draw_goals(ui: &mut Ui, mut room: Rect, game: &Dots, path: Option<&Path>) {
    let level = game.level();
    let counted: Vec<(Goal, u32)> =
        level.goals.iter().copied().filter(|&(goal, _)| goal != Goal::Score).collect();
    let sweep = path.map(|path| path.sweep(game.board()));
    let (target, coming) =
        (level.target(Goal::Score), sweep.as_ref().map_or(0, |sweep| sweep.points));
    if counted.is_empty() {
        return draw_score(
            ui,
            room.middle(room.w - 12.0, 46.0),
            game.score(),
            target,
            coming,
            24.0,
        );
    }
    room = room.middle(room.w, 70.0);
    let strip = room.cut_bottom(if target > 0 { 22.0 } else { 16.0 });
    room.cut_bottom(4.0);
    draw_score(ui, strip.pad(6.0, 0.0), game.score(), target, coming, 13.0);
    for (&(goal, target), place) in counted.iter().zip(room.columns(counted.len(), 2.0)) {
        let needed = game.needed(goal);
        let figure = match goal {
            Goal::Remove(Piece::Fire) => format!("{needed} left"),
            _ => format!("{}/{target}", target - needed),
        };
        let ink = if needed == 0 { ui.theme.secondary } else { ui.theme.text };
        let beside = font::width(&format!("{target}/{target}"), 19.0).max(48.0) + 36.0;
        let (icon, side, words, style) = if place.w >= beside {
            let mut place = place.narrowed(beside);
            (place.cut_left(34.0), 40.0, place, Style::left(19.0, ink))
        } else {
            let mut place = place;
            (place.cut_top(place.h - 17.0), 34.0, place, Style::center(14.0, ink))
        };
        draw_goal_icon(ui, goal, icon.center(), side);
        if needed == 0 {
            let badge = icon.center() + point(6.0, 7.0);
            ui.disc(badge, 8.0, ui.theme.text);
            ui.icon(Icon::Check, badge, 10.0, ui.theme.card);
        }
        ui.text(&figure, words, style);
    }
}

pub fn draw_goal_icon(ui: &mut Ui, goal: Goal, center: Point, side: f32) {
    match goal {
        Goal::Remove(Piece::Dot(color)) => pieces::draw(ui, Piece::Dot(color), center, side),
        Goal::Ice => pieces::draw_ice(ui, 2, Rect::around(center, side * 0.66, side * 0.66), 1.0),
        Goal::Remove(Piece::Anchor) => pieces::draw(ui, Piece::Anchor, center, side * 0.92),
        Goal::Remove(Piece::Fire) => pieces::draw(ui, Piece::Fire, center, side * 0.85),
        Goal::Score => ui.icon(Icon::Star, center, side * 0.6, Color::YELLOW),
    }
}

/// The score, over a bar toward its target if there is one.
fn draw_score(ui: &mut Ui, mut room: Rect, score: u32, target: u32, coming: u32, size: f32) {
    let theme = ui.theme;
    if target == 0 {
        let ink = if size > 16.0 { theme.text } else { theme.secondary };
        return ui.text(&format!("{} points", grouped(score)), room, Style::center(size, ink));
    }
    let bar = room.cut_bottom(size * 0.4);
    room.cut_bottom(size * 0.15);
    let (goal, small) = (format!("of {}", grouped(target)), size.min(14.0));
    ui.text(
        &goal,
        room.cut_right(font::width(&goal, small) + 4.0),
        Style::right(small, theme.secondary),
    );
    ui.text(&grouped(score), room, Style::left(size, theme.text));
    ui.fill(bar, bar.h, theme.quiet);
    for (points, color) in
        [(score.saturating_add(coming), Color::GREEN.faded(0.4)), (score, Color::GREEN)]
    {
        if points > 0 {
            let w = (bar.w * points as f32 / target as f32).max(bar.h).min(bar.w);
            ui.fill(Rect { w, ..bar }, bar.h, color);
        }
    }
}
