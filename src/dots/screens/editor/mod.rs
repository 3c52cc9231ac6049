//! The level editor.

mod aims;
mod draft;
mod edit;
mod exits;
mod painting;
mod panels;
mod proof;
mod screen;
mod sheet;
mod tuning;

pub use exits::{save_as_file, share};
pub use screen::Editor;
