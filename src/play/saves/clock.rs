//! A game's own clock, which runs only while it is being played.

use crate::puzzle::Millis;

#[derive(Clone, Copy)]
pub struct Clock {
    banked: Millis,
    running_since: Option<f64>,
}

impl Clock {
    pub fn stopped_at(time: Millis) -> Self {
        Self { banked: time, running_since: None }
    }

    pub fn read(self, now: f64) -> Millis {
        self.banked.saturating_add(self.running_since.map_or(0, |since| (now - since) as Millis))
    }

    /// Moves on to this time, if it is behind.
    pub fn reach(&mut self, time: Millis, now: f64) {
        self.banked = self.banked.saturating_add(time.saturating_sub(self.read(now)));
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn start(&mut self, now: f64) {
        self.running_since.get_or_insert(now);
    }
}
