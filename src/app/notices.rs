//! Messages over whichever screen is showing, and a banner for as long as saving fails.

use std::collections::VecDeque;
use std::convert::Infallible;

use crate::text::{Message, msg};
use crate::ui::widgets::{column, label, paragraph, spacer, stack};
use crate::ui::{
    Align, Env, Ink, Input, Picture, Rect, Role, Space, TextStyle, View, radius, size, width,
};

const BANNER_HEIGHT: f32 = 20.0;
/// How often storage is asked whether it is running low, in milliseconds.
const ROOM_CHECK: f64 = 2000.0;

#[derive(Default)]
pub struct Notices {
    waiting: VecDeque<Message>,
    /// When the first of them appeared.
    since: f64,
    /// Where it was last drawn.
    shown_at: Option<Rect>,
    /// The latest message that something could not be opened.
    refusal: Option<Message>,
    writing_fails: bool,
    unsaved: bool,
    next_room_check: f64,
}

impl Notices {
    pub fn waiting(&self) -> impl Iterator<Item = &Message> {
        self.waiting.iter()
    }

    pub fn add(&mut self, message: Message, now: f64) {
        if self.waiting.is_empty() {
            self.since = now;
        }
        if !self.waiting.contains(&message) {
            self.waiting.push_back(message);
        }
    }

    /// Says why something could not be opened, in place of the last such message.
    pub fn refuse(&mut self, why: Message, now: f64) {
        self.take_back_refusal();
        self.refusal = Some(why.clone());
        self.add(why, now);
    }

    pub fn take_back_refusal(&mut self) {
        let outdated = self.refusal.take();
        self.waiting.retain(|message| Some(message) != outdated.as_ref());
    }

    /// Takes in what the store has to say, and drops a message that has been up long enough.
    pub fn collect(&mut self, env: &mut Env) {
        for notice in env.store.take_notices() {
            self.add((&notice).into(), env.now);
        }
        if env.now >= self.next_room_check {
            self.next_room_check = env.now + ROOM_CHECK;
            let was_low = std::mem::replace(&mut env.is_storage_low, env.store.outbox().is_low());
            if env.is_storage_low && !was_low {
                self.add(msg!("store-low-notice"), env.now);
            }
        }
        let failure = env.store.outbox().failure();
        if let Some(cause) = failure.as_ref().filter(|_| !self.writing_fails) {
            self.add(
                Message::sentences([msg!("unsaved"), cause.into(), msg!("unsaved-advice")]),
                env.now,
            );
        }
        self.writing_fails = failure.is_some();
        self.unsaved = self.writing_fails || !env.store.is_all_readable();
        if self.ends_at(env).is_some_and(|end| env.now >= end) {
            self.next(env.now);
        }
    }

    fn ends_at(&self, env: &Env) -> Option<f64> {
        let letters = env.catalogue.words(self.waiting.front()?).chars().count();
        Some(self.since + 1800.0 + 60.0 * letters.min(300) as f64)
    }

    fn next(&mut self, now: f64) {
        self.waiting.pop_front();
        self.since = now;
        self.shown_at = None;
    }

    /// A tap closes a message. Says whether this input was one.
    pub fn dismiss(&mut self, input: Input, now: f64) -> bool {
        let tapped = matches!((input, self.shown_at), (Input::Down(_, at, _), Some(card)) if card.contains(at));
        if tapped {
            self.next(now);
        }
        tapped
    }

    /// What is left of the window for the screen.
    pub fn leave_room(&self, area: Rect) -> Rect {
        Rect { h: area.h - if self.unsaved { BANNER_HEIGHT } else { 0.0 }, ..area }
    }

    /// With when the picture next changes.
    pub fn paint(&mut self, env: &Env, area: Rect, scale: f32) -> (Picture, Option<f64>) {
        let picture = Picture::of(self.view(area), env, area, scale);
        let card = picture.root.all().find(|node| node.role == Role::Alert);
        self.shown_at = card.map(|card| card.rect);
        (picture, self.ends_at(env))
    }

    fn view(&self, area: Rect) -> View<'_, Infallible> {
        let message = self.waiting.front().map(|message| {
            let card = stack([paragraph(TextStyle::Detail, message.clone())])
                .pad(Space::Large, Space::Medium);
            let card =
                card.paint(|canvas, rect, _| canvas.fill(rect, radius::CARD, canvas.theme.text));
            let card = card.max_width(width::FORM).max_height(area.h / 2.0).role(Role::Alert);
            // On a narrow screen it stands below the bar, so that the way back stays in reach.
            let is_narrow = area.w < width::FORM + 2.0 * size::BAR;
            let above = stack([]).height(if is_narrow { size::TOUCH } else { 0.0 });
            column([above, card]).align(Align::Center).pad(Space::Small, Space::Small)
        });
        let banner = self.unsaved.then(|| {
            let words =
                stack([label(TextStyle::Caption, msg!("unsaved-banner"))]).height(BANNER_HEIGHT);
            words.paint(|canvas, rect, _| canvas.fill(rect, 0.0, canvas.theme.danger))
        });
        column(message).with(spacer()).with(banner).centered().ink(Ink::Inverse)
    }
}
