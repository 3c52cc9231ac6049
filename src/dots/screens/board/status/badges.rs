//! A badge for each rule that differs from the usual. That is no diagonals and no new prisms, with
//! loops in a level and none in a riddle.

use crate::dots::screens::board::pieces;
use crate::dots::{Goal, Level};
use crate::text::{Message, msg};
use crate::ui::widgets::{label, picture, row, stack};
use crate::ui::{Point, Role, Space, TextStyle, View, point, size};

/// Signs, as lines through a square with sides of 1.
const OPEN_RING: &[Point] = &[
    point(0.0, -0.36),
    point(-0.36, -0.36),
    point(-0.36, 0.36),
    point(0.36, 0.36),
    point(0.36, 0.04),
];
const RING: &[Point] = &[
    point(-0.36, -0.36),
    point(-0.36, 0.36),
    point(0.36, 0.36),
    point(0.36, -0.36),
    point(-0.36, -0.36),
];
const ZIGZAG: &[Point] =
    &[point(-0.48, 0.3), point(-0.16, -0.3), point(0.16, 0.3), point(0.48, -0.3)];

/// Only a player who `knows_loops` would miss them.
pub fn badges<'a, C: 'a>(level: &Level, knows_loops: bool) -> Vec<View<'a, C>> {
    let loops = match (level.loops, level.is_riddle()) {
        (true, true) => Some(badge(sign(RING), msg!("dots-badge-loops"))),
        (false, false) if knows_loops => Some(badge(sign(OPEN_RING), msg!("dots-badge-no-loops"))),
        _ => None,
    };
    let diagonals = level.diagonals.then(|| badge(sign(ZIGZAG), msg!("dots-badge-diagonals")));
    let prism = level.prism_at.map(|length| {
        let prism = picture(|canvas, it| pieces::draw_goal(canvas, Goal::Prisms, it.scaled(1.15)));
        let badge = badge(prism, msg!("dots-badge-prism", length));
        badge.named(msg!("dots-idea-new-prisms", length))
    });
    [loops, diagonals, prism].into_iter().flatten().collect()
}

fn sign<'a, C: 'a>(sign: &'static [Point]) -> View<'a, C> {
    stack([]).paint(move |canvas, square, response| {
        let line: Vec<Point> = sign.iter().map(|&at| square.center() + at * square.w).collect();
        canvas.polyline(&line, 2.0, response.ink);
    })
}

fn badge<'a, C: 'a>(sign: View<'a, C>, words: Message) -> View<'a, C> {
    let both = row([sign.square(size::SMALL_ICON), label(TextStyle::Caption, words)]);
    let pill = both.gap(Space::Tight).pad(Space::Small, Space::Tight);
    let pill =
        pill.paint(|canvas, rect, _| canvas.fill(rect, rect.h, canvas.theme.quiet.faded(0.7)));
    pill.role(Role::Group)
}
