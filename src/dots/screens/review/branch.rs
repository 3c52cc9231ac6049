//! A new game that begins part of the way through an old one.

use crate::dots::progress::{Choices, slot};
use crate::dots::screens::origin::{Origin, Resumed};
use crate::dots::{Action, Dots};
use crate::play::{Slot, Table};
use crate::puzzle::{Record, Stamped};
use crate::store::Archive;
use crate::ui::{AnyScreen, Env, Route};

/// The game that a record leads to, counted as hinted.
pub struct Branch(pub Origin, pub Record<Dots>);

impl Route for Branch {
    fn open(self: Box<Self>, env: &mut Env) -> Box<dyn AnyScreen> {
        let Self(origin, Record { setup, actions, .. }) = *self;
        // It wants no waiting game, so it takes a place beside any that is in progress.
        let place = Slot::named(slot(origin.id()));
        let mut table = Table::<Dots>::open(env, &place, |_| false, |_, _| setup);
        let moves = actions.into_iter().filter(|next| matches!(next.action, Action::Clear(_)));
        for Stamped { at, action } in
            [Stamped { at: 0, action: Action::Hint }].into_iter().chain(moves)
        {
            // The rules took these very moves on this very deal.
            table.play_at(env, at, action).ok();
        }
        let slot = table.slot().unwrap_or_default().to_owned();
        // The calendar leads back to a daily, and Continue to any other game.
        if origin.day().is_none() {
            let choices =
                Choices { slot: Some(slot.clone()), ..Archive::<Dots>::choices(&mut env.store) };
            Archive::<Dots>::choose(&mut env.store, env.date, choices);
        }
        Box::new(Resumed(origin, slot)).open(env)
    }
}
