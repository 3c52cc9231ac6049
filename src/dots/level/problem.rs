//! Why a level that is well formed cannot be played. For an author, each begins with the key to fix.

use thiserror::Error;

use super::Unit;
use crate::dots::{Arrival, Piece, Removal};
use crate::puzzle::Cell;
use crate::puzzle::text::{counted, grouped};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Problem {
    #[error("ice: there is ice under the hole at {0}, where no dot can crack it")]
    IceUnderHole(Cell),
    #[error("colors: a level needs 2 to 5 colours")]
    TooFewColors,
    #[error("moves: a level needs a limit; give \"moves\", \"seconds\" or both")]
    NoLimit,
    #[error("goals: a level needs at least one, such as {{\"score\": 1000}}")]
    NoGoal,
    #[error(
        "goals: {key}: the layout has no {key} ({}) to {}", .0.nature().letter, verb(*.0),
        key = .0.nature().key
    )]
    NoneToRemove(Piece),
    #[error(
        "goals: ice: the board cannot supply {}: it has {} of ice",
        grouped(*.target), counted(*.layers, "layer")
    )]
    TooLittleIce { target: u32, layers: u32 },
    #[error(
        "goals: {}: the board cannot supply {}: {}",
        .piece.nature().key, grouped(*.target), shortage(*.piece, *.placed, *.is_riddle)
    )]
    TooFewPieces { piece: Piece, target: u32, placed: u32, is_riddle: bool },
    #[error("stars: out of order: the third star ({third}) needs less than the second ({second})")]
    StarsOutOfOrder { second: u32, third: u32 },
    #[error("stars: {third} to spare is not below the limit of {}", counted(*.limit, .unit.noun()))]
    StarsBeyondLimit { third: u32, limit: u32, unit: Unit },
    #[error("layout: no three cells connect, so no path could ever be drawn")]
    NoRoomForPath,
    #[error(
        "layout: a riddle leaves nothing to chance, so the . at {0} must be a colour, or - for an empty cell"
    )]
    RandomInRiddle(Cell),
    #[error("layout: a riddle cannot have the fire (F) at {0}, which spreads by chance")]
    FireInRiddle(Cell),
    #[error(
        "layout: only a riddle can have the empty cell (-) at {0}; add \"queue\": [] to make the level one"
    )]
    EmptyWithoutQueue(Cell),
    #[error(
        "goals: dots: only a riddle can be cleared of every dot; add \"queue\": [] to make the level one"
    )]
    DotsWithoutQueue,
    #[error("goals: dots: the layout and the queue have no dots to clear")]
    NoDots,
}

fn verb(piece: Piece) -> &'static str {
    match piece.nature().removal {
        Removal::Joined => "clear",
        Removal::Sunk => "sink",
        Removal::Doused => "put out",
    }
}

fn shortage(piece: Piece, placed: u32, is_riddle: bool) -> String {
    if is_riddle {
        format!("the layout and the queue have {placed}")
    } else if piece.nature().arrival == Arrival::Refill {
        format!("it is not in \"colors\" and the layout has {}", counted(placed, "such dot"))
    } else {
        format!("no more come, and the layout has {placed}")
    }
}
