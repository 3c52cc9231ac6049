//! Where a level comes from, which decides what its results are kept under.

use std::rc::Rc;
use std::sync::Arc;

use crate::dots::pack::Pack;
use crate::dots::progress::shelf;
use crate::dots::{Level, Setup, daily};
use crate::puzzle::Date;

#[derive(Clone)]
pub enum Origin {
    Campaign(Rc<Pack>, usize),
    /// On its own, with the id that its results go under, if any.
    Single(Option<String>, Arc<Level>),
}

impl Origin {
    pub fn daily(date: Date) -> Self {
        Self::Single(Some(daily::id(date)), daily::level(date).into())
    }

    /// One of My levels.
    pub fn own(level: Arc<Level>) -> Self {
        Self::Single(Some(shelf::id(&level)), level)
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

    pub(super) fn setup(&self, seed: String) -> Setup {
        Setup { id: self.id().map(Into::into), level: Arc::clone(self.level()), seed }
    }
}
