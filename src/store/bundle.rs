//! One game's part of a backup, and how it merges into what is already saved.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use thiserror::Error;

use super::id::{BadId, check_id};
use super::{Archive, Journal, Preference, Saved, Snapshot, Store, ledger};
use crate::puzzle::json::{self, JsonError};
use crate::puzzle::{Record, RecordError, Session};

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
    choices: Preference<R::Choices>,
}

// These bounds keep an import within 256 MB of memory, whatever the file holds.
fn results<'de, D: Deserializer<'de>, T: DeserializeOwned>(from: D) -> Result<T, D::Error> {
    json::bounded(from, "results", 200_000, 16)
}

fn replays<'de, D: Deserializer<'de>, T: DeserializeOwned>(from: D) -> Result<T, D::Error> {
    json::bounded(from, "replays", 2000, 1)
}

fn games<'de, D: Deserializer<'de>, T: DeserializeOwned>(from: D) -> Result<T, D::Error> {
    json::bounded(from, "games", 2000, 4)
}

/// What an import added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Imported {
    pub results: usize,
    pub replays: usize,
    pub games: usize,
    pub levels: usize,
    /// Games in progress that were left out because another is under way in the same mode.
    pub skipped: usize,
    pub settings: bool,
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
    pub fn export(store: &mut Store) -> Self {
        let replays = Archive::<R>::replay_ids(store).into_iter();
        let replays = replays
            .filter(|id| check_id(id).is_ok())
            .filter_map(|id| Archive::replay(store, &id).map(|record| (id, record)))
            .collect();
        let games = Journal::<R>::slots(store).into_iter();
        let games = games
            .filter_map(|slot| {
                Journal::<R>::new(&slot).load(store).map(|game| (slot, json::raw(&game)))
            })
            .collect();
        let choices = Preference::load(store, &Archive::<R>::choices_key());
        Self { results: ledger::read::<R>(store), replays, games, choices }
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
        let mut archive = Archive::<R>::load(store);
        imported.results += archive.absorb(store, &self.results);
        imported.replays += archive.keep_replays(store, &self.replays);
        for (slot, game) in &self.games {
            if let Ok(game) = json::parse(game.get()) {
                merge_game(store, slot, &game, &archive, imported);
            }
        }
        imported.settings |= self.choices.merge_into(store, &Archive::<R>::choices_key());
    }
}

/// A game under way here is never replaced, except by itself further along.
fn merge_game<R: Saved>(
    store: &mut Store,
    slot: &str,
    game: &Snapshot<R>,
    archive: &Archive<R>,
    imported: &mut Imported,
) {
    let mut journal = Journal::<R>::new(slot);
    let theirs = &game.session.record().actions;
    let state = game.session.state();
    if state.is_over() || archive.has_finished(&game.id) && !state.is_counted() {
        return;
    }
    if let Some(own) = journal.load(store) {
        let ours = &own.session.record().actions;
        if theirs.is_empty() || own.id == game.id && ours.starts_with(theirs) {
            return;
        }
        let replaceable = own.session.state().is_over() || ours.is_empty();
        if !(replaceable || own.id == game.id && theirs.starts_with(ours)) {
            imported.skipped += 1;
            return;
        }
    }
    journal.restart();
    journal.save(store, game);
    imported.games += 1;
}
