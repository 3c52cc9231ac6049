//! The least that a macroquad game of the arcade's size costs, as a yardstick for its memory.
//! With `--square` it draws one, which makes the graphics driver compile a shader.

use macroquad::prelude::{BLACK, Conf, WHITE, clear_background, draw_rectangle, next_frame};

fn main() {
    let has_square = std::env::args().any(|argument| argument == "--square");
    let config = Conf { window_width: 1000, window_height: 700, ..Conf::default() };
    macroquad::Window::from_config(config, async move {
        loop {
            clear_background(WHITE);
            if has_square {
                draw_rectangle(10.0, 10.0, 10.0, 10.0, BLACK);
            }
            next_frame().await;
        }
    });
}
