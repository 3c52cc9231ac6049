//! The ways into a game of Dots.

use super::origin::{OnDeal, Origin, Resumed};
use super::play::Play;
use crate::play::{Shell, Table};
use crate::ui::{AnyScreen, Env, Route};

impl Route for OnDeal {
    fn open(self: Box<Self>, env: &mut Env) -> Box<dyn AnyScreen> {
        let Self(origin, seed) = *self;
        let table = origin.table(seed, env);
        Box::new(Shell::new(Play::new(origin), table)).open(env)
    }
}

impl Route for Resumed {
    fn open(self: Box<Self>, env: &mut Env) -> Box<dyn AnyScreen> {
        let Self(origin, slot) = *self;
        let table = Table::resume(env, &slot).unwrap_or_else(|| origin.table(None, env));
        Box::new(Shell::new(Play::new(origin), table)).open(env)
    }
}

impl Route for Origin {
    fn open(self: Box<Self>, env: &mut Env) -> Box<dyn AnyScreen> {
        Box::new(self.on_deal(None)).open(env)
    }
}
