//! What is drawn: shapes, text, icons, and the canvas that collects them for a frame.

pub mod bubble;
pub mod canvas;
pub mod easing;
pub mod font;
pub mod icons;
pub mod pen;
pub mod scale;
