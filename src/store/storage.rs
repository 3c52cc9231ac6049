//! What the store asks of a platform.

use std::io::ErrorKind;

use thiserror::Error;

use crate::puzzle::text::TooLarge;

/// Files on the desktop; `localStorage` and IndexedDB on the web. A key is a path like
/// `mines/games/expert-hard`.
///
/// Replays and full pages of results may have to be fetched. Reading or listing them then fails
/// with [`StorageError::Pending`], and the platform says when it is worth trying again.
pub trait Storage: Send + Sync {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StorageError>;
    /// Replaces the whole value or, on an error, none of it.
    fn write(&self, key: &str, bytes: &[u8]) -> Result<(), StorageError>;
    /// Writes a new key of an import. It need not be safe from a crash until `settle` succeeds.
    fn create(&self, key: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.write(key, bytes)
    }

    /// Whether all that was created has been kept. On any error but `Pending`, none of it has.
    fn settle(&self) -> Result<(), StorageError> {
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), StorageError>;
    /// The names directly inside a folder.
    fn list(&self, folder: &str) -> Result<Vec<String>, StorageError>;

    /// Whether there is room for only a few more days of play.
    fn is_low(&self) -> bool;
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum StorageError {
    #[error("the saves are still being fetched")]
    Pending,
    #[error("there is no home folder; set ARCADE_DATA_DIR")]
    NoFolder,
    #[error("a save's name leads out of the data folder")]
    BadKey,
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    /// The detail is in the system's own words.
    #[error("{detail}")]
    System { kind: ErrorKind, detail: String },
}
