//! The desktop: a window, the disk and the clock.

mod audio;
mod chooser;
mod clipboard;
mod clock;
mod disk;
mod events;
pub mod files;
mod fonts;
#[cfg(target_os = "linux")]
mod library;
mod opening;
mod pace;
mod probe;
mod saver;
mod system;
mod transfer;
mod watch;
mod window;

use std::hash::{BuildHasher, RandomState};

pub use clock::{Stopwatch, seconds_since_1970, utc_offset};
pub use disk::open_store;
pub use window::{Launch, prepare, run};

/// A number that differs on every call, from the system's source of chance.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(std::process::id())
}
