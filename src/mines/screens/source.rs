//! The ways into a game of Minesweeper.

use crate::mines::progress::Mode;
use crate::mines::{Action, Kind, Minesweeper, Setup};
use crate::puzzle::{Cell, Record, RecordError, Session};

pub enum Source {
    /// The mode's game in progress, or a new one. The cell, if any, is opened at once.
    Mode(Mode, Option<Cell>),
    /// Whatever this slot holds or, if nothing, the mode last played.
    Slot(String),
    /// A branch of an earlier game, which is neither saved nor counted.
    Midway(Box<Session<Minesweeper>>),
}

impl Source {
    /// Goes on from the first `count` actions, as a game with help. A daily's board becomes an
    /// ordinary known one.
    pub fn midway(record: &Record<Minesweeper>, count: usize) -> Result<Self, RecordError> {
        let mut session = record.branch(count, Some(Action::Hint))?;
        if let (Kind::Daily(_), Some(layout)) = (record.setup.kind(), record.setup.layout()) {
            session = session.with_setup(Setup::laid(layout.clone(), Kind::Known))?;
        }
        Ok(Self::Midway(session.into()))
    }
}
