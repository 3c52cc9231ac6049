//! A riddle's cells, clues and moves in words.

use super::board::{clue_at, zone_number};
use crate::mines::riddles::{Action, ClueName, Event, Mark, Region, RiddleGame, Tile};
use crate::puzzle::{Cell, Tiling};
use crate::text::{Message, msg};
use crate::ui::with_notes;

pub fn zone(letter: char) -> Message {
    msg!("deduce-zone", number = zone_number(letter))
}

/// `4 mines, 2 to find`
pub fn count(game: &RiddleGame, clue: ClueName) -> Message {
    with_notes(msg!("deduce-mines", count = game.figure(clue)), [rest(game, clue)])
}

fn rest(game: &RiddleGame, clue: ClueName) -> Message {
    let rest = game.rest_of(clue);
    match rest.cells.count_ones() {
        0 => msg!("deduce-finished"),
        cells => msg!("deduce-rest-among", count = rest.mines, cells),
    }
}

/// What a clue counts, as a sentence.
pub fn clue(game: &RiddleGame, clue: ClueName) -> Message {
    let count = count(game, clue);
    match clue {
        ClueName::Number(_) => msg!("deduce-clue-number", count),
        ClueName::Region(Region::All) => msg!("deduce-clue-total", count = rest(game, clue)),
        ClueName::Region(Region::Row(_)) => msg!("deduce-clue-row", count),
        ClueName::Region(Region::Column(_)) => msg!("deduce-clue-column", count),
        ClueName::Region(Region::Zone(letter)) => {
            msg!("deduce-clue-zone", zone = zone(letter), count)
        }
    }
}

pub fn cell(game: &RiddleGame, at: Cell, shows_slip: bool) -> Message {
    let mut notes = Vec::new();
    let contents = match game.tile(at) {
        Tile::Hole => return clue_at(game, at).map_or(msg!("deduce-hole"), |it| clue(game, it)),
        Tile::Flag => msg!("spoken-flag"),
        Tile::Blank => msg!("deduce-no-number"),
        Tile::Number(number) => {
            let clue = ClueName::Number(at);
            notes.push(rest(game, clue));
            if game.riddle().tiling == Tiling::Hex && game.rest_of(clue).cells != 0 {
                notes.push(hexagon_reach(at));
            }
            msg!("spoken-number", number)
        }
        Tile::Covered(mark) => {
            notes.extend(match (game.slip().filter(|_| shows_slip), mark) {
                (Some((_, mines)), _) => mines.contains(&at).then(|| msg!("deduce-pale-mine")),
                (_, Some(Mark::Mine)) => Some(msg!("deduce-pencilled-mine")),
                (_, Some(Mark::Safe)) => Some(msg!("deduce-pencilled-safe")),
                (_, None) => None,
            });
            msg!("spoken-covered")
        }
    };
    with_notes(contents, game.riddle().zones[at].map(zone).into_iter().chain(notes))
}

/// Which cells of the next rows a hexagon touches cannot be heard from its place.
fn hexagon_reach(at: Cell) -> Message {
    match at.x + at.y % 2 {
        0 => msg!("deduce-reach-first"),
        left => msg!("deduce-reach", left, right = left + 1),
    }
}

/// `game` is as the move has left it. A slip has words of its own.
pub fn move_made(action: Action, events: &[Event], game: &RiddleGame) -> Option<Message> {
    let count = events.iter().filter(|event| matches!(event, Event::Opened(_))).count();
    let left = game.figure(ClueName::Region(Region::All));
    Some(match (events.first(), action) {
        (Some(&Event::Opened(at)), _) if count == 1 => {
            msg!("spoken-opened-one", contents = cell(game, at, false))
        }
        (Some(Event::Opened(_)), _) => msg!("spoken-opened", count),
        (Some(&Event::Flagged(at)), _) | (_, Action::Pencil(at, _)) => {
            msg!("spoken-marking", contents = cell(game, at, false), count = left)
        }
        (_, Action::Erase) => msg!("deduce-erased"),
        _ => return None,
    })
}
