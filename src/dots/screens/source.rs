//! Where a level comes from, and the ways into a game of it.

use std::rc::Rc;
use std::sync::Arc;

use super::names::numbered;
use super::play::Play;
use crate::dots::bots::Difficulty;
use crate::dots::pack::Pack;
use crate::dots::progress::{Mode, my_levels};
use crate::dots::{Dots, Level, Setup, daily};
use crate::play::{SaveSlot, SavedGame, Shell};
use crate::puzzle::{Date, Scene, Session, json};
use crate::scenery::Backdrop;
use crate::store::Archive;
use crate::text::{Message, msg};
use crate::ui::{AnyScreen, Env, Lazy, Route};

#[derive(Clone)]
pub enum Source {
    /// The level at this index of a pack.
    Pack(Rc<Pack>, usize),
    /// A level on its own.
    Single(Mode, Arc<Level>),
    /// The editor's test of a draft, which is neither saved nor counted.
    Trial(Arc<Level>),
}

pub(super) fn endless_backdrop(difficulty: Difficulty) -> Backdrop {
    let scene = match difficulty {
        Difficulty::Easy => Scene::Hills,
        Difficulty::Medium => Scene::Sea,
        Difficulty::Hard => Scene::Summit,
    };
    Backdrop::still(scene, 1)
}

impl Source {
    pub fn daily(date: Date) -> Self {
        Self::Single(Mode::Daily(date), daily::level(date).into())
    }

    /// One of My levels.
    pub fn own(level: Arc<Level>) -> Self {
        Self::Single(my_levels::mode(&level), level)
    }

    /// A game's level, with no pack around it.
    pub fn single(setup: &Setup) -> Self {
        Self::Single(Mode::of(setup), setup.level.clone())
    }

    /// Where a saved game came from.
    pub fn of_saved(setup: &Setup, pack: &Rc<Pack>) -> Self {
        let find = |pack: Rc<Pack>| {
            let index =
                pack.levels.iter().position(|level| Some(&level.id) == setup.id.as_ref())?;
            Some(Self::Pack(pack, index))
        };
        let riddle = || setup.level.is_riddle().then(|| find(Pack::riddles().into()))?;
        find(pack.clone()).or_else(riddle).unwrap_or_else(|| Self::single(setup))
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::Pack(pack, index) => Mode::Pack(pack.levels[*index].id.clone()),
            Self::Single(mode, _) => mode.clone(),
            Self::Trial(_) => Mode::File,
        }
    }

    pub fn title(&self) -> Message {
        match self {
            Self::Pack(pack, index) if pack.is_riddles() => {
                msg!("riddle-numbered", level = numbered(*index, self.level()))
            }
            Self::Pack(_, index) => numbered(*index, self.level()),
            Self::Single(Mode::Endless(difficulty), _) => msg!("riddle-endless-at", difficulty),
            Self::Single(Mode::Free(play), _) => play.into(),
            _ => Message::authored(&self.level().name),
        }
    }

    pub fn endless(&self) -> Option<Difficulty> {
        if let Self::Single(Mode::Endless(difficulty), _) = self { Some(*difficulty) } else { None }
    }

    pub fn day(&self) -> Option<Date> {
        if let Self::Single(Mode::Daily(day), _) = self { Some(*day) } else { None }
    }

    pub fn backdrop(&self) -> Backdrop {
        match self {
            Self::Pack(pack, index) => Backdrop::still(pack.scene_of(*index), *index as u64),
            Self::Single(Mode::Endless(difficulty), _) => endless_backdrop(*difficulty),
            Self::Single(Mode::Daily(day), _) => Backdrop::of_day(*day),
            _ => Backdrop::still(self.level().scene.unwrap_or_default(), 0),
        }
    }

    pub(super) fn level(&self) -> &Arc<Level> {
        match self {
            Self::Pack(pack, index) => &pack.levels[*index].level,
            Self::Single(_, level) | Self::Trial(level) => level,
        }
    }

    pub(super) fn has_other_deals(&self) -> bool {
        self.level().seeds.len() != 1 && !self.level().is_riddle()
    }

    pub(super) fn setup(&self, seed: String) -> Setup {
        let id = Some(self.mode().id()).filter(|id| !id.is_empty());
        Setup { id, level: Arc::clone(self.level()), seed }
    }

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
            let saved = SavedGame::resume(env, &slot).unwrap_or_else(|| self.saved(None, env));
            self.screen(saved, env)
        })
    }

    /// A branch of an earlier game. It takes a place beside any game that is in progress.
    pub(super) fn branched(self, session: Session<Dots>) -> impl Route {
        Lazy(move |env: &mut Env| {
            let slot = SaveSlot::named(self.mode().slot());
            let mut saved = SavedGame::open(env, &slot, |_| false, |_, _| session.setup().clone());
            saved.rewrite(env, session);
            self.note_as_latest(&saved, env);
            self.screen(saved, env)
        })
    }

    /// Makes the launcher's Continue lead to this game. The calendar leads back to a daily.
    pub(super) fn note_as_latest(&self, saved: &SavedGame<Dots>, env: &mut Env) {
        if let Some(slot) = saved.slot().filter(|_| self.day().is_none()) {
            Archive::<Dots>::change_preferences(&mut env.store, env.date, |it| {
                it.slot = Some(slot.into())
            });
        }
    }

    fn screen(self, saved: SavedGame<Dots>, env: &mut Env) -> Box<dyn AnyScreen> {
        Box::new(Shell::new(Play::new(self), saved)).open(env)
    }

    /// Goes on with the level's game in progress. One on another deal than `seed` is left waiting.
    fn saved(&self, seed: Option<String>, env: &mut Env) -> SavedGame<Dots> {
        let deal = |env: &mut Env, attempt: usize| {
            let vetted = self.level().deal(attempt).map(Into::into);
            self.setup(seed.clone().or(vetted).unwrap_or_else(|| env.rng.name()))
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
