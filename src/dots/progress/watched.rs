//! The deals whose win the player has watched. The next attempt at one counts as hinted.

use super::{Preferences, my_levels};
use crate::dots::Setup;
use crate::puzzle::{digest, json, short_name};
use crate::store::Store;

/// Beyond this many, the one watched longest ago is forgotten.
const MOST: usize = 100;

/// The same for a deal however it is reached, and whatever its level is called.
fn name(setup: &Setup) -> String {
    let deal = json::compact(&(my_levels::bare(&setup.level), &setup.seed));
    short_name(digest(deal.as_bytes()), 10)
}

pub fn is_watched(setup: &Setup, store: &mut Store) -> bool {
    Preferences::load(store).watched.contains(&name(setup))
}

pub fn mark(setup: &Setup, store: &mut Store, now: u64) {
    let name = name(setup);
    Preferences::change(store, now, |Preferences { watched, .. }| {
        watched.retain(|other| *other != name);
        watched.push(name);
        watched.drain(..watched.len().saturating_sub(MOST));
    });
}

pub fn forget(setup: &Setup, store: &mut Store, now: u64) {
    let name = name(setup);
    Preferences::change(store, now, |it| it.watched.retain(|other| *other != name));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dots::Level;
    use crate::store::memory::MemoryStorage;

    fn deal(name: &str, seed: usize) -> Setup {
        let file = format!(
            r#"{{"name": "{name}", "width": 5, "height": 5, "moves": 9, "goals": {{"red": 9}}}}"#
        );
        Setup {
            id: None,
            level: Level::read(file.as_bytes()).unwrap().into(),
            seed: seed.to_string(),
        }
    }

    #[test]
    fn the_latest_deals_are_kept_under_any_name_until_they_are_forgotten() {
        let store = &mut MemoryStorage::default().store();
        for seed in 0..=MOST {
            mark(&deal("One", seed), store, 0);
        }
        forget(&deal("One", 2), store, 0);
        let watched = [0, 1, 2, MOST, MOST + 1].map(|seed| is_watched(&deal("Two", seed), store));
        assert_eq!(watched, [false, true, false, true, false]);
    }
}
