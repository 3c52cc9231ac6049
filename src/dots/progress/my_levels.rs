//! My levels: plain level files in the data folder, which a player may also put there by hand.

use std::collections::BTreeSet;
use thiserror::Error;

use super::{Mode, Preferences, Records};
use crate::dots::{Dots, Level, LevelError};
use crate::puzzle::text::{self, Limit, slug};
use crate::puzzle::{digest, json, short_name};
use crate::store::{Archive, Bound, Missing, MissingCause, StorageError, Store};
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
    let names = store.file_names(FOLDER).into_iter();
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

/// A file as a backup carries it, whether or not it is a level yet.
fn text_of(store: &Store, file: &str) -> Result<String, MissingCause> {
    let bytes = store.file(&key(file))?.ok_or(MissingCause::Unreachable)?;
    let text = text::decode(&bytes)?;
    if json::compact(&text).len() > Limit::PUZZLE.bytes() {
        return Err(MissingCause::TooLarge);
    }
    Ok(text.into_owned())
}

/// Each file's text, for a backup. Those that it cannot carry are added to `missing`.
pub fn export(store: &mut Store, missing: &mut Vec<Missing>) -> Vec<String> {
    let mut room = Bound::LEVELS.room();
    let mut texts = Vec::new();
    for file in store.file_names(FOLDER) {
        let key = key(&file);
        match text_of(store, &file) {
            Ok(text) if room.admit(&text) => texts.push(text),
            Ok(_) => missing.push(Missing { key, cause: MissingCause::NoRoom(Bound::LEVELS) }),
            Err(cause) => missing.push(Missing { key, cause }),
        }
    }
    missing.extend(store.missing_under(FOLDER));
    texts
}

/// Adds those that are not here yet, and says how many there were.
pub fn import(store: &mut Store, texts: &[String]) -> usize {
    // However it was typed, the same level is one level.
    let identify = |text: &str| match Level::read_draft(text.as_bytes()) {
        Ok(level) => (digest(level.to_file().as_bytes()), level.name),
        Err(_) => (digest(text.as_bytes()), String::new()),
    };
    let mut taken = store.file_names(FOLDER);
    let here = taken.iter().filter_map(|file| text_of(store, file).ok());
    let mut known: BTreeSet<u64> = here.map(|text| identify(&text).0).collect();
    let mut added = 0;
    for text in texts {
        let (id, name) = identify(text);
        let mut names = (0..).map(|next| file_for(&name, id.wrapping_add(next)));
        if known.insert(id)
            && let Some(file) = names.find(|file| taken.insert(file.clone()))
        {
            store.set_file(&key(&file), Some(text));
            added += 1;
        }
    }
    added
}

/// A file as it is now, for telling whether something else has changed it.
pub fn bytes(store: &mut Store, file: &str) -> Option<Vec<u8>> {
    store.file(&key(file)).ok().flatten()
}

/// A change to how a level plays makes it another level; a change of its words or its scene does not.
pub fn mode(level: &Level) -> Mode {
    first_mode(&level.gameplay_only())
}

/// Release 1 took the words into the id too, and knew no scenes.
fn first_mode(level: &Level) -> Mode {
    let level = Level { scene: None, ..level.clone() };
    Mode::Own(short_name(digest(json::compact(&level).as_bytes()), 10))
}

/// Whether two levels play alike, on whichever deals.
pub fn is_same(one: &Level, other: &Level) -> bool {
    bare(one) == bare(other)
}

/// Only what decides how a level plays.
pub(super) fn bare(level: &Level) -> Level {
    Level { seeds: Vec::new(), ..level.gameplay_only() }
}

/// Every id that a level's results may be under.
pub fn ids(level: &Level, preferences: &Preferences) -> Vec<String> {
    let id = mode(level).id();
    let former = preferences.former_ids.get(&id).cloned();
    former.into_iter().chain([first_mode(level).id(), id]).collect()
}

pub fn stars(level: &Level, records: &Records, preferences: &Preferences) -> u8 {
    ids(level, preferences).iter().map(|id| records.stars(id)).max().unwrap_or(0)
}

/// Notes where release 1 kept a level's stars, before a change of its words would hide them.
pub fn remember_first_id(level: &Level, store: &mut Store, now: u64) {
    if Archive::<Dots>::load(store).summary().stars(&first_mode(level).id()) > 0 {
        Preferences::change(store, now, |it| {
            it.former_ids.insert(mode(level).id(), first_mode(level).id());
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Scene;

    #[test]
    fn a_scene_changes_no_id() {
        let plain = Level::read(br#"{"name": "Bay", "moves": 5, "goals": {"red": 3}}"#).unwrap();
        let at_sea = Level { scene: Some(Scene::Sea), ..plain.clone() };
        assert_eq!(ids(&at_sea, &Preferences::default()), ids(&plain, &Preferences::default()));
        assert!(is_same(&at_sea, &plain));
    }
}
