//! The screens of Dots.

mod board;
mod bulletin;
mod command;
mod editor;
mod footer;
mod free;
mod guide;
mod library;
mod map;
mod motion;
mod names;
mod origin;
mod originals;
mod pieces;
mod play;
mod records;
mod result;
pub mod review;
mod status;
mod thumbnail;
mod trace;
pub mod watch;

pub use board::BoardPainter;
pub use editor::Editor;
pub use free::FreePage;
pub use guide::{draw_example, page as guide};
pub use library::Library;
pub use map::Map;
pub use origin::{Origin, Resumed};
pub use originals::Originals;
pub use records::BestResults;
