//! A game in progress, saved so that a move costs the same however long the game is.
//!
//! The setup and each run of 64 actions are immutable parts, named after their content, each
//! pointing at the one before. A move rewrites only the tip: the latest actions and the clock.

use serde::{Deserialize, Serialize};
use std::marker::PhantomData;

use super::bundle::check_id;
use super::{Saved, Snapshot, Store};
use crate::puzzle::{Millis, Record, Rules, Stamped, digest, json, short_name};

const RUN: usize = 64;

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct Tip<R: Rules> {
    id: String,
    clock: Millis,
    after: String,
    actions: Vec<Stamped<R::Action>>,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "", rename_all = "lowercase")]
enum Part<R: Rules> {
    Setup(R::Setup),
    Run { after: String, actions: Vec<Stamped<R::Action>> },
}

/// The place of one game in progress.
pub struct Journal<R: Rules> {
    slot: String,
    /// The names of the parts written so far, the setup first.
    parts: Vec<String>,
    /// What the slot held when it was last read or written here.
    seen: Option<Mark>,
    game: PhantomData<R>,
}

/// Enough of a tip to tell it from any other.
#[derive(PartialEq)]
struct Mark(u64);

/// What has become of a slot since this journal last read or wrote it.
pub enum SlotChange {
    /// The same moves, with the clock at this time.
    Clock(Millis),
    Moves,
}

impl<R: Rules> Tip<R> {
    fn mark(&self) -> Mark {
        Mark(digest(json::compact(&(&self.id, &self.after, &self.actions)).as_bytes()))
    }
}

impl<R: Saved> Journal<R> {
    pub fn new(slot: &str) -> Self {
        // A slot's name can come from a backup, and must not lead out of its folder.
        let slot = match check_id(slot) {
            Ok(()) => slot.into(),
            Err(_) => short_name(digest(slot.as_bytes()), 12),
        };
        Self { slot, parts: Vec::new(), seen: None, game: PhantomData }
    }

    pub fn slots(store: &mut Store) -> Vec<String> {
        store.names(&format!("{}/games", R::NAME)).into_iter().collect()
    }

    /// The ids of the saved games, finished or not.
    pub(super) fn game_ids(store: &mut Store) -> Vec<String> {
        let slots = Self::slots(store);
        let tip = |slot: &String| store.get::<Tip<R>>(&Self::new(slot).tip_key());
        slots.iter().filter_map(tip).map(|tip| tip.id).collect()
    }

    fn tip_key(&self) -> String {
        format!("{}/games/{}", R::NAME, self.slot)
    }

    fn parts_folder(&self) -> String {
        format!("{}/parts/{}", R::NAME, self.slot)
    }

    fn part_key(&self, name: &str) -> String {
        format!("{}/{name}", self.parts_folder())
    }

    pub fn load(&mut self, store: &mut Store) -> Option<Snapshot<R>> {
        self.parts.clear();
        let tip: Option<Tip<R>> = store.get(&self.tip_key());
        self.seen = tip.as_ref().map(Tip::mark);
        let Tip { id, clock, after, actions } = tip?;
        let snapshot = self.assemble(store, after, actions);
        let snapshot = snapshot.and_then(|record| Snapshot::replay(id, clock, record).ok());
        if snapshot.is_none() {
            let keys: Vec<String> = self.parts.iter().map(|name| self.part_key(name)).collect();
            match keys.iter().find(|key| store.is_untouchable(key)) {
                Some(part) => store.protect(&self.tip_key(), part),
                None => {
                    for key in keys.iter().chain([&self.tip_key()]) {
                        store.discard(key);
                    }
                }
            }
            self.parts.clear();
            self.seen = None;
        }
        snapshot
    }

    pub fn slot(&self) -> &str {
        &self.slot
    }

    /// Another window may be playing in the same slot.
    pub fn change(&self, store: &mut Store) -> Option<SlotChange> {
        let tip: Option<Tip<R>> = store.get(&self.tip_key());
        if tip.as_ref().map(Tip::mark) == self.seen {
            return tip.map(|tip| SlotChange::Clock(tip.clock));
        }
        Some(SlotChange::Moves)
    }

    fn assemble(
        &mut self,
        store: &mut Store,
        mut name: String,
        latest: Vec<Stamped<R::Action>>,
    ) -> Option<Record<R>> {
        let mut runs = vec![latest];
        while !self.parts.contains(&name) && check_id(&name).is_ok() {
            let key = self.part_key(&name);
            self.parts.push(name);
            match store.get::<Part<R>>(&key)? {
                Part::Setup(setup) => {
                    self.parts.reverse();
                    return Some(Record::new(setup, runs.into_iter().rev().flatten().collect()));
                }
                Part::Run { after, actions } if actions.len() == RUN => {
                    runs.push(actions);
                    name = after;
                }
                Part::Run { .. } => break,
            }
        }
        None
    }

    /// Every game in progress, with its slot.
    pub fn in_progress(store: &mut Store) -> Vec<(String, Snapshot<R>)> {
        let games = Self::slots(store).into_iter().filter_map(|slot| {
            let game = Self::new(&slot).load(store).filter(Snapshot::is_in_progress)?;
            Some((slot, game))
        });
        games.collect()
    }

    pub fn holds_game_in_progress(store: &mut Store, slot: &str) -> bool {
        Self::new(slot).load(store).is_some_and(|game| game.is_in_progress())
    }

    /// Makes the next save start afresh, as a new game or a new setup needs.
    pub fn restart(&mut self) {
        self.parts.clear();
    }

    pub fn save(&mut self, store: &mut Store, snapshot: &Snapshot<R>) {
        // Another window that used this slot has swept our parts away.
        if self.parts.last().is_some_and(|last| !store.contains(&self.part_key(last))) {
            self.restart();
        }
        let record = snapshot.session.record();
        let afresh = self.parts.is_empty();
        if afresh {
            self.add_part(store, &Part::Setup(record.setup.clone()));
        }
        loop {
            let after = self.parts[self.parts.len() - 1].clone();
            let unsealed = &record.actions[(self.parts.len() - 1) * RUN..];
            if let Some(run) = unsealed.get(..RUN) {
                self.add_part(store, &Part::Run { after, actions: run.to_vec() });
                continue;
            }
            let (id, clock) = (snapshot.id.clone(), snapshot.clock);
            let tip = Tip::<R> { id, clock, after, actions: unsealed.to_vec() };
            store.put(&self.tip_key(), &tip);
            self.seen = Some(tip.mark());
            break;
        }
        if afresh {
            self.sweep(store);
        }
    }

    pub fn clear(&mut self, store: &mut Store) {
        store.remove(&self.tip_key());
        self.seen = None;
        self.restart();
        self.sweep(store);
    }

    fn add_part(&mut self, store: &mut Store, part: &Part<R>) {
        let name = short_name(digest(json::compact(part).as_bytes()), 12);
        store.put(&self.part_key(&name), part);
        self.parts.push(name);
    }

    /// Removes the parts of earlier games in this slot.
    fn sweep(&self, store: &mut Store) {
        if store.is_untouchable(&self.tip_key()) {
            return;
        }
        for name in store.names(&self.parts_folder()) {
            if !self.parts.contains(&name) {
                store.remove(&self.part_key(&name));
            }
        }
    }
}
