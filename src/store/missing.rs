//! What an export cannot carry.

use thiserror::Error;

use super::notice::SaveError;
use super::room::Bound;
use super::storage::StorageError;
use crate::puzzle::text::{DecodeError, Limit, grouped};

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{key}: {cause}")]
pub struct Missing {
    /// Where it is, or was, in storage.
    pub key: String,
    pub cause: Lack,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Lack {
    #[error("it was damaged, and has been set aside")]
    Damaged,
    #[error("it is from a newer version of Puzzle Arcade")]
    Newer,
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] StorageError),
    /// Such as a link that leads nowhere, or a name that is not Unicode.
    #[error("it is listed, but cannot be opened by that name")]
    Unreachable,
    #[error(transparent)]
    NotText(#[from] DecodeError),
    #[error("too large: a backup holds at most {} MiB of one file", Limit::PUZZLE.mebibytes)]
    TooLarge,
    #[error("a backup holds at most {} {}, in {} MiB", grouped(.0.entries), .0.key, .0.mebibytes)]
    NoRoom(Bound),
}

impl From<SaveError> for Lack {
    fn from(reason: SaveError) -> Self {
        match reason {
            SaveError::Newer => Self::Newer,
            SaveError::Unreadable(cause) | SaveError::Unwritable(cause) => Self::Unreadable(cause),
        }
    }
}
