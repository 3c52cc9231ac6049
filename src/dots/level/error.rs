//! The errors from reading a level's file, with their English text for the terminal.

use std::fmt;
use thiserror::Error;

use super::{Problem, StartCell};
use crate::dots::{Color, LONGEST_QUEUE};
use crate::puzzle::json::{JsonError, VersionError};
use crate::puzzle::text::{DecodeError, Excerpt, TooLarge, grouped};
use crate::puzzle::{OffBoard, RowsError, Size};

/// Why a file gives no level: it is malformed, or it describes a level that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum LevelError {
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error(transparent)]
    Problem(#[from] Problem),
}

/// A mistake in the text, keys or values of a level's or a pack's file.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum FormatError {
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error(transparent)]
    Decode(#[from] DecodeError),
    #[error(transparent)]
    Json(#[from] JsonError),
    #[error(transparent)]
    Version(#[from] VersionError),
    #[error("{key}: {cause}")]
    InKey { key: &'static str, cause: Box<FormatError> },
    #[error("unknown key {key}; {suggestion}")]
    UnknownKey { key: Excerpt, suggestion: Suggestion },
    #[error("the key \"{0}\" is repeated")]
    RepeatedKey(&'static str),
    #[error("the key \"{0}\" is missing")]
    MissingKey(&'static str),
    #[error("expected {expected}, not {found}")]
    Mismatch { expected: Expected, found: Excerpt },
    #[error(transparent)]
    Rows(#[from] RowsError<UnknownLetter>),
    #[error("it is {0}, but each side must be 3 to 16 cells")]
    BadSize(Size),
    #[error("it is {given}, but the layout's is {actual}")]
    SideDiffers { given: u16, actual: u16 },
    #[error("it is {given}, but the board is {board}")]
    SizeDiffers { given: Size, board: Size },
    #[error(transparent)]
    OffBoard(#[from] OffBoard),
    #[error("unknown colour {name}; {suggestion}")]
    UnknownColor { name: Excerpt, suggestion: Suggestion },
    #[error("{} is repeated", .0.key())]
    RepeatedColor(Color),
    #[error("unknown scene {name}; {suggestion}")]
    UnknownScene { name: Excerpt, suggestion: Suggestion },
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

impl FormatError {
    pub(super) fn in_key(self, key: &'static str) -> Self {
        Self::InKey { key, cause: self.into() }
    }
}

/// The kind of value that a key takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Text,
    Switch,
    Object,
    List,
    Number { least: u32, most: u32 },
    All,
    NumberOrAll,
    TwoStars,
    Cell,
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Text => f.write_str("text in quotes"),
            Self::Switch => f.write_str("true or false"),
            Self::Object => f.write_str("an object, in { }"),
            Self::List => f.write_str("a list, in [ ]"),
            Self::Number { least, most } => {
                write!(f, "a whole number from {least} to {}", grouped(most))
            }
            Self::All => f.write_str("\"all\""),
            Self::NumberOrAll => f.write_str("a whole number from 1, or \"all\""),
            Self::Cell => f.write_str("a cell, as [x, y] from [0, 0] at the top left"),
            Self::TwoStars => f.write_str("two numbers, for the second star and the third"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum UnknownLetter {
    #[error("unknown letter {0}; use {letters}", letters = listed(StartCell::all()))]
    Layout(Excerpt),
    #[error("unknown letter {0}; use . or the layers, 1 to 3")]
    Ice(Excerpt),
    #[error("unknown letter {0}; use . or *")]
    Mark(Excerpt),
    #[error("a queue cannot hold {0}; use {letters}", letters = listed(StartCell::in_queue()))]
    Queue(Excerpt),
}

fn listed(starts: impl Iterator<Item = StartCell>) -> String {
    let mut letters: Vec<String> = starts.map(|start| start.letter().into()).collect();
    letters.insert(letters.len() - 1, "or".into());
    letters.join(" ")
}

/// What to offer in place of an unknown word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Suggestion {
    Nearest(&'static str),
    OneOf(Vec<&'static str>),
}

impl Suggestion {
    pub(super) fn for_word(word: &str, known: &[&'static str]) -> Self {
        let word: String = word.to_ascii_lowercase().chars().take(40).collect();
        let distance =
            |name: &str| if word.contains(name) { 1 } else { strsim::levenshtein(&word, name) };
        match known.iter().min_by_key(|name| distance(name)) {
            Some(name) if distance(name) <= 1 + name.len() / 3 => Self::Nearest(name),
            _ => Self::OneOf(known.into()),
        }
    }
}

impl fmt::Display for Suggestion {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Nearest(name) => write!(f, "did you mean \"{name}\"?"),
            Self::OneOf(names) => write!(f, "the choices are {}", names.join(", ")),
        }
    }
}
