//! A game's history as the screens see it: the records of all its results, and the latest of them.
//! Its size, and the time to load it, do not grow with the number of results.

use std::collections::{BTreeSet, HashSet, VecDeque};
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::checkpoint::{self, Checkpoint};
use super::ledger::{self, Pages};
use super::{Preference, Snapshot, Store, replays};
use crate::puzzle::{Rules, Session, digest, json, short_name};

/// How many of the latest rows are at hand, and how many games that were not won keep a replay.
const LATEST: usize = 300;
/// A row's id is its game's id and this many letters that stand for how it was played.
const ENDING: usize = 3;
/// In seconds.
const DAY: u64 = 86_400;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Archive<R: Saved> {
    summary: R::Summary,
    /// The latest rows, after any earlier ones whose ids must still be known.
    rows: Vec<R::Row>,
    /// The ids of the latest games that were not won, oldest first.
    unwon: VecDeque<String>,
}

impl<R: Saved> Default for Archive<R> {
    fn default() -> Self {
        Self { summary: R::Summary::default(), rows: Vec::new(), unwon: VecDeque::new() }
    }
}

/// The store's one archive of a game, and what storage held when it was made.
struct Loaded<R: Saved> {
    archive: Rc<Archive<R>>,
    checkpoint: Checkpoint<R>,
    /// The names of the saved checkpoints, or `None` if they and this one have yet to agree.
    checkpoints: Option<BTreeSet<String>>,
    recent: BTreeSet<String>,
}

/// The id of the game that a row is the end of.
pub(super) fn game_of<R: Saved>(row: &R::Row) -> &str {
    let id = R::stamp(row).1;
    id.get(..id.len().saturating_sub(ENDING)).unwrap_or(id)
}

impl<R: Saved> Archive<R> {
    /// The game's archive, with any results that have been saved since it was last asked for.
    pub fn load(store: &mut Store) -> Rc<Self> {
        let recent = Pages::Recent.names::<R>(store);
        let checkpoints = store.file_names(&checkpoint::folder::<R>());
        let loaded = store.archives.remove(R::NAME).and_then(|it| it.downcast::<Loaded<R>>().ok());
        // A full page is added only by an import, with its checkpoint, or in place of recent ones.
        let has_same_pages = |it: &Loaded<R>| {
            it.checkpoints.as_ref() == Some(&checkpoints) && it.recent.is_subset(&recent)
        };
        let loaded = match loaded {
            Some(loaded) if has_same_pages(&loaded) && loaded.recent == recent => loaded,
            loaded => {
                let (checkpoint, checkpoints) = match loaded {
                    Some(loaded) if has_same_pages(&loaded) => {
                        (loaded.checkpoint, loaded.checkpoints)
                    }
                    loaded => {
                        let current =
                            Checkpoint::current(store, loaded.as_ref().map(|it| &it.checkpoint));
                        let saved = Some(store.file_names(&checkpoint::folder::<R>()))
                            .filter(|saved| current.agrees_with(saved));
                        (current, saved)
                    }
                };
                let rows = Pages::Recent.read::<R>(store, &recent);
                let archive = checkpoint.archive.with(&rows, &checkpoint.archive.ids());
                Box::new(Loaded { archive: archive.into(), checkpoint, checkpoints, recent })
            }
        };
        let archive = loaded.archive.clone();
        store.archives.insert(R::NAME, loaded);
        archive
    }

    /// Whether these rows are late enough for it to tell which of them it has counted.
    pub(super) fn can_take(&self, rows: &[R::Row]) -> bool {
        let known = self.ids();
        let latest = self.rows.iter().rev().take(LATEST);
        let earliest = latest.map(|row| R::stamp(row).0).min().unwrap_or(0);
        rows.iter().map(R::stamp).all(|(when, id)| when > earliest || known.contains(id))
    }

    fn ids(&self) -> HashSet<&str> {
        self.rows.iter().map(|row| R::stamp(row).1).collect()
    }

    /// This archive with those of the rows that it has not counted. It keeps the latest rows, and
    /// any whose id, or whose game's id, is among the `wanted`.
    pub(super) fn with(&self, rows: &[R::Row], wanted: &HashSet<&str>) -> Self {
        let known = self.ids();
        let new: Vec<&R::Row> =
            rows.iter().filter(|row| !known.contains(R::stamp(row).1)).collect();
        let (mut summary, mut unwon) = (self.summary.clone(), self.unwon.clone());
        for row in &new {
            summary.add(row);
            if !R::is_win(row) {
                unwon.push_back(R::stamp(row).1.into());
                unwon.drain(..unwon.len().saturating_sub(LATEST));
            }
        }
        let first_latest = (self.rows.len() + new.len()).saturating_sub(LATEST);
        let is_kept = |&(place, row): &(usize, &R::Row)| {
            place >= first_latest
                || wanted.contains(R::stamp(row).1)
                || wanted.contains(game_of::<R>(row))
        };
        let rows = self.rows.iter().chain(new).enumerate().filter(is_kept);
        Self { summary, rows: rows.map(|(_, row)| row.clone()).collect(), unwon }
    }

    /// The latest rows, at least 300 of them if there are so many, oldest first.
    pub fn rows(&self) -> &[R::Row] {
        &self.rows
    }

    pub fn summary(&self) -> &R::Summary {
        &self.summary
    }

    /// The games that keep their replays whether or not they were won.
    pub(super) fn notable(&self) -> HashSet<&str> {
        self.unwon.iter().map(String::as_str).chain(self.summary.best()).collect()
    }

    /// Of a game that is still saved, or was until lately.
    pub fn has_finished(&self, game: &str) -> bool {
        self.rows.iter().any(|row| game_of::<R>(row) == game)
    }

    /// Counts a finished game and keeps its replay. Doing it again changes nothing.
    pub fn finish(store: &mut Store, game: &Snapshot<R>, now: u64) -> Option<R::Row> {
        let (before, record) = (Self::load(store), game.session.record());
        let ending = short_name(digest(json::compact(&record.actions).as_bytes()), ENDING);
        let id = format!("{}{ending}", game.id);
        if let Some(row) = before.rows.iter().rfind(|row| R::stamp(row).1 == id) {
            return Some(row.clone());
        }
        // Strictly later than the last, so that streaks keep their order; but a game from a clock
        // that was set far ahead must not carry every later one with it.
        let mut earlier = before.rows.iter().rev().map(|row| R::stamp(row).0);
        let when = earlier
            .find(|&last| last < now.saturating_add(DAY))
            .map_or(now, |last| now.max(last + 1));
        let row = R::row(&game.session, id.clone(), when)?;
        ledger::add::<R>(store, &row);
        replays::put(store, &id, record);
        let after = Self::load(store);
        if let Some(oldest) =
            before.unwon.front().filter(|id| !after.notable().contains(id.as_str()))
        {
            store.remove(&replays::key::<R>(oldest));
        }
        Some(row)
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
}

/// How a game's results are kept.
pub trait Saved: Rules {
    /// One finished game.
    type Row: Clone + Serialize + DeserializeOwned;
    type Summary: Clone + Serialize + DeserializeOwned + Summary<Self::Row>;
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
    /// Adds to `own` whatever an import must never take away, such as a mark of help.
    fn keep_marks(_own: &mut Self::Preferences, _other: &Self::Preferences) {}
    fn is_win(row: &Self::Row) -> bool;
    /// When it ended, in seconds since 1970, and its id.
    fn stamp(row: &Self::Row) -> (u64, &str);
}

/// Statistics, derived by adding every row in order. A change to one needs a new `FORMAT` in
/// `checkpoint.rs`.
pub trait Summary<Row>: Default {
    fn add(&mut self, row: &Row);

    fn played_and_won(&self) -> (u32, u32);
    /// The ids of the games that hold a record, whose replays are never dropped.
    fn best(&self) -> Vec<&str>;
}
