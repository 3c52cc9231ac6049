//! What a game starts from: a riddle, and the mode that its result is kept under.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Riddle, pack};
use crate::puzzle::Date;
use crate::puzzle::text::{Excerpt, excerpt, serde_as_text};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub mode: Mode,
    pub riddle: Arc<Riddle>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A built-in riddle, by its id.
    Pack(String),
    Daily(Date),
    Endless,
    /// One that came as a file or a link.
    Loaded,
}

impl Setup {
    /// The built-in riddle at this index.
    pub fn built_in(index: usize) -> Self {
        let entry = &pack().levels[index];
        Self { mode: Mode::Pack(entry.id.clone()), riddle: entry.level.clone() }
    }
}

impl From<Riddle> for Setup {
    fn from(riddle: Riddle) -> Self {
        Self { mode: Mode::Loaded, riddle: riddle.into() }
    }
}

impl Mode {
    /// Its place among the built-in riddles.
    pub fn index(&self) -> Option<usize> {
        let Self::Pack(id) = self else { return None };
        pack().levels.iter().position(|entry| entry.id == *id)
    }

    pub fn day(&self) -> Option<Date> {
        if let Self::Daily(day) = self { Some(*day) } else { None }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pack(id) => write!(f, "pack/{id}"),
            Self::Daily(day) => write!(f, "daily/{day}"),
            Self::Endless => f.write_str("endless"),
            Self::Loaded => f.write_str("loaded"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0} is no mode of a riddle")]
pub struct NotAMode(Excerpt);

impl FromStr for Mode {
    type Err = NotAMode;

    fn from_str(text: &str) -> Result<Self, NotAMode> {
        let mode = match text.split_once('/').unwrap_or((text, "")) {
            ("pack", id) => Some(Self::Pack(id.into())),
            ("daily", day) => day.parse().ok().map(Self::Daily),
            ("endless", "") => Some(Self::Endless),
            ("loaded", "") => Some(Self::Loaded),
            _ => None,
        };
        mode.ok_or_else(|| NotAMode(excerpt(text)))
    }
}

serde_as_text!(Mode);
