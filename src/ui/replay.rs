//! Watching a record at its real pace, for any game.

use super::{Icon, Key, Look, PlayArea, ROW, Rect, Request, Screen, Style, Ui};
use crate::puzzle::text::clock;
use crate::puzzle::{Millis, Record, Rules};

const SPEEDS: [(&str, f64); 5] =
    [("1×", 1.0), ("2×", 2.0), ("4×", 4.0), ("8×", 8.0), ("0.5×", 0.5)];
/// A still moment before the first action, so that the starting position can be seen.
const LEAD_IN: f64 = 600.0;

/// How a game shows itself when nobody is playing it.
pub trait Stage<R: Rules>: Default {
    /// The height of the status above the board, and beside it on a sideways screen.
    const STATUS_HEIGHT: [f32; 2];

    /// Starts the motion for an action that has just been played.
    fn animate(&mut self, now: f64, action: &R::Action, events: &[R::Event], state: &R);
    /// `next` is the action to come, with the milliseconds until it does.
    fn present(
        &mut self,
        ui: &mut Ui,
        area: &PlayArea,
        state: &R,
        time: Millis,
        next: Option<(f32, &R::Action)>,
    );
}

pub struct Replay<R: Rules, S> {
    record: Record<R>,
    state: R,
    stage: S,
    played: usize,
    time: f64,
    /// When the time was last advanced; none while paused.
    playing: Option<f64>,
    speed: usize,
}

impl<R: Rules, S: Stage<R>> Replay<R, S> {
    pub fn new(record: Record<R>, now: f64) -> Self {
        let state = R::start(&record.setup);
        Self {
            record,
            state,
            stage: S::default(),
            played: 0,
            time: -LEAD_IN,
            playing: Some(now),
            speed: 0,
        }
    }

    /// Shows the position after `count` actions. Only a short step forward is animated.
    fn seek(&mut self, count: usize, now: f64) {
        if count < self.played {
            (self.state, self.played, self.stage) = (R::start(&self.record.setup), 0, S::default());
        }
        let animated = count <= self.played + 4 && (self.played > 0 || count == 1);
        for next in &self.record.actions[self.played..count] {
            match self.state.play(next.at, &next.action) {
                Ok(events) if animated => {
                    self.stage.animate(now, &next.action, &events, &self.state)
                }
                _ => self.stage = S::default(),
            }
        }
        self.played = count;
    }

    fn seek_time(&mut self, time: f64, now: f64) {
        self.time = time.min(self.record.duration().into());
        let due = self.record.actions.partition_point(|next| f64::from(next.at) <= self.time);
        self.seek(due, now);
    }

    fn step(&mut self, by: isize, now: f64) {
        self.seek(self.played.saturating_add_signed(by).min(self.record.actions.len()), now);
        self.time =
            self.record.actions[..self.played].last().map_or(-LEAD_IN, |last| last.at.into());
        self.playing = None;
    }

    fn is_at_end(&self) -> bool {
        self.played == self.record.actions.len()
    }

    fn controls(&mut self, ui: &mut Ui, mut footer: Rect) {
        let now = ui.now();
        let mut row = footer.cut_bottom(ROW).narrowed(4.0 * ROW + 56.0);
        let mut timeline = footer.cut_bottom(ROW);
        let duration = f64::from(self.record.duration());
        let times = [self.time.max(0.0), duration].map(|time| clock((time / 1000.0) as u32));
        ui.text(&times[0], timeline.cut_left(48.0), Style::left(14.0, ui.theme.secondary));
        ui.text(&times[1], timeline.cut_right(48.0), Style::right(14.0, ui.theme.secondary));
        let share = ((self.time + LEAD_IN) / (duration + LEAD_IN)) as f32;
        if let Some(share) = ui.slider("Position", share, 0.05, timeline) {
            self.playing = None;
            self.seek_time(f64::from(share) * (duration + LEAD_IN) - LEAD_IN, now);
        }
        let speed = row.cut_right(ROW + 12.0);
        let [back, play, forward] = row.split(0.0);
        if ui.icon_button("Step back", Icon::Back, back, Look::Quiet) || ui.key(Key::Letter(',')) {
            self.step(-1, now);
        }
        let icon = if self.playing.is_some() { Icon::Pause } else { Icon::Play };
        if ui.icon_button("Play or pause", icon, play, Look::Accent) {
            if self.is_at_end() {
                self.seek_time(-LEAD_IN, now);
            }
            self.playing = self.playing.xor(Some(now));
        }
        if ui.icon_button("Step forward", Icon::Forward, forward, Look::Quiet)
            || ui.key(Key::Letter('.'))
        {
            self.step(1, now);
        }
        if ui.named_button("Speed", SPEEDS[self.speed].0, speed, Look::Quiet) {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
    }
}

impl<R: Rules, S: Stage<R>> Screen for Replay<R, S> {
    fn show(&mut self, ui: &mut Ui) {
        let now = ui.now();
        if let Some(since) = self.playing {
            self.seek_time(self.time + (now - since).max(0.0) * SPEEDS[self.speed].1, now);
            self.playing = (!self.is_at_end() && !ui.lost_focus()).then_some(now);
            ui.keep_awake();
        }
        let area = PlayArea::new(ui.area, S::STATUS_HEIGHT, 2.0 * ROW);
        let end = ui.title_bar("Replay", area.bar, 76.0);
        if ui.button("Save", end.middle(64.0, ROW), Look::Bare) {
            let name = format!("{}-replay.json", R::NAME);
            ui.ask(Request::SaveFile { name, bytes: self.record.to_file().into_bytes() });
        }
        let next = self.record.actions.get(self.played).filter(|_| self.playing.is_some());
        let next = next.map(|next| ((f64::from(next.at) - self.time) as f32, &next.action));
        self.stage.present(ui, &area, &self.state, self.time as Millis, next);
        self.controls(ui, area.footer.narrowed(560.0));
        ui.describe("screen", || "replay");
        ui.describe("played", || self.played);
    }
}
