//! The screens of the lessons and of practice.

mod exercise;
mod ladder;
mod lesson;
mod noting;
mod practice;
mod sheet;

pub use ladder::Ladder;
pub use lesson::OpenLesson;
pub use noting::Noting;
