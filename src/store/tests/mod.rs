//! The store under every fault, with the real games played through it.

mod costs;
mod crashes;
mod exports;
mod faults;
mod history;
mod imports;
mod mutations;

use std::collections::BTreeMap;

use super::memory::MemoryStorage;
use super::{Archive, Journal, Saved, Snapshot, Store};
use crate::app::backup::Backup;
use crate::app::built_in_games;
use crate::mines::{Action, Kind, Minesweeper, Setup};
use crate::play::{Games, OpenError};
use crate::puzzle::{Cell, Session};

const SLOT: &str = "beginner-opening";
const NOW: u64 = 1_800_000_000;

type Game = Snapshot<Minesweeper>;

/// An expert-sized game of so many actions: an opening, and then a flag toggled.
fn game(id: &str, moves: usize) -> Game {
    let layout = format!("30x16:u{}{}", "0".repeat(87), "7".repeat(33)).parse().unwrap();
    let session = Session::new(Setup::laid(layout, Kind::Opening));
    let mut game = Snapshot { id: id.into(), clock: 0, session };
    (0..moves).for_each(|_| step(&mut game));
    game
}

fn step(game: &mut Game) {
    game.clock += 300;
    let is_first = game.session.record().actions.is_empty();
    let action =
        if is_first { Action::Open(Cell::new(0, 0)) } else { Action::Flag(Cell::new(20, 14)) };
    game.session.play(game.clock, action).unwrap();
}

fn lost(id: &str, moves: usize) -> Game {
    let mut game = game(id, moves);
    game.session.play(game.clock, Action::Open(Cell::new(29, 15))).unwrap();
    game
}

fn flush(store: &Store) {
    store.outbox().flush().unwrap();
}

fn save<R: Saved>(store: &mut Store, game: &Snapshot<R>) {
    Journal::new(SLOT).save(store, game);
}

fn finish(store: &mut Store, id: &str) {
    Archive::finish(store, &lost(id, 2), NOW).unwrap();
}

/// The id and the number of actions of the saved game.
fn resumed(store: &mut Store) -> Option<(String, usize)> {
    let game: Game = Journal::new(SLOT).load(store)?;
    Some((game.id, game.session.record().actions.len()))
}

fn played(store: &mut Store) -> u32 {
    Archive::<Minesweeper>::load(store).summary().played
}

/// Storage with two results, their replays, and a game of 70 actions under way.
fn used() -> MemoryStorage {
    let memory = MemoryStorage::default();
    let mut store = memory.store();
    finish(&mut store, "first");
    finish(&mut store, "second");
    save(&mut store, &game("going", 70));
    flush(&store);
    memory
}

fn values(memory: &MemoryStorage) -> BTreeMap<String, Vec<u8>> {
    memory.contents().values.clone()
}

fn holding(values: BTreeMap<String, Vec<u8>>) -> MemoryStorage {
    let memory = MemoryStorage::default();
    memory.contents().values = values;
    memory
}

fn is_set_aside(memory: &MemoryStorage, bytes: &[u8]) -> bool {
    memory.contents().values.iter().any(|(key, kept)| key.starts_with("damaged/") && kept == bytes)
}

#[track_caller]
fn assert_told(store: &mut Store, words: &str) {
    let notices = store.take_notices();
    assert!(
        notices.iter().any(|notice| notice.to_string().contains(words)),
        "{notices:?} lack {words:?}"
    );
}

thread_local! {
    static GAMES: Games = built_in_games().unwrap();
}

fn export(store: &mut Store) -> String {
    GAMES.with(|games| Backup::export(store, games).text)
}

fn read_backup(text: &str) -> Result<Backup, OpenError> {
    GAMES.with(|games| Backup::read(text, games))
}
