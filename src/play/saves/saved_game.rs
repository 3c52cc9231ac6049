//! A game being played: its clock runs, every action is saved, and its end is counted once.

use std::rc::Rc;

use super::clock::Clock;
use super::slot::{SaveSlot, beside};
use crate::puzzle::{Millis, PlayError, RecordError, Session};
use crate::store::{Archive, Journal, Saved, SlotChange, Snapshot};
use crate::ui::{Context, Env};

pub struct SavedGame<R: Saved> {
    game: Snapshot<R>,
    /// None for a trial, which is neither saved nor counted.
    journal: Option<Journal<R>>,
    clock: Clock,
    archive: Rc<Archive<R>>,
    result: Option<R::Row>,
    /// It was opened as a new game, not read from a slot.
    is_fresh: bool,
}

/// What another window has done with this game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Elsewhere {
    /// It has moved on, and its newer state has been taken in.
    WentOn,
    /// It is over and gone, so another must be dealt.
    Ended,
}

impl<R: Saved> SavedGame<R> {
    /// The `wanted` game if one is waiting, and otherwise a fresh one.
    pub fn open(
        env: &mut Env,
        slot: &SaveSlot,
        wanted: impl Fn(&R::Setup) -> bool,
        fresh: impl FnOnce(&mut Env, &Archive<R>) -> R::Setup,
    ) -> Self {
        if let Some((journal, game)) = slot.find(&mut env.store, wanted) {
            return Self::with(env, game, Some(journal));
        }
        let journal = slot.make_room(env);
        let archive = Archive::load(&mut env.store);
        let setup = fresh(env, &archive);
        let game = new_game(env, setup);
        Self { is_fresh: true, ..Self::with(env, game, Some(journal)) }
    }

    /// Whatever game a slot holds.
    pub fn resume(env: &mut Env, slot: &str) -> Option<Self> {
        let mut journal = Journal::new(slot);
        let game = journal.load(&mut env.store)?;
        let mut saved = Self::with(env, game, Some(journal));
        saved.count(env);
        Some(saved)
    }

    pub fn trial(env: &mut Env, setup: R::Setup) -> Self {
        Self::trial_from(env, Session::new(setup))
    }

    /// A trial that begins part of the way through a game, with the clock where it stood.
    pub fn trial_from(env: &mut Env, session: Session<R>) -> Self {
        let game = Snapshot { id: env.rng.name(), clock: session.record().duration(), session };
        Self::with(env, game, None)
    }

    fn with(env: &mut Env, game: Snapshot<R>, journal: Option<Journal<R>>) -> Self {
        let archive = Archive::load(&mut env.store);
        Self {
            clock: Clock::stopped_at(game.clock),
            game,
            journal,
            archive,
            result: None,
            is_fresh: false,
        }
    }

    /// Takes any newer state from storage. It must come before anything that saves.
    pub fn catch_up(&mut self, env: &mut Env) -> Option<Elsewhere> {
        let journal = self.journal.as_mut()?;
        if let SlotChange::Clock(saved) = journal.change(&mut env.store)? {
            self.clock.reach(saved, env.now);
            return None;
        }
        let newer = journal.load(&mut env.store);
        self.archive = Archive::load(&mut env.store);
        let has_ended = self.archive.has_finished(&self.game.id);
        let is_in_progress = self.game.session.state().is_in_progress();
        match newer {
            Some(newer) if newer.id == self.game.id || has_ended || !is_in_progress => {
                self.clock = Clock::stopped_at(newer.clock);
                self.game = newer;
                self.count(env);
                Some(Elsewhere::WentOn)
            }
            None if has_ended => (!self.state().is_over()).then_some(Elsewhere::Ended),
            // Nobody has ended this game, so it moves to a new slot if another has taken its own.
            other => {
                if other.is_some() {
                    *journal = Journal::new(&beside(journal.slot(), env));
                }
                if is_in_progress {
                    self.save(env);
                }
                None
            }
        }
    }

    pub fn is_fresh(&self) -> bool {
        self.is_fresh
    }

    pub fn slot(&self) -> Option<&str> {
        self.journal.as_ref().map(Journal::slot)
    }

    /// Whether dealing again would end a game that counts.
    pub fn would_give_up(&self) -> bool {
        self.journal.is_some() && self.state().is_in_progress()
    }

    pub fn session(&self) -> &Session<R> {
        &self.game.session
    }

    pub fn state(&self) -> &R {
        self.game.session.state()
    }

    pub fn archive(&self) -> &Archive<R> {
        &self.archive
    }

    /// The result of this game, if it has ended in a way that counts.
    pub fn result(&self) -> Option<&R::Row> {
        self.result.as_ref()
    }

    pub fn time(&self, now: f64) -> Millis {
        self.clock.read(now)
    }

    pub fn is_running(&self) -> bool {
        self.clock.is_running()
    }

    pub fn start_clock(&mut self, now: f64) {
        if !self.state().is_over() {
            self.clock.start(now);
        }
    }

    pub fn stop_clock(&mut self, env: &mut Env) {
        if self.is_running() {
            self.clock = Clock::stopped_at(self.time(env.now));
            self.save(env);
        }
    }

    /// Whether the running clock has come to a new second, which is to be saved.
    pub fn is_save_due(&self, now: f64) -> bool {
        self.is_running() && self.time(now) / 1000 != self.game.clock / 1000
    }

    /// Saves the running clock each second, and asks for the frame that shows the next one.
    pub fn tick(&mut self, cx: &mut Context) {
        if self.is_save_due(cx.now()) {
            self.save(cx.env);
        }
        if self.is_running() {
            cx.wake_at(cx.now() + f64::from(1000 - self.time(cx.now()) % 1000));
        }
    }

    pub fn play(
        &mut self,
        env: &mut Env,
        action: R::Action,
    ) -> Result<Vec<R::Event>, PlayError<R::Refusal>> {
        self.play_at(env, self.time(env.now), action)
    }

    pub fn play_at(
        &mut self,
        env: &mut Env,
        at: Millis,
        action: R::Action,
    ) -> Result<Vec<R::Event>, PlayError<R::Refusal>> {
        let events = self.game.session.play(at, action)?;
        if self.state().is_over() {
            self.clock = Clock::stopped_at(at);
        }
        self.save(env);
        self.count(env);
        Ok(events)
    }

    /// Completes the setup of the game under way.
    pub fn amend(&mut self, env: &mut Env, setup: R::Setup) -> Result<(), RecordError> {
        self.game.session = self.game.session.with_setup(setup)?;
        self.save_afresh(env);
        Ok(())
    }

    /// Goes on with another history of the same game, as undo does.
    pub fn rewrite(&mut self, env: &mut Env, session: Session<R>) {
        self.clock.reach(session.record().duration(), env.now);
        self.game.session = session;
        self.save_afresh(env);
    }

    /// Ends a game in progress as a loss.
    pub fn give_up(&mut self, env: &mut Env) {
        if self.state().is_in_progress() && self.play(env, R::GIVE_UP).is_err() {
            // The time limit has passed, but the rules always accept the last action's time.
            self.play_at(env, self.session().record().duration(), R::GIVE_UP).ok();
        }
    }

    /// Puts a new game in this one's place.
    pub fn deal(&mut self, env: &mut Env, setup: R::Setup) {
        self.game = new_game(env, setup);
        self.clock = Clock::stopped_at(0);
        self.result = None;
        self.save_afresh(env);
    }

    /// Frees the slot; the game's result stays.
    pub fn clear(&mut self, env: &mut Env) {
        if let Some(journal) = &mut self.journal {
            journal.clear(&mut env.store);
        }
    }

    /// Frees the slot of a finished game, unless another window has used it since.
    pub fn drop_if_over(&mut self, env: &mut Env) {
        if self.is_over_and_in_step(env) {
            self.clear(env);
        }
    }

    /// Puts a finished game back in its slot, for a screen that is reopened after it was closed.
    pub fn keep_if_over(&mut self, env: &mut Env) {
        if self.is_over_and_in_step(env) {
            self.save(env);
        }
    }

    /// Whether the game is over, and its slot is as this window last left it.
    fn is_over_and_in_step(&self, env: &mut Env) -> bool {
        let is_in_step = |journal: &Journal<R>| {
            !matches!(journal.change(&mut env.store), Some(SlotChange::Moves))
        };
        self.state().is_over() && self.journal.as_ref().is_some_and(is_in_step)
    }

    pub fn save(&mut self, env: &mut Env) {
        self.game.clock = self.time(env.now);
        if let Some(journal) = &mut self.journal {
            journal.save(&mut env.store, &self.game);
        }
    }

    fn save_afresh(&mut self, env: &mut Env) {
        if let Some(journal) = &mut self.journal {
            journal.restart();
        }
        self.save(env);
    }

    fn count(&mut self, env: &mut Env) {
        self.result = None;
        if self.state().is_over() && self.journal.is_some() {
            self.result = Archive::finish(&mut env.store, &self.game, env.date);
            self.archive = Archive::load(&mut env.store);
        }
    }
}

fn new_game<R: Saved>(env: &mut Env, setup: R::Setup) -> Snapshot<R> {
    Snapshot { id: env.rng.name(), clock: 0, session: Session::new(setup) }
}
