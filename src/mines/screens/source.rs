//! Where a board comes from, which decides the slot that its game is kept in.

use crate::mines::progress::{Choices, daily_slot};
use crate::mines::{Kind, Layout, Minesweeper, Setup, daily};
use crate::play::Table;
use crate::puzzle::{Cell, Date, Rules, Session};
use crate::store::Archive;
use crate::ui::Env;

pub enum Source {
    /// With the cell to open at once, if the player has picked one already.
    Mode(Choices, Option<Cell>),
    Loaded(Layout),
    Daily(Date),
}

impl Source {
    /// The game in progress from this source or a fresh one, and the mode to go on with after it.
    pub fn table(self, env: &mut Env) -> (Table<Minesweeper>, Choices) {
        let last = Archive::<Minesweeper>::choices(&mut env.store);
        match self {
            Self::Mode(choices, _) => {
                Archive::<Minesweeper>::choose(&mut env.store, env.date, choices);
                let fits = |saved: &Session<Minesweeper>| saved.setup().spec() == choices.spec;
                (Table::open(env, &choices.slot(), fits, |_, _| choices.setup()), choices)
            }
            Self::Loaded(layout) => {
                let choices = Choices { loaded: true, ..last };
                Archive::<Minesweeper>::choose(&mut env.store, env.date, choices);
                let mut table = given(env, &choices.slot(), Setup::laid(layout, Kind::Known));
                table.save(env);
                (table, choices)
            }
            Self::Daily(date) => {
                let setup = Setup::laid(daily::board(date), Kind::Daily(date));
                (given(env, &daily_slot(date), setup), last)
            }
        }
    }
}

/// Goes on with a given board if it is under way, and otherwise starts it.
fn given(env: &mut Env, slot: &str, setup: Setup) -> Table<Minesweeper> {
    let same = |saved: &Session<Minesweeper>| *saved.setup() == setup && !saved.state().is_over();
    Table::open(env, slot, same, |_, _| setup.clone())
}
