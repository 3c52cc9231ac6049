//! What the store asks of a platform.

use std::io::ErrorKind;

use thiserror::Error;

use crate::puzzle::text::TooLarge;

/// Files on the desktop, `localStorage` on the web. A key is a path like `mines/results/a1`.
pub trait Storage: Send + Sync {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StorageError>;
    /// Replaces the whole value or, on an error, none of it.
    fn write(&self, key: &str, bytes: &[u8]) -> Result<(), StorageError>;
    fn remove(&self, key: &str) -> Result<(), StorageError>;
    /// The names directly inside a folder.
    fn list(&self, folder: &str) -> Result<Vec<String>, StorageError>;
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum StorageError {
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
