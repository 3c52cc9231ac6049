//! The parts of the panel, put together for each form of window.

use super::badges::badges;
use super::goals::Counters;
use super::star_track::Reach;
use crate::dots::screens::flights::Flights;
use crate::dots::{Dots, Path, PathRules};
use crate::play::has_wings;
use crate::puzzle::Millis;
use crate::puzzle::text::clock;
use crate::text::{Message, msg};
use crate::ui::widgets::{
    card, column, figure, first_that_fits, label, paragraph, row, stack, wrap,
};
use crate::ui::{Align, Form, Ink, Sight, Space, TextStyle, View, size, width};

pub struct Status<'a> {
    pub game: &'a Dots,
    pub time: Millis,
    pub flights: &'a Flights,
    /// The line being drawn, whose gain is previewed.
    pub path: Option<&'a Path>,
    /// The rules that the player may be counting on. A badge that differs is pointed out.
    pub expected: Option<PathRules>,
}

impl<'a> Status<'a> {
    pub fn view<C: 'a>(self, sight: &Sight) -> View<'a, C> {
        let counters = Counters::new(self.game, self.flights, self.path, sight.env);
        let reach = Reach::of(self.game, self.time);
        let badges = || badges(self.game.level().path_rules(), self.expected);
        if has_wings(sight) {
            let stars = reach.map(|reach| {
                let words = paragraph(TextStyle::Caption, &reach).ink(Ink::Secondary).centered();
                column([reach.track(size::ICON + Space::Tight.pixels()), words]).gap(Space::Tight)
            });
            let rules = wrap(2, badges()).gap(Space::Small).justify(Align::Center);
            let all = column([self.limits(TextStyle::Display)]).with(stars);
            let all = all.with_all([counters.list(), rules]).gap(Space::Large);
            return card(all).pad(Space::Large, Space::Large);
        }
        let top = row([self.limits(TextStyle::Title), counters.strip().grow()]).gap(Space::Small);
        let track = reach.map(|reach| reach.track(size::ICON).grow());
        let rules = wrap(3, track).with_all(badges()).gap(Space::Tight).justify(Align::Center);
        let words = reach.filter(|_| sight.form() == Form::Wide).map(|reach| {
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
