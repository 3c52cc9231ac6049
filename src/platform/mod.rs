//! The only code that names macroquad, the disk, the clock or JavaScript.

mod atlas;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod letter;
mod mesh;
mod render;
#[cfg(target_arch = "wasm32")]
pub mod web;

use macroquad::miniquad::conf::{Conf, Platform};

fn config() -> Conf {
    Conf {
        window_title: "Puzzle Arcade".into(),
        window_width: 1000,
        window_height: 700,
        window_resizable: true,
        // The page sizes its own canvas, because macroquad's scale goes stale on a zoom.
        high_dpi: cfg!(not(target_arch = "wasm32")),
        icon: None,
        platform: Platform {
            // On X11 it stalls quick clicks, so the desktop does its own waiting.
            blocking_event_loop: cfg!(target_arch = "wasm32"),
            linux_wm_class: "puzzle-arcade",
            ..Default::default()
        },
        ..Default::default()
    }
}
