//! Reading a file of games, for `replay` and `mines review`.

use std::error::Error;
use std::path::Path;

use thiserror::Error;

use crate::cli::files::{FileError, read_file};
use crate::mines::replays::{GameSet, ReplayError};
use crate::puzzle::text::{self, Limit};
use crate::puzzle::{RecordError, json, typed};

/// One of our own files that is not a record. Its format number says nothing of a record's.
#[derive(Debug, Error)]
enum NotARecord {
    #[error("this is a backup, not the record of a game: read it with `arcade import`")]
    Backup,
    #[error("this is a Dots level, not the record of a game: play it with `arcade open`")]
    Level,
    #[error(transparent)]
    Other(RecordError),
}

/// What a file of games holds.
pub enum Games<T> {
    One(T),
    Set(GameSet),
}

/// Reads a set of games, or else one game with `read_one`. A file that is neither is refused as
/// what it is.
pub fn read_games<T, E: Into<Box<dyn Error + Send + Sync>>>(
    file: &Path,
    read_one: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<Games<T>, FileError> {
    read_file(file, Limit::ARCHIVE, |bytes| match GameSet::read(bytes) {
        Some(set) => Ok(Games::Set(set)),
        None => read_one(bytes).map(Games::One).map_err(|cause| {
            let by_name = ReplayError::by_name(&file.to_string_lossy()).map(Into::into);
            by_name
                .or_else(|| other_document(bytes).map(Into::into))
                .unwrap_or_else(|| cause.into())
        }),
    })
}

fn other_document(bytes: &[u8]) -> Option<NotARecord> {
    const DEEPEST: usize = 16;
    let text = text::decode(bytes).ok()?;
    let text = typed::strict(&text);
    // A file past the limits of any format keeps that as its cause.
    json::check_depth(&text, DEEPEST).ok()?;
    let has = |key| json::has_key(&text, key);
    if has("backup") {
        Some(NotARecord::Backup)
    } else if has("game") || has("actions") {
        None
    } else if has("layout") || has("goals") {
        Some(NotARecord::Level)
    } else {
        has("format").then_some(NotARecord::Other(RecordError::NoGame))
    }
}
