//! Where a board comes from, which decides the slot that its game is kept in.

use crate::mines::progress::{Choices, LOADED, daily_slot};
use crate::mines::{Action, Kind, Layout, Minesweeper, Setup, daily};
use crate::play::{Slot, Table};
use crate::puzzle::{Cell, Date, Record, Session};
use crate::store::{Archive, Snapshot};
use crate::ui::Env;

pub enum Source {
    /// With the cell to open at once, if the player has picked one already.
    Mode(Choices, Option<Cell>),
    Loaded(Layout),
    Daily(Date),
    /// Whatever this slot holds or, if nothing, the mode last played.
    Slot(String),
    /// Where this record leaves off. The game is neither saved nor counted.
    Midway(Record<Minesweeper>),
}

fn slot_of(choices: Choices) -> Slot {
    match choices.spec.preset() {
        Some(_) => Slot::named(choices.family()),
        None => Slot::among(choices.family(), &choices.spec.to_string()),
    }
}

impl Source {
    /// What the launcher leads to, and the game that waits there with its slot, if one does.
    pub fn latest(env: &mut Env) -> (Choices, Option<(String, Snapshot<Minesweeper>)>) {
        let choices = Archive::<Minesweeper>::choices(&mut env.store);
        let is_last = |saved: &Session<Minesweeper>| {
            choices
                .board
                .is_none_or(|board| saved.setup().layout().map(Choices::mark) == Some(board))
        };
        let loaded =
            choices.loaded.then(|| Slot::named(LOADED.into()).find(env, is_last)).flatten();
        let found = loaded.or_else(|| {
            slot_of(choices)
                .find(env, |saved: &Session<Minesweeper>| saved.setup().spec() == choices.spec)
        });
        (
            Choices { loaded: false, board: None, ..choices },
            found.map(|(journal, game)| (journal.slot().into(), game)),
        )
    }

    /// The game in progress from this source or a fresh one, and the mode to go on with after it.
    pub fn table(self, env: &mut Env) -> (Table<Minesweeper>, Choices) {
        let last = Choices {
            loaded: false,
            board: None,
            ..Archive::<Minesweeper>::choices(&mut env.store)
        };
        let (table, choices) = match self {
            Self::Mode(choices, _) => {
                let fits = |saved: &Session<Minesweeper>| saved.setup().spec() == choices.spec;
                (Table::open(env, &slot_of(choices), fits, |_, _| choices.setup()), choices)
            }
            Self::Loaded(layout) => {
                let (slot, choices) =
                    (Slot::among(LOADED.into(), &layout.to_string()), last.with_board(&layout));
                let mut table = given(env, &slot, Setup::laid(layout, Kind::Known));
                // Nothing else leads back to it.
                table.save(env);
                (table, choices)
            }
            Self::Daily(date) => (
                given(
                    env,
                    &Slot::named(daily_slot(date)),
                    Setup::laid(daily::board(date), Kind::Daily(date)),
                ),
                last,
            ),
            Self::Midway(record) => {
                // As with a loaded board, there is no other to deal.
                return (Table::trial_from(env, midway(record)), Choices { loaded: true, ..last });
            }
            Self::Slot(slot) => match Table::<Minesweeper>::resume(env, &slot) {
                Some(table) => {
                    let choices = last.of_saved(&slot, table.session().setup());
                    (table, choices)
                }
                None => return Self::Mode(last, None).table(env),
            },
        };
        // The calendar leads back to a daily, so the game's own card keeps its place.
        if table.session().setup().kind().day().is_none() {
            Archive::<Minesweeper>::choose(&mut env.store, env.date, choices);
        }
        (table, choices)
    }
}

/// Goes on with a given board if it is under way, and otherwise starts it.
fn given(env: &mut Env, slot: &Slot, setup: Setup) -> Table<Minesweeper> {
    Table::open(
        env,
        slot,
        |saved: &Session<Minesweeper>| *saved.setup() == setup,
        |_, _| setup.clone(),
    )
}

/// The game as one that has had help. A daily's board becomes an ordinary known one.
fn midway(record: Record<Minesweeper>) -> Session<Minesweeper> {
    let setup = match (record.setup.kind(), record.setup.layout()) {
        (Kind::Daily(_), Some(layout)) => Setup::laid(layout.clone(), Kind::Known),
        _ => record.setup,
    };
    let mut session = Session::new(setup);
    session.play(0, Action::Hint).ok();
    for done in record.actions {
        // The rules took these very actions on this very board.
        session.play(done.at, done.action).ok();
    }
    session
}
