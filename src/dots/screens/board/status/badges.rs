//! A badge for each rule that differs from the usual, which is loops, no diagonals and no new prisms.

use crate::dots::screens::board::pieces;
use crate::dots::{Goal, Level, PathRules};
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
const ZIGZAG: &[Point] =
    &[point(-0.48, 0.3), point(-0.16, -0.3), point(0.16, 0.3), point(0.48, -0.3)];

/// `expected` are the rules that the player may be counting on.
pub fn badges<'a, C: 'a>(level: &Level, expected: Option<PathRules>) -> Vec<View<'a, C>> {
    let expected = expected.unwrap_or(level.path_rules());
    let no_loops = || badge(sign(OPEN_RING), msg!("dots-badge-no-loops"), expected.loops);
    let diagonals = || badge(sign(ZIGZAG), msg!("dots-badge-diagonals"), !expected.diagonals);
    let prism = level.prism_at.map(|length| {
        let prism = picture(|canvas, it| pieces::draw_goal(canvas, Goal::Prisms, it.scaled(1.15)));
        let badge = badge(prism, msg!("dots-badge-prism", length), false);
        badge.named(msg!("dots-idea-new-prisms", length))
    });
    let all = [(!level.loops).then(no_loops), level.diagonals.then(diagonals), prism];
    all.into_iter().flatten().collect()
}

fn sign<'a, C: 'a>(sign: &'static [Point]) -> View<'a, C> {
    stack([]).paint(move |canvas, square, response| {
        let line: Vec<Point> = sign.iter().map(|&at| square.center() + at * square.w).collect();
        canvas.polyline(&line, 2.0, response.ink);
    })
}

fn badge<'a, C: 'a>(sign: View<'a, C>, words: Message, is_new: bool) -> View<'a, C> {
    let both = row([sign.square(size::SMALL_ICON), label(TextStyle::Caption, words)]);
    let pill = both.gap(Space::Tight).pad(Space::Small, Space::Tight);
    let pill = pill.paint(move |canvas, rect, _| {
        canvas.fill(rect, rect.h, canvas.theme.quiet.faded(0.7));
        if is_new {
            canvas.outline(rect, rect.h, 2.5, canvas.theme.attention);
        }
    });
    pill.role(Role::Group)
}
