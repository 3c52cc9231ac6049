//! The panel beside the board: what is left to spend, the stars, the goals and the rules.

mod badges;
mod goals;
mod reach;

use super::flights::Flights;
use crate::dots::{Dots, Goal, Path};
use crate::play::has_wings;
use crate::puzzle::Millis;
use crate::puzzle::text::clock;
use crate::text::{Message, msg};
use crate::ui::widgets::{card, column, figure, row, stack, wrap};
use crate::ui::{Align, Ink, Space, TextStyle, View, ViewContext, WindowKind, size, width};
use badges::badges;
use goals::Counters;

pub use reach::Reach;

const SMALL_STAR: f32 = 18.0;
/// A strip has room for the stars at its end after this many goals. A limit or a score is as wide
/// as two.
const MOST_BESIDE_STARS: usize = 5;

pub struct StatusPanel<'a> {
    pub game: &'a Dots,
    pub time: Millis,
    pub flights: &'a Flights,
    /// The line being drawn, whose gain is previewed.
    pub path: Option<&'a Path>,
    pub knows_loops: bool,
}

impl<'a> StatusPanel<'a> {
    pub fn view<C: 'a>(self, cx: &ViewContext) -> View<'a, C> {
        let counters = Counters::new(self.game, self.flights, self.path, cx.env);
        let reach = Reach::of(self.game, self.time);
        let badges = badges(self.game.level(), self.knows_loops);
        let caption = |style| reach?.caption(style, self.game.level().is_riddle());
        let stars = |side, style| reach.map(|it| [it.row(side)].into_iter().chain(caption(style)));
        if has_wings(cx) {
            let stars = stars(size::ICON, TextStyle::Detail)
                .map(|both| row(both).gap(Space::Small).justify(Align::Center));
            let rules = (!badges.is_empty())
                .then(|| wrap(2, badges).gap(Space::Small).justify(Align::Center));
            let limits = row(self.limits(TextStyle::Display)).justify(Align::Center);
            let all = column([limits, counters.list()]).with(stars).with(rules);
            return card(all.gap(Space::Large)).pad(Space::Large, Space::Large);
        }
        let limits = self.limits(TextStyle::Title);
        let level = self.game.level();
        let filled =
            2 * limits.len() + level.goals.len() + usize::from(level.has_goal(Goal::Score));
        // Beside the board, the strip has only half of the window.
        let is_cramped = cx.window_kind() == WindowKind::Sideways && cx.area.w < width::PAGE;
        let (beside, below) = match filled {
            ..=MOST_BESIDE_STARS if !is_cramped => (stars(SMALL_STAR, TextStyle::Caption), None),
            _ => (None, stars(SMALL_STAR, TextStyle::Caption)),
        };
        let beside = beside.map(|both| column(both).align(Align::Center).ease(Space::Small));
        // On the narrowest screens the caption gives way to a second badge.
        let parts = if badges.len() > 1 && cx.area.w < width::DIALOG { 1 } else { 2 };
        let below = below.map(|both| row(both.take(parts)).gap(Space::Tight));
        let top =
            row([row(limits), counters.strip(is_cramped).grow()]).with(beside).gap(Space::Small);
        let rest = (below.is_some() || !badges.is_empty())
            .then(|| wrap(4, below).with_all(badges).gap(Space::Tight).justify(Align::Center));
        let all = column([top]).with(rest).gap(Space::Tight);
        stack([card(all).pad(Space::Small, Space::Small).max_width(width::FORM)])
    }

    fn limits<C: 'a>(&self, style: TextStyle) -> Vec<View<'a, C>> {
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
        limits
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
