//! Cells, paths and moves in words, for a screen reader.

use super::status::standing;
use crate::dots::{Dots, Event, Floor, Path, Piece};
use crate::puzzle::Cell;
use crate::text::{Message, msg};
use crate::ui::{Legend, with_notes};

/// `path` is the one being drawn.
pub fn legend<'a>(game: &'a Dots, path: &'a Path, hint: Option<&'a Path>) -> Legend<'a> {
    let place_in = |path: &Path, cell| Some(1 + path.cells().iter().position(|&it| it == cell)?);
    let contents = move |cell| {
        let drawn = place_in(path, cell).map(|place| msg!("spoken-in-path", place));
        let hinted = hint.and_then(|hint| place_in(hint, cell));
        let hinted = hinted.map(|place| msg!("spoken-in-hint", place));
        with_notes(contents(game, cell), drawn.into_iter().chain(hinted))
    };
    // It would be listed anew with each dot that the player joins.
    let listed = hint.filter(|_| path.cells().is_empty());
    Legend::new(contents).marking(listed.into_iter().flat_map(Path::cells).copied())
}

pub fn contents(game: &Dots, cell: Cell) -> Message {
    let board = game.board();
    let piece = match (board.floors[cell], &board.pieces[cell]) {
        (Floor::Hole, _) => msg!("dots-name-hole"),
        (_, None) => msg!("riddle-name-empty"),
        (_, Some(piece)) => piece.into(),
    };
    let waiting = if cell.y == 0 { game.queue().column(cell.x) } else { Vec::new() };
    let waiting = (!waiting.is_empty())
        .then(|| msg!("spoken-waiting", pieces = Message::list(waiting.iter().map(Message::from))));
    with_notes(piece, ice(board.ice(cell)).into_iter().chain(waiting))
}

pub fn ice(layers: u8) -> Option<Message> {
    (layers > 0).then(|| msg!("spoken-ice", layers))
}

pub fn path(path: &Path) -> Message {
    match path.ring() {
        Some(_) => msg!("spoken-loop"),
        None => msg!("spoken-path", count = path.length()),
    }
}

/// `game` is as the move has left it.
pub fn move_made(events: &[Event], game: &Dots) -> Message {
    let is_cleared = |event: &&Event| matches!(event, Event::Removed(_, Piece::Dot(_)));
    let cleared = msg!("spoken-cleared", count = events.iter().filter(is_cleared).count());
    let has_spread = events.iter().any(|event| matches!(event, Event::Spread { .. }));
    let spread = has_spread.then(|| msg!("spoken-fire-spread"));
    Message::sentences([cleared].into_iter().chain(spread).chain([standing(game)]))
}
