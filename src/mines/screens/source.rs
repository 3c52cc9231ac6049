//! The ways into a game of Minesweeper.

use crate::mines::progress::Mode;
use crate::mines::{Action, Kind, Layout, Minesweeper, Setup, Tile};
use crate::play::{SavedGame, sharing};
use crate::puzzle::code::CodeKind;
use crate::puzzle::text::Limit;
use crate::puzzle::{Cell, Record, RecordError, Session};
use crate::store::Journal;
use crate::text::msg;
use crate::ui::{Context, Env};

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
        let without = with_start.clone().map(Layout::without_start);
        let mut known = [with_start, without]
            .into_iter()
            .flatten()
            .filter_map(|layout| session.with_setup(Setup::laid(layout, Kind::Known)).ok());
        let known = known.find(|it| it.state().tiles() == session.state().tiles());
        Ok(Self::Branch(known.unwrap_or(session).into()))
    }
}

/// A record that leads straight to the board as it stands, or as it stood before a mine went off.
/// It has none of the player's times or order of moves.
fn record_of_position(layout: &Layout, game: &Minesweeper) -> Option<Record<Minesweeper>> {
    let before = game.before_losing_move().map(|(before, _)| before);
    let tiles = before.as_ref().unwrap_or(game).tiles();
    let layout = layout.clone().without_start();
    let mut session = Session::<Minesweeper>::new(Setup::laid(layout, Kind::Known));
    // Flags come first, since an opening stops at them.
    for (cell, _) in tiles.iter().filter(|&(_, &tile)| tile == Tile::Flag) {
        session.play(0, Action::Flag(cell)).ok()?;
    }
    let zeros = tiles.iter().filter(|&(_, &tile)| tile == Tile::Open(0));
    for (cell, _) in zeros.chain(tiles.iter().filter(|(_, tile)| tile.is_open())) {
        if !session.state().tiles()[cell].is_open() {
            session.play(0, Action::Open(cell)).ok()?;
        }
    }
    Some(session.record().clone())
}

/// Copies a link, or a code, that opens a game in this position.
pub fn share_position(layout: &Layout, game: &Minesweeper, cx: &mut Context) {
    match record_of_position(layout, game).map(|record| record.to_file()) {
        Some(text) if Limit::PUZZLE.check(text.len()).is_ok() => {
            sharing::share(cx, CodeKind::Position, &text)
        }
        _ => cx.notice(msg!("mines-position-not-sent")),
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
