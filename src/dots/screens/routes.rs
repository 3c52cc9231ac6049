//! The ways into a game of Dots.

use super::mode::{Mode, OnDeal, Resumed};
use super::play::Play;
use crate::play::{SavedGame, Shell};
use crate::ui::{AnyScreen, Env, Route};

impl Route for OnDeal {
    fn open(self: Box<Self>, env: &mut Env) -> Box<dyn AnyScreen> {
        let Self(mode, seed) = *self;
        let saved = mode.saved(seed, env);
        Box::new(Shell::new(Play::new(mode), saved)).open(env)
    }
}

impl Route for Resumed {
    fn open(self: Box<Self>, env: &mut Env) -> Box<dyn AnyScreen> {
        let Self(mode, slot) = *self;
        let saved = SavedGame::resume(env, &slot).unwrap_or_else(|| mode.saved(None, env));
        Box::new(Shell::new(Play::new(mode), saved)).open(env)
    }
}

impl Route for Mode {
    fn open(self: Box<Self>, env: &mut Env) -> Box<dyn AnyScreen> {
        Box::new(self.on_deal(None)).open(env)
    }
}
