//! What a hint, a loss or a lesson has to teach: a sentence and a picture at a time.

mod diagram;
mod guesses;
mod slide;
mod story;
mod telling;

pub use story::Advice;
