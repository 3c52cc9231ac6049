//! Finding a game's place among the saves. Opening one game never ends another.

use crate::puzzle::{digest, short_name};
use crate::store::{Archive, Journal, Saved, Snapshot, Store};
use crate::ui::Env;

/// A finished game stays in its slot for at least this many seconds, since a tab may be showing it.
const RESULT_LIFE: u64 = 86_400;
/// How many slots each new game checks for old results. It leaves at most one itself, so this many
/// keep up, and opening a game costs the same however many are saved.
const SWEPT: usize = 8;

/// Where a game is saved. Its name begins with that of its family, such as `loaded`.
pub struct SaveSlot {
    pub family: String,
    name: String,
}

impl SaveSlot {
    /// For the only game of its family, such as a level or a preset.
    pub fn named(family: String) -> Self {
        Self { name: family.clone(), family }
    }

    /// For one of many, such as loaded boards, which `identity` tells apart.
    pub fn among(family: String, identity: &str) -> Self {
        Self { name: format!("{family}-{}", short_name(digest(identity.as_bytes()), 8)), family }
    }

    pub fn is_in_progress<R: Saved>(&self, store: &mut Store) -> bool {
        Journal::<R>::holds_game_in_progress(store, &self.name)
    }

    fn relatives<R: Saved>(&self, store: &mut Store) -> Vec<String> {
        let is_relative = |name: &String| {
            name.strip_prefix(&self.family)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
        };
        Journal::<R>::slots(store).into_iter().filter(is_relative).collect()
    }

    /// Looks for the wanted game in every slot of the family, since release 1 had one slot for all.
    pub fn find<R: Saved>(
        &self,
        store: &mut Store,
        wanted: impl Fn(&R::Setup) -> bool,
    ) -> Option<(Journal<R>, Snapshot<R>)> {
        let waiting = self.relatives::<R>(store).into_iter().filter_map(|name| {
            let mut journal = Journal::<R>::new(&name);
            let game = journal.load(store)?;
            (!game.session.state().is_over() && wanted(game.session.setup()))
                .then_some((journal, game))
        });
        waiting.min_by_key(|(journal, game)| (!game.is_in_progress(), journal.slot() != self.name))
    }

    /// A place for a new game. Relatives with nothing left to play are cleared away.
    pub fn make_room<R: Saved>(&self, env: &mut Env) -> Journal<R> {
        let mut name = self.name.clone();
        for relative in self.relatives::<R>(&mut env.store) {
            let mut journal = Journal::<R>::new(&relative);
            match journal.load(&mut env.store) {
                Some(game) if game.is_in_progress() && relative == self.name => {
                    name = beside(&relative, env)
                }
                Some(game) if !game.is_in_progress() => {
                    // A crash may have come between saving the last move and counting the game.
                    if game.session.state().is_over() {
                        Archive::finish(&mut env.store, &game, env.date);
                    }
                    journal.clear(&mut env.store);
                }
                _ => {}
            }
        }
        sweep_results::<R>(env);
        Journal::new(&name)
    }
}

/// Clears away finished games whose windows were closed on their results.
fn sweep_results<R: Saved>(env: &mut Env) {
    let slots = Journal::<R>::slots(&mut env.store);
    // The time picks where to start, so that every slot has its turn.
    let start = digest(&env.date.to_le_bytes()) % slots.len().max(1) as u64;
    for slot in slots.iter().cycle().skip(start as usize).take(SWEPT.min(slots.len())) {
        let mut journal = Journal::<R>::new(slot);
        let finished = journal.load(&mut env.store).filter(|game| game.session.state().is_over());
        let Some(game) = finished else { continue };
        let row = Archive::finish(&mut env.store, &game, env.date);
        if row.is_none_or(|row| R::stamp(&row).0.abs_diff(env.date) >= RESULT_LIFE) {
            journal.clear(&mut env.store);
        }
    }
}

/// A fresh name in the same family.
pub fn beside(slot: &str, env: &mut Env) -> String {
    format!("{slot}-{}", short_name(env.rng.bits(), 4))
}
