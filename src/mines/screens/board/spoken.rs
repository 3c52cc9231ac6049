//! Cells and moves in words, for a screen reader.

use crate::mines::review::percent;
use crate::mines::screens::names::mode_name;
use crate::mines::solver::Analysis;
use crate::mines::{Action, Event, Kind, Layout, Minesweeper, Tile};
use crate::puzzle::Cell;
use crate::text::{Message, msg};

pub fn tile(tile: Tile) -> Message {
    match tile {
        Tile::Covered => msg!("spoken-covered"),
        Tile::Flag => msg!("spoken-flag"),
        Tile::Question => msg!("spoken-question"),
        Tile::Open(0) => msg!("spoken-blank"),
        Tile::Open(number) => msg!("spoken-number", number),
        Tile::Mine => msg!("spoken-exploded"),
    }
}

/// What a lost game shows beneath a tile. `uncovered` is whether that includes the numbers.
pub fn beneath(shown: Tile, layout: &Layout, cell: Cell, uncovered: bool) -> Option<Message> {
    match (shown, layout.is_mine(cell)) {
        (Tile::Open(_) | Tile::Mine, _) | (Tile::Flag, true) => None,
        (Tile::Flag, false) => Some(msg!("spoken-no-mine")),
        (_, true) => Some(msg!("spoken-mine")),
        (_, false) => uncovered.then(|| tile(Tile::Open(layout.number(cell)))),
    }
}

pub fn risk(odds: Option<&Analysis>, cell: Cell) -> Option<Message> {
    Some(msg!("spoken-risk", risk = percent(odds?.chances[cell]?)))
}

/// Announces a new game, since its screen has no title.
pub fn dealt(kind: Kind, game: &Minesweeper) -> Message {
    let left = msg!("spoken-reading", label = msg!("mines-left"), value = game.mines_left());
    Message::facts([mode_name(game.spec(), kind), left])
}

/// `game` is as the move has left it.
pub fn move_made(action: Action, events: &[Event], game: &Minesweeper) -> Message {
    let count = events.iter().filter(|event| matches!(event, Event::Opened(_))).count();
    if events.iter().any(|event| matches!(event, Event::Exploded(_))) {
        return msg!("spoken-mine-went-off");
    }
    match (events.first(), action) {
        (Some(&Event::Opened(cell)), _) if count == 1 => {
            msg!("spoken-opened-one", contents = tile(game.tiles()[cell]))
        }
        _ if count > 0 => msg!("spoken-opened", count),
        (Some(Event::TakenBack), _) => msg!("spoken-taken-back"),
        (_, Action::Flag(cell) | Action::Question(cell)) => marking(game, cell),
        _ => msg!("spoken-nothing-opened"),
    }
}

pub fn marking(game: &Minesweeper, cell: Cell) -> Message {
    msg!("spoken-marking", contents = tile(game.tiles()[cell]), count = game.mines_left())
}
