//! A drill on one pattern: a run of small positions against the clock.

mod summary;

use serde_json::{Value, json};
use std::cell::OnceCell;
use std::collections::VecDeque;
use std::rc::Rc;

use super::backdrop;
use super::lessons::exercise::{self, Exercise};
use super::lessons::exercise_view;
use crate::mines::Minesweeper;
use crate::mines::lessons::{Cut, Cutter, Notebook, RUN_LENGTH, Run, drill_key};
use crate::mines::progress::GameRef;
use crate::mines::solver::Pattern;
use crate::play::working_page;
use crate::puzzle::{Millis, Record, Rules};
use crate::sound::Sound;
use crate::text::{Message, msg};
use crate::ui::widgets::{picture, title};
use crate::ui::{
    Address, Color, Context, Env, Place, Rect, Role, Route, Screen, View, ViewContext, size,
};

pub use super::board::patterns::draw_pattern;

/// In milliseconds. It lets the eye leave one position, and the rest of a double click pass.
const BETWEEN_POSITIONS: f64 = 400.0;
/// More would only make the start slower.
const MOST_GAMES: usize = 40;

/// `games` are those to cut positions from, the latest first.
pub fn open(pattern: Pattern, mut games: Vec<GameRef>) -> impl Route {
    games.truncate(MOST_GAMES);
    PatternDrill {
        pattern,
        unfetched: Some(games),
        games: Rc::default(),
        cutter: None,
        waiting: VecDeque::new(),
        phase: Phase::Ready,
        times: Vec::new(),
        own: 0,
        tap_flags: false,
        runs: Vec::new(),
    }
}

#[derive(Clone, Debug)]
enum Command {
    /// Starts a run, or goes on with one that was paused.
    Start,
    Exercise(exercise::Command),
}

enum Phase {
    Ready,
    /// The next position is shown as soon as there is one.
    Finding,
    /// `since` is when it came into sight, and then when it was answered.
    Showing {
        exercise: Box<Exercise>,
        is_own: bool,
        since: f64,
    },
    Paused,
    Finished(Option<Run>),
}

struct PatternDrill {
    pattern: Pattern,
    unfetched: Option<Vec<GameRef>>,
    /// It is set once storage has fetched them.
    games: Rc<OnceCell<Vec<Record<Minesweeper>>>>,
    cutter: Option<Cutter>,
    waiting: VecDeque<Cut>,
    phase: Phase,
    /// For each position of this run so far. A miss has none.
    times: Vec<Option<Millis>>,
    /// How many of those came from the player's games.
    own: usize,
    tap_flags: bool,
    /// The saved runs, oldest first.
    runs: Vec<Run>,
}

impl PatternDrill {
    fn name(&self) -> Message {
        msg!("drills-title", pattern = &self.pattern)
    }

    fn fetch_games(&mut self, cx: &mut Context) {
        let (Some(wanted), games) = (self.unfetched.take(), self.games.clone()) else { return };
        cx.until_done(Box::new(move |cx| {
            let found = cx.env.store.attempt(|store| {
                wanted.iter().filter_map(|game| game.record(store)).collect::<Vec<_>>()
            })?;
            games.set(found).ok()
        }));
    }

    /// Finds the rest of the run, which is never done while the clock runs.
    fn find_positions(&mut self, cx: &mut Context) {
        let Some(games) = self.games.get().filter(|_| self.waiting.is_empty()) else { return };
        let cutter = self.cutter.get_or_insert_with(|| {
            // After a pause, the player's own positions might be those that were just seen.
            let games = if self.times.is_empty() { games.clone() } else { Vec::new() };
            Cutter::new(self.pattern, RUN_LENGTH - self.times.len(), games, cx.env.rng.bits())
        });
        if let Some(cuts) = cx.work(cutter) {
            (self.cutter, self.waiting) = (None, cuts.into());
        }
    }

    fn go_on(&mut self, cx: &mut Context) {
        cx.release_focus();
        self.phase = Phase::Finding;
        if self.times.len() == RUN_LENGTH {
            self.phase = Phase::Finished(Run::of(&self.times, cx.env.date));
            cx.play(Sound::Win(1));
        }
    }

    fn show_next(&mut self, cx: &mut Context) {
        let Some(Cut { drill, is_own }) = self.waiting.pop_front() else { return };
        let exercise = Box::new(Exercise::timed(drill, self.tap_flags));
        self.phase = Phase::Showing { exercise, is_own, since: cx.now() };
        cx.announce(msg!("drills-position", number = self.times.len() + 1, count = RUN_LENGTH));
    }

    /// A position that was in sight is dropped, as its time would mean nothing. A proof stays.
    fn pause(&mut self) {
        let is_running = match &self.phase {
            Phase::Showing { exercise, .. } => exercise.is_being_tried() || exercise.is_mastered(),
            phase => matches!(phase, Phase::Finding),
        };
        if is_running && self.times.len() < RUN_LENGTH {
            self.phase = Phase::Paused;
        }
    }

    fn update_exercise(&mut self, command: exercise::Command, cx: &mut Context) {
        let Phase::Showing { exercise, is_own, since } = &mut self.phase else { return };
        if exercise.is_mastered() {
            return;
        }
        if let exercise::Command::TapFlags(flags) = command {
            self.tap_flags = flags;
        }
        let was_tried = exercise.is_being_tried();
        if exercise.update(command, cx) {
            return self.go_on(cx);
        }
        if was_tried && !exercise.is_being_tried() {
            self.times.push(exercise.is_mastered().then(|| (cx.now() - *since) as Millis));
            self.own += usize::from(*is_own);
            *since = cx.now();
            self.save_if_complete(cx);
        }
    }

    fn save_if_complete(&mut self, cx: &mut Context) {
        let run = Run::of(&self.times, cx.env.date).filter(|_| self.times.len() == RUN_LENGTH);
        if let Some(run) = run {
            Notebook::change(&mut cx.env.store, |notebook| notebook.add_run(self.pattern, run));
            self.refresh(cx);
        }
    }

    fn meter<'a, C: 'a>(&'a self) -> View<'a, C> {
        let meter = picture(|canvas, room| {
            let pitch = room.w / RUN_LENGTH as f32;
            for place in 0..RUN_LENGTH {
                let color = match self.times.get(place) {
                    Some(Some(_)) => canvas.theme.highlight,
                    Some(None) => Color::RED,
                    None => canvas.theme.quiet,
                };
                let pip = Rect { x: room.x + place as f32 * pitch, w: 0.8 * pitch, ..room };
                canvas.fill(pip, 0.5 * pip.h.min(pip.w), color);
            }
        });
        let name = msg!("drills-answered", number = self.times.len(), count = RUN_LENGTH);
        meter.height(size::METER).min_width(size::TOUCH).role(Role::Meter).named(name)
    }
}

impl Screen for PatternDrill {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        match &self.phase {
            Phase::Showing { exercise, .. } => {
                exercise_view::view(exercise, title(self.name()), self.meter(), cx)
                    .map(Command::Exercise)
            }
            Phase::Finding => working_page(self.name(), msg!("lessons-looking"), None, None),
            Phase::Ready | Phase::Paused | Phase::Finished(_) => {
                backdrop::behind(self.summary(), cx.env)
            }
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Start => {
                if self.times.len() == RUN_LENGTH {
                    (self.times, self.own) = (Vec::new(), 0);
                }
                self.go_on(cx);
            }
            Command::Exercise(exercise::Command::Pause) => self.pause(),
            Command::Exercise(command) => self.update_exercise(command, cx),
        }
    }

    fn address(&self) -> Address {
        Address::of(Minesweeper::NAME, Place::Drill(drill_key(self.pattern)))
    }

    fn facts(&self) -> Value {
        let mut facts = match &self.phase {
            Phase::Showing { exercise, .. } => exercise.facts(),
            _ => json!({}),
        };
        facts["screen"] = json!("drill");
        facts["times"] = json!(self.times);
        facts
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Phase::Showing { exercise, since, .. } = &self.phase
            && exercise.is_mastered()
        {
            match since + BETWEEN_POSITIONS {
                next if cx.now() < next => cx.wake_at(next),
                _ => self.go_on(cx),
            }
        }
        if matches!(self.phase, Phase::Ready | Phase::Finding) {
            self.find_positions(cx);
        }
        if matches!(self.phase, Phase::Finding) {
            self.show_next(cx);
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.fetch_games(cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.runs = Notebook::load(&mut cx.env.store).runs(self.pattern).to_vec();
    }

    fn leave(&mut self, _: &mut Env) {
        self.pause();
    }

    fn blur(&mut self, _: &mut Context) {
        self.pause();
    }
}
