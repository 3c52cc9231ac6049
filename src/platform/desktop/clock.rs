//! The time and the date.

use std::sync::LazyLock;
use std::time::{Instant, SystemTime};

/// Milliseconds since it was first asked.
pub fn now() -> f64 {
    static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
    STARTED.elapsed().as_secs_f64() * 1000.0
}

pub fn seconds_since_1970() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())
}

/// Seconds that local time is ahead of UTC.
pub fn utc_offset() -> i32 {
    let now = jiff::Timestamp::try_from(SystemTime::now()).unwrap_or_default();
    jiff::tz::TimeZone::system().to_offset(now).seconds()
}

pub struct Stopwatch(Instant);

impl Stopwatch {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn millis(&self) -> u32 {
        self.0.elapsed().as_millis().try_into().unwrap_or(u32::MAX)
    }
}
