//! Messages over whichever screen is showing.

use std::collections::VecDeque;

use crate::ui::{Env, Rect, Style, Ui, font};

#[derive(Default)]
pub struct Notices {
    waiting: VecDeque<String>,
    /// When the first of them appeared.
    since: f64,
    /// Why writing fails, for as long as that lasts.
    failure: Option<String>,
    unsaved: bool,
    refusal: Option<String>,
    banner: Rect,
}

impl Notices {
    pub fn add(&mut self, text: String, now: f64) {
        if self.waiting.is_empty() {
            self.since = now;
        }
        if !self.waiting.contains(&text) {
            self.waiting.push_back(text);
        }
    }

    /// Says why something could not be opened, in place of the last such message; or, with
    /// `None`, takes that message back.
    pub fn refuse(&mut self, refusal: Option<String>, now: f64) {
        let outdated = std::mem::replace(&mut self.refusal, refusal.clone());
        self.waiting.retain(|text| Some(text) != outdated.as_ref());
        refusal.into_iter().for_each(|text| self.add(text, now));
    }

    pub fn collect(&mut self, env: &mut Env) {
        env.store.take_notices().into_iter().for_each(|text| {
            self.add(crate::text::Catalogue::english().words(&(&text).into()), env.now)
        });
        let failure = env
            .store
            .outbox()
            .failure()
            .map(|cause| crate::text::Catalogue::english().words(&(&cause).into()));
        if let (None, Some(cause)) = (&self.failure, &failure) {
            self.add(
                format!("Progress is not being saved. {cause} Settings can still export it."),
                env.now,
            );
        }
        self.unsaved = failure.is_some() || !env.store.is_all_readable();
        self.failure = failure;
    }

    /// Takes a strip from the screen for as long as saving fails, and lets a tap close a message.
    pub fn reserve(&mut self, ui: &mut Ui) {
        self.banner = ui.area.cut_bottom(if self.unsaved { 20.0 } else { 0.0 });
        let Some(text) = self.waiting.front() else { return };
        let reading_time = 1800.0 + 60.0 * text.len().min(300) as f64;
        if ui.take_press(place(ui, text)) || !ui.until(self.since + reading_time) {
            self.waiting.pop_front();
            self.since = ui.now();
            ui.keep_awake();
        }
    }

    pub fn show(&self, ui: &mut Ui) {
        let theme = ui.theme;
        if self.unsaved {
            ui.fill(self.banner, 0.0, theme.danger);
            ui.text(
                "Progress is not being saved",
                self.banner,
                Style::center(13.0, theme.background),
            );
        }
        if let Some(text) = self.waiting.front() {
            let card = place(ui, text);
            ui.fill(card, 16.0, theme.text);
            ui.beneath(true, |ui| ui.paragraph(text, card.pad(16.0, 10.0), style(ui)));
        }
        ui.describe("notices", || &self.waiting);
    }
}

fn style(ui: &Ui) -> Style {
    Style::center(15.0, ui.theme.background)
}

fn place(ui: &Ui, text: &str) -> Rect {
    let mut room = ui.area.inset(8.0).narrowed((font::width(text, 15.0) + 36.0).min(560.0));
    // The way back stays in reach.
    room.cut_top(if room.x < ui.area.x + 60.0 { 48.0 } else { 0.0 });
    room.cut_top((style(ui).height(text, room.w - 32.0) + 24.0).min(room.h / 2.0))
}
