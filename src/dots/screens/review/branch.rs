//! A new game that begins part of the way through an old one.

use crate::dots::progress::{Preferences, slot};
use crate::dots::screens::mode::{Mode, Resumed};
use crate::dots::{Action, Dots};
use crate::play::{SaveSlot, SavedGame};
use crate::puzzle::{Record, Session, Stamped};
use crate::store::Archive;
use crate::ui::{AnyScreen, Env, Route};

pub struct Branch(pub Mode, pub Session<Dots>);

impl Route for Branch {
    fn open(self: Box<Self>, env: &mut Env) -> Box<dyn AnyScreen> {
        let Self(mode, session) = *self;
        // It wants no waiting game, so it takes a place beside any that is in progress.
        let place = SaveSlot::named(slot(mode.id()));
        let mut saved =
            SavedGame::<Dots>::open(env, &place, |_| false, |_, _| session.setup().clone());
        saved.rewrite(env, session);
        let slot = saved.slot().unwrap_or_default().to_owned();
        // The calendar leads back to a daily, and Continue to any other game.
        if mode.day().is_none() {
            let preferences = Preferences {
                slot: Some(slot.clone()),
                ..Archive::<Dots>::preferences(&mut env.store)
            };
            Archive::<Dots>::set_preferences(&mut env.store, env.date, preferences);
        }
        Box::new(Resumed(mode, slot)).open(env)
    }
}
