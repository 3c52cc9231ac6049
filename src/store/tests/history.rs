//! A long history: its checkpoint, its replays, and storage that has to fetch it.

use std::collections::BTreeSet;
use std::io::ErrorKind;

use super::costs::mines_rows;
use super::imports::import;
use super::*;
use crate::mines::progress::{Records, Row};
use crate::puzzle::{Rng, json};
use crate::store::{SaveError, StorageError, Summary, ledger, replays};

fn won(id: &str, time: u32) -> Game {
    let mut session = Session::new(Setup::laid("3x3:u800".parse().unwrap(), Kind::Opening));
    session.play(time, Action::Open(Cell::new(2, 2))).unwrap();
    Snapshot { id: id.into(), clock: time, session }
}

fn end(store: &mut Store, game: &Game) -> String {
    let row = Archive::finish(store, game, NOW).unwrap();
    flush(store);
    row.id
}

/// Storage with so many results, as release 2 kept them: in pages, with no checkpoint.
fn with_results(count: u64) -> MemoryStorage {
    let memory = MemoryStorage::default();
    let mut store = memory.store();
    for row in mines_rows(count) {
        ledger::add::<Minesweeper>(&mut store, &Row { when: row.when - count, ..row });
        flush(&store);
    }
    memory
}

#[track_caller]
fn assert_adds_up(store: &mut Store, count: usize) {
    let (rows, mut records) = (ledger::read_all::<Minesweeper>(store), Records::default());
    rows.iter().for_each(|row| records.add(row));
    assert_eq!(rows.len(), count);
    assert_eq!(
        json::compact(Archive::<Minesweeper>::load(store).summary()),
        json::compact(&records)
    );
}

#[test]
fn the_records_are_those_of_all_the_rows_through_two_windows_restarts_and_imports() {
    let (memory, mut rng) = (with_results(450), Rng::from_number(1));
    let mut windows = [memory.store(), memory.store()];
    let mut count = 450;
    for turn in 0..500 {
        let store = &mut windows[rng.below(2)];
        match rng.below(60) {
            0 => *store = memory.store(),
            1 => {
                let mut other = MemoryStorage::default().store();
                Archive::finish(
                    &mut other,
                    &lost(&format!("old{turn}-"), 2),
                    NOW - rng.below(400) as u64,
                );
                count += import(&export(&mut other), &memory).unwrap().results;
            }
            kind => {
                let id = format!("new{turn}-");
                end(
                    store,
                    &if kind % 3 == 0 { lost(&id, 2) } else { won(&id, rng.below(9000) as u32) },
                );
                count += 1;
            }
        }
        if turn % 7 == 0 {
            assert_adds_up(store, count);
            flush(store);
        }
    }
    assert!(count > 930);
}

#[test]
fn a_crash_at_any_write_of_an_upgrade_or_of_a_new_page_loses_and_doubles_nothing() {
    let start = values(&with_results(393));
    for lifetime in 0.. {
        let memory = holding(start.clone());
        memory.contents().lifetime = Some(lifetime);
        let mut store = memory.store();
        let saved = (0..25).take_while(|turn| {
            finish(&mut store, &format!("new{turn}-"));
            store.outbox().flush().is_ok()
        });
        let saved = 393 + saved.count();
        memory.contents().lifetime = None;
        let mut store = memory.store();
        let count = played(&mut store) as usize;
        assert!([saved, saved + 1].contains(&count), "write {lifetime}");
        assert_adds_up(&mut store, count);
        if saved == 418 {
            return assert!(lifetime > 140 && store.names("mines/results/full").len() == 4);
        }
    }
}

#[test]
fn a_checkpoint_that_is_damaged_or_out_of_date_is_worked_out_again() {
    let memory = with_results(350);
    let mut store = memory.store();
    assert_eq!(played(&mut store), 350);
    flush(&store);
    let key = values(&memory).into_keys().find(|key| key.contains("/summary/")).unwrap();
    memory.contents().values.get_mut(&key).unwrap().truncate(99);
    let mut store = memory.store();
    assert_eq!((played(&mut store), store.take_notices()), (350, vec![]));
    // As a window of release 2 would.
    ledger::add_all::<Minesweeper>(&mut store, &mines_rows(450)[350..]);
    flush(&store);
    assert_adds_up(&mut memory.store(), 450);
}

#[test]
fn another_windows_import_is_seen_even_if_its_pages_come_after_its_checkpoint() {
    let (imported, memory) = (MemoryStorage::default(), MemoryStorage::default());
    import(&export(&mut used().store()), &imported).unwrap();
    let mut store = memory.store();
    for (part, count) in [("nothing", 0), ("/summary/", 0), ("/full/", 2)] {
        let arrived = values(&imported).into_iter().filter(|(key, _)| key.contains(part));
        memory.contents().values.extend(arrived);
        assert_eq!(played(&mut store), count);
    }
}

#[test]
fn a_finished_game_that_is_still_saved_counts_once_however_long_ago_it_ended() {
    let memory = MemoryStorage::default();
    let (mut store, old) = (memory.store(), lost("old", 2));
    save(&mut store, &old);
    end(&mut store, &old);
    (0..520).for_each(|turn| drop(end(&mut store, &won(&format!("new{turn}-"), 5))));
    end(&mut memory.store(), &old);
    assert_eq!(played(&mut memory.store()), 521);
}

#[test]
fn every_win_and_the_latest_300_other_games_keep_their_replays_and_travel() {
    let memory = MemoryStorage::default();
    let mut store = memory.store();
    let mut play = |make: fn(&str) -> Game, name, count| -> Vec<String> {
        (0..count).map(|turn| end(&mut store, &make(&format!("{name}{turn}-")))).collect()
    };
    let (wins, losses) = (play(|id| won(id, 5), "won", 40), play(|id| lost(id, 2), "lost", 330));
    let kept = BTreeSet::from_iter(wins.iter().chain(&losses[30..]).cloned());
    assert_eq!(store.names("mines/replays"), kept);

    let other = MemoryStorage::default();
    assert_eq!(import(&export(&mut store), &other).unwrap().replays, 340);
    assert_eq!(other.store().names("mines/replays"), kept);

    // Making room must work when nothing more can be written.
    memory.contents().quota = Some(0);
    finish(&mut store, "unsaved");
    assert!(store.outbox().flush().is_err());
    assert_eq!(replays::thin_out::<Minesweeper>(&mut store), Ok(325));
    let best = Archive::<Minesweeper>::load(&mut store)
        .summary()
        .best()
        .into_iter()
        .map(String::from)
        .collect::<Vec<_>>();
    assert!(
        best.iter()
            .chain(&losses[321..])
            .all(|id| replays::get::<Minesweeper>(&mut store, id).is_some())
    );
    assert_eq!(played(&mut store), 371);
}

fn when_fetched<T>(memory: &MemoryStorage, mut attempt: impl FnMut() -> Option<T>) -> T {
    let done = (0..5).find_map(|_| {
        attempt()
            .or_else(|| memory.contents().deliver().then_some(None).expect("it waits for nothing"))
    });
    done.expect("it never stops waiting")
}

#[test]
fn play_needs_nothing_to_be_fetched_and_a_backup_waits_for_it_all() {
    let memory = with_results(250);
    let mut store = memory.store();
    end(&mut store, &won("first", 5));
    let whole = export(&mut store);

    memory.contents().fetched = Some(BTreeSet::new());
    let mut store = memory.store();
    assert_eq!(played(&mut store), 251);
    assert_eq!(when_fetched(&memory, || store.attempt(export)), whole);

    memory.contents().fetched = Some(BTreeSet::new());
    let mut store = memory.store();
    (0..80).for_each(|turn| drop(end(&mut store, &lost(&format!("new{turn}-"), 2))));
    when_fetched(&memory, || (played(&mut store) == 331).then_some(()));
    assert_eq!(store.take_notices(), []);
}

#[test]
fn an_import_waits_for_history_and_is_taken_back_if_storage_does_not_keep_it() {
    let backup = read_backup(&export(&mut used().store())).unwrap();
    let memory = with_results(150);
    let mut store = memory.store();
    played(&mut store);
    flush(&store);
    let before = values(&memory);
    memory.contents().fetched = Some(BTreeSet::new());
    let added = when_fetched(&memory, || match backup.import(&mut store) {
        Err(SaveError::Unwritable(StorageError::Pending)) => {
            assert_eq!(values(&memory), before);
            None
        }
        outcome => Some(outcome.unwrap()),
    });
    assert_eq!((added.results, played(&mut store)), (2, 152));

    memory.contents().unsettled = Some(StorageError::Pending);
    assert_eq!(store.settle(), None);
    let full = StorageError::System { kind: ErrorKind::StorageFull, detail: "full".into() };
    memory.contents().unsettled = Some(full.clone());
    assert_eq!(store.settle(), Some(Err(full.into())));
    assert_eq!((values(&memory), played(&mut store)), (before, 150));
}
