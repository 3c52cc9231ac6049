//! What the full pages of results add up to, saved so that a start need not read them.
//!
//! It is only a cache. Its name is a hash of the names of the pages that it covers, so one that is
//! out of date is never taken for good, and is worked out again from the pages.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::envelope::{Unsealed, seal};
use super::ledger::{self, Pages};
use super::{Archive, Journal, MissingCause, Saved, Store};
use crate::puzzle::{digest, json, short_name};

/// Raise it when an [`Archive`] or a game's summary changes its shape or its meaning.
const FORMAT: u32 = 3;

pub struct Checkpoint<R: Saved> {
    /// It may also hold rows of recent pages, whose ids it then knows.
    pub archive: Rc<Archive<R>>,
    /// The full pages that it covers, or `None` while they cannot be read and it is a stand-in.
    pub pages: Option<BTreeSet<String>>,
}

pub fn folder<R: Saved>() -> String {
    format!("{}/results/summary", R::NAME)
}

pub fn name_for(pages: &BTreeSet<String>) -> String {
    format!("{FORMAT}-{}", short_name(digest(json::compact(pages).as_bytes()), 12))
}

/// What the cache of this name holds, if it is whole.
pub fn cached<T: DeserializeOwned>(store: &mut Store, folder: &str, name: &str) -> Option<T> {
    let Unsealed::Good(value, _) = store.find(&format!("{folder}/{name}")) else { return None };
    Some(value)
}

/// Saves a cache of these pages in place of any other in its folder.
pub fn replace_cache<R: Saved>(
    store: &mut Store,
    folder: &str,
    pages: &BTreeSet<String>,
    value: &impl Serialize,
) {
    let missing = store.missing_under(&Pages::Full.folder::<R>());
    // One that lacks a page which could not be read must not outlast this run.
    if missing.iter().any(|it| it.cause != MissingCause::Damaged) {
        return;
    }
    let name = name_for(pages);
    let key = format!("{folder}/{name}");
    store.set_file(&key, Some(&seal(&key, &json::compact(value))));
    for other in store.file_names(folder).iter().filter(|&other| *other != name) {
        store.set_file(&format!("{folder}/{other}"), None);
    }
}

fn stored<R: Saved>(store: &mut Store, name: &str) -> Option<Rc<Archive<R>>> {
    cached(store, &folder::<R>(), name).map(Rc::new)
}

impl<R: Saved> Checkpoint<R> {
    /// Whether it is settled, given the names of the saved checkpoints. Another tab's import saves its
    /// checkpoint some time before its pages can be seen.
    pub fn agrees_with(&self, saved: &BTreeSet<String>) -> bool {
        self.pages
            .as_ref()
            .is_some_and(|pages| saved.is_empty() || saved.contains(&name_for(pages)))
    }

    /// The one for the pages that storage has now. `earlier` saves work if few have been added.
    pub fn current(store: &mut Store, earlier: Option<&Self>) -> Self {
        store.optional(|store| Self::exact(store, earlier)).flatten().unwrap_or_else(|| {
            let any = store.file_names(&folder::<R>()).iter().find_map(|name| stored(store, name));
            let archive = any.or(earlier.map(|it| it.archive.clone())).unwrap_or_default();
            Self { archive, pages: None }
        })
    }

    fn exact(store: &mut Store, earlier: Option<&Self>) -> Option<Self> {
        let pages = store.attempt(|store| Pages::Full.names::<R>(store))?;
        if store.is_unlisted(&Pages::Full.folder::<R>()) {
            return None;
        }
        let earlier = earlier.and_then(|it| Some((&it.archive, it.pages.as_ref()?)));
        let known = match earlier {
            Some((archive, covered)) if *covered == pages => Some(archive.clone()),
            _ if pages.is_empty() => Some(Rc::default()),
            _ => stored(store, &name_for(&pages)),
        };
        if let Some(archive) = known {
            return Some(Self { archive, pages: Some(pages) });
        }
        if let Some((archive, covered)) = earlier.filter(|(_, covered)| covered.is_subset(&pages)) {
            let rows =
                store.attempt(|store| Pages::Full.read::<R>(store, pages.difference(covered)))?;
            if archive.can_take(&rows) {
                return Some(Self::save(store, archive, &rows, pages));
            }
        }
        let rows = store.attempt(ledger::read_all::<R>)?;
        Some(Self::save(store, &Archive::default(), &rows, pages))
    }

    /// Adds rows to an archive, which then covers `pages`, and saves it in place of any other.
    pub fn save(
        store: &mut Store,
        archive: &Archive<R>,
        rows: &[R::Row],
        pages: BTreeSet<String>,
    ) -> Self {
        // A row can come up again from a recent page, or from a finished game that is still saved.
        let recent = Pages::Recent.names::<R>(store);
        let recent = Pages::Recent.read::<R>(store, &recent);
        let games = Journal::<R>::game_ids(store);
        let ids = recent.iter().map(|row| R::stamp(row).1).chain(games.iter().map(String::as_str));
        let archive = archive.with(rows, &ids.collect());

        replace_cache::<R>(store, &folder::<R>(), &pages, &archive);
        Self { archive: archive.into(), pages: Some(pages) }
    }
}
