//! A counter for each goal, with what the line being drawn would add to it.

use super::progress;
use crate::dots::coach::CertainOutcome;
use crate::dots::screens::board::flights::Flights;
use crate::dots::screens::board::pieces;
use crate::dots::{Dots, Goal, Path};
use crate::text::{Message, msg};
use crate::ui::widgets::{column, label, meter, picture, row, stack, wrap};
use crate::ui::{Align, Color, Env, Icon, Ink, Space, TextStyle, View, point, size};

/// With more goals than this, the strip's counters are small.
const ROOMY: usize = 2;

pub struct Counters<'a> {
    game: &'a Dots,
    flights: &'a Flights,
    each: Vec<Counter>,
}

#[derive(Clone, Copy)]
struct Counter {
    goal: Goal,
    done: u32,
    target: u32,
    coming: u32,
    color: Color,
}

impl Counter {
    fn count(self) -> Message {
        match self.goal.is_all() {
            true => msg!("dots-left", count = self.target - self.done),
            false => msg!("done-of", done = self.done, target = self.target),
        }
    }

    fn gain(self) -> Option<Message> {
        let gain = if self.goal.is_all() {
            msg!("dots-fewer", count = self.coming)
        } else {
            msg!("dots-gain", points = self.coming)
        };
        (self.coming > 0).then_some(gain)
    }

    fn meter<'a, C: 'a>(self) -> View<'a, C> {
        let share = |count: u32| count as f32 / self.target.max(1) as f32;
        meter(share(self.done), share(self.done + self.coming), self.color)
    }

    fn ink(self) -> Ink {
        if self.done == self.target { Ink::Secondary } else { Ink::Text }
    }
}

impl<'a> Counters<'a> {
    pub fn new(game: &'a Dots, flights: &'a Flights, path: Option<&Path>, env: &Env) -> Self {
        let outcome = path.and_then(|path| CertainOutcome::of(game.view(), path, 0));
        let counter = |&(goal, target): &(Goal, u32)| {
            let (achieved, needed) = (game.achieved(goal), game.needed(goal));
            let target = if goal.is_all() { achieved + needed } else { target };
            Counter {
                goal,
                done: achieved.saturating_sub(flights.on_the_way(goal, env)).min(target),
                target,
                coming: outcome.as_ref().map_or(0, |sure| sure.toward(goal).min(needed)),
                color: pieces::goal_paint(env.theme(), goal),
            }
        };
        Self { game, flights, each: game.level().goals.iter().map(counter).collect() }
    }

    /// One under another, for a panel.
    pub fn list<C: 'a>(&self) -> View<'a, C> {
        column(self.each.iter().map(|&it| self.line(it))).with(self.score()).gap(Space::Medium)
    }

    fn line<C: 'a>(&self, counter: Counter) -> View<'a, C> {
        let gain = counter.gain().map(|gain| label(TextStyle::Detail, gain).ink(Ink::Gain));
        let style =
            if counter.goal == Goal::Score { TextStyle::Detail } else { TextStyle::Heading };
        let figures = row([label(style, counter.count()).grow()]).with(gain).gap(Space::Tight);
        let bar = column([figures, counter.meter()]).gap(Space::Tight).grow();
        let both = row([self.icon(counter, size::PIECE), bar]).gap(Space::Small);
        self.named(both.ink(counter.ink()), counter)
    }

    /// Side by side, over or beside the board. A gain takes the place of its count, so nothing moves.
    pub fn strip<C: 'a>(&self, is_cramped: bool) -> View<'a, C> {
        let is_crowded = self.each.len() > ROOMY;
        let style = if is_crowded { TextStyle::Caption } else { TextStyle::Body };
        let cell = |&counter: &Counter| {
            let count = label(style, counter.count());
            let figures = match counter.gain() {
                Some(gain) => {
                    stack([count.ink(Ink::Clear).covered(true), label(style, gain).ink(Ink::Gain)])
                }
                None => count,
            };
            let both = [self.icon(counter, size::ICON), figures.centered()];
            let both = if is_crowded { column(both) } else { row(both).gap(Space::Tight) };
            let all = column([both.justify(Align::Center), counter.meter()]);
            self.named(all.gap(Space::Tight).grow().ink(counter.ink()), counter)
        };
        match self.each[..] {
            [] => column(self.score()).justify(Align::Center),
            [only] if only.goal != Goal::Score && !is_cramped => self.line(only),
            _ => wrap(self.each.len(), self.each.iter().map(cell))
                .gap(Space::Small)
                .align(Align::End),
        }
    }

    fn named<C: 'a>(
        &self,
        view: View<'a, C>,
        Counter { goal, target, .. }: Counter,
    ) -> View<'a, C> {
        view.named((&goal).into()).value(progress(self.game, goal, target))
    }

    /// Free play has no goals, and counts only points.
    fn score<C: 'a>(&self) -> Option<View<'a, C>> {
        let points = msg!("dots-points", count = self.game.score());
        self.game.level().is_free_play().then(|| label(TextStyle::Title, points).centered())
    }

    fn icon<C: 'a>(&self, Counter { goal, done, target, .. }: Counter, side: f32) -> View<'a, C> {
        let (level, flights) = (self.game.level(), self.flights);
        let drawn = picture(move |canvas, square| {
            flights.aim(goal, square.center());
            let square = square.scaled(1.0 + 0.3 * flights.jolt(goal, canvas));
            pieces::draw_goal(canvas, goal, square);
            if let Goal::Color(color) = goal
                && level.never_refills(color)
            {
                pieces::draw_scarcity(canvas, color, square.center(), 1.2 * square.h);
            }
            if done == target {
                let badge = square.center() + point(0.2, 0.2) * square.h;
                canvas.disc(badge, 0.3 * square.h, canvas.theme.text);
                canvas.icon(Icon::Check, badge, 0.36 * square.h, canvas.theme.card);
            }
        });
        drawn.square(side)
    }
}
