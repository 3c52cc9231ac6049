//! Reads and writes the files that commands name, and adds the file's name to any error.

use std::error::Error;
use std::io;
use std::path::{Path, PathBuf};

use thiserror::Error;

use crate::mines::formats;
use crate::platform::desktop::{files, one_line};
use crate::puzzle::text::{Excerpt, Limit, excerpt};
use crate::puzzle::{code, typed};

const ENDINGS: [&str; 9] = ["json", "txt", "mbf", "abf", "avf", "rmv", "evf", "evfs", "rawvf"];

/// Each reader has an error type of its own, and a command only prints it.
pub type Cause = Box<dyn Error + Send + Sync>;

#[derive(Debug, Error)]
pub enum FileError {
    #[error("{}: {cause}", shown(path))]
    Unreadable { path: PathBuf, cause: Cause },
    /// The argument itself was the board or the code.
    #[error("{text}: {cause}")]
    BadText { text: Excerpt, cause: Cause },
    #[error("{}: no such file", shown(.0))]
    Missing(PathBuf),
    #[error("cannot write {}: {}", shown(path), files::cause(cause))]
    Unwritable { path: PathBuf, cause: io::Error },
}

/// A file's name as the terminal prints it.
pub fn shown(path: &Path) -> String {
    one_line(path.display())
}

pub fn read_file<T, E: Into<Cause>>(
    path: &Path,
    limit: Limit,
    read: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<T, FileError> {
    let unreadable = |cause| FileError::Unreadable { path: path.into(), cause };
    let bytes = files::read(path, limit).map_err(|cause| unreadable(cause.into()))?;
    read(&bytes).map_err(|cause| unreadable(cause.into()))
}

/// Reads the file of that name or, if there is none and it does not look like one, the text itself.
pub fn read_file_or_text<T, E: Into<Cause>>(
    argument: &str,
    limit: Limit,
    read: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<T, FileError> {
    let path = Path::new(argument);
    if files::exists(path) {
        return read_file(path, limit, read);
    }
    read(argument.as_bytes()).map_err(|cause| {
        if is_meant_as_text(argument) {
            FileError::BadText { text: excerpt(argument), cause: cause.into() }
        } else {
            FileError::Missing(path.into())
        }
    })
}

fn is_meant_as_text(argument: &str) -> bool {
    let ending = Path::new(argument).extension();
    let is_file = ending.is_some_and(|ending| ENDINGS.iter().any(|own| ending == *own));
    let is_puzzle = formats::resembles(argument.as_bytes()) || code::find(argument).is_some();
    is_puzzle && !is_file || typed::holds_json(argument) || argument.contains("://")
}

pub fn write_file(path: &Path, text: &str) -> Result<(), FileError> {
    files::write(path, text.as_bytes())
        .map_err(|cause| FileError::Unwritable { path: path.into(), cause })
}
