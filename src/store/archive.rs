//! Everything that one game keeps: results, replays, games in progress, and its own choices.

use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::envelope::ENVELOPE;
use super::{Preference, Snapshot, Store, ledger};
use crate::puzzle::{Record, Rules, Session, digest, json, short_name};

/// Room for one game's replays, in bytes. Two games, each with its copies, stay under 1 MB.
const REPLAY_ROOM: usize = 240_000;
/// A browser counts a replay's key against its room too.
const KEY_LENGTH: usize = 48;
const RECENT_REPLAYS: usize = 10;
/// A row's id is its game's id and this many letters that stand for how it was played.
const ENDING: usize = 3;
/// In seconds.
const DAY: u64 = 86_400;

/// The results of one game, read once and then kept up to date.
#[derive(Clone)]
pub struct Archive<R: Saved> {
    /// The keys of the pages that have been read.
    pages: BTreeSet<String>,
    rows: Vec<R::Row>,
    ids: BTreeSet<String>,
    summary: R::Summary,
}

impl<R: Saved> Archive<R> {
    /// The store's one archive of this game, with any results that have been saved since.
    pub fn load(store: &mut Store) -> Rc<Self> {
        let cached = store.archives.remove(R::NAME).and_then(|it| it.downcast::<Self>().ok());
        let mut archive = cached.unwrap_or_else(|| Self::of(Vec::new()).into());
        let mut pages = archive.pages.clone();
        let rows = ledger::read::<R>(store, &mut pages);
        if pages.len() > archive.pages.len() {
            Rc::make_mut(&mut archive).take_in(rows, pages);
        }
        store.archives.insert(R::NAME, archive.clone());
        archive
    }

    fn of(rows: Vec<R::Row>) -> Self {
        let mut archive = Self {
            pages: BTreeSet::new(),
            rows: Vec::new(),
            ids: BTreeSet::new(),
            summary: R::Summary::default(),
        };
        rows.into_iter().for_each(|row| archive.note(row));
        archive
    }

    fn take_in(&mut self, mut rows: Vec<R::Row>, pages: BTreeSet<String>) {
        rows.retain(|row| !self.ids.contains(R::stamp(row).1));
        if rows
            .first()
            .zip(self.rows.last())
            .is_none_or(|(new, last)| R::stamp(new) > R::stamp(last))
        {
            rows.into_iter().for_each(|row| self.note(row));
        } else {
            // Streaks depend on the order, so an earlier row means counting again.
            rows.append(&mut self.rows);
            ledger::put_in_order::<R>(&mut rows);
            *self = Self::of(rows);
        }
        self.pages = pages;
    }

    fn note(&mut self, row: R::Row) {
        self.summary.add(&row);
        self.ids.insert(R::stamp(&row).1.into());
        self.rows.push(row);
    }

    /// Saves the rows that are not here yet, and says how many there were.
    pub(super) fn absorb(store: &mut Store, offered: &[R::Row]) -> usize {
        let (archive, mut seen) = (Self::load(store), BTreeSet::new());
        let is_new = |row: &&R::Row| {
            !archive.ids.contains(R::stamp(row).1) && seen.insert(R::stamp(row).1.to_owned())
        };
        let new: Vec<R::Row> = offered.iter().filter(is_new).cloned().collect();
        if !new.is_empty() {
            ledger::add::<R>(store, &new);
        }
        new.len()
    }

    /// Oldest first.
    pub fn rows(&self) -> &[R::Row] {
        &self.rows
    }

    pub fn summary(&self) -> &R::Summary {
        &self.summary
    }

    /// The id that this game's row has, or will have.
    fn row_id(game: &Snapshot<R>) -> String {
        let actions = json::compact(&game.session.record().actions);
        format!("{}{}", game.id, short_name(digest(actions.as_bytes()), ENDING))
    }

    /// Counts a finished game and keeps its replay. Doing it again changes nothing.
    pub fn finish(store: &mut Store, game: &Snapshot<R>, now: u64) -> Option<R::Row> {
        let (archive, id) = (Self::load(store), Self::row_id(game));
        if archive.ids.contains(&id) {
            return archive.rows.iter().rfind(|row| R::stamp(row).1 == id).cloned();
        }
        // Strictly later than the last, so that streaks keep their order; but a game from a clock
        // that was set far ahead must not carry every later one with it.
        let mut earlier = archive.rows.iter().rev().map(|row| R::stamp(row).0);
        let when = earlier
            .find(|&last| last < now.saturating_add(DAY))
            .map_or(now, |last| now.max(last + 1));
        let row = R::row(&game.session, id.clone(), when)?;
        ledger::add::<R>(store, std::slice::from_ref(&row));
        drop(archive);
        Self::load(store)
            .keep_replays(store, &BTreeMap::from([(id, game.session.record().clone())]));
        Some(row)
    }

    fn replay_folder() -> String {
        format!("{}/replays", R::NAME)
    }

    pub fn replay_ids(store: &mut Store) -> BTreeSet<String> {
        store.names(&Self::replay_folder())
    }

    pub fn replay(store: &mut Store, id: &str) -> Option<Record<R>> {
        store.get(&format!("{}/{id}", Self::replay_folder()))
    }

    /// Keeps the best and the latest of the stored and the offered replays, as far as there is
    /// room. Gives how many of the offered ones were added.
    pub(super) fn keep_replays(
        &self,
        store: &mut Store,
        offered: &BTreeMap<String, Record<R>>,
    ) -> usize {
        let key = |id: &str| format!("{}/{id}", Self::replay_folder());
        let stored = Self::replay_ids(store);
        let recent = self.rows.iter().rev().take(RECENT_REPLAYS).map(|row| R::stamp(row).1);
        let (mut kept, mut room) = (BTreeSet::new(), REPLAY_ROOM);
        for id in self.summary.best().into_iter().chain(recent) {
            let length = match offered.get(id) {
                Some(record) => Some(json::compact(record).len() + ENVELOPE),
                None if stored.contains(id) => store.length(&key(id)).or(Some(0)),
                None => None,
            };
            if let Some(left) = length.and_then(|length| room.checked_sub(length + KEY_LENGTH))
                && kept.insert(id)
            {
                room = left;
            }
        }
        // A replay with no row here is another window's, and not ours to judge.
        for id in stored.intersection(&self.ids) {
            if !kept.contains(id.as_str()) {
                store.remove(&key(id));
            }
        }
        let mut added = 0;
        for (id, record) in offered {
            if kept.contains(id.as_str()) && !stored.contains(id) {
                store.put(&key(id), record);
                added += 1;
            }
        }
        added
    }

    pub(super) fn preferences_key() -> String {
        format!("{}/choices", R::NAME)
    }

    pub fn preferences(store: &mut Store) -> R::Preferences {
        Preference::load(store, &Self::preferences_key()).value
    }

    pub fn change_preferences(
        store: &mut Store,
        now: u64,
        change: impl FnOnce(&mut R::Preferences),
    ) {
        let stored = Self::preferences(store);
        let mut changed = stored.clone();
        change(&mut changed);
        if changed != stored {
            Preference::change(store, &Self::preferences_key(), now, |it| *it = changed);
        }
    }

    pub fn has_finished(&self, game: &str) -> bool {
        self.ids.range(game.to_owned()..).next().is_some_and(|id| id.starts_with(game))
    }
}

/// How a game's results are kept.
pub trait Saved: Rules {
    /// One finished game.
    type Row: Clone + Serialize + DeserializeOwned;
    type Summary: Clone + Summary<Self::Row>;
    /// What the player last chose to play.
    type Preferences: Clone + Default + PartialEq + Serialize + DeserializeOwned;

    /// The action that ends a game in progress as a loss.
    const GIVE_UP: Self::Action;

    /// Whether the player has begun the game and not finished it. Only such a game is listed,
    /// offered to continue, asked about before a new deal, and counted when it is given up.
    fn is_in_progress(&self) -> bool;
    /// Whether it has been counted already, and went on after that.
    fn is_counted(&self) -> bool {
        false
    }
    /// The row for a game that has just ended, unless this ending does not count.
    fn row(session: &Session<Self>, id: String, when: u64) -> Option<Self::Row>;
    /// When it ended, in seconds since 1970, and its id.
    fn stamp(row: &Self::Row) -> (u64, &str);
}

/// Statistics, derived by adding every row in order.
pub trait Summary<Row>: Default {
    fn add(&mut self, row: &Row);

    fn played_and_won(&self) -> (u32, u32);
    /// The ids of the games whose replays are worth keeping, the worthiest first.
    fn best(&self) -> Vec<&str>;
}
