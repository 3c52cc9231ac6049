//! The mistakes that any hand-written file can have, with their English text for the terminal.

use std::fmt;
use thiserror::Error;

use super::json::{JsonError, VersionError};
use super::text::{DecodeError, Excerpt, TooLarge, grouped};
use super::{OffBoard, RowsError, Size};

/// A mistake in a file's text, keys or values. `F` is the faults that only its kind of file can have.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum FormatError<F: fmt::Display> {
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error(transparent)]
    Decode(#[from] DecodeError),
    #[error(transparent)]
    Json(#[from] JsonError),
    #[error(transparent)]
    Version(#[from] VersionError),
    #[error("{key}: {cause}")]
    InKey { key: &'static str, cause: Box<Self> },
    #[error("unknown key {key}; {suggestion}")]
    UnknownKey { key: Excerpt, suggestion: Suggestion },
    #[error("the key \"{0}\" is repeated")]
    RepeatedKey(&'static str),
    #[error("the key \"{0}\" is missing")]
    MissingKey(&'static str),
    #[error("expected {expected}, not {found}")]
    Mismatch { expected: Expected, found: Excerpt },
    #[error("{0}")]
    Rows(RowsError<F>),
    #[error("it is {given}, but the board is {board}")]
    SizeDiffers { given: Size, board: Size },
    #[error(transparent)]
    OffBoard(#[from] OffBoard),
    #[error("unknown scene {name}; {suggestion}")]
    UnknownScene { name: Excerpt, suggestion: Suggestion },
    #[error("{0}")]
    Fault(F),
}

impl<F: fmt::Display> FormatError<F> {
    pub fn in_key(self, key: &'static str) -> Self {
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
            Self::Cell => f.write_str("a cell, as [x, y] from [0, 0] at the top left"),
        }
    }
}

/// What to offer in place of an unknown word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Suggestion {
    Nearest(&'static str),
    OneOf(Vec<&'static str>),
}

impl Suggestion {
    pub fn for_word(word: &str, known: &[&'static str]) -> Self {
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
