//! The only code that names macroquad, the disk, the clock or JavaScript.

#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod draw;
mod game_loop;
mod site;
#[cfg(target_arch = "wasm32")]
pub mod web;
