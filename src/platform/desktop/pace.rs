//! When the window draws: it sleeps until there is input or a screen wants a frame.

use std::time::Duration;

use super::clock::now;
use super::system::{Native, System};

/// Frames come no faster than this where the display does not pace them.
const FRAME_MS: f64 = 8.0;
/// After input, more usually follows; staying awake this long spares it a frame of delay.
const ALERT_MS: f64 = 120.0;
/// How often the sleeper looks at whatever cannot wake it, such as another thread's work.
const GLANCE_MS: f64 = 50.0;
const LONGEST_NAP_MS: f64 = 60_000.0;

/// Whether something other than input or the time calls for a frame.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum WakeReason {
    None,
    UnderWay,
    Done,
}

pub struct Pace {
    next_frame: f64,
    alert_until: f64,
}

impl Pace {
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

    /// Sleeps until the next frame is due, there may be input, or an errand is done.
    pub fn wait(&mut self, system: &System, errand: impl Fn() -> WakeReason) {
        loop {
            let left = self.next_frame - now();
            let nap = match errand() {
                WakeReason::None => left.min(LONGEST_NAP_MS),
                WakeReason::UnderWay => left.min(GLANCE_MS),
                WakeReason::Done => return,
            };
            if nap <= 0.0 {
                return;
            }
            if system.wait(Duration::from_secs_f64(nap / 1000.0)) {
                return self.stay_alert();
            }
        }
    }
}
