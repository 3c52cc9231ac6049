//! Where a level comes from, which decides its title, its backdrop and its mode.

use std::rc::Rc;
use std::sync::Arc;

use crate::dots::bots::Difficulty;
use crate::dots::pack::Pack;
use crate::dots::progress::{Mode, lasting_help, my_levels};
use crate::dots::{Level, Setup, daily};
use crate::play::names;
use crate::puzzle::{Date, Scene};
use crate::scenery::Backdrop;
use crate::text::{Message, msg};
use crate::ui::Env;

/// A file may list any number of deals.
const MOST_DEALS_PASSED: usize = 32;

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

    /// `None` if the day's riddle is not Dots'.
    pub fn daily_riddle(date: Date) -> Option<Self> {
        Some(Self::Single(Mode::DailyRiddle(date), daily::riddle::level(date)?.into()))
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
                msg!("riddle-numbered", level = names::numbered(*index, &self.level().name))
            }
            Self::Pack(_, index) => names::numbered(*index, &self.level().name),
            Self::Single(Mode::Endless(difficulty), _) => msg!("riddle-endless-at", difficulty),
            Self::Single(Mode::DailyRiddle(_), _) => msg!("daily-riddle"),
            Self::Single(Mode::Free(play), _) => play.into(),
            _ => names::name(&self.level().name),
        }
    }

    pub fn endless(&self) -> Option<Difficulty> {
        if let Self::Single(Mode::Endless(difficulty), _) = self { Some(*difficulty) } else { None }
    }

    pub fn day(&self) -> Option<Date> {
        match self {
            Self::Single(Mode::Daily(day) | Mode::DailyRiddle(day), _) => Some(*day),
            _ => None,
        }
    }

    pub fn backdrop(&self) -> Backdrop {
        match self {
            Self::Pack(pack, index) => Backdrop::still(pack.scene_of(*index), *index as u64),
            Self::Single(Mode::Endless(difficulty), _) => endless_backdrop(*difficulty),
            Self::Single(Mode::Daily(day) | Mode::DailyRiddle(day), _) => Backdrop::of_day(*day),
            _ => Backdrop::still(self.level().scene.unwrap_or_default(), 0),
        }
    }

    pub fn level(&self) -> &Arc<Level> {
        match self {
            Self::Pack(pack, index) => &pack.levels[*index].level,
            Self::Single(_, level) | Self::Trial(level) => level,
        }
    }

    pub(super) fn has_other_deals(&self) -> bool {
        self.level().seeds.len() != 1 && !self.level().is_riddle()
    }

    /// The level's deal for an attempt, counted from 0. A deal whose win was watched cannot earn
    /// three stars, so it is passed over while there are others.
    pub fn deal(&self, attempt: usize, env: &mut Env) -> Setup {
        let level = self.level();
        let vetted = |ahead| Some(self.setup(level.deal(attempt + ahead)?.into()));
        let mut deals = (0..level.seeds.len().min(MOST_DEALS_PASSED)).filter_map(vetted);
        let unwatched = deals.find(|deal| !lasting_help::is_watched(deal, &mut env.store));
        unwatched.or_else(|| vetted(0)).unwrap_or_else(|| self.setup(env.rng.name()))
    }

    pub(super) fn setup(&self, seed: String) -> Setup {
        let id = Some(self.mode().id()).filter(|id| !id.is_empty());
        Setup { id, level: Arc::clone(self.level()), seed }
    }
}
