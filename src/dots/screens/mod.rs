//! The screens of Dots.

mod board;
pub mod drawings;
mod editor;
mod endless;
mod free_play;
mod guide;
mod library;
mod map;
mod names;
mod play;
mod records;
pub mod review;
mod source;
mod thumbnail;

pub use board::BoardPainter;
pub use editor::Editor;
pub use endless::EndlessPage;
pub use free_play::FreePlayPage;
pub use guide::page as guide;
pub use library::Library;
pub use library::built_in::BuiltInLevels;
pub use map::DotsJourney;
pub use records::BestResults;
pub use source::Source;
