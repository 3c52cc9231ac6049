//! A game on the table: its clock runs, every action is saved, and its end is counted once.

use super::clock::Clock;
use crate::puzzle::{Millis, PlayError, RecordError, Session};
use crate::store::{Archive, Journal, Saved, Snapshot};
use crate::ui::{Context, Env};

pub struct Table<R: Saved> {
    game: Snapshot<R>,
    journal: Journal<R>,
    clock: Clock,
    archive: Archive<R>,
    result: Option<R::Row>,
}

impl<R: Saved> Table<R> {
    /// The game saved in a slot if it is `wanted`, and otherwise a fresh one.
    pub fn open(
        env: &mut Env,
        slot: &str,
        wanted: impl FnOnce(&Session<R>) -> bool,
        fresh: impl FnOnce(&mut Env, &Archive<R>) -> R::Setup,
    ) -> Self {
        let mut journal = Journal::new(slot);
        let archive = Archive::load(&mut env.store);
        let Some(game) = journal.load(&mut env.store) else {
            let setup = fresh(env, &archive);
            return Self {
                game: new_game(env, setup),
                journal,
                clock: Clock::stopped_at(0),
                archive,
                result: None,
            };
        };
        let mut table =
            Self { clock: Clock::stopped_at(game.clock), game, journal, archive, result: None };
        // The plug may have been pulled between saving the last move and counting the game.
        table.count(env);
        if !wanted(table.session()) {
            table.give_up(env);
            let setup = fresh(env, &table.archive);
            table.deal(env, setup);
        }
        table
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

    /// The result of the game on the table, if it has ended in a way that counts.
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

    /// Saves the running clock each second, and asks for the frame that shows the next one.
    pub fn tick(&mut self, cx: &mut Context) {
        if !self.is_running() {
            return;
        }
        let time = self.time(cx.now());
        if time / 1000 != self.game.clock / 1000 {
            self.save(cx.env);
        }
        cx.wake_at(cx.now() + f64::from(1000 - time % 1000));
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
    pub fn amend(&mut self, setup: R::Setup) -> Result<(), RecordError> {
        self.game.session = self.game.session.with_setup(setup)?;
        self.journal.restart();
        Ok(())
    }

    /// Ends a game that has been started as a loss.
    pub fn give_up(&mut self, env: &mut Env) {
        if let Some(action) = self.state().resignation() {
            // At the last action's time, which the rules always accept.
            self.play_at(env, self.session().record().duration(), action).ok();
        }
    }

    /// Gives this game up, and puts a new one in its place.
    pub fn deal(&mut self, env: &mut Env, setup: R::Setup) {
        self.give_up(env);
        self.game = new_game(env, setup);
        self.clock = Clock::stopped_at(0);
        self.result = None;
        self.journal.restart();
        self.save(env);
    }

    /// Frees the slot; the game's result stays.
    pub fn clear(&mut self, env: &mut Env) {
        self.journal.clear(&mut env.store);
    }

    pub fn save(&mut self, env: &mut Env) {
        self.game.clock = self.time(env.now);
        self.journal.save(&mut env.store, &self.game);
    }

    fn count(&mut self, env: &mut Env) {
        let over = self.state().is_over();
        self.result =
            over.then(|| self.archive.finish(&mut env.store, &self.game, env.date)).flatten();
    }
}

fn new_game<R: Saved>(env: &mut Env, setup: R::Setup) -> Snapshot<R> {
    Snapshot { id: env.rng.name(), clock: 0, session: Session::new(setup) }
}
