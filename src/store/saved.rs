//! What the store asks of a game.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::puzzle::{Rules, Session};

/// How a game's results are kept.
pub trait Saved: Rules {
    /// One finished game.
    type Row: Clone + Serialize + DeserializeOwned;
    type Summary: Summary<Self::Row>;
    /// What the player last chose to play.
    type Choices: Clone + Default + PartialEq + Serialize + DeserializeOwned;

    /// The action that gives the game up, if it has been started and is not over.
    fn resignation(&self) -> Option<Self::Action>;
    /// Whether it has been counted already, and went on after that.
    fn is_counted(&self) -> bool {
        false
    }
    /// The row for a game that has just ended, unless this ending does not count.
    fn row(session: &Session<Self>, id: String, when: u64) -> Option<Self::Row>;
    /// When it ended, in seconds since 1970, and its id.
    fn stamp(row: &Self::Row) -> (u64, &str);
}

/// Statistics, derived by adding every row in order.
pub trait Summary<Row>: Default {
    fn add(&mut self, row: &Row);
    /// The ids of the games whose replays are worth keeping, the worthiest first.
    fn best(&self) -> Vec<&str>;
}
