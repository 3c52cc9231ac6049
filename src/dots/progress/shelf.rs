//! My levels: plain level files in the data folder, which a player may also put there by hand.

use thiserror::Error;

use crate::dots::{Level, LevelError};
use crate::puzzle::text::{self, Limit, slug};
use crate::puzzle::{digest, json, short_name};
use crate::store::{StorageError, Store};
use crate::text::{Message, ToMessage};

const FOLDER: &str = "levels";

pub struct Entry {
    pub file: String,
    /// It may not be playable yet.
    pub draft: Result<Level, Unreadable>,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Unreadable {
    #[error(transparent)]
    Storage(#[from] StorageError),
    #[error(transparent)]
    Level(#[from] LevelError),
}

impl ToMessage for Unreadable {
    fn to_message(&self) -> Message {
        match self {
            Self::Storage(cause) => cause.to_message(),
            Self::Level(cause) => cause.to_message(),
        }
    }
}

fn key(file: &str) -> String {
    format!("{FOLDER}/{file}")
}

fn files(store: &mut Store) -> Vec<(String, Result<Vec<u8>, StorageError>)> {
    let names = store.names(FOLDER).into_iter();
    names
        .filter_map(|file| store.file(&key(&file)).transpose().map(|bytes| (file, bytes)))
        .collect()
}

/// By name, and the bad files last.
pub fn list(store: &mut Store) -> Vec<Entry> {
    let read = |bytes: Result<Vec<u8>, StorageError>| Ok(Level::read_draft(&bytes?)?);
    let mut entries: Vec<Entry> =
        files(store).into_iter().map(|(file, bytes)| Entry { file, draft: read(bytes) }).collect();
    entries.sort_by_key(|entry| {
        entry.draft.as_ref().map(|level| level.name.to_ascii_lowercase()).map_err(drop)
    });
    entries
}

/// A name for a new file; `unique` tells it from others of the same title.
pub fn file_for(title: &str, unique: u64) -> String {
    format!("{}-{}", slug(title), short_name(unique, 6))
}

pub fn save(store: &mut Store, file: &str, level: &Level) {
    store.set_file(&key(file), Some(&level.to_file()));
}

pub fn remove(store: &mut Store, file: &str) {
    store.set_file(&key(file), None);
}

/// Each file's text, for a backup. One that is larger than a level may be is no level.
pub fn export(store: &mut Store) -> Vec<String> {
    let as_text = |bytes: Vec<u8>| {
        text::decode(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes)).into_owned()
    };
    let texts = files(store).into_iter().filter_map(|(_, bytes)| bytes.ok()).map(as_text);
    texts.filter(|text| json::compact(text).len() < Limit::PUZZLE.bytes()).collect()
}

/// Adds those that are not here yet, and says how many there were.
pub fn import(store: &mut Store, texts: &[String]) -> usize {
    // However it was typed, the same level is one level.
    let identify = |text: &str| match Level::read_draft(text.as_bytes()) {
        Ok(level) => (digest(level.to_file().as_bytes()), level.name),
        Err(_) => (digest(text.as_bytes()), String::new()),
    };
    let mut known: Vec<u64> = export(store).iter().map(|text| identify(text).0).collect();
    let mut taken = store.names(FOLDER);
    let mut added = 0;
    for text in texts {
        let (id, name) = identify(text);
        let mut names = (0..).map(|next| file_for(&name, id.wrapping_add(next)));
        if !known.contains(&id)
            && let Some(file) = names.find(|file| taken.insert(file.clone()))
        {
            store.set_file(&key(&file), Some(text));
            known.push(id);
            added += 1;
        }
    }
    added
}

/// What a level's results are kept under. An edit makes it another level.
pub fn id(level: &Level) -> String {
    format!("own/{}", short_name(digest(json::compact(level).as_bytes()), 10))
}
