//! Puzzle Arcade: Minesweeper and Dots behind one launcher.

// What only the commands use is unused on the web; the native build still finds dead code.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

mod app;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod dots;
mod mines;
mod pack;
mod platform;
mod play;
mod puzzle;
mod scenery;
mod sound;
mod store;
mod text;
mod ui;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    cli::run()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    platform::web::run();
}
