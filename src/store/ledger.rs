//! Finished games, as immutable rows in immutable pages.
//!
//! A page is named after its content and never rewritten, so two windows cannot erase each other's
//! rows, and reading is a union by id.

use std::collections::BTreeSet;

use super::{Saved, Store};
use crate::puzzle::{digest, json, short_name};

/// Rows in a full page.
const PAGE: usize = 100;
/// Small pages are merged once there are this many.
const LOOSE: usize = 20;

#[derive(Clone, Copy)]
enum Page {
    Recent,
    Full,
}

fn folder<R: Saved>(page: Page) -> String {
    match page {
        Page::Recent => format!("{}/results/recent", R::NAME),
        Page::Full => format!("{}/results/full", R::NAME),
    }
}

fn keys<R: Saved>(store: &mut Store, page: Page) -> Vec<String> {
    let folder = folder::<R>(page);
    store.names(&folder).into_iter().map(|name| format!("{folder}/{name}")).collect()
}

fn pages<R: Saved>(store: &mut Store, keys: Vec<String>) -> Vec<(String, Vec<R::Row>)> {
    keys.into_iter().filter_map(|key| store.get(&key).map(|rows| (key, rows))).collect()
}

fn union<R: Saved>(pages: impl IntoIterator<Item = (String, Vec<R::Row>)>) -> Vec<R::Row> {
    let rows = pages.into_iter().flat_map(|(_, rows)| rows);
    let mut ids = BTreeSet::new();
    let mut rows: Vec<R::Row> = rows.filter(|row| ids.insert(R::stamp(row).1.to_owned())).collect();
    put_in_order::<R>(&mut rows);
    rows
}

/// Oldest first.
pub fn put_in_order<R: Saved>(rows: &mut [R::Row]) {
    rows.sort_by(|a, b| R::stamp(a).cmp(&R::stamp(b)));
}

/// The rows of the pages that are not among the `known` ones, which they join. Oldest first.
pub fn read<R: Saved>(store: &mut Store, known: &mut BTreeSet<String>) -> Vec<R::Row> {
    let mut found = Vec::new();
    // Recent pages first: a merge in another window moves rows from there to the full ones.
    for page in [Page::Recent, Page::Full] {
        let mut keys = keys::<R>(store, page);
        keys.retain(|key| !known.contains(key));
        found.extend(pages::<R>(store, keys));
    }
    known.extend(found.iter().map(|(key, _)| key.clone()));
    union::<R>(found)
}

/// Adds rows, at a cost that does not grow with the rows already there.
pub fn add<R: Saved>(store: &mut Store, rows: &[R::Row]) {
    write::<R>(store, rows);
    let keys = keys::<R>(store, Page::Recent);
    if keys.len() < LOOSE {
        return;
    }
    let loose = pages::<R>(store, keys);
    let keys: Vec<String> = loose.iter().map(|(key, _)| key.clone()).collect();
    let merged = write::<R>(store, &union::<R>(loose));
    if merged.iter().any(|key| store.is_untouchable(key)) {
        return;
    }
    for key in keys.iter().filter(|key| !merged.contains(key)) {
        store.remove(key);
    }
}

fn write<R: Saved>(store: &mut Store, rows: &[R::Row]) -> Vec<String> {
    let put = |rows: &[R::Row]| {
        let name = short_name(digest(json::compact(&rows).as_bytes()), 12);
        let page = if rows.len() == PAGE { Page::Full } else { Page::Recent };
        let key = format!("{}/{name}", folder::<R>(page));
        store.put(&key, &rows);
        key
    };
    rows.chunks(PAGE).map(put).collect()
}
