//! Where a level comes from, which decides what its results are kept under.

use std::rc::Rc;
use std::sync::Arc;

use super::names::numbered;
use crate::dots::free::FreePlay;
use crate::dots::pack::Pack;
use crate::dots::progress::{Choices, shelf, slot};
use crate::dots::{Dots, Level, Setup, daily};
use crate::play::Table;
use crate::puzzle::{Date, Rules, Session};
use crate::store::Archive;
use crate::text::Message;
use crate::ui::Env;

#[derive(Clone)]
pub enum Origin {
    Campaign(Rc<Pack>, usize),
    /// On its own, with the id that its results go under, if any.
    Single(Option<String>, Arc<Level>),
}

/// A level, on the deal with this seed if there is one.
pub struct OnDeal(pub Origin, pub Option<String>);

impl Origin {
    pub fn daily(date: Date) -> Self {
        Self::Single(Some(daily::id(date)), daily::level(date).into())
    }

    /// One of My levels.
    pub fn own(level: Arc<Level>) -> Self {
        Self::Single(Some(shelf::id(&level)), level)
    }

    pub fn on_deal(self, seed: Option<String>) -> OnDeal {
        OnDeal(self, seed)
    }

    pub fn title(&self) -> Message {
        match (self, self.id().and_then(FreePlay::from_id)) {
            (Self::Campaign(_, index), _) => numbered(*index, self.level()),
            (_, Some(mode)) => (&mode).into(),
            (_, None) => Message::verbatim(&self.level().name),
        }
    }

    pub(super) fn id(&self) -> Option<&str> {
        match self {
            Self::Campaign(pack, index) => Some(&pack.levels[*index].id),
            Self::Single(id, _) => id.as_deref(),
        }
    }

    pub(super) fn day(&self) -> Option<Date> {
        self.id().and_then(daily::date_of)
    }

    pub(super) fn level(&self) -> &Arc<Level> {
        match self {
            Self::Campaign(pack, index) => &pack.levels[*index].level,
            Self::Single(_, level) => level,
        }
    }

    pub(super) fn has_other_deals(&self) -> bool {
        self.level().seeds.len() != 1
    }

    pub(super) fn setup(&self, seed: String) -> Setup {
        Setup { id: self.id().map(Into::into), level: Arc::clone(self.level()), seed }
    }

    /// Goes on with the level's game in progress, unless that is on another deal than `seed`.
    pub(super) fn table(&self, seed: Option<String>, env: &mut Env) -> Table<Dots> {
        let slot = slot(self.id());
        let wanted = |saved: &Session<Dots>| {
            let setup = saved.setup();
            // A campaign game goes on under its own rules even if an update has changed the level.
            let same_level = self.id().is_some() || setup.level == *self.level();
            same_level
                && !saved.state().is_over()
                && seed.as_ref().is_none_or(|seed| *seed == setup.seed)
        };
        let table = Table::open(env, &slot, wanted, |env, archive| {
            let attempt = self.id().map_or(0, |id| archive.summary().attempts(id));
            let vetted = self.level().deal(attempt).map(Into::into);
            self.setup(seed.clone().or(vetted).unwrap_or_else(|| env.rng.name()))
        });
        // The calendar leads back to a daily, so the game's own card keeps its place.
        if self.day().is_none() {
            Archive::<Dots>::choose(&mut env.store, env.date, Choices { slot: Some(slot) });
        }
        table
    }
}
