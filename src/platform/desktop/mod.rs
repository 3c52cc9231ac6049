//! The desktop: a window, the disk and the clock.

mod disk;
mod events;
pub mod files;
mod window;
#[cfg(target_os = "linux")]
mod x11;

use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

pub use disk::open_store;
pub use window::{Launch, run};

/// A number that differs on every call, from the system's source of chance.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(std::process::id())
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
