//! The errors from reading a level's file, with their English text for the terminal.

use thiserror::Error;

use super::{FormatError, Problem, StartCell};
use crate::dots::{Color, LONGEST_QUEUE};
use crate::puzzle::text::Excerpt;
use crate::puzzle::{Size, Suggestion};

/// Why a file gives no level: it is malformed, or it describes a level that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum LevelError {
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error(transparent)]
    Problem(#[from] Problem),
}

/// A mistake in a value that only a level's file can have.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum LevelFault {
    #[error("unknown letter {0}; use {letters}", letters = listed(StartCell::all()))]
    LayoutLetter(Excerpt),
    #[error("unknown letter {0}; use . or the layers, 1 to 3")]
    IceLetter(Excerpt),
    #[error("unknown letter {0}; use . or *")]
    MarkLetter(Excerpt),
    #[error("a queue cannot hold {0}; use {letters}", letters = listed(StartCell::in_queue()))]
    QueueLetter(Excerpt),
    #[error("expected \"all\", not {0}")]
    NotAll(Excerpt),
    #[error("expected a whole number from 1, or \"all\", not {0}")]
    NotNumberOrAll(Excerpt),
    #[error("expected two numbers, for the second star and the third, not {0}")]
    NotTwoStars(Excerpt),
    #[error("it is {0}, but each side must be 3 to 16 cells")]
    BadSize(Size),
    #[error("it is {given}, but the layout's is {actual}")]
    SideDiffers { given: u16, actual: u16 },
    #[error("unknown colour {name}; {suggestion}")]
    UnknownColor { name: Excerpt, suggestion: Suggestion },
    #[error("{} is repeated", .0.key())]
    RepeatedColor(Color),
    #[error("it has {0} rows, but a queue may have at most {LONGEST_QUEUE}")]
    QueueTooLong(usize),
    #[error("its rows are {queue} wide, but the board is {board} wide")]
    QueueDiffers { queue: u16, board: u16 },
    #[error("only a riddle has this; add \"queue\": [] to make the level one")]
    OnlyInRiddles,
    #[error("a riddle leaves nothing to chance: only its queue falls in")]
    ChanceInRiddle,
    #[error("a riddle has no clock")]
    ClockInRiddle,
    #[error("a riddle's stars follow from its \"par\"")]
    StarsInRiddle,
}

impl From<LevelFault> for FormatError {
    fn from(fault: LevelFault) -> Self {
        Self::Fault(fault)
    }
}

fn listed(starts: impl Iterator<Item = StartCell>) -> String {
    let mut letters: Vec<String> = starts.map(|start| start.letter().into()).collect();
    letters.insert(letters.len() - 1, "or".into());
    letters.join(" ")
}
