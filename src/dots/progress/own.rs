//! What the results of a player's own levels are kept under.

use super::{Choices, Records};
use crate::dots::{Dots, Level};
use crate::puzzle::{digest, json, short_name};
use crate::store::{Archive, Store};

const PREFIX: &str = "own/";

pub fn is_own(id: &str) -> bool {
    id.starts_with(PREFIX)
}

/// A change to how a level plays makes it another level; a change of its words or its scene does not.
pub fn id(level: &Level) -> String {
    first_id(&level.unadorned())
}

/// Release 1 took the words into the id too, and knew no scenes.
fn first_id(level: &Level) -> String {
    let level = Level { scene: None, ..level.clone() };
    format!("{PREFIX}{}", short_name(digest(json::compact(&level).as_bytes()), 10))
}

/// Whether two levels play alike, on whichever deals.
pub fn is_same(one: &Level, other: &Level) -> bool {
    bare(one) == bare(other)
}

/// Only what decides how a level plays.
pub(super) fn bare(level: &Level) -> Level {
    Level { seeds: Vec::new(), ..level.unadorned() }
}

/// Every id that a level's results may be under.
pub fn ids(level: &Level, choices: &Choices) -> Vec<String> {
    let id = id(level);
    choices.former_ids.get(&id).cloned().into_iter().chain([first_id(level), id]).collect()
}

pub fn stars(level: &Level, records: &Records, choices: &Choices) -> u8 {
    ids(level, choices).iter().map(|id| records.stars(id)).max().unwrap_or(0)
}

/// Notes where release 1 kept a level's stars, before a change of its words would hide them.
pub fn remember_first_id(level: &Level, store: &mut Store, now: u64) {
    if Archive::<Dots>::load(store).summary().stars(&first_id(level)) > 0 {
        let mut choices = Archive::<Dots>::choices(store);
        choices.former_ids.insert(id(level), first_id(level));
        Archive::<Dots>::choose(store, now, choices);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Scene;

    #[test]
    fn a_scene_changes_no_id() {
        let plain = Level::read(br#"{"name": "Bay", "moves": 5, "goals": {"red": 3}}"#).unwrap();
        let at_sea = Level { scene: Some(Scene::Sea), ..plain.clone() };
        assert_eq!(ids(&at_sea, &Choices::default()), ids(&plain, &Choices::default()));
        assert!(is_same(&at_sea, &plain));
    }
}
