//! Cells, paths and moves in words, for a screen reader.

use super::motion::new_prism;
use super::pieces::amount;
use super::preview::Preview;
use super::status::standing;
use crate::dots::{Dots, Event, Floor, Goal, Path};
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
    let notes = [
        ice(board.ice(cell)),
        board.flowers.contains(cell).then(|| msg!("spoken-in-flower")),
        board.fireflies.contains(cell).then(|| msg!("spoken-with-firefly")),
        (board.frog == Some(cell)).then(|| msg!("spoken-with-frog")),
        waiting,
    ];
    with_notes(piece, notes.into_iter().flatten())
}

pub fn ice(layers: u8) -> Option<Message> {
    (layers > 0).then(|| msg!("spoken-ice", layers))
}

/// So much of a goal, unless it is none.
fn some(goal: Goal, count: u32) -> Option<Message> {
    (count > 0).then(|| amount(goal, count))
}

/// The path being drawn, and what letting go would do beside clearing it.
pub fn path(path: &Path, game: &Dots) -> Message {
    let joined = match path.ring() {
        Some(_) => msg!("spoken-loop"),
        None => msg!("spoken-path", count = path.length()),
    };
    let effect = Preview::of(game, path).map(|it| it.effect).unwrap_or_default();
    let deeds = [
        some(Goal::Flowers, effect.blooms.count()).map(|amount| msg!("spoken-plant", amount)),
        some(Goal::Boulders, effect.broken.count()).map(|amount| msg!("spoken-break", amount)),
        effect.frog.map(|_| msg!("spoken-carry-frog")),
        some(Goal::Fireflies, effect.caught.count()).map(|amount| msg!("spoken-catch", amount)),
        effect.prism.map(|_| msg!("spoken-leave-prism")),
    ];
    let deeds: Vec<Message> = deeds.into_iter().flatten().collect();
    let would = (!deeds.is_empty()).then(|| msg!("spoken-would", deeds = Message::list(deeds)));
    Message::sentences([joined].into_iter().chain(would))
}

/// `game` is as the move has left it.
pub fn move_made(events: &[Event], game: &Dots) -> Message {
    let total = |goal| events.iter().map(|event| event.toward(goal)).sum::<u32>();
    let done = |goal| some(goal, total(goal));
    let has_hopped = events.iter().any(|event| matches!(event, Event::Hopped { .. }));
    let has_spread = events.iter().any(|event| matches!(event, Event::Spread { .. }));
    let frog = game.board().frog.filter(|_| has_hopped);
    let news = [
        Some(total(Goal::Dots)).filter(|&it| it > 0).map(|count| msg!("spoken-cleared", count)),
        done(Goal::Prisms).map(|amount| msg!("spoken-used", amount)),
        done(Goal::Flowers).map(|amount| msg!("spoken-planted", amount)),
        done(Goal::Boulders).map(|amount| msg!("spoken-broke", amount)),
        done(Goal::Fireflies).map(|amount| msg!("spoken-caught", amount)),
        frog.map(|at| msg!("spoken-frog-at", row = at.y + 1, column = at.x + 1)),
        new_prism(events).map(|at| msg!("spoken-prism-at", row = at.y + 1, column = at.x + 1)),
        has_spread.then(|| msg!("spoken-fire-spread")),
        Some(standing(game)),
    ];
    Message::sentences(news.into_iter().flatten())
}
