//! The library: games that came as replays. They are kept apart, and so never set the arcade's records.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Row, Series};
use crate::mines::replays::{Format, Recording};
use crate::mines::{Action, Event, Kind, Minesweeper, Setup, Spec, formats};
use crate::puzzle::{Millis, Record, Rules, Session, digest, short_name};
use crate::store::{Archive, Saved, Store, Summary, ledger, replays};
use crate::text::{Message, ToMessage, msg};

/// Minesweeper under another name, which gives its results, replays and backups places of their own.
#[derive(Clone)]
pub struct LibraryGame(Minesweeper);

impl Rules for LibraryGame {
    const NAME: &'static str = "mines-library";

    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Refusal = <Minesweeper as Rules>::Refusal;

    fn start(setup: &Setup) -> Self {
        Self(Minesweeper::start(setup))
    }

    fn play(&mut self, at: Millis, action: &Action) -> Result<Vec<Event>, Self::Refusal> {
        self.0.play(at, action)
    }

    fn is_over(&self) -> bool {
        self.0.is_over()
    }
}

/// Progress reads every row, so only their number is summed up.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Count(u32);

impl Summary<Row> for Count {
    fn add(&mut self, _: &Row) {
        self.0 += 1;
    }

    fn played_and_won(&self) -> (u32, u32) {
        (self.0, 0)
    }

    fn best(&self) -> Vec<&str> {
        Vec::new()
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub last_added: Option<LastAdded>,
}

/// The board that games were last added to, and when, which Progress opens on.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LastAdded {
    pub spec: Spec,
    pub when: u64,
}

impl Saved for LibraryGame {
    type Row = Row;
    type Summary = Count;
    type Preferences = Preferences;

    const GIVE_UP: Action = Action::GiveUp;

    fn is_in_progress(&self) -> bool {
        false
    }

    /// No game is played in the library.
    fn row(_: &Session<Self>, _: String, _: u64) -> Option<Row> {
        None
    }

    /// A loss keeps its replay too, since the player chose to bring it.
    fn is_win(_: &Row) -> bool {
        true
    }

    fn stamp(row: &Row) -> (u64, &str) {
        (row.when, &row.id)
    }
}

/// The same for one game in any format. Some count time only in hundredths.
pub fn id_of(recording: &Recording) -> String {
    let record = &recording.record;
    let mines = record.setup.layout().map(formats::rows).unwrap_or_default();
    short_name(digest(format!("{} {}", mines.join("/"), record.duration() / 10).as_bytes()), 12)
}

/// `None` while storage has yet to fetch some of them.
pub fn ids(store: &mut Store) -> Option<HashSet<String>> {
    Some(store.attempt(ledger::read_all::<LibraryGame>)?.into_iter().map(|row| row.id).collect())
}

#[derive(Debug, Error)]
#[error("its game was neither won nor lost")]
pub struct Unfinished;

impl ToMessage for Unfinished {
    fn to_message(&self) -> Message {
        msg!("library-unfinished")
    }
}

/// A game with all its figures, ready to be added.
pub struct Entry {
    row: Row,
    record: Record<LibraryGame>,
    made: u64,
}

impl Entry {
    /// A replay with no date counts as played `now`.
    pub fn of(recording: &Recording, now: u64) -> Result<Self, Unfinished> {
        let Record { setup, actions, .. } = &recording.record;
        let session = Session::replay(recording.record.clone()).map_err(|_| Unfinished)?;
        let when = recording.started.and_then(|started| started.try_into().ok()).unwrap_or(now);
        let row = Row::of(&session, id_of(recording), when)
            .filter(|row| !row.taken_back)
            .ok_or(Unfinished)?;
        // Other programs deal classic boards. Their replays only look known because they hold the mines.
        let kind = if recording.format == Format::Record { row.kind } else { Kind::Safe };
        let row = Row { kind, player: Some(recording.player.clone().unwrap_or_default()), ..row };
        Ok(Self { row, record: Record::new(setup.clone(), actions.clone()), made: now })
    }
}

/// None of them may be there already.
pub fn add(store: &mut Store, entries: &[Entry]) {
    let Some(Entry { row: last, made, .. }) = entries.last() else { return };
    // The replays come first, so that a crash leaves no row without its own.
    for Entry { row, record, .. } in entries {
        replays::put(store, &row.id, record);
    }
    let rows: Vec<Row> = entries.iter().map(|entry| entry.row.clone()).collect();
    ledger::add_all::<LibraryGame>(store, &rows);
    let added = LastAdded { spec: last.spec, when: *made };
    Archive::<LibraryGame>::change_preferences(store, *made, |it| it.last_added = Some(added));
}

/// `None` while storage has yet to fetch the library.
pub fn remove(store: &mut Store, ids: &HashSet<String>) -> Option<()> {
    ledger::remove::<LibraryGame>(store, |row| ids.contains(&row.id))
}

/// The way to a finished game's replay, whether it is the arcade's own or the library's.
#[derive(Clone, Debug)]
pub struct GameRef {
    id: String,
    when: u64,
    player: Option<String>,
}

impl GameRef {
    pub fn new(series: &Series, row: &Row) -> Self {
        Self {
            id: row.id.clone(),
            when: row.when,
            player: row.player.clone().or(series.player.clone()),
        }
    }

    pub fn record(&self, store: &mut Store) -> Option<Record<Minesweeper>> {
        if self.player.is_none() {
            return replays::get(store, &self.id);
        }
        let Record { setup, actions, .. } = replays::get::<LibraryGame>(store, &self.id)?;
        Some(Record::new(setup, actions))
    }

    /// With its player and its date, if it is the library's.
    pub fn recording(&self, store: &mut Store) -> Option<Recording> {
        let started = self.player.as_ref().and(self.when.try_into().ok());
        let player = self.player.clone().filter(|name| !name.is_empty());
        Some(Recording { player, started, ..Recording::of(self.record(store)?) })
    }
}
