//! All of a game's results in one document, for a screen that shows every one of them.
//!
//! Like a checkpoint it is only a cache, and is named after the full pages that it covers. Unlike
//! one it grows with them, so only that screen reads it.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::checkpoint::{cached, name_for, replace_cache};
use super::ledger::Pages;
use super::{Saved, Store};

/// Fewer pages are read as quickly as a cache of them would be.
const FEWEST_PAGES: usize = 5;

/// A change to one needs a new `FORMAT` in `checkpoint.rs`.
pub trait Index<Row>: Default + Serialize + DeserializeOwned {
    /// The rows are in order, but may be older than those that it has, or among them.
    fn add(&mut self, rows: Vec<Row>);
}

#[derive(Default, Serialize, Deserialize)]
struct Cache<I> {
    pages: BTreeSet<String>,
    index: I,
}

/// `None` while storage has yet to fetch some of it.
pub fn load_index<R: Saved, I: Index<R::Row>>(store: &mut Store) -> Option<I> {
    let folder = format!("{}/results/index", R::NAME);
    // Recent pages first: a merge in another window moves rows from there to the full ones.
    let recent = Pages::Recent.names::<R>(store);
    let recent = Pages::Recent.read::<R>(store, &recent);
    let (pages, mut cache) = store.attempt(|store| {
        let (pages, names) = (Pages::Full.names::<R>(store), store.file_names(&folder));
        let mut caches = names.iter().filter_map(|name| cached::<Cache<I>>(store, &folder, name));
        let cache =
            caches.find(|it| it.pages.is_subset(&pages) && names.contains(&name_for(&it.pages)));
        (pages, cache.unwrap_or_default())
    })?;
    if cache.pages != pages {
        let new = pages.difference(&cache.pages);
        cache.index.add(store.attempt(|store| Pages::Full.read::<R>(store, new))?);
        cache.pages = pages;
        if cache.pages.len() >= FEWEST_PAGES || !store.file_names(&folder).is_empty() {
            replace_cache::<R>(store, &folder, &cache.pages, &cache);
        }
    }
    cache.index.add(recent);
    Some(cache.index)
}
