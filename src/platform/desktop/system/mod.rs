//! What we ask of each system directly, because macroquad lacks it or gets it wrong.

#[cfg(target_os = "macos")]
mod macos;
mod native;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

#[cfg(target_os = "macos")]
pub use self::macos::System;
pub use self::native::{Keystroke, Monitor, Native};
#[cfg(windows)]
pub use self::windows::System;
#[cfg(target_os = "linux")]
pub use self::x11::System;
