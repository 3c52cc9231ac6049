//! When the window draws: it sleeps until there is input or a screen wants a frame.

use std::time::Duration;

use super::clock::now;

/// Frames come no faster than this where the display does not pace them.
const FRAME_MS: f64 = 8.0;
/// After input, more usually follows; staying awake this long spares it a frame of delay.
const ALERT_MS: f64 = 120.0;
/// How often the sleeper looks at whatever cannot wake it, such as another thread's work.
const GLANCE_MS: f64 = 50.0;
const LONGEST_NAP_MS: f64 = 60_000.0;

/// Whether something other than input or the time calls for a frame.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Errand {
    None,
    UnderWay,
    Done,
}

pub struct Pace {
    next_frame: f64,
    alert_until: f64,
    #[cfg(target_os = "linux")]
    connection: Option<super::x11::Connection>,
}

impl Pace {
    pub fn new() -> Self {
        Self {
            next_frame: 0.0,
            alert_until: now() + ALERT_MS,
            #[cfg(target_os = "linux")]
            connection: super::x11::Connection::current(),
        }
    }

    pub fn stay_alert(&mut self) {
        self.alert_until = now() + ALERT_MS;
    }

    /// `wake` is when the frame that was built at `built` wants the next.
    pub fn plan(&mut self, built: f64, wake: Option<f64>) {
        let wanted = if built < self.alert_until { built } else { wake.unwrap_or(f64::INFINITY) };
        self.next_frame = wanted.max(built + FRAME_MS);
    }

    /// Sleeps until the next frame is due, there may be input, or an errand is done.
    pub fn wait(&mut self, errand: impl Fn() -> Errand) {
        loop {
            let left = self.next_frame - now();
            let nap = match errand() {
                Errand::None => left.min(LONGEST_NAP_MS),
                Errand::UnderWay => left.min(GLANCE_MS),
                Errand::Done => return,
            };
            if nap <= 0.0 {
                return;
            }
            if self.sleep(Duration::from_secs_f64(nap / 1000.0)) {
                return self.stay_alert();
            }
        }
    }

    /// Says whether there may be input. Where input cannot be waited for, it naps for a frame.
    fn sleep(&self, longest: Duration) -> bool {
        #[cfg(target_os = "linux")]
        if let Some(connection) = &self.connection {
            return connection.wait(longest);
        }
        std::thread::sleep(longest.min(Duration::from_secs_f64(FRAME_MS / 1000.0)));
        true
    }
}
