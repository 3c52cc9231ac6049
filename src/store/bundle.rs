//! One game's part of a backup, and how it merges into what is already saved.

use serde::de::{self, DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use std::collections::{BTreeMap, HashSet};
use std::fmt;
use thiserror::Error;

use super::archive::game_of;
use super::checkpoint::Checkpoint;
use super::ledger::Pages;
use super::notice::SaveError;
use super::storage::StorageError;
use super::{Archive, Bound, Journal, Preference, Saved, Snapshot, Store, ledger, replays};
use crate::puzzle::json::{self, JsonError};
use crate::puzzle::text::{DecodeError, Excerpt, Limit, excerpt, grouped};
use crate::puzzle::{Record, RecordError, Session};
use crate::text::Message;

#[derive(Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Bundle<R: Saved> {
    #[serde(deserialize_with = "results")]
    results: Vec<R::Row>,
    #[serde(deserialize_with = "replays")]
    replays: BTreeMap<String, Record<R>>,
    /// Snapshots, read one at a time: a few bytes can stand for a very large board.
    #[serde(deserialize_with = "games")]
    games: BTreeMap<String, Box<RawValue>>,
    choices: Preference<R::Preferences>,
}

fn results<'de, D: Deserializer<'de>, T: DeserializeOwned>(from: D) -> Result<T, D::Error> {
    Bound::RESULTS.read(from)
}

fn replays<'de, D: Deserializer<'de>, T: DeserializeOwned>(from: D) -> Result<T, D::Error> {
    Bound::REPLAYS.read(from)
}

fn games<'de, D: Deserializer<'de>, T: DeserializeOwned>(from: D) -> Result<T, D::Error> {
    Bound::GAMES.read(from)
}

/// What an import added.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Imported {
    pub results: usize,
    pub replays: usize,
    pub games: usize,

    /// Games in progress that were left out because another is under way in the same mode.
    pub skipped: usize,
    pub settings: bool,
    /// For each key of a game's own that brought something new: how many things, and that in words.
    #[serde(skip)]
    pub extras: BTreeMap<&'static str, (usize, Message)>,
}

impl Imported {
    pub fn add_extra(&mut self, key: &'static str, count: usize, words: Message) {
        self.extras.extend((count > 0).then_some((key, (count, words))));
    }

    pub fn extra(&self, key: &str) -> usize {
        self.extras.get(key).map_or(0, |&(count, _)| count)
    }
}

/// The value of one key of a backup. An error's line and column are those of the whole text.
pub fn read_section<T: DeserializeOwned>(
    backup: &str,
    key: &'static str,
) -> Result<Option<T>, JsonError> {
    struct Find<T>(&'static str, Option<T>);

    impl<'de, T: Deserialize<'de>> de::Visitor<'de> for Find<T> {
        type Value = Option<T>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a JSON object")
        }

        fn visit_map<M: de::MapAccess<'de>>(mut self, mut map: M) -> Result<Option<T>, M::Error> {
            while let Some(key) = map.next_key::<String>()? {
                if key != self.0 {
                    map.next_value::<IgnoredAny>()?;
                } else if self.1.replace(map.next_value()?).is_some() {
                    return Err(de::Error::duplicate_field(self.0));
                }
            }
            Ok(self.1)
        }
    }

    Ok(serde_json::Deserializer::from_str(backup).deserialize_map(Find(key, None))?)
}

#[derive(Debug, Error)]
pub enum BundleError {
    #[error(transparent)]
    Id(#[from] BadId),
    #[error("game {slot}: {cause}")]
    Game { slot: String, cause: JsonError },
    #[error("replay {id}: {cause}")]
    Replay { id: String, cause: RecordError },
}

impl<R: Saved> Bundle<R> {
    /// All that can be read and fits. The rest is added to `missing`.
    pub fn export(store: &mut Store, missing: &mut Vec<Missing>) -> Self {
        let results = export_results::<R>(store, missing);
        let bundle = Self {
            replays: export_replays(store, &results, missing),
            results,
            games: export_games::<R>(store, missing),
            choices: Preference::load(store, &Archive::<R>::preferences_key()),
        };
        missing.extend(store.missing_under(R::NAME));
        bundle
    }

    pub fn is_empty(&self) -> bool {
        self.results.is_empty() && self.games.is_empty()
    }

    /// Refuses what reading alone lets through.
    pub fn check(&self) -> Result<(), BundleError> {
        let results = self.results.iter().map(|row| R::stamp(row).1);
        let keys = self.replays.keys().chain(self.games.keys()).map(String::as_str);
        results.chain(keys).try_for_each(check_id)?;
        for (slot, game) in &self.games {
            json::parse::<Snapshot<R>>(game.get())
                .map_err(|cause| BundleError::Game { slot: slot.clone(), cause })?;
        }
        for (id, record) in &self.replays {
            Session::replay(record.clone())
                .map_err(|cause| BundleError::Replay { id: id.clone(), cause })?;
        }
        Ok(())
    }

    pub fn merge_into(&self, store: &mut Store, imported: &mut Imported) {
        let read = |store: &mut Store| (ledger::read_all::<R>(store), replays::ids::<R>(store));
        let Some((own, stored)) = store.attempt(read) else { return };
        let rows = self.merge_results(store, own, imported);

        let finished: HashSet<&str> = rows.iter().map(game_of::<R>).collect();
        for (slot, game) in &self.games {
            if let Ok(game) = json::parse(game.get()) {
                merge_game::<R>(store, slot, &game, &finished, imported);
            }
        }
        // The mode last played is no setting that a player would know by that name.
        let before = Archive::<R>::preferences(store);
        self.choices.merge_into(store, &Archive::<R>::preferences_key());
        Archive::<R>::change_preferences(store, 0, |merged| {
            R::keep_marks(merged, &before);
            R::keep_marks(merged, &self.choices.value);
        });

        let archive = Archive::<R>::load(store);
        let notable = archive.notable();
        for row in &rows {
            let id = R::stamp(row).1;
            match (
                R::is_win(row) || notable.contains(id),
                stored.contains(id),
                self.replays.get(id),
            ) {
                (true, false, Some(record)) => {
                    replays::put(store, id, record);
                    imported.replays += 1;
                }
                (false, true, _) => store.remove(&replays::key::<R>(id)),
                _ => {}
            }
        }
    }

    /// Saves the results that are not among `own`, and gives them all.
    fn merge_results(
        &self,
        store: &mut Store,
        mut own: Vec<R::Row>,
        imported: &mut Imported,
    ) -> Vec<R::Row> {
        let known: HashSet<&str> = own.iter().map(|row| R::stamp(row).1).collect();
        let new = self.results.iter().filter(|row| !known.contains(R::stamp(row).1));
        let mut new = ledger::in_order::<R>(new.cloned().collect());
        if new.is_empty() {
            return own;
        }
        imported.results += new.len();
        ledger::add_all::<R>(store, &new);
        new.append(&mut own);
        let (rows, pages) = (ledger::in_order::<R>(new), Pages::Full.names::<R>(store));
        Checkpoint::<R>::save(store, &Archive::default(), &rows, pages);
        rows
    }
}

fn no_room<R: Saved>(bound: Bound, id: &str) -> Missing {
    Missing { key: format!("{}/{}/{id}", R::NAME, bound.key), cause: MissingCause::NoRoom(bound) }
}

/// Past the limit, the oldest are left out.
fn export_results<R: Saved>(store: &mut Store, missing: &mut Vec<Missing>) -> Vec<R::Row> {
    let (mut rows, mut room) = (ledger::read_all::<R>(store), Bound::RESULTS.room());
    let fitting = rows.iter().rev().take_while(|row| room.admit(row)).count();
    let left_out = rows.drain(..rows.len() - fitting);
    missing.extend(left_out.map(|row| no_room::<R>(Bound::RESULTS, R::stamp(&row).1)));
    rows
}

/// Past the limit, the oldest are left out.
fn export_replays<R: Saved>(
    store: &mut Store,
    rows: &[R::Row],
    missing: &mut Vec<Missing>,
) -> BTreeMap<String, Record<R>> {
    let mut room = Bound::REPLAYS.room();
    let mut replays = BTreeMap::new();
    let mut stored = replays::ids::<R>(store);
    let latest_first: Vec<String> =
        rows.iter().rev().filter_map(|row| stored.take(R::stamp(row).1)).collect();
    for id in latest_first.into_iter().chain(stored).filter(|id| check_id(id).is_ok()) {
        let Some(record) = replays::get(store, &id) else { continue };
        if room.admit(&(&id, &record)) {
            replays.insert(id, record);
        } else {
            missing.push(no_room::<R>(Bound::REPLAYS, &id));
        }
    }
    replays
}

fn export_games<R: Saved>(
    store: &mut Store,
    missing: &mut Vec<Missing>,
) -> BTreeMap<String, Box<RawValue>> {
    let mut room = Bound::GAMES.room();
    let mut games = BTreeMap::new();
    let mut finished = Vec::new();
    for slot in Journal::<R>::slots(store) {
        let Some(game) = Journal::<R>::new(&slot).load(store) else { continue };
        let entry = (slot, json::raw(&game));
        if game.session.state().is_over() {
            finished.push(entry);
        } else if room.admit(&entry) {
            games.insert(entry.0, entry.1);
        } else {
            missing.push(no_room::<R>(Bound::GAMES, &entry.0));
        }
    }
    // An import takes only the result of a finished game, so one without room is not missed.
    games.extend(finished.into_iter().filter(|entry| room.admit(entry)));
    games
}

/// A game under way here is never replaced, except by itself further along.
fn merge_game<R: Saved>(
    store: &mut Store,
    slot: &str,
    game: &Snapshot<R>,
    finished: &HashSet<&str>,
    imported: &mut Imported,
) {
    let mut journal = Journal::<R>::new(slot);
    let theirs = &game.session.record().actions;
    let state = game.session.state();
    if state.is_over() || finished.contains(game.id.as_str()) && !state.is_counted() {
        return;
    }
    if let Some(own) = journal.load(store) {
        let ours = &own.session.record().actions;
        if !game.is_in_progress() || own.id == game.id && ours.starts_with(theirs) {
            return;
        }
        if own.is_in_progress() && !(own.id == game.id && theirs.starts_with(ours)) {
            imported.skipped += 1;
            return;
        }
    }
    journal.restart();
    journal.save(store, game);
    imported.games += 1;
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0} is not a valid id")]
pub struct BadId(pub Excerpt);

pub fn check_id(id: &str) -> Result<(), BadId> {
    let plain = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
    if (1..=64).contains(&id.len()) && id.bytes().all(plain) {
        return Ok(());
    }
    Err(BadId(excerpt(id)))
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{key}: {cause}")]
pub struct Missing {
    /// Where it is, or was, in storage.
    pub key: String,
    pub cause: MissingCause,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum MissingCause {
    #[error("it was damaged, and has been set aside")]
    Damaged,
    #[error("it is from a newer version of Puzzle Arcade")]
    Newer,
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] StorageError),
    /// Such as a link that leads nowhere, or a name that is not Unicode.
    #[error("it is listed, but cannot be opened by that name")]
    Unreachable,
    #[error(transparent)]
    NotText(#[from] DecodeError),
    #[error("too large: a backup holds at most {} MiB of one file", Limit::PUZZLE.mebibytes)]
    TooLarge,
    #[error("a backup holds at most {} {}, in {} MiB", grouped(.0.entries), .0.key, .0.mebibytes)]
    NoRoom(Bound),
}

impl From<SaveError> for MissingCause {
    fn from(reason: SaveError) -> Self {
        match reason {
            SaveError::Newer => Self::Newer,
            SaveError::Unreadable(cause) | SaveError::Unwritable(cause) => Self::Unreadable(cause),
        }
    }
}
