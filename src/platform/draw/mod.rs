//! From a frame's shapes to macroquad's meshes.

mod atlas;
mod layer;
mod mesh;
mod polygon;
mod renderer;

pub use mesh::{MOST_INDICES, MOST_VERTICES};
pub use renderer::Renderer;
