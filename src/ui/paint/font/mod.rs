//! Fonts: finding, measuring and rasterising glyphs, and breaking text into lines.

mod letters;
mod lines;
mod typeface;

#[cfg(target_arch = "wasm32")]
pub use letters::add_own;
pub use letters::{CAP_HEIGHT, advance, edition, fall_back_on, raster};
pub use lines::{even_room, shortened, widest_word, width, wrap};
pub use typeface::{Raster, Typeface};
