//! The desktop and web hosts. No other code uses macroquad, the disk, the clock or JavaScript.

#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod draw;
mod game_loop;
#[cfg(target_arch = "wasm32")]
pub mod web;

/// The web address that `ARCADE_ADDRESS` held at build time, if any. Share links start with it.
pub fn address() -> Option<String> {
    let is_web = |address: &&str| address.starts_with("https://") || address.starts_with("http://");
    option_env!("ARCADE_ADDRESS").filter(is_web).map(String::from)
}
