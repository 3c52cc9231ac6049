//! The only code that names macroquad, the disk, the clock or JavaScript.

#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod draw;
mod game_loop;
#[cfg(target_arch = "wasm32")]
pub mod web;

/// What `ARCADE_ADDRESS` held when this was built, if that was a web address. Share codes follow it.
pub fn address() -> Option<String> {
    let is_web = |address: &&str| address.starts_with("https://") || address.starts_with("http://");
    option_env!("ARCADE_ADDRESS").filter(is_web).map(String::from)
}
