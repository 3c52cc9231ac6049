//! The desktop host: the window, input, sound, files and the clock.

mod audio;
#[cfg(target_os = "linux")]
mod c_library;
mod chooser;
mod clipboard;
mod clock;
mod console;
mod disk;
mod events;
pub mod files;
mod fonts;
mod letters;
mod pace;
mod probe;
mod saver;
mod system;
mod watch;
mod window;
mod window_config;

use std::hash::{BuildHasher, RandomState};

pub use clock::{Stopwatch, seconds_since_1970, utc_offset};
pub use console::one_line;
pub use disk::open_store;
pub use files::DiskFeed;
pub use window::{Launch, prepare, run};

/// A random number from the operating system.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(std::process::id())
}
