//! Saved data as files in the data folder.

use std::io::{self, ErrorKind, Write};
use std::path::{Component, Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use etcetera::BaseStrategy;

use super::files::{self, TEMPORARY, cause};
use crate::puzzle::text::Limit;
use crate::store::{Outbox, Storage, StorageError, Store};

const ENDING: &str = ".json";
/// In bytes: some weeks of heavy play.
const LOW: u64 = 100 << 20;

struct Disk {
    /// `None` if the system has no data folder.
    folder: Option<PathBuf>,
}

pub fn open_store() -> Store {
    let chosen =
        env::var_os("ARCADE_DATA_DIR").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    let usual = || {
        Some(
            etcetera::base_strategy::choose_native_strategy()
                .ok()?
                .data_dir()
                .join("puzzle-arcade"),
        )
    };
    Store::new(Outbox::new(Disk { folder: chosen.or_else(usual) }))
}

impl Disk {
    fn path(&self, relative: &str) -> Result<PathBuf, StorageError> {
        let folder = self.folder.as_ref().ok_or(StorageError::NoFolder)?;
        if !Path::new(relative).components().all(|part| matches!(part, Component::Normal(_))) {
            return Err(StorageError::BadKey);
        }
        Ok(folder.join(relative))
    }

    fn file(&self, key: &str) -> Result<PathBuf, StorageError> {
        if has_ending(key) { self.path(key) } else { self.path(&format!("{key}{ENDING}")) }
    }
}

fn has_ending(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(ENDING)
}

/// A file's key is its name without `.json`. If adding `.json` would not give the name back, as for
/// `B.JSON`, the key is the whole name.
fn key_of(name: &str) -> Option<&str> {
    let stem = name.strip_suffix(ENDING).filter(|stem| !has_ending(stem));
    (has_ending(name) && !name.starts_with('.')).then(|| stem.unwrap_or(name))
}

fn system_error(error: io::Error) -> StorageError {
    StorageError::System { kind: error.kind(), detail: cause(&error) }
}

fn unless_missing<T: Default>(outcome: io::Result<T>) -> Result<T, StorageError> {
    match outcome {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(T::default())
        }
        other => other.map_err(system_error),
    }
}

impl Storage for Disk {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StorageError> {
        let path = self.file(key)?;
        // Reading a pipe or a device might never end.
        if !files::is_replaceable(&path) {
            return Err(system_error(io::Error::other("it is not an ordinary file")));
        }
        let length = unless_missing(fs::metadata(&path).map(|about| about.len()))?;
        Limit::ARCHIVE.check(usize::try_from(length).unwrap_or(usize::MAX))?;
        unless_missing(fs::read(path).map(Some))
    }

    fn write(&self, key: &str, bytes: &[u8]) -> Result<(), StorageError> {
        let path = self.file(key)?;
        let prepared = path.parent().map_or(Ok(()), fs::create_dir_all);
        prepared.and_then(|()| files::write(&path, bytes)).map_err(system_error)
    }

    /// Syncing each of a large import's files would take many minutes. A power cut can then damage
    /// only what the backup still holds.
    fn create(&self, key: &str, bytes: &[u8]) -> Result<(), StorageError> {
        let path = self.file(key)?;
        let folder = path.parent().unwrap_or(&path);
        fs::create_dir_all(folder).map_err(system_error)?;
        let create = |path: &Path| fs::File::create_new(path);
        let written = tempfile::Builder::new().prefix(TEMPORARY).make_in(folder, create).and_then(
            |mut file| {
                file.write_all(bytes)?;
                Ok(file.persist(&path).map(drop)?)
            },
        );
        written.map_err(system_error)
    }

    fn is_low(&self) -> bool {
        self.folder
            .as_ref()
            .is_some_and(|folder| fs4::available_space(folder).is_ok_and(|left| left < LOW))
    }

    fn remove(&self, key: &str) -> Result<(), StorageError> {
        unless_missing(fs::remove_file(self.file(key)?))
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        let entries =
            fs::read_dir(self.path(folder)?).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        let mut names = Vec::new();
        for entry in unless_missing(entries)? {
            let name = entry.file_name().to_string_lossy().into_owned();
            let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
            // Remove temporary files left by a crash. A recent one may still be in use by another
            // window.
            if name.starts_with(TEMPORARY)
                && age().is_some_and(|age| age > Duration::from_secs(3600))
            {
                fs::remove_file(entry.path()).ok();
            }
            names.extend(key_of(&name).map(Into::into));
        }
        Ok(names)
    }
}
