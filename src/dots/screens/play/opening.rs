//! The ways into a game of Dots: a new deal, a saved game, or a branch of an earlier one.

use super::Play;
use crate::dots::progress::{Mode, Preferences, my_levels};
use crate::dots::screens::Source;
use crate::dots::{Dots, Setup};
use crate::pack::Standing;
use crate::play::{SaveSlot, SavedGame, Shell};
use crate::puzzle::{Session, json};
use crate::store::Archive;
use crate::ui::{AnyScreen, Env, Lazy, Route};

impl Source {
    /// The level, on the deal with this seed if there is one.
    pub fn on_deal(self, seed: Option<String>) -> impl Route {
        Lazy(move |env: &mut Env| {
            let saved = self.saved(seed, env);
            self.screen(saved, env)
        })
    }

    /// The game in a slot, or a fresh one if that is gone.
    pub fn resumed(self, slot: String) -> impl Route {
        Lazy(move |env: &mut Env| {
            let mut source = self;
            if let Self::Single(Mode::Own(_), level) = &mut source
                && let Some(current) = my_levels::current_copy(&mut env.store, level)
            {
                *level = current.into();
            }
            let saved = SavedGame::resume(env, &slot).unwrap_or_else(|| source.saved(None, env));
            source.screen(saved, env)
        })
    }

    /// A branch of an earlier game. It takes a place beside any game that is in progress.
    pub fn branched(self, session: Session<Dots>) -> impl Route {
        Lazy(move |env: &mut Env| {
            let slot = SaveSlot::named(self.mode().slot());
            let mut saved = SavedGame::open(env, &slot, |_| false, |_, _| session.setup().clone());
            saved.rewrite(env, session);
            self.note_as_latest(&saved, env);
            self.screen(saved, env)
        })
    }

    /// Makes the home's Continue lead to this game. The calendar leads back to a daily.
    pub(super) fn note_as_latest(&self, saved: &SavedGame<Dots>, env: &mut Env) {
        if let Some(slot) = saved.slot().filter(|_| self.day().is_none()) {
            Preferences::change(&mut env.store, env.date, |it| it.slot = Some(slot.into()));
        }
    }

    fn screen(self, mut saved: SavedGame<Dots>, env: &mut Env) -> Box<dyn AnyScreen> {
        // A saved game has its own copy of the level, whose words may be out of date.
        let (setup, level) = (saved.session().setup().clone(), self.level().clone());
        if !my_levels::is_copy(&setup.level, &level) && my_levels::is_same(&setup.level, &level) {
            // The level plays alike, so every move is still legal.
            saved.amend(env, Setup { level, ..setup }).ok();
        }
        Box::new(Shell::new(Play::new(self), saved)).open(env)
    }

    /// Goes on with the level's game in progress. One on another deal than `seed` is left waiting.
    fn saved(&self, seed: Option<String>, env: &mut Env) -> SavedGame<Dots> {
        let deal = |env: &mut Env, attempt: usize| match &seed {
            Some(seed) => self.setup(seed.clone()),
            None => self.deal(attempt, env),
        };
        if let Self::Trial(level) = self {
            let attempt = env.rng.below(level.seeds.len().max(1));
            let setup = deal(env, attempt);
            return SavedGame::trial(env, setup);
        }
        let mode = self.mode();
        let is_file = mode == Mode::File;
        let wanted = |setup: &Setup| {
            // A campaign game goes on under its own rules even if an update has changed the level.
            let same_level = !is_file || setup.level == *self.level();
            same_level && seed.as_ref().is_none_or(|seed| *seed == setup.seed)
        };
        let slot = match is_file || seed.is_some() {
            true => SaveSlot::among(mode.slot(), &json::compact(&(self.level(), &seed))),
            false => SaveSlot::named(mode.slot()),
        };
        let mut saved = SavedGame::open(env, &slot, wanted, |env, archive: &Archive<Dots>| {
            deal(env, if is_file { 0 } else { archive.summary().attempts(&mode.id()) })
        });
        // A reload finds it again only by its slot.
        if matches!(self, Self::Single(..)) && self.day().is_none() {
            saved.save(env);
        }
        saved
    }
}

impl Route for Source {
    fn open(self: Box<Self>, env: &mut Env) -> Box<dyn AnyScreen> {
        Box::new(self.on_deal(None)).open(env)
    }
}
