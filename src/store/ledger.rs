//! Finished games, as rows in pages.
//!
//! A page is named after its content and never rewritten, so two windows cannot erase each other's
//! rows, and reading is a union by id.

use std::collections::BTreeSet;

use super::{Saved, Store, replays};
use crate::puzzle::{digest, json, short_name};

/// Rows in a full page.
const PAGE: usize = 100;
/// Small pages are merged once there are this many.
const LOOSE: usize = 20;

#[derive(Clone, Copy)]
pub enum Pages {
    /// The few that are still being merged. They can always be read at once.
    Recent,
    /// Those that stay as they are, which storage may have to fetch.
    Full,
}

impl Pages {
    pub fn folder<R: Saved>(self) -> String {
        match self {
            Self::Recent => format!("{}/results/recent", R::NAME),
            Self::Full => format!("{}/results/full", R::NAME),
        }
    }

    pub fn names<R: Saved>(self, store: &mut Store) -> BTreeSet<String> {
        store.names(&self.folder::<R>())
    }

    /// The rows of the pages with these names, oldest first.
    pub fn read<'a, R: Saved>(
        self,
        store: &mut Store,
        names: impl IntoIterator<Item = &'a String>,
    ) -> Vec<R::Row> {
        let folder = self.folder::<R>();
        let page = |name| store.get::<Vec<R::Row>>(&format!("{folder}/{name}"));
        in_order::<R>(names.into_iter().filter_map(page).flatten().collect())
    }

    /// Gives the new page's key.
    fn write<R: Saved>(self, store: &mut Store, rows: &[R::Row]) -> String {
        let name = short_name(digest(json::compact(&rows).as_bytes()), 12);
        let key = format!("{}/{name}", self.folder::<R>());
        store.put(&key, &rows);
        key
    }
}

/// Oldest first, and each id once.
pub fn in_order<R: Saved>(mut rows: Vec<R::Row>) -> Vec<R::Row> {
    rows.sort_unstable_by(|a, b| {
        let [(a_when, a_id), (b_when, b_id)] = [a, b].map(R::stamp);
        (a_id, a_when).cmp(&(b_id, b_when))
    });
    rows.dedup_by(|a, b| R::stamp(a).1 == R::stamp(b).1);
    rows.sort_unstable_by(|a, b| R::stamp(a).cmp(&R::stamp(b)));
    rows
}

/// Every row, oldest first.
pub fn read_all<R: Saved>(store: &mut Store) -> Vec<R::Row> {
    // Recent pages first: a merge in another window moves rows from there to the full ones.
    let [recent, mut rows] = [Pages::Recent, Pages::Full].map(|pages| {
        let names = pages.names::<R>(store);
        pages.read::<R>(store, &names)
    });
    rows.extend(recent);
    in_order::<R>(rows)
}

/// Adds a row, at a cost that does not grow with the rows already there.
pub fn add<R: Saved>(store: &mut Store, row: &R::Row) {
    Pages::Recent.write::<R>(store, std::slice::from_ref(row));
    let names = Pages::Recent.names::<R>(store);
    if names.len() < LOOSE {
        return;
    }
    let rows = Pages::Recent.read::<R>(store, &names);
    let write = |rows: &[R::Row]| {
        (if rows.len() == PAGE { Pages::Full } else { Pages::Recent }).write::<R>(store, rows)
    };
    let merged: Vec<String> = rows.chunks(PAGE).map(write).collect();
    if merged.iter().any(|key| store.is_untouchable(key)) {
        return;
    }
    let old = names.iter().map(|name| format!("{}/{name}", Pages::Recent.folder::<R>()));
    for key in old.filter(|key| !merged.contains(key)) {
        store.remove(&key);
    }
}

/// Adds the rows of an import. No page that is there already is touched.
pub fn add_all<R: Saved>(store: &mut Store, rows: &[R::Row]) {
    for rows in rows.chunks(PAGE) {
        Pages::Full.write::<R>(store, rows);
    }
}

/// Takes rows out of the full pages, and their replays with them. `None` while storage has yet to
/// fetch the pages.
pub fn remove<R: Saved>(store: &mut Store, is_unwanted: impl Fn(&R::Row) -> bool) -> Option<()> {
    let pages: Vec<(String, Vec<R::Row>)> = store.attempt(|store| {
        let names = Pages::Full.names::<R>(store).into_iter();
        names.map(|name| (name.clone(), Pages::Full.read::<R>(store, [&name]))).collect()
    })?;
    for (name, rows) in pages.into_iter().filter(|(_, rows)| rows.iter().any(&is_unwanted)) {
        let (unwanted, kept): (Vec<_>, Vec<_>) = rows.into_iter().partition(&is_unwanted);
        // The new page comes first, so that a crash in between loses nothing.
        add_all::<R>(store, &kept);
        store.remove(&format!("{}/{name}", Pages::Full.folder::<R>()));
        for row in &unwanted {
            store.remove(&replays::key::<R>(R::stamp(row).1));
        }
    }
    Some(())
}
