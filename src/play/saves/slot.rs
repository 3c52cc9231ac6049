//! Finding a game's place among the saves. Opening one game never ends another.

use crate::puzzle::{digest, short_name};
use crate::store::{Archive, Journal, Saved, Snapshot, Store};
use crate::ui::Env;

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
        Journal::<R>::new(&self.name).is_in_progress(store)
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
        Journal::new(&name)
    }
}

/// A fresh name in the same family.
pub fn beside(slot: &str, env: &mut Env) -> String {
    format!("{slot}-{}", short_name(env.rng.bits(), 4))
}
