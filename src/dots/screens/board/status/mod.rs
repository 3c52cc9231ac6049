//! The panel beside the board: what is left to spend, the stars, the goals and the rules.

mod goals;
mod star_track;

use super::flights::Flights;
use crate::dots::{Dots, Goal, Path, PathRules};
use crate::play::has_wings;
use crate::puzzle::Millis;
use crate::puzzle::text::clock;
use crate::text::{Message, msg};
use crate::ui::widgets::{
    card, column, figure, first_that_fits, label, paragraph, row, stack, wrap,
};
use crate::ui::{
    Align, Color, Ink, Point, Role, Space, TextStyle, View, ViewContext, WindowKind, point, size,
    width,
};
use goals::Counters;

pub use star_track::Reach;

const STAR_SIZE: f32 = 24.0;

pub struct StatusPanel<'a> {
    pub game: &'a Dots,
    pub time: Millis,
    pub flights: &'a Flights,
    /// The line being drawn, whose gain is previewed.
    pub path: Option<&'a Path>,
    /// The rules that the player may be counting on. A badge that differs is pointed out.
    pub expected: Option<PathRules>,
}

impl<'a> StatusPanel<'a> {
    pub fn view<C: 'a>(self, cx: &ViewContext) -> View<'a, C> {
        let counters = Counters::new(self.game, self.flights, self.path, cx.env);
        let reach = Reach::of(self.game, self.time);
        let badges = || badges(self.game.level().path_rules(), self.expected);
        if has_wings(cx) {
            let stars = reach.map(|reach| {
                let words = paragraph(TextStyle::Caption, &reach).ink(Ink::Secondary).centered();
                column([reach.track(STAR_SIZE), words]).gap(Space::Tight)
            });
            let rules = wrap(2, badges()).gap(Space::Small).justify(Align::Center);
            let all = column([self.limits(TextStyle::Display)]).with(stars);
            let all = all.with_all([counters.list(), rules]).gap(Space::Large);
            return card(all).pad(Space::Large, Space::Large);
        }
        let top = row([self.limits(TextStyle::Title), counters.strip().grow()]).gap(Space::Small);
        let track = reach.map(|reach| reach.track(size::ICON).grow());
        let rules = wrap(3, track).with_all(badges()).gap(Space::Tight).justify(Align::Center);
        let words = reach.filter(|_| cx.window_kind() == WindowKind::Wide).map(|reach| {
            first_that_fits([label(TextStyle::Caption, &reach).ink(Ink::Secondary), stack([])])
        });
        let all = column([top, rules]).with(words).gap(Space::Tight);
        stack([card(all).pad(Space::Small, Space::Small).max_width(width::FORM)])
    }

    fn limits<C: 'a>(&self, style: TextStyle) -> View<'a, C> {
        let limit = |number: Message, caption, is_scarce| {
            let ink = if is_scarce { Ink::Danger } else { Ink::Text };
            figure(style, number, caption).ink(ink).prefer_width(size::TOUCH).ease(Space::Medium)
        };
        let moves = self.game.moves_left();
        let moves =
            moves.map(|count| limit(count.into(), msg!("dots-moves-caption", count), count <= 3));
        let seconds = self.game.seconds_left_at(self.time).map(|count| match count {
            0..100 => limit(count.into(), msg!("dots-seconds-caption", count), count <= 10),
            _ => limit(Message::verbatim(clock(count)), msg!("dots-time-caption"), false),
        });
        let mut limits: Vec<_> = moves.into_iter().chain(seconds).collect();
        if limits.is_empty() {
            let count = self.game.moves_made();
            limits.push(limit(count.into(), msg!("dots-made-caption", count), false));
        }
        if let Some(par) = self.game.level().par() {
            limits.push(limit(par.into(), msg!("riddle-par-caption"), false).ink(Ink::Secondary));
        }
        row(limits).justify(Align::Center)
    }
}

/// `19 moves left, Red: 5 of 15.`
pub fn standing(game: &Dots) -> Message {
    let moves = match (game.moves_left(), game.moves_made()) {
        (Some(count), _) => {
            msg!("spoken-figure", figure = count, caption = msg!("dots-moves-caption", count))
        }
        (None, count) => msg!("dots-moves-made", count),
    };
    let goals = game.level().goals.iter().map(|(goal, target)| {
        msg!("spoken-reading", label = goal, value = progress(game, *goal, *target))
    });
    let score = game.level().is_free_play().then(|| msg!("dots-points", count = game.score()));
    msg!("spoken-standing", facts = Message::list([moves].into_iter().chain(goals).chain(score)))
}

/// Unlike a counter, it does not wait for the dots that are flying to it.
pub fn progress(game: &Dots, goal: Goal, target: u32) -> Message {
    match goal.is_all() {
        true => msg!("dots-left", count = game.needed(goal)),
        false => msg!("spoken-done-of", done = game.achieved(goal).min(target), target),
    }
}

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
