//! The desktop: a window, the disk and the clock.

mod audio;
mod chooser;
mod clipboard;
mod clock;
mod disk;
mod entropy;
mod events;
pub mod files;
mod fonts;
#[cfg(target_os = "linux")]
mod library;
mod pace;
mod probe;
mod saver;
mod transfer;
mod watch;
mod window;
#[cfg(target_os = "linux")]
mod x11;

pub use clock::{Stopwatch, seconds_since_1970, utc_offset};
pub use disk::open_store;
pub use entropy::entropy;
pub use window::{Launch, run};

/// Why no window can open, if none can.
pub fn check_display() -> Result<(), String> {
    #[cfg(target_os = "linux")]
    x11::check_display()?;
    Ok(())
}
