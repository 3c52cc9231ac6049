//! What a game of Dots starts from, and what a player can do in it.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::dots::{Level, NotAPath, Path};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// The lasting id that results go under; none for a level that is just a file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    pub level: Arc<Level>,
    pub seed: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Clear(Path),
    Hint,
    TimeUp,
    GiveUp,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Clear(path) => path.fmt(f),
            Self::Hint => f.write_str("hint"),
            Self::TimeUp => f.write_str("time up"),
            Self::GiveUp => f.write_str("give up"),
        }
    }
}

impl FromStr for Action {
    type Err = NotAPath;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        match line.trim() {
            "hint" => Ok(Self::Hint),
            "time up" => Ok(Self::TimeUp),
            "give up" => Ok(Self::GiveUp),
            path => path.parse().map(Self::Clear),
        }
    }
}
