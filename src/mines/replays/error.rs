//! Why a file is not a game that can be watched.

use thiserror::Error;

use super::recording::Format;
use crate::mines::SpecError;
use crate::puzzle::text::{DecodeError, Excerpt, TooLarge, grouped};
use crate::puzzle::{MOST_ACTIONS, RecordError};

#[derive(Debug, Error)]
pub enum ReplayError {
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error(transparent)]
    Decode(#[from] DecodeError),
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error("there is no game in it: expected a record, or an AVF, RMV, EVF, EVFS or RAWVF replay")]
    NoGame,
    #[error(
        "this is an MVF replay from Minesweeper Clone, which is not read: convert it to RAWVF first"
    )]
    Mvf,
    #[error(
        "this is an MVR replay from Minesweeper X, which is not read: convert it to RAWVF first"
    )]
    Mvr,
    #[error("the {0} replay {1}")]
    Foreign(Format, ReplayFault),
}

impl ReplayError {
    /// MVR has no signature, and some kinds of MVF have none. So a file that cannot be read is
    /// taken for what its name says.
    pub fn by_name(file_name: &str) -> Option<Self> {
        match file_name.rsplit_once('.').map(|(_, ending)| ending.to_ascii_lowercase()).as_deref() {
            Some("mvr") => Some(Self::Mvr),
            Some("mvf") => Some(Self::Mvf),
            _ => None,
        }
    }
}

/// What is wrong with another program's replay.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ReplayFault {
    #[error("is cut off")]
    CutOff,
    #[error("is of version {0}, which is not read")]
    Version(u16),
    #[error("is of mode {0}, which has other rules, such as recursive chords or flags")]
    Mode(u16),
    #[error("was played with {0}, which has other rules")]
    Setting(Excerpt),
    #[error("has an impossible board: {0}")]
    Board(#[from] SpecError),
    #[error("is damaged: a mine or a flag lies off the board")]
    OffBoard,
    #[error("is damaged: it says {said} mines, but its board has {found}")]
    MineCount { said: usize, found: usize },
    #[error("is damaged: it lacks its Width or its Height")]
    NoSize,
    #[error("is damaged: its cells have no size")]
    CellSize,
    #[error("is damaged: it has an event of the unknown kind {0}")]
    Event(u8),
    #[error("is damaged: its times are out of order or out of range")]
    Time,
    #[error("is damaged: line {number}, {text}, cannot be read")]
    Line { number: usize, text: Excerpt },
    #[error("has no game in it: no cell is ever opened")]
    NoOpening,
    #[error("is too long: a game has at most {} actions", grouped(MOST_ACTIONS))]
    TooLong,
}
