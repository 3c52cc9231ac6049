//! What we ask of each system directly, because macroquad lacks it or gets it wrong.

mod native;
#[cfg(target_os = "macos")]
#[path = "macos.rs"]
mod this;
#[cfg(windows)]
#[path = "windows/mod.rs"]
mod this;
#[cfg(target_os = "linux")]
#[path = "x11/mod.rs"]
mod this;

pub use native::{Monitor, Native};
pub use this::System;
