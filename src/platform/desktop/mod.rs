//! The desktop: a window, the disk and the clock.

mod audio;
mod disk;
mod events;
pub mod files;
#[cfg(target_os = "linux")]
mod library;
#[cfg(target_os = "linux")]
mod patch;
mod probe;
mod requests;
mod watch;
mod window;
#[cfg(target_os = "linux")]
mod x11;

use std::hash::{BuildHasher, RandomState};
use std::time::{Instant, SystemTime};

pub use disk::open_store;
pub use window::{Launch, run};

/// A number that differs on every call, from the system's source of chance.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(std::process::id())
}

pub fn seconds_since_1970() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())
}

/// Seconds that local time is ahead of UTC.
pub fn utc_offset() -> i32 {
    let now = jiff::Timestamp::try_from(SystemTime::now()).unwrap_or_default();
    jiff::tz::TimeZone::system().to_offset(now).seconds()
}

/// Why no window can open, if none can.
pub fn check_display() -> Result<(), String> {
    #[cfg(target_os = "linux")]
    x11::check_display()?;
    Ok(())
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
