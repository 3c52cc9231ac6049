//! Moving everything through a backup.

use super::*;
use super::{export, read_backup};
use crate::dots::Dots;
use crate::dots::progress::Preferences;
use crate::store::{Imported, Preference, SaveError};
use crate::ui::Settings;

pub fn import(backup: &str, memory: &MemoryStorage) -> Result<Imported, SaveError> {
    let mut store = memory.store();
    let outcome = read_backup(backup).unwrap().import(&mut store);
    assert!(store.outbox().is_empty());
    outcome
}

fn backup() -> String {
    export(&mut used().store())
}

#[test]
fn an_import_merges_and_a_second_one_changes_nothing() {
    let memory = MemoryStorage::default();
    let mut store = memory.store();
    finish(&mut store, "second");
    finish(&mut store, "own");
    flush(&store);
    let added = Imported { results: 1, replays: 1, games: 1, ..Imported::default() };
    assert_eq!(import(&backup(), &memory), Ok(added));
    assert_eq!((played(&mut store), resumed(&mut store)), (3, Some(("going".into(), 70))));
    let before = values(&memory);
    assert_eq!(import(&backup(), &memory), Ok(Imported::default()));
    assert_eq!(values(&memory), before);
}

#[test]
fn a_game_under_way_gives_way_only_to_itself_further_along() {
    for (id, moves, kept, skipped) in [
        ("going", 5, ("going", 70), 0),
        ("going", 90, ("going", 90), 0),
        ("other", 5, ("other", 5), 1),
        ("other", 0, ("going", 70), 0),
    ] {
        let memory = MemoryStorage::default();
        let mut store = memory.store();
        save(&mut store, &game(id, moves));
        flush(&store);
        assert_eq!(import(&backup(), &memory).unwrap().skipped, skipped);
        assert_eq!(resumed(&mut store), Some((kept.0.into(), kept.1)));
    }
}

#[test]
fn an_import_claims_the_settings_only_if_it_changed_them() {
    let with = |volume, changed| {
        let memory = MemoryStorage::default();
        let mut store = memory.store();
        Preference::change(&mut store, Settings::KEY, changed, |it: &mut Settings| {
            it.volume = volume
        });
        flush(&store);
        memory
    };
    let mut theirs = with(20, NOW).store();
    Preference::change(
        &mut theirs,
        &Archive::<Dots>::preferences_key(),
        NOW,
        |_: &mut Preferences| {},
    );
    let backup = export(&mut theirs);
    for (volume, changed, claimed, after) in
        [(50, NOW + 1, false, 50), (20, NOW - 1, false, 20), (50, NOW - 1, true, 20)]
    {
        let ours = with(volume, changed);
        assert_eq!(import(&backup, &ours).unwrap().settings, claimed);
        let settings = Preference::<Settings>::load(&mut ours.store(), Settings::KEY);
        assert_eq!(settings.value.volume, after);
    }
}

#[test]
fn each_setting_merges_by_itself() {
    let change = |memory: &MemoryStorage, when, change: fn(&mut Settings)| {
        let mut store = memory.store();
        Preference::change(&mut store, Settings::KEY, when, change);
        flush(&store);
    };
    let (theirs, ours) = (MemoryStorage::default(), MemoryStorage::default());
    change(&ours, NOW - 9, |it| it.hints = false);
    change(&theirs, NOW - 5, |it| (it.hints, it.symbols, it.volume) = (false, true, 20));
    change(&theirs, NOW, |it| it.hints = true);
    change(&ours, NOW + 9, |it| it.volume = 40);
    assert!(import(&export(&mut theirs.store()), &ours).unwrap().settings);
    let merged = Preference::<Settings>::load(&mut ours.store(), Settings::KEY).value;
    assert_eq!(merged, Settings { symbols: true, volume: 40, ..Settings::default() });

    // Release 1 kept one time for them all.
    let new = MemoryStorage::default();
    change(&new, NOW, |it| it.volume = 40);
    import(include_str!("../../../tests/fixtures/v1/backup.json"), &new).unwrap();
    let merged = Preference::<Settings>::load(&mut new.store(), Settings::KEY).value;
    assert_eq!((merged.volume, merged.symbols, merged.long_press_ms), (40, true, 500));
}

#[test]
fn an_import_clears_no_mark_of_help_on_either_side() {
    let with = |mark: &str, when| {
        let memory = MemoryStorage::default();
        let mut store = memory.store();
        Preferences::change(&mut store, when, |it| {
            (it.watched, it.spoiled) = ([mark.into()].into(), vec![mark.into()])
        });
        flush(&store);
        memory
    };
    for when in [NOW - 1, NOW + 1] {
        let ours = with("ours", NOW);
        import(&export(&mut with("theirs", when).store()), &ours).unwrap();
        let merged = Preferences::load(&mut ours.store());
        assert_eq!((merged.watched.len(), merged.spoiled.len()), (2, 2));
    }
}

#[test]
fn an_old_backup_does_not_bring_a_finished_game_back() {
    let memory = MemoryStorage::default();
    let mut store = memory.store();
    finish(&mut store, "going");
    flush(&store);
    assert_eq!(import(&backup(), &memory).unwrap().games, 0);
    assert_eq!(resumed(&mut store), None);
}

#[test]
fn a_backup_that_does_not_fit_changes_nothing() {
    let memory = MemoryStorage::default();
    let mut store = memory.store();
    finish(&mut store, "own");
    save(&mut store, &game("going", 3));
    flush(&store);
    let (before, backup, used) = (values(&memory), backup(), memory.contents().used(""));
    let fits = (used..used + 20_000).step_by(50).position(|quota| {
        memory.contents().quota = Some(quota);
        let Err(cause) = import(&backup, &memory) else { return true };
        assert!(cause.to_string().contains("full"), "{cause}");
        assert_eq!(values(&memory), before);
        false
    });
    assert!(fits.unwrap() > 20);
}

#[test]
fn an_import_that_storage_would_not_take_fails_and_changes_nothing() {
    let newer = holding([(format!("mines/games/{SLOT}"), br#"{"format":2}"#.into())].into());
    let denied = MemoryStorage::default();
    denied.contents().denied = true;
    for (memory, cause) in [(newer, "newer version"), (denied, "denied")] {
        let (before, mut store) = (values(&memory), memory.store());
        let error = read_backup(&backup()).unwrap().import(&mut store).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        memory.contents().denied = false;
        assert_told(&mut store, cause);
        flush(&store);
        assert_eq!((played(&mut store), values(&memory)), (0, before));
    }
}

#[test]
fn a_bad_backup_is_refused_with_the_cause() {
    for (good, bad, cause) in [
        (r#"{"format":3,"backup""#, r#"{"format":4,"new":1,"backup""#, "newer version"),
        (r#""backup""#, r#""other""#, "not a backup"),
        (SLOT, "../../outside", "not a valid id"),
        ("\"first", "\"../first", "not a valid id"),
        ("600 29,15", "600 99,15", "off the board"),
        ("21000 f", "1 f", "time runs backwards"),
    ] {
        let error = read_backup(&backup().replace(good, bad)).err().expect(bad);
        assert!(error.to_string().contains(cause), "{error:?} lacks {cause:?}");
    }
}

#[test]
fn a_slot_with_a_hostile_name_stays_in_its_folder() {
    let memory = MemoryStorage::default();
    let mut store = memory.store();
    Journal::new("../../outside").save(&mut store, &game("going", 1));
    flush(&store);
    assert_eq!(values(&memory).keys().filter(|key| !key.contains("..")).count(), 4);
}
