//! The plug is pulled at each write in turn.

use super::*;

/// Plays on until storage fails. Gives the states before and after that step, or none at the end.
fn play_until_the_crash(memory: &MemoryStorage) -> Option<[(u32, (String, usize)); 2]> {
    let mut store = memory.store();
    let mut journal = Journal::<Minesweeper>::new(SLOT);
    let mut current = journal.load(&mut store).unwrap();
    let mut saved = (played(&mut store), resumed(&mut store).unwrap());
    for turn in 0..12 {
        if turn % 4 == 3 {
            finish(&mut store, &format!("end-{turn}-"));
            current = game(&format!("next-{turn}"), 62);
            journal.restart();
        }
        step(&mut current);
        journal.save(&mut store, &current);
        let next = (played(&mut store), resumed(&mut store).unwrap());
        if store.outbox().flush().is_err() {
            return Some([saved, next]);
        }
        saved = next;
    }
    None
}

#[test]
fn a_crash_at_any_write_leaves_the_last_save_or_the_next() {
    // Enough results that the next ones merge the small pages and push replays out.
    let start = used();
    let mut store = start.store();
    (0..16).for_each(|number| finish(&mut store, &format!("old-{number}-")));
    flush(&store);
    for lifetime in 0.. {
        let memory = holding(values(&start));
        memory.contents().lifetime = Some(lifetime);
        let Some([before, after]) = play_until_the_crash(&memory) else {
            return assert!(lifetime > 80, "only {lifetime} writes were tried");
        };
        let mut store = memory.store();
        assert!([before.0, after.0].contains(&played(&mut store)), "write {lifetime}");
        assert!([before.1, after.1].contains(&resumed(&mut store).unwrap()), "write {lifetime}");
        assert_eq!(store.take_notices(), [], "write {lifetime}");
    }
}

#[test]
fn a_game_finished_again_after_a_crash_counts_once() {
    let mut store = used().store();
    finish(&mut store, "second");
    assert_eq!(played(&mut store), 2);
}
