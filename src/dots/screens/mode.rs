//! Where a level comes from, which decides what its results are kept under.

use std::rc::Rc;
use std::sync::Arc;

use super::names::numbered;
use crate::dots::bots::Difficulty;
use crate::dots::free::FreePlay;
use crate::dots::pack::Pack;
use crate::dots::progress::{my_levels, slot};
use crate::dots::{Dots, Level, Setup, daily, endless};
use crate::play::{SaveSlot, SavedGame};
use crate::puzzle::{Date, Scene, Session, json};
use crate::scenery::Backdrop;
use crate::text::{Message, msg};
use crate::ui::Env;

#[derive(Clone)]
pub enum Mode {
    Campaign(Rc<Pack>, usize),
    /// On its own, with the id that its results go under, if any.
    Single(Option<String>, Arc<Level>),
    /// The editor's test of a draft, which is neither saved nor counted.
    Trial(Arc<Level>),
}

/// The game in a slot, of a level from this origin.
pub struct Resumed(pub Mode, pub String);

/// A level, on the deal with this seed if there is one.
pub struct OnDeal(pub Mode, pub Option<String>);

pub(super) fn endless_backdrop(difficulty: Difficulty) -> Backdrop {
    let scene = match difficulty {
        Difficulty::Easy => Scene::Hills,
        Difficulty::Medium => Scene::Sea,
        Difficulty::Hard => Scene::Summit,
    };
    Backdrop::still(scene, 1)
}

impl Mode {
    pub fn daily(date: Date) -> Self {
        Self::Single(Some(daily::id(date)), daily::level(date).into())
    }

    /// One of My levels.
    pub fn own(level: Arc<Level>) -> Self {
        Self::Single(Some(my_levels::id(&level)), level)
    }

    /// Where a saved game came from.
    pub fn of_saved(setup: &Setup, pack: &Rc<Pack>) -> Self {
        let find = |pack: Rc<Pack>| {
            let index =
                pack.levels.iter().position(|level| Some(&level.id) == setup.id.as_ref())?;
            Some(Self::Campaign(pack, index))
        };
        let riddle = || setup.level.is_riddle().then(|| find(Pack::riddles().into()))?;
        find(pack.clone())
            .or_else(riddle)
            .unwrap_or_else(|| Self::Single(setup.id.clone(), setup.level.clone()))
    }

    pub fn on_deal(self, seed: Option<String>) -> OnDeal {
        OnDeal(self, seed)
    }

    pub fn title(&self) -> Message {
        if let Some(difficulty) = self.endless() {
            return msg!("riddle-endless-at", difficulty = &difficulty);
        }
        match (self, self.id().and_then(FreePlay::from_id)) {
            (Self::Campaign(pack, index), _) if pack.is_riddles() => {
                msg!("riddle-numbered", level = numbered(*index, self.level()))
            }
            (Self::Campaign(_, index), _) => numbered(*index, self.level()),
            (_, Some(mode)) => (&mode).into(),
            (_, None) => Message::authored(&self.level().name),
        }
    }

    pub fn id(&self) -> Option<&str> {
        match self {
            Self::Campaign(pack, index) => Some(&pack.levels[*index].id),
            Self::Single(id, _) => id.as_deref(),
            Self::Trial(_) => None,
        }
    }

    pub fn endless(&self) -> Option<Difficulty> {
        self.id().and_then(endless::difficulty_of)
    }

    pub fn day(&self) -> Option<Date> {
        self.id().and_then(daily::date_of)
    }

    pub fn backdrop(&self) -> Backdrop {
        if let Some(difficulty) = self.endless() {
            return endless_backdrop(difficulty);
        }
        match (self, self.day()) {
            (Self::Campaign(pack, index), _) => {
                Backdrop::still(pack.scene_of(*index), *index as u64)
            }
            (_, Some(day)) => Backdrop::of_day(day),
            (_, None) => Backdrop::still(self.level().scene.unwrap_or_default(), 0),
        }
    }

    pub(super) fn level(&self) -> &Arc<Level> {
        match self {
            Self::Campaign(pack, index) => &pack.levels[*index].level,
            Self::Single(_, level) | Self::Trial(level) => level,
        }
    }

    pub(super) fn has_other_deals(&self) -> bool {
        self.level().seeds.len() != 1 && !self.level().is_riddle()
    }

    pub(super) fn setup(&self, seed: String) -> Setup {
        Setup { id: self.id().map(Into::into), level: Arc::clone(self.level()), seed }
    }

    /// Goes on with the level's game in progress. One on another deal than `seed` is left waiting.
    pub(super) fn saved(&self, seed: Option<String>, env: &mut Env) -> SavedGame<Dots> {
        let deal = |env: &mut Env, attempt: usize| {
            let vetted = self.level().deal(attempt).map(Into::into);
            self.setup(seed.clone().or(vetted).unwrap_or_else(|| env.rng.name()))
        };
        if let Self::Trial(level) = self {
            let attempt = env.rng.below(level.seeds.len().max(1));
            let setup = deal(env, attempt);
            return SavedGame::trial(env, setup);
        }
        let wanted = |saved: &Session<Dots>| {
            let setup = saved.setup();
            // A campaign game goes on under its own rules even if an update has changed the level.
            let same_level = self.id().is_some() || setup.level == *self.level();
            same_level && seed.as_ref().is_none_or(|seed| *seed == setup.seed)
        };
        let slot = match (self.id(), &seed) {
            (Some(_), None) => SaveSlot::named(slot(self.id())),
            _ => SaveSlot::among(slot(self.id()), &json::compact(&(self.level(), &seed))),
        };
        let mut saved = SavedGame::open(env, &slot, wanted, |env, archive| {
            deal(env, self.id().map_or(0, |id| archive.summary().attempts(id)))
        });
        // A reload finds it again only by its slot.
        if matches!(self, Self::Single(..)) && self.day().is_none() {
            saved.save(env);
        }
        saved
    }
}
