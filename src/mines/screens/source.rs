//! The ways into a game of Minesweeper.

use crate::mines::progress::Mode;
use crate::mines::{Action, Kind, Layout, Minesweeper, Setup};
use crate::play::SavedGame;
use crate::puzzle::{Cell, Record, RecordError, Session};
use crate::store::Journal;
use crate::ui::Env;

pub enum Source {
    /// The mode's game in progress, or a new one. The cell, if any, is opened at once.
    Mode(Mode, Option<Cell>),
    /// Whatever this slot holds or, if nothing, the mode last played.
    Slot(String),
    /// A new game that goes on from a point of an earlier one.
    Branch(Box<Session<Minesweeper>>),
}

impl Source {
    /// Goes on from the first `count` actions. The game has help and a known board, so it sets no
    /// record, ends no streak and solves no daily.
    pub fn branch(record: &Record<Minesweeper>, count: usize) -> Result<Self, RecordError> {
        let session = record.branch(count, Some(Action::Hint))?;
        // A known board begins with its start cell open. If that changes the position, as it does
        // where flags came first, the board goes without one.
        let with_start = record.setup.layout().cloned();
        let without = with_start.as_ref().and_then(|it| Layout::new(it.mines().clone()).ok());
        let mut known = [with_start, without]
            .into_iter()
            .flatten()
            .filter_map(|layout| session.with_setup(Setup::laid(layout, Kind::Known)).ok());
        let known = known.find(|it| it.state().tiles() == session.state().tiles());
        Ok(Self::Branch(known.unwrap_or(session).into()))
    }
}

/// Saves a branch in a slot of its own. Earlier ones that were only looked at are dropped, so that
/// they do not pile up among the games in progress.
pub fn save_branch(session: Session<Minesweeper>, env: &mut Env) -> SavedGame<Minesweeper> {
    let slots = Journal::<Minesweeper>::slots(&mut env.store);
    for slot in slots.iter().filter(|slot| Mode::is_branch_slot(slot)) {
        let Some(mut earlier) = SavedGame::<Minesweeper>::resume(env, slot) else { continue };
        if slot.starts_with(&Mode::branch_slot(earlier.state()).family) {
            earlier.clear(env);
        }
    }
    let slot = Mode::branch_slot(session.state());
    let mut saved = SavedGame::open(env, &slot, |_| false, |_, _| session.setup().clone());
    saved.rewrite(env, session);
    saved
}
