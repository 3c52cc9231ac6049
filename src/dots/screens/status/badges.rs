//! A badge each for loops and diagonals, on or off.

use crate::dots::PathRules;
use crate::text::{Message, msg};
use crate::ui::widgets::{label, row, stack};
use crate::ui::{Color, Ink, Point, Role, Space, TextStyle, View, point, size};

/// Signs, as lines through a square with sides of 1.
const RING: &[Point] = &[
    point(-0.36, -0.36),
    point(0.36, -0.36),
    point(0.36, 0.36),
    point(-0.36, 0.36),
    point(-0.36, -0.36),
];
const OPEN_RING: &[Point] = &[
    point(0.0, -0.36),
    point(-0.36, -0.36),
    point(-0.36, 0.36),
    point(0.36, 0.36),
    point(0.36, 0.04),
];
const ZIGZAG: &[Point] =
    &[point(-0.48, 0.3), point(-0.16, -0.3), point(0.16, 0.3), point(0.48, -0.3)];
const STEPS: &[Point] =
    &[point(-0.42, 0.36), point(0.0, 0.36), point(0.0, -0.36), point(0.42, -0.36)];

pub fn badges<'a, C: 'a>(rules: PathRules, expected: Option<PathRules>) -> [View<'a, C>; 2] {
    let expected = expected.unwrap_or(rules);
    let loops = match rules.loops {
        true => (RING, msg!("dots-badge-loops")),
        false => (OPEN_RING, msg!("dots-badge-no-loops")),
    };
    let diagonals = match rules.diagonals {
        true => (ZIGZAG, msg!("dots-badge-diagonals")),
        false => (STEPS, msg!("dots-badge-straight")),
    };
    [
        badge(loops, rules.loops, expected.loops),
        badge(diagonals, rules.diagonals, expected.diagonals),
    ]
}

fn badge<'a, C: 'a>(
    (sign, words): (&'static [Point], Message),
    is_on: bool,
    was_on: bool,
) -> View<'a, C> {
    let sign = stack([]).square(size::SMALL_ICON).paint(move |canvas, square, response| {
        let line: Vec<Point> = sign.iter().map(|&at| square.center() + at * square.w).collect();
        canvas.polyline(&line, 2.0, response.ink);
    });
    let both = row([sign, label(TextStyle::Caption, words)]).gap(Space::Tight);
    let pill = both.pad(Space::Small, Space::Tight).paint(move |canvas, rect, _| {
        let theme = canvas.theme;
        let ground = if is_on { Color::GREEN.faded(0.26) } else { theme.quiet.faded(0.55) };
        canvas.fill(rect, rect.h, ground);
        if is_on != was_on {
            canvas.outline(rect, rect.h, 2.5, theme.attention);
        }
    });
    pill.ink(if is_on { Ink::Text } else { Ink::Secondary }).role(Role::Group).chosen(is_on)
}
