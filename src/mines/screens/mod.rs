//! Minesweeper's screens.

mod add_replays;
mod advice;
mod backdrop;
mod board;
mod board_picker;
pub mod drawings;
pub mod drills;
mod game_set;
mod guide;
mod lessons;
mod names;
mod play;
mod progress;
mod review;
pub mod riddles;
mod source;
mod time_bars;

pub use add_replays::AddReplays;
pub use board::BoardPainter;
pub use board_picker::BoardPicker;
pub use game_set::GameSetPage;
pub use guide::{example, page as guide};
pub use lessons::{LessonList, OpenLesson};
pub use names::{mode_name, size_name};
pub use progress::Progress;
pub use review::replay_of;
pub use source::Source;
