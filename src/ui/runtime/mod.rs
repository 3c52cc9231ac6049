//! Runs a screen: gives it input, lays out its view, and collects what it draws and asks for.

mod interaction;
#[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code))]
pub mod mirror;
pub mod page;
pub mod screen;
