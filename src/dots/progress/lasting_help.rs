//! Help that no new start takes back: a win that was watched, and a hint in an endless riddle.

use super::{Preferences, my_levels};
use crate::dots::Setup;
use crate::puzzle::{digest, json, short_name};
use crate::store::Store;

/// Only three endless riddles wait at a time, and each is marked again whenever it is opened.
const MOST_RIDDLES: usize = 100;

/// The same for a deal however it is reached, and whatever its level is called.
fn name(setup: &Setup) -> String {
    let seed = if setup.level.is_riddle() { "" } else { &setup.seed };
    let deal = json::compact(&(my_levels::bare(&setup.level), seed));
    short_name(digest(deal.as_bytes()), 10)
}

pub fn is_watched(setup: &Setup, store: &mut Store) -> bool {
    Preferences::load(store).watched.contains(&name(setup))
}

pub fn mark_watched(setup: &Setup, store: &mut Store, now: u64) {
    Preferences::change(store, now, |it| it.watched.extend([name(setup)]));
}

/// Whether a riddle has had a hint, or has already been counted as solved at par.
pub fn is_spoiled(setup: &Setup, store: &mut Store) -> bool {
    Preferences::load(store).spoiled.contains(&name(setup))
}

pub fn mark_spoiled(setup: &Setup, store: &mut Store, now: u64) {
    let name = name(setup);
    Preferences::change(store, now, |Preferences { spoiled, .. }| {
        spoiled.retain(|other| *other != name);
        spoiled.push(name);
        spoiled.drain(..spoiled.len().saturating_sub(MOST_RIDDLES));
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dots::Level;
    use crate::store::memory::MemoryStorage;

    fn deal(name: &str, seed: usize) -> Setup {
        let file = format!(r#"{{"name": "{name}", "moves": 9, "goals": {{"red": 9}}}}"#);
        let level = Level::read(file.as_bytes()).unwrap().into();
        Setup { id: None, level, seed: seed.to_string() }
    }

    #[test]
    fn a_watched_deal_is_known_under_any_name_however_many_follow_it() {
        let store = &mut MemoryStorage::default().store();
        (0..200).for_each(|seed| mark_watched(&deal("One", seed), store, 0));
        let watched = [0, 199, 200].map(|seed| is_watched(&deal("Two", seed), store));
        assert_eq!(watched, [true, true, false]);
    }
}
