//! Files that the player names: reading within limits, and writing without losing what was there.

mod feed;
pub(super) mod transfer;
pub mod walk;

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use thiserror::Error;

use crate::puzzle::text::{Limit, TooLarge};
use crate::text::{Message, ToMessage, msg};

pub use feed::DiskFeed;

pub(super) const TEMPORARY: &str = ".arcade-";

#[derive(Debug, Error)]
pub enum ReadError {
    #[error("{}", cause(.0))]
    System(#[from] io::Error),
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error("it is not an ordinary file")]
    NotAFile,
}

impl ToMessage for ReadError {
    fn to_message(&self) -> Message {
        match self {
            Self::System(error) => {
                msg!("platform-system-says", cause = Message::verbatim(cause(error)))
            }
            Self::TooLarge(limit) => limit.into(),
            Self::NotAFile => msg!("platform-not-a-file"),
        }
    }
}

/// The system's words for an error, without its number.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_lowercase()
}

/// Reads a file, but never more of it than the limit allows.
pub fn read(path: &Path, limit: Limit) -> Result<Vec<u8>, ReadError> {
    let file = File::open(path)?;
    let mut bytes = Vec::new();
    (&file).take(Limit::START as u64).read_to_end(&mut bytes)?;
    let limit = limit.for_start(&bytes);
    let length =
        file.metadata().map_or(0, |about| usize::try_from(about.len()).unwrap_or(usize::MAX));
    limit.check(length)?;
    // A pipe or a device has no length to check beforehand.
    bytes.try_reserve_exact(length.saturating_sub(bytes.len())).map_err(io::Error::from)?;
    let mut within = file.take((limit.bytes() - bytes.len()) as u64);
    within.read_to_end(&mut bytes)?;
    let beyond = within.into_inner().read(&mut [0]).unwrap_or(0);
    limit.check(bytes.len() + beyond)?;
    Ok(bytes)
}

/// Refuses a pipe or a device, since reading one might never end.
pub fn ordinary_length(path: &Path) -> Result<usize, ReadError> {
    let about = Some(fs::metadata(path)?).filter(Metadata::is_file).ok_or(ReadError::NotAFile)?;
    Ok(usize::try_from(about.len()).unwrap_or(usize::MAX))
}

/// Writes, syncs and renames, so that a crash leaves the old file or the new one. The new one
/// has the old one's permissions.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = absolute(path);
    if !is_replaceable(&path) {
        return fs::write(path, bytes);
    }
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let create = |path: &Path| File::create_new(path);
    let mut temporary = tempfile::Builder::new().prefix(TEMPORARY).make_in(folder, create)?;
    // Set the permissions before writing, and only if they differ: some file systems refuse to
    // change them.
    if let Ok(old) = fs::metadata(&path)
        && old.permissions() != temporary.as_file().metadata()?.permissions()
    {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    temporary.as_file_mut().write_all(bytes)?;
    temporary.as_file().sync_all()?;
    temporary.persist(&path).map_err(|failure| failure.error)?;
    // Syncing the folder makes the rename durable. Not every system can do it.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

/// False for a terminal or a pipe, which can only be written to.
pub fn is_replaceable(path: &Path) -> bool {
    !fs::metadata(path).is_ok_and(|about| !about.is_file())
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// The same for every way of writing a path that exists.
pub fn absolute(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.into())
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// What a folder holds, but for hidden files, in order.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>, ReadError> {
    let entries = fs::read_dir(folder)?.flatten();
    let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<PathBuf> = shown.map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
