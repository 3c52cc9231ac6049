//! Where a board comes from, which decides the slot that its game is kept in.

use crate::mines::progress::{LOADED, Preferences, daily_slot};
use crate::mines::{Action, Kind, Layout, Minesweeper, Setup, daily};
use crate::play::{SaveSlot, SavedGame};
use crate::puzzle::{Cell, Date, Record, RecordError, Session};
use crate::store::{Archive, Snapshot};
use crate::ui::Env;

pub enum Source {
    /// With the cell to open at once, if the player has picked one already.
    Mode(Preferences, Option<Cell>),
    Loaded(Layout),
    Daily(Date),
    /// Whatever this slot holds or, if nothing, the mode last played.
    Slot(String),
    /// A branch of an earlier game, which is neither saved nor counted.
    Midway(Box<Session<Minesweeper>>),
}

fn slot_of(preferences: Preferences) -> SaveSlot {
    match preferences.spec.preset() {
        Some(_) => SaveSlot::named(preferences.family()),
        None => SaveSlot::among(preferences.family(), &preferences.spec.to_string()),
    }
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

    /// What the launcher leads to, and the game that waits there with its slot, if one does.
    pub fn latest(env: &mut Env) -> (Preferences, Option<(String, Snapshot<Minesweeper>)>) {
        let preferences = Archive::<Minesweeper>::preferences(&mut env.store);
        let is_last = |saved: &Session<Minesweeper>| {
            preferences
                .board
                .is_none_or(|board| saved.setup().layout().map(Preferences::mark) == Some(board))
        };
        let loaded =
            preferences.loaded.then(|| SaveSlot::named(LOADED.into()).find(env, is_last)).flatten();
        let found = loaded.or_else(|| {
            slot_of(preferences)
                .find(env, |saved: &Session<Minesweeper>| saved.setup().spec() == preferences.spec)
        });
        (
            Preferences { loaded: false, board: None, ..preferences },
            found.map(|(journal, game)| (journal.slot().into(), game)),
        )
    }

    /// The game in progress from this source or a fresh one, and the mode to go on with after it.
    pub fn saved(self, env: &mut Env) -> (SavedGame<Minesweeper>, Preferences) {
        let last = Preferences {
            loaded: false,
            board: None,
            ..Archive::<Minesweeper>::preferences(&mut env.store)
        };
        let (saved, preferences) = match self {
            Self::Mode(preferences, _) => {
                let fits = |saved: &Session<Minesweeper>| saved.setup().spec() == preferences.spec;
                (
                    SavedGame::open(env, &slot_of(preferences), fits, |_, _| preferences.setup()),
                    preferences,
                )
            }
            Self::Loaded(layout) => {
                let (slot, preferences) =
                    (SaveSlot::among(LOADED.into(), &layout.to_string()), last.with_board(&layout));
                let mut saved = given(env, &slot, Setup::laid(layout, Kind::Known));
                // Nothing else leads back to it.
                saved.save(env);
                (saved, preferences)
            }
            Self::Daily(date) => (
                given(
                    env,
                    &SaveSlot::named(daily_slot(date)),
                    Setup::laid(daily::board(date), Kind::Daily(date)),
                ),
                last,
            ),
            Self::Midway(session) => {
                // As with a loaded board, there is no other to deal.
                return (
                    SavedGame::trial_from(env, *session),
                    Preferences { loaded: true, ..last },
                );
            }
            Self::Slot(slot) => match SavedGame::<Minesweeper>::resume(env, &slot) {
                Some(saved) => {
                    let preferences = last.of_saved(&slot, saved.session().setup());
                    (saved, preferences)
                }
                None => return Self::Mode(last, None).saved(env),
            },
        };
        // The calendar leads back to a daily, so the game's own card keeps its place.
        if saved.session().setup().kind().day().is_none() {
            Archive::<Minesweeper>::set_preferences(&mut env.store, env.date, preferences);
        }
        (saved, preferences)
    }
}

/// Goes on with a given board if it is under way, and otherwise starts it.
fn given(env: &mut Env, slot: &SaveSlot, setup: Setup) -> SavedGame<Minesweeper> {
    SavedGame::open(
        env,
        slot,
        |saved: &Session<Minesweeper>| *saved.setup() == setup,
        |_, _| setup.clone(),
    )
}
