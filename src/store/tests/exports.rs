//! An export is whole and importable, or says why not.

use super::*;
use crate::puzzle::json;
use crate::store::Bound;

fn flaws(store: &mut Store) -> Vec<String> {
    let export = GAMES.with(|games| Backup::export(store, games));
    export.flaws.iter().map(ToString::to_string).collect()
}

#[test]
fn whichever_save_is_lost_with_its_copy_is_named_by_the_run_that_finds_it() {
    let whole = values(&used());
    assert!(flaws(&mut used().store()).is_empty());
    for key in whole.keys().filter(|key| !key.ends_with(".copy")) {
        let memory = holding(whole.clone());
        memory.contents().values.extend([(key.clone(), vec![]), (format!("{key}.copy"), vec![])]);
        let mut store = memory.store();
        let found = flaws(&mut store);
        assert!(found.iter().any(|flaw| flaw.contains(key)), "{key} in {found:?}");
        flush(&store);
        assert_eq!(flaws(&mut store), found);
        assert!(flaws(&mut memory.store()).is_empty());
    }
}

#[test]
fn folders_that_cannot_be_listed_are_named() {
    let memory = used();
    memory.contents().denied = true;
    let found = flaws(&mut memory.store()).join("\n");
    for key in ["arcade/settings", "mines/results/full", "dots/games", "levels"] {
        assert!(found.contains(&format!("lacks {key}: it cannot be read")), "{key} in {found}");
    }
}

#[test]
fn a_level_past_the_limit_is_named_and_the_rest_can_be_imported() {
    let memory = MemoryStorage::default();
    let files = (0..=Bound::LEVELS.entries).map(|at| (format!("levels/{at:04}"), b"{}".into()));
    memory.contents().values.extend(files);
    assert_eq!(
        flaws(&mut memory.store()),
        ["the backup lacks levels/5000: a backup holds at most 5,000 levels, in 16 MiB"]
    );
}

#[test]
fn games_under_way_travel_up_to_the_limit_and_finished_ones_take_none_of_their_room() {
    let memory = MemoryStorage::default();
    let keep = |slot: &str, game: &Game| {
        // Saved apart, since each save in memory looks through every key.
        let apart = MemoryStorage::default();
        let mut store = apart.store();
        Journal::new(slot).save(&mut store, game);
        flush(&store);
        memory.contents().values.extend(values(&apart));
    };
    keep("finished", &lost("finished", 1));
    let going = game("going", 100);
    for at in 0..=Bound::GAMES.entries {
        keep(&format!("going-{at:04}"), &going);
    }
    assert_eq!(
        flaws(&mut memory.store()),
        ["the backup lacks mines/games/going-2000: a backup holds at most 2,000 games, in 4 MiB"]
    );
}

#[test]
fn whatever_else_an_import_would_refuse_is_a_flaw() {
    let mut store = used().store();
    let record = json::compact(lost("first", 2).session.record()).replace("29,15", "99,15");
    store.put("mines/replays/illegal", &json::parse::<serde_json::Value>(&record).unwrap());
    let found = flaws(&mut store).join("\n");
    assert!(found.contains("could not be imported again: replay illegal"), "{found}");
}
