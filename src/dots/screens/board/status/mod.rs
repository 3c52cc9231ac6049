//! The panel beside the board: what is left to spend, the stars, the goals and the rules.

mod badges;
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
use crate::ui::{Align, Ink, Space, TextStyle, View, ViewContext, WindowKind, size, width};
use badges::badges;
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
        let badges = badges(self.game.level(), self.expected);
        if has_wings(cx) {
            let stars = reach.map(|reach| {
                let words = paragraph(TextStyle::Caption, &reach).ink(Ink::Secondary).centered();
                column([reach.track(STAR_SIZE), words]).gap(Space::Tight)
            });
            let rules = (!badges.is_empty())
                .then(|| wrap(2, badges).gap(Space::Small).justify(Align::Center));
            let all = column([self.limits(TextStyle::Display)]).with(stars);
            let all = all.with_all([counters.list()]).with(rules).gap(Space::Large);
            return card(all).pad(Space::Large, Space::Large);
        }
        let top = row([self.limits(TextStyle::Title), counters.strip().grow()]).gap(Space::Small);
        let track = reach.map(|reach| reach.track(size::ICON).grow());
        let rules = (track.is_some() || !badges.is_empty())
            .then(|| wrap(4, track).with_all(badges).gap(Space::Tight).justify(Align::Center));
        let words = reach.filter(|_| cx.window_kind() == WindowKind::Wide).map(|reach| {
            first_that_fits([label(TextStyle::Caption, &reach).ink(Ink::Secondary), stack([])])
        });
        let all = column([top]).with(rules).with(words).gap(Space::Tight);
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
