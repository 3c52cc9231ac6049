//! From a frame's shapes to macroquad's meshes, drawn with one material and one texture.

mod atlas;
mod mesh;
mod occlusion;
mod polygon;
mod renderer;

pub use mesh::{MOST_INDICES, MOST_VERTICES};
pub use renderer::Renderer;
