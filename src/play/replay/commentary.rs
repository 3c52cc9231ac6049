//! What a game adds to its replays, beyond the board and the controls that every game has.

use std::convert::Infallible;
use std::fmt::Debug;

use crate::puzzle::{Record, Rules};
use crate::text::Message;
use crate::ui::{BoardView, Canvas, Context, View};

/// How far a replay has come.
pub struct Playhead<'a, R> {
    pub game: &'a R,
    /// How many actions have led to `game`.
    pub played: usize,
    /// In milliseconds, and below zero in the still moment before the start.
    pub time: f64,
}

pub trait Commentary<R: Rules>: 'static {
    type Command: Clone + Debug;

    fn of(record: &Record<R>) -> Self;

    /// The title of a replay that came in another program's file, which *Save* could not give back.
    fn foreign_title(&self) -> Option<Message> {
        None
    }

    /// Called once a frame, however many actions were played in it.
    fn follow(&mut self, _: &Playhead<R>) {}

    /// A line under the status.
    fn figures(&self, _: &Playhead<R>) -> Option<Message> {
        None
    }

    fn buttons<'a>(&self) -> Option<View<'a, Self::Command>> {
        None
    }

    /// Over the board.
    fn draw(&self, _: &mut Canvas, _: &BoardView, _: &Playhead<R>) {}

    fn update(&mut self, _: Self::Command, _: &mut Context) {}
}

/// For a game that adds nothing.
impl<R: Rules> Commentary<R> for () {
    type Command = Infallible;

    fn of(_: &Record<R>) {}
}
