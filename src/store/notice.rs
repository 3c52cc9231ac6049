//! What the store has to tell.

use thiserror::Error;

use super::storage::StorageError;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Notice {
    #[error("A save was damaged. It was set aside, and its last good copy is in use.")]
    Restored,
    #[error("A save was damaged, and so was its copy. Both were set aside.")]
    Lost,
    #[error(transparent)]
    Unsaved(SaveError),
}

/// Why a change does not reach storage.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum SaveError {
    #[error(
        "Some saves are from a newer version of Puzzle Arcade. They are left untouched, and what \
         would replace them is not being saved: update the game."
    )]
    Newer,
    /// What cannot be read is not replaced.
    #[error("Saves cannot be read, so progress is not being saved: {0}")]
    Unreadable(StorageError),
    #[error(transparent)]
    Unwritable(#[from] StorageError),
}
