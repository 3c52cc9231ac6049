//! What saving costs, in bytes.

use super::*;
use crate::dots::{self, Dots};
use crate::mines::progress::Row;
use crate::puzzle::Rng;
use crate::store::ledger;

/// The most bytes read and written by any one of 130 calls.
fn dearest(memory: &MemoryStorage, store: &mut Store, mut call: impl FnMut(&mut Store)) -> usize {
    flush(store);
    let cost = |_| {
        memory.contents().traffic = 0;
        call(store);
        flush(store);
        memory.contents().traffic
    };
    (0..130).map(cost).max().unwrap()
}

pub fn mines_rows(count: u64) -> Vec<Row> {
    let mut rng = Rng::from_number(1);
    let row = Row::of(&lost("x", 1).session, String::new(), 0).unwrap();
    let row = Row {
        won: true,
        no_flags: true,
        paused: true,
        guess_free: true,
        time: 123_456,
        bbbv_solved: 180,
        bbbv: 180,
        clicks: 250,
        ..row
    };
    (0..count).map(|n| Row { id: rng.name() + "end", when: NOW + n, ..row.clone() }).collect()
}

/// The cost of a move and of finishing a game, after so many moves and so many games.
fn costs(moves: usize, games: u64) -> [usize; 2] {
    let memory = MemoryStorage::default();
    let mut store = memory.store();
    ledger::add_all::<Minesweeper>(&mut store, &mines_rows(games));
    let (mut game, mut journal) = (game("going", moves), Journal::new(SLOT));
    journal.save(&mut store, &game);
    let moving = dearest(&memory, &mut store, |store| {
        step(&mut game);
        journal.save(store, &game);
    });
    Archive::<Minesweeper>::load(&mut store);
    let mut rng = Rng::from_number(2);
    let finishing = dearest(&memory, &mut store, |store| {
        Archive::finish(store, &lost(&rng.name(), 3), NOW).unwrap();
    });
    [moving, finishing]
}

#[test]
fn saving_costs_no_more_in_a_long_game_or_after_a_long_history() {
    let (early, late) = (costs(400, 1000), costs(20_000, 10_000));
    println!("bytes for a move and for a result: {early:?} early, {late:?} late");
    // Only the times have more digits.
    assert!(late[0] < early[0] * 5 / 4 && late[0] < 8000, "{early:?} grew to {late:?}");
    assert!(late[1] < early[1] * 5 / 4, "{early:?} grew to {late:?}");
}

/// The bytes that a start reads, after so many games.
fn cost_of_loading(games: u64) -> usize {
    let memory = MemoryStorage::default();
    let mut store = memory.store();
    ledger::add_all::<Minesweeper>(&mut store, &mines_rows(games));
    assert_eq!(played(&mut store), games as u32);
    flush(&store);
    memory.contents().traffic = 0;
    assert_eq!(played(&mut memory.store()), games as u32);
    memory.contents().traffic
}

#[test]
fn a_start_reads_no_more_after_a_long_history() {
    let (early, late) = (cost_of_loading(1000), cost_of_loading(50_000));
    println!("bytes for a start: {early} early, {late} late");
    assert!(late < early * 11 / 10, "{early} grew to {late}");
}

fn room_for<R: Saved>(rows: &[R::Row]) -> usize {
    let memory = MemoryStorage::default();
    let mut store = memory.store();
    for row in rows {
        ledger::add::<R>(&mut store, row);
        flush(&store);
    }
    assert_eq!(ledger::read_all::<R>(&mut store).len(), rows.len());
    memory.contents().used("")
}

#[test]
fn ten_thousand_finished_games_fit_in_half_of_a_browsers_local_storage() {
    let mines = mines_rows(10_000);
    let row = |Row { id, when, .. }| dots::progress::Row {
        id,
        when,
        level: "against-the-clock".into(),
        stars: 3,
        score: 12_340,
        spare: 12,
        best_chain: 14,
        is_riddle: false,
    };
    let dots: Vec<_> = mines.iter().cloned().map(row).collect();
    let room = [room_for::<Minesweeper>(&mines), room_for::<Dots>(&dots)];
    println!("bytes for 10,000 games of Minesweeper and of Dots: {room:?}");
    assert!(room.iter().all(|&bytes| bytes <= 2_500_000), "{room:?}");
}
