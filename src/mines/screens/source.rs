//! The ways into a game of Minesweeper.

use super::play::Play;
use crate::mines::progress::Mode;
use crate::mines::{Action, Kind, Minesweeper, Setup};
use crate::play::{SavedGame, Shell};
use crate::puzzle::{Cell, Record, RecordError, Session};
use crate::store::Archive;
use crate::ui::{AnyScreen, Env, Route};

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

impl Route for Source {
    fn open(self: Box<Self>, env: &mut Env) -> Box<dyn AnyScreen> {
        let (mode, opening, saved) = match *self {
            Self::Mode(mode, opening) => {
                let mut saved =
                    SavedGame::open(env, &mode.slot(), |it| mode.owns(it), |_, _| mode.setup());
                // Nothing but its slot leads back to a loaded board.
                if matches!(mode, Mode::Loaded(_)) {
                    saved.save(env);
                }
                (mode, opening, saved)
            }
            Self::Slot(slot) => match SavedGame::<Minesweeper>::resume(env, &slot) {
                Some(saved) => (Mode::of_saved(&slot, saved.session().setup()), None, saved),
                None => {
                    let last = Archive::<Minesweeper>::preferences(&mut env.store).mode();
                    return Box::new(Self::Mode(last, None)).open(env);
                }
            },
            Self::Midway(session) => {
                (Mode::of_saved("", session.setup()), None, SavedGame::trial_from(env, *session))
            }
        };
        if saved.slot().is_some() {
            Archive::<Minesweeper>::change_preferences(&mut env.store, env.date, |it| {
                *it = it.after_playing(&mode)
            });
        }
        Box::new(Shell::new(Play::new(mode, opening), saved)).open(env)
    }
}
