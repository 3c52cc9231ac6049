//! The records of finished games, by the ids of their rows. Every win keeps its own, and so do the
//! latest other games.

use std::collections::{BTreeSet, HashSet};

use super::{Archive, Saved, StorageError, Store, Summary, ledger};
use crate::puzzle::Record;

/// How many of the latest games keep their replays when the player makes room.
const SPARED: usize = 10;

pub(super) fn key<R: Saved>(id: &str) -> String {
    format!("{}/replays/{id}", R::NAME)
}

pub(super) fn ids<R: Saved>(store: &mut Store) -> BTreeSet<String> {
    store.names(&format!("{}/replays", R::NAME))
}

pub fn get<R: Saved>(store: &mut Store, id: &str) -> Option<Record<R>> {
    store.get(&key::<R>(id))
}

pub fn put<R: Saved>(store: &mut Store, id: &str, record: &Record<R>) {
    store.put(&key::<R>(id), record);
}

/// The games that a page of records can show, as far as they have replays.
pub fn of_records<R: Saved>(store: &mut Store, archive: &Archive<R>) -> BTreeSet<String> {
    let kept = spared(archive).into_iter().filter(|id| store.contains(&key::<R>(id)));
    kept.map(Into::into).collect()
}

fn spared<R: Saved>(archive: &Archive<R>) -> HashSet<&str> {
    let latest = archive.rows().iter().rev().take(SPARED).map(|row| R::stamp(row).1);
    latest.chain(archive.summary().best()).collect()
}

/// Removes all but those of the best and the latest games, and says how many that was.
pub fn thin_out<R: Saved>(store: &mut Store) -> Result<usize, StorageError> {
    // Only a whole history tells which games are the best.
    let (rows, mut ids) = store
        .attempt(|store| (ledger::read_all::<R>(store), ids::<R>(store)))
        .ok_or(StorageError::Pending)?;
    let archive = Archive::<R>::default().with(&rows, &HashSet::new());
    let spared = spared(&archive);
    ids.retain(|id| !spared.contains(id.as_str()));
    ids.iter().try_for_each(|id| store.remove_at_once(&key::<R>(id)))?;
    Ok(ids.len())
}
