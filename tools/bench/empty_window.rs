//! The least that a macroquad game of the arcade's size costs, as a yardstick for its memory.

use macroquad::prelude::{Conf, WHITE, clear_background, next_frame};

fn main() {
    let config = Conf { window_width: 1000, window_height: 700, ..Conf::default() };
    macroquad::Window::from_config(config, async {
        loop {
            clear_background(WHITE);
            next_frame().await;
        }
    });
}
