//! When the window draws: it sleeps until there is input or a screen wants a frame.

use std::time::Duration;

use super::clock::now;
use super::system::{Native, System};

/// Frames come no faster than this where the display does not pace them.
const FRAME_MS: f64 = 8.0;
/// More input usually follows input, and staying awake this long saves it a frame of delay.
const ALERT_MS: f64 = 120.0;
/// How often to check on work that cannot interrupt the sleep, such as another thread's.
const POLL_MS: f64 = 50.0;
const LONGEST_SLEEP_MS: f64 = 60_000.0;

/// The state of background work, such as a save, that needs a frame when it is done.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum WakeReason {
    None,
    Pending,
    Done,
}

pub struct FramePacer {
    next_frame: f64,
    alert_until: f64,
}

impl FramePacer {
    pub fn new() -> Self {
        Self { next_frame: 0.0, alert_until: now() + ALERT_MS }
    }

    pub fn stay_alert(&mut self) {
        self.alert_until = now() + ALERT_MS;
    }

    /// `wake` is when the frame that was built at `built` wants the next.
    pub fn plan(&mut self, built: f64, wake: Option<f64>) {
        let wanted = if built < self.alert_until { built } else { wake.unwrap_or(f64::INFINITY) };
        self.next_frame = wanted.clamp(built + FRAME_MS, built + System::LONGEST_REST_MS);
    }

    /// Sleeps until the next frame is due, there may be input, or background work is done.
    pub fn wait(&mut self, system: &System, wake_reason: impl Fn() -> WakeReason) {
        loop {
            let left = self.next_frame - now();
            let sleep = match wake_reason() {
                WakeReason::None => left.min(LONGEST_SLEEP_MS),
                WakeReason::Pending => left.min(POLL_MS),
                WakeReason::Done => return,
            };
            if sleep <= 0.0 {
                return;
            }
            if system.wait(Duration::from_secs_f64(sleep / 1000.0)) {
                return self.stay_alert();
            }
        }
    }
}
