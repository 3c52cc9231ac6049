//! Damaged, newer, full and denied storage, and two windows.

use super::export;
use super::*;
use crate::store::Preference;

const TIP: &str = "mines/games/beginner-opening";
const NEWER: &[u8] = br#"{"format":2,"shape":"unknown"}"#;

#[test]
fn any_save_cut_off_at_any_length_is_set_aside_and_its_copy_used() {
    let whole = values(&used());
    let everything = export(&mut used().store());
    for (key, bytes) in whole.iter().filter(|(key, _)| !key.ends_with(".copy")) {
        for length in 0..bytes.len() {
            let memory = holding(whole.clone());
            memory.contents().values.insert(key.clone(), bytes[..length].into());
            let mut store = memory.store();
            assert_eq!(export(&mut store), everything, "{key} cut at {length}");
            assert_told(&mut store, "last good copy");
            flush(&store);
            assert!(is_set_aside(&memory, &bytes[..length]));
            assert_eq!(&values(&memory)[key], bytes);
        }
    }
}

#[test]
fn a_game_whose_part_is_damaged_twice_is_set_aside_whole_and_results_stay() {
    let whole = values(&used());
    for part in whole.keys().filter(|key| key.contains("/parts/") && !key.ends_with(".copy")) {
        let memory = holding(whole.clone());
        memory
            .contents()
            .values
            .extend([(part.clone(), b"x".into()), (format!("{part}.copy"), b"y".into())]);
        let mut store = memory.store();
        assert_eq!((resumed(&mut store), played(&mut store)), (None, 2));
        assert_told(&mut store, "set aside");
        flush(&store);
        assert!([b"x", b"y", &whole[TIP][..]].iter().all(|bytes| is_set_aside(&memory, bytes)));
    }
}

#[test]
fn a_game_with_anything_from_a_newer_version_is_left_untouched() {
    let whole = values(&used());
    let of_game = |key: &&String| key.contains(SLOT);
    for key in whole.keys().filter(of_game).filter(|key| !key.ends_with(".copy")) {
        let memory = holding(whole.clone());
        memory.contents().values.insert(key.clone(), NEWER.into());
        let before = values(&memory);
        let mut store = memory.store();
        assert_eq!(resumed(&mut store), None);
        assert_told(&mut store, "newer version");
        save(&mut store, &game("other", 3));
        Journal::<Minesweeper>::new(SLOT).clear(&mut store);
        flush(&store);
        let after = values(&memory);
        assert!(before.iter().all(|(key, bytes)| after.get(key) == Some(bytes)), "{key}");
    }
}

#[test]
fn a_save_that_holds_a_later_level_is_left_untouched() {
    let (memory, text) = (
        MemoryStorage::default(),
        include_str!("../../../tests/fixtures/v2/dots-scene.record.json"),
    );
    let mut store = memory.store();
    save(
        &mut store,
        &Snapshot {
            id: "a".into(),
            clock: 0,
            session: Session::<crate::dots::Dots>::from_file(text).unwrap(),
        },
    );
    flush(&store);
    let key = values(&memory).into_keys().find(|key| key.contains("/parts/")).unwrap();
    let mut part: serde_json::Value = store.get(&key).unwrap();
    *part.pointer_mut("/setup/level/format").unwrap() = 99.into();
    store.put(&key, &part);
    flush(&store);

    let (before, mut store) = (values(&memory), memory.store());
    assert!(Journal::<crate::dots::Dots>::new(SLOT).load(&mut store).is_none());
    assert_told(&mut store, "newer version");
    flush(&store);
    assert_eq!(values(&memory), before);
}

#[test]
fn each_kind_of_document_goes_by_its_own_format() {
    let memory = MemoryStorage::default();
    let mut store = memory.store();
    for (key, format) in [("arcade/settings", 2), ("mines/lessons", 1)] {
        store.put(key, &true);
        flush(&store);
        let text = String::from_utf8(values(&memory)[key].clone()).unwrap();
        let later =
            text.replace(&format!("format\":{format}"), &format!("format\":{}", format + 1));
        assert_eq!(memory.store().get(key), Some(true));
        assert_eq!(holding([(key.into(), later.into())].into()).store().get::<bool>(key), None);
    }
}

#[test]
fn play_goes_on_while_storage_is_full_and_is_saved_once_there_is_room() {
    let memory = used();
    memory.contents().quota = Some(0);
    let mut store = memory.store();
    finish(&mut store, "third");
    save(&mut store, &game("next", 5));
    assert!(store.outbox().flush().is_err());
    assert_eq!(store.outbox().failure().unwrap().to_string(), "storage is full");
    assert_eq!((played(&mut store), resumed(&mut store)), (3, Some(("next".into(), 5))));
    assert_eq!(resumed(&mut memory.store()), Some(("going".into(), 70)));

    memory.contents().quota = None;
    flush(&store);
    assert_eq!(store.outbox().failure(), None);
    let mut store = memory.store();
    assert_eq!((played(&mut store), resumed(&mut store)), (3, Some(("next".into(), 5))));
}

#[test]
fn play_goes_on_while_storage_is_denied_and_is_saved_once_it_is_back() {
    let memory = MemoryStorage::default();
    memory.contents().denied = true;
    let mut store = memory.store();
    finish(&mut store, "first");
    save(&mut store, &game("going", 70));
    assert_told(&mut store, "not being saved");
    assert_eq!((played(&mut store), resumed(&mut store)), (1, Some(("going".into(), 70))));

    memory.contents().denied = false;
    assert!(store.take_notices().is_empty());
    flush(&store);
    let mut store = memory.store();
    assert_eq!((played(&mut store), resumed(&mut store)), (1, Some(("going".into(), 70))));
}

#[test]
fn a_game_that_could_not_be_read_is_not_replaced_when_storage_is_back() {
    let memory = used();
    memory.contents().denied = true;
    let mut store = memory.store();
    assert_eq!(resumed(&mut store), None);
    finish(&mut store, "third");
    memory.contents().denied = false;
    assert_told(&mut store, "access is denied");
    save(&mut store, &game("other", 1));
    flush(&store);
    let mut store = memory.store();
    assert_eq!((played(&mut store), resumed(&mut store)), (3, Some(("going".into(), 70))));
}

#[test]
fn two_windows_keep_each_others_results() {
    let memory = MemoryStorage::default();
    let mut windows = [memory.store(), memory.store()];
    for round in 0..130 {
        for (side, store) in windows.iter_mut().enumerate() {
            Archive::finish(store, &lost(&format!("w{side}-{round}-"), 0), NOW).unwrap();
        }
        // Each has decided what to merge before seeing what the other writes.
        windows.iter().for_each(flush);
    }
    assert_eq!(played(&mut memory.store()), 260);
}

#[test]
fn two_windows_on_one_slot_always_leave_the_last_movers_game() {
    let memory = MemoryStorage::default();
    let mut windows = [("a", 100), ("b", 0)]
        .map(|(id, moves)| (game(id, moves), Journal::new(SLOT), memory.store()));
    for turn in 0..150 {
        let (game, journal, store) = &mut windows[usize::from(turn % 3 == 0)];
        step(game);
        journal.save(store, game);
        flush(store);
        let expected = (game.id.clone(), game.session.record().actions.len());
        assert_eq!(resumed(&mut memory.store()), Some(expected));
    }
}

#[test]
fn two_windows_changes_to_the_settings_add_up() {
    let memory = MemoryStorage::default();
    for (place, mut store) in [memory.store(), memory.store()].into_iter().enumerate() {
        Preference::change(&mut store, "a/pair", NOW, |pair: &mut [u8; 2]| pair[place] = 7);
        flush(&store);
    }
    assert_eq!(Preference::<[u8; 2]>::load(&mut memory.store(), "a/pair").value, [7, 7]);
}
