//! My levels: plain level files in the data folder, which a player may also put there by hand.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use thiserror::Error;

use super::{Mode, Preferences};
use crate::dots::{Dots, Level, LevelError, Setup};
use crate::pack::Standing;
use crate::puzzle::text::{self, Limit, slug};
use crate::puzzle::{digest, json, short_name};
use crate::store::{Archive, Bound, Journal, Missing, MissingCause, StorageError, Store};
use crate::text::{Message, ToMessage};

const FOLDER: &str = "levels";
/// Under a level's own file name, what it was before the editor's Riddle switch was last turned.
const OTHER_FORMS: &str = "other-forms";

/// Ends the file name of a level from a backup that met a different level of the same name here.
const RESTORED: &str = "-restored";

/// A file's name, and what it holds.
pub type File = (String, Result<Vec<u8>, StorageError>);

pub struct Entry {
    pub file: String,
    /// It may not be playable yet.
    pub draft: Result<Level, Unreadable>,
}

impl Entry {
    pub fn read((file, bytes): File) -> Self {
        let draft = bytes.map_err(Unreadable::from).and_then(|it| Ok(Level::read_draft(&it)?));
        Self { file, draft }
    }

    pub fn is_restored(&self) -> bool {
        self.file.ends_with(RESTORED)
    }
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

/// It reads none of them.
pub fn count(store: &mut Store) -> usize {
    store.file_names(FOLDER).len()
}

pub fn files(store: &mut Store) -> Vec<File> {
    let names = store.file_names(FOLDER).into_iter();
    names
        .filter_map(|file| store.file(&key(&file)).transpose().map(|bytes| (file, bytes)))
        .collect()
}

pub fn list(store: &mut Store) -> Vec<Entry> {
    files(store).into_iter().map(Entry::read).collect()
}

pub fn playable(store: &mut Store) -> impl Iterator<Item = Level> + use<> {
    list(store).into_iter().filter_map(|entry| entry.draft.ok()?.playable().ok())
}

/// The level in My levels that plays like this one, with the same words if there is such a one.
pub fn current_copy(store: &mut Store, level: &Level) -> Option<Level> {
    playable(store).filter(|it| is_same(it, level)).min_by_key(|it| !is_copy(it, level))
}

/// Gives the saved games of a level its new words, once its file has them.
pub fn reword_games(store: &mut Store, old: &Level, new: &Arc<Level>) {
    if is_copy(old, new) || !is_same(old, new) {
        return;
    }
    let ids = ids(old, &Preferences::load(store));
    let families: Vec<String> = ids.iter().map(|id| Mode::from_id(id).slot()).collect();
    let slots = Journal::<Dots>::slots(store).into_iter();
    for slot in slots.filter(|slot| families.iter().any(|family| slot.starts_with(family))) {
        let mut journal = Journal::<Dots>::new(&slot);
        let Some(mut game) = journal.load(store) else { continue };
        let setup = game.session.setup().clone();
        // The game stays with its original if it was a copy that was edited.
        let is_stale = is_copy(&setup.level, old) && !playable(store).any(|it| is_copy(&it, old));
        if is_stale
            && let Ok(session) = game.session.with_setup(Setup { level: new.clone(), ..setup })
        {
            game.session = session;
            journal.restart();
            journal.save(store, &game);
        }
    }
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
    store.set_file(&format!("{OTHER_FORMS}/{file}"), None);
}

pub fn other_form(store: &mut Store, file: &str) -> Option<Level> {
    Level::read_draft(&store.file(&format!("{OTHER_FORMS}/{file}")).ok()??).ok()
}

pub fn save_other_form(store: &mut Store, file: &str, level: &Level) {
    store.set_file(&format!("{OTHER_FORMS}/{file}"), Some(&level.to_file()));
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

/// Adds a backup's levels that are not here yet, and says how many there were.
pub fn import(store: &mut Store, texts: &[String]) -> usize {
    add_all(store, texts, RESTORED).iter().filter(|(_, is_new)| *is_new).count()
}

/// Adds a level unless it is here already. Returns its file, and whether that is new.
pub fn add(store: &mut Store, level: &Level) -> (String, bool) {
    add_all(store, &[level.to_file()], "").remove(0)
}

/// `mark` ends the file name of a level that has the name of a different one here.
fn add_all(store: &mut Store, texts: &[String], mark: &str) -> Vec<(String, bool)> {
    // However it was typed, the same level is one level.
    let identify = |text: &str| match Level::read_draft(text.as_bytes()) {
        Ok(level) => (digest(level.to_file().as_bytes()), level.name),
        Err(_) => (digest(text.as_bytes()), String::new()),
    };
    let mut taken = store.file_names(FOLDER);
    let (mut known, mut names) = (BTreeMap::new(), BTreeSet::new());
    for file in &taken {
        if let Ok((id, name)) = text_of(store, file).as_deref().map(identify) {
            known.insert(id, file.clone());
            names.extend(Some(name).filter(|name| !name.is_empty()));
        }
    }
    let add = |text: &String| {
        let (id, name) = identify(text);
        if let Some(file) = known.get(&id) {
            return (file.clone(), false);
        }
        let mark = if names.contains(&name) { mark } else { "" };
        let mut files = (0..).map(|next| file_for(&name, id.wrapping_add(next)) + mark);
        let file = files.find(|file| taken.insert(file.clone())).expect("the names never end");
        store.set_file(&key(&file), Some(text));
        known.insert(id, file.clone());
        (file, true)
    };
    texts.iter().map(add).collect()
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

/// Whether two levels play and read alike, on whichever deals.
pub fn is_copy(one: &Level, other: &Level) -> bool {
    *one == Level { seeds: one.seeds.clone(), ..other.clone() }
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
