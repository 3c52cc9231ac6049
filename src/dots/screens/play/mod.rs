//! A game of Dots in the shell: its state, what its commands do, and its view.

mod briefing;
mod command;
mod footer;

mod menus;
mod opening;
mod path_input;
mod result;
mod riddle;

use serde_json::{Value, json};

use super::board::motion::{Motion, SETTLED};
use super::board::status::{Reach, StatusPanel, standing};
use super::board::{BoardPainter, effects, line, spoken, tray};
use super::editor::Editor;
use super::endless::EndlessRiddle;
use super::guide;
use super::review::Review;
use super::review::watch_win::WatchWin;
use super::source::Source;
use crate::dots::coach::{self, Reason};
use crate::dots::progress::{Mode, Preferences, lasting_help};
use crate::dots::{Action, Dots, Event, Level, Setup};
use crate::pack::Standing;
use crate::play::{Deal, Guide, Outcome, Painter, Parts, Placement, Playable, Reward, sharing};
use crate::puzzle::{PlayError, Rules, code, json};
use crate::scenery::Backdrop;
use crate::sound::Sound;
use crate::store::Saved;
use crate::text::{Message, msg};
use crate::ui::widgets::{self, Menu, title};
use crate::ui::{
    Address, BoardState, BoardView, Bubble, Canvas, Context, Env, Gesture, Key, Place, ViewContext,
    WindowKind,
};
use briefing::Briefing;
use command::{Command, DotsCommand, DotsState};

use path_input::PathInput;
use result::GameResult;
use riddle::{BoardChange, RiddlePlay};

/// A moment to see the board at rest before its result, in milliseconds.
const PAUSE_BEFORE_RESULT: f32 = 200.0;

pub struct Play {
    source: Source,
    backdrop: Backdrop,
    input: PathInput,
    briefing: Briefing,
    /// Why the hint on the board is a good move.
    reason: Option<Reason>,
    /// Idle unless the level is a riddle.
    riddle: RiddlePlay,
    /// Whether a win of this deal has been watched.
    is_watched: bool,
    /// When the last move's motion ends.
    settles_at: f64,
    /// Whether the level had been won before this game.
    was_won: bool,
}

impl Play {
    pub fn new(source: Source) -> Self {
        Self {
            backdrop: source.backdrop(),
            riddle: RiddlePlay::new(source.endless().is_some()),
            source,
            input: PathInput::default(),
            briefing: Briefing::default(),
            reason: None,

            is_watched: false,
            settles_at: f64::MIN,
            was_won: false,
        }
    }

    fn result<'a>(&'a self, state: &'a DotsState) -> GameResult<'a> {
        let (was_won, is_watched) = (self.was_won, self.is_watched);
        GameResult { source: &self.source, state, was_won, is_watched }
    }

    fn act(&mut self, action: Action, state: &mut DotsState, cx: &mut Context) {
        let is_move = matches!(action, Action::Clear(_));
        if is_move {
            // Another window may have given help since this game was opened.
            self.apply_lasting_help(state, cx);
        }
        let now = cx.now();
        let time = state.saved.time(now).min(state.game().level().time_limit().unwrap_or(u32::MAX));
        self.input.drop_path();
        let events = match state.saved.play_at(cx.env, time, action.clone()) {
            Ok(events) => events,
            Err(PlayError::Refused(cause)) => return cx.notice(&cause),
            // A game's clock never goes back.
            Err(PlayError::Backwards(_)) => return,
        };
        if let Action::Clear(path) = &action {
            self.riddle.note_move(path);
        }
        self.remember(is_move, state, cx.env);
        self.note_lasting_help(state, cx.env);
        let painter = &mut self.input.painter;
        painter.animate(now, &action, &events, state.game());
        let motion = painter.motion.as_ref().filter(|_| is_move);
        let lasts = motion.map_or(SETTLED, Motion::duration) + PAUSE_BEFORE_RESULT;
        self.settles_at = if cx.env.reduced_motion() { now } else { now + f64::from(lasts) };
        for sound in effects::sounds(motion, &events, state.game()) {
            let is_grand =
                matches!(sound, Sound::Win(_)) && self.result(state).celebration().is_some();
            cx.play(if is_grand { Sound::Fanfare } else { sound });
        }
        self.reason = None;
        if is_move {
            self.backdrop = self.backdrop.animate(now);
            cx.announce(spoken::move_made(&events, state.game()));
        }
        self.input.say(events.contains(&Event::Shuffled).then(|| msg!("dots-shuffled")), now);
    }

    /// Notes where to continue and, after a move, what the player has met.
    fn remember(&mut self, is_move: bool, state: &DotsState, env: &mut Env) {
        self.source.note_as_latest(&state.saved, env);
        if is_move {
            Preferences::change(&mut env.store, env.date, |it| {
                self.briefing.mark_as_seen(state.game(), it)
            });
        }
    }

    /// A hint is in the game's record. This notes what must outlast the record too.
    fn note_lasting_help(&self, state: &DotsState, env: &mut Env) {
        let game = state.game();
        let is_spoiled = match self.source {
            Source::Pack(..) => false,
            // It counts once, even if another window still shows it.
            Source::Single(Mode::Endless(_), _) => game.is_hinted() || game.stars() == 3,
            // Any other riddle may be a copy of an endless one.
            _ => game.level().is_riddle() && game.is_hinted(),
        };
        if is_spoiled {
            lasting_help::mark_spoiled(state.saved.session().setup(), &mut env.store, env.date);
        }
    }

    /// Marks the game as hinted if help from an earlier one bears on it.
    fn apply_lasting_help(&mut self, state: &mut DotsState, cx: &mut Context) {
        let (setup, store) = (state.saved.session().setup(), &mut cx.env.store);
        self.is_watched = lasting_help::is_watched(setup, store);
        let is_spoiled = self.source.endless().is_some() && lasting_help::is_spoiled(setup, store);
        let is_due = (self.is_watched || is_spoiled) && !state.game().is_hinted();
        if is_due && state.saved.play(cx.env, Action::Hint).is_ok() && self.is_watched {
            cx.notice(msg!("dots-watched-counts"));
        }
    }

    /// Says whether the game is over.
    fn end_if_time_is_up(&mut self, state: &mut DotsState, cx: &mut Context) -> bool {
        if !state.game().is_over()
            && state.game().seconds_left_at(state.saved.time(cx.now())) == Some(0)
        {
            self.act(Action::TimeUp, state, cx);
        }
        state.game().is_over()
    }

    fn handle_gesture(&mut self, gesture: Gesture, state: &mut DotsState, cx: &mut Context) {
        let finished = self.input.handle_gesture(gesture, state.game(), cx);
        if self.input.is_drawing() {
            state.saved.start_clock(cx.now());
        }
        if let Some(path) = finished {
            self.act(Action::Clear(path), state, cx);
        }
    }

    fn ask_for_hint(&mut self, state: &mut DotsState, cx: &mut Context) {
        let game = state.game();
        // In a riddle, undo can always bring the third star back into reach.
        let is_costly = match game.level().is_riddle() {
            true => !game.is_hinted(),
            false => Reach::of(game, state.saved.time(cx.now())).is_some_and(|it| it.stars == 3),
        };
        if !is_costly {
            return self.give_hint(state, cx);
        }
        self.interrupt();
        state.pause(cx.env);
        state.ask(menus::take_hint(&self.source));
    }

    fn give_hint(&mut self, state: &mut DotsState, cx: &mut Context) {
        state.resume(cx.env);
        if !state.game().is_hinted() {
            self.act(Action::Hint, state, cx);
        }
        if state.game().level().is_riddle() {
            let change = self.riddle.hint(state, cx);
            self.apply_change(change, state, cx);
        } else if let Some(hint) = coach::hint(state.game()) {
            self.input.painter.hint = Some((hint.path, cx.now()));
            self.reason = Some(hint.reason);
        }
    }

    fn apply_change(
        &mut self,
        change: Option<BoardChange>,
        state: &mut DotsState,
        cx: &mut Context,
    ) {
        match change {
            None => {}
            Some(BoardChange::WentBack) => {
                self.input = PathInput::default();
                cx.play(Sound::Unflag);
                let words = [msg!("spoken-taken-back"), standing(state.game())];
                cx.announce(Message::sentences(words));
            }
            Some(BoardChange::StartedAfresh) => {
                self.apply_change(Some(BoardChange::WentBack), state, cx);
                self.input.say(Some(msg!("riddle-afresh")), cx.now());
            }
            Some(BoardChange::Play(path)) => self.act(Action::Clear(path), state, cx),
            Some(BoardChange::Show(path)) => self.input.painter.hint = Some((path, cx.now())),
        }
    }

    /// The briefing is hidden while the player draws a line or a hint is shown.
    fn briefing(&self) -> Option<&Briefing> {
        (!self.input.is_drawing() && self.input.painter.hint.is_none()).then_some(&self.briefing)
    }

    fn draw(&self, canvas: &mut Canvas, board: &BoardState, game: &Dots, has_bubbles: bool) {
        let remark = self.input.remark(canvas.now()).map(Bubble::new);
        let briefing = self.briefing().filter(|_| remark.is_none());
        match briefing.and_then(|briefing| briefing.demonstration.as_ref()) {
            Some(shown) => shown.draw(canvas, &board.view, game, &self.input.painter),
            None => self.input.draw(canvas, board, game),
        }
        line::draw_cursor(canvas, board);
        let bubble = remark.or_else(|| briefing?.bubble(game));
        if let Some(bubble) = bubble.filter(|_| has_bubbles) {
            bubble.above(canvas, board.view.with_headroom());
        }
    }

    /// What a bubble would say, for the footer. A riddle's tip is needed for its first move.
    fn bubble_words(&self, game: &Dots, now: f64) -> Option<Message> {
        let needs_tip = game.level().is_riddle() && game.level().tip.is_some();
        self.input.remark(now).or_else(|| self.briefing.headline(game).filter(|_| !needs_tip))
    }
}

fn share(setup: &Setup, cx: &mut Context) {
    let level = Level { seeds: Vec::new(), ..Level::clone(&setup.level) }.into();
    let deal = Setup { id: None, level, seed: setup.seed.clone() };
    sharing::share(cx, code::CodeKind::Deal, &json::compact(&deal));
}

impl Playable for Play {
    type Rules = Dots;
    type Painter = BoardPainter;
    type Command = DotsCommand;

    const OUTCOME: Placement = Placement::InWorld;

    fn guide() -> Guide {
        guide::page()
    }

    fn parts<'a>(&'a self, state: &'a DotsState, cx: &ViewContext) -> Parts<'a, Command> {
        let game = state.game();
        // On a sideways screen the board reaches the top, so a bubble would cover dots.
        let has_bubbles = cx.window_kind() != WindowKind::Sideways;
        let remark = self.bubble_words(game, cx.env.now).filter(|_| !has_bubbles);
        let draw = move |canvas: &mut Canvas, board: &BoardState| {
            if !state.hides_board() {
                self.draw(canvas, board, game, has_bubbles);
            }
        };
        let ground = |canvas: &mut Canvas, view: &BoardView| {
            self.input.painter.draw_ground(canvas, view, game)
        };
        let briefed = self.briefing().into_iter().flat_map(|briefing| briefing.words(game));
        let said = Message::facts(self.input.remark(cx.env.now).into_iter().chain(briefed));
        let hint = self.input.painter.hint.as_ref().map(|(path, _)| path);
        let legend = spoken::legend(game, &self.input.path, hint);
        let (size, mode) = (game.board().size(), tray::board_mode(game));
        let board = widgets::board(size, mode, legend, DotsCommand::Gesture, draw);
        let mut board = board.default_focus(true).value(said);
        if self.input.is_drawing() {
            board = board.on_key(Key::Escape, DotsCommand::DropPath);
        }
        let status = StatusPanel {
            game,
            time: state.saved.time(cx.env.now),
            flights: &self.input.painter.flights,
            path: self.input.playable(),
            knows_loops: self.briefing.knows_loops,
        };
        let footer = match game.level().is_riddle() {
            true => riddle::controls(&self.riddle, game, remark, cx),
            false => footer::view(state, self.reason.as_ref(), remark, cx),
        };
        Parts {
            status: Some(status.view(cx)),
            ground: Some(Box::new(ground)),
            winged: Some((size.into(), mode)),
            ..Parts::new(title(self.source.title()), board.map(Command::Game), footer)
        }
    }

    fn pause_menu(&self, state: &DotsState, env: &Env) -> Menu<Command> {
        if state.game().is_over() {
            return self.result(state).menu(env);
        }
        menus::pause(&self.source, state, env)
    }

    fn outcome(&self, state: &DotsState, _: &ViewContext) -> Option<Outcome<'_, Command>> {
        Some(self.result(state).outcome())
    }

    fn reward(&self, state: &DotsState) -> Option<Reward> {
        self.result(state).reward(self.settles_at)
    }

    fn backdrop(&self, _: &DotsState) -> Option<Backdrop> {
        Some(self.backdrop)
    }

    fn update(&mut self, command: DotsCommand, state: &mut DotsState, cx: &mut Context) {
        match command {
            // A move that comes after the time has run out must not beat the frame that says so.
            DotsCommand::Gesture(_) if self.end_if_time_is_up(state, cx) => {}
            DotsCommand::Gesture(gesture) => self.handle_gesture(gesture, state, cx),
            DotsCommand::Undo(step) => {
                let change = self.riddle.undo_step(step, state, cx);
                self.apply_change(change, state, cx);
            }
            DotsCommand::Another => {
                if let Some(difficulty) = self.source.endless() {
                    state.saved.give_up(cx.env);
                    state.saved.clear(cx.env);
                    cx.replace(EndlessRiddle(difficulty));
                }
            }
            DotsCommand::DropPath => {
                self.interrupt();
                cx.announce(msg!("spoken-path-dropped"));
            }
            DotsCommand::AskForHint => self.ask_for_hint(state, cx),
            DotsCommand::GiveHint => self.give_hint(state, cx),
            DotsCommand::Review => {
                cx.push(Review::new(self.source.clone(), state.saved.session().record().clone()))
            }
            DotsCommand::AskToWatch if !self.is_watched => state.ask(menus::watch_win()),
            DotsCommand::AskToWatch | DotsCommand::WatchWin => {
                state.resume(cx.env);
                let setup = state.saved.session().setup().clone();
                cx.push(WatchWin::new(setup, self.source.backdrop()));
            }
            DotsCommand::Finish if state.game().is_in_progress() => {
                self.act(Action::GiveUp, state, cx);
                state.resume(cx.env);
            }
            DotsCommand::Finish => cx.pop(),
            DotsCommand::Share => share(state.saved.session().setup(), cx),
            DotsCommand::EditCopy => cx.push(Editor::of_copy(state.game().level())),
            DotsCommand::NextLevel => {
                if let Some(next) = result::next_level(&self.source, state) {
                    cx.replace(next);
                }
            }
        }
    }

    fn tick(&mut self, state: &mut DotsState, cx: &mut Context) {
        self.riddle.tick(cx);
        self.end_if_time_is_up(state, cx);
    }

    fn enter(&mut self, state: &mut DotsState, cx: &mut Context) {
        self.note_lasting_help(state, cx.env);
        self.apply_lasting_help(state, cx);
    }

    /// The same deal, or the level's next one.
    fn next_setup(&self, deal: Deal, state: &DotsState, env: &mut Env) -> Option<Setup> {
        if self.source.endless().is_some() && !result::can_improve(state.game()) {
            return None;
        }
        let current = &state.saved.session().setup().seed;
        let place = self.source.level().seeds.iter().position(|seed| seed == current);
        Some(match deal {
            Deal::Same => self.source.setup(current.clone()),
            Deal::New => self.source.deal(place.map_or(0, |place| place + 1), env),
        })
    }

    fn begin(&mut self, state: &DotsState, cx: &mut Context) {
        // Another window may have given the level new words.
        if let Source::Single(Mode::Own(_), level) = &mut self.source {
            level.clone_from(&state.saved.session().setup().level);
        }
        let preferences = Preferences::load(&mut cx.env.store);
        let (mode, records) = (self.source.mode(), state.saved.archive().summary());
        *self = Self {
            input: PathInput::dealing(cx.now()),
            briefing: Briefing::new(state.game(), &preferences, records, cx.now()),
            was_won: mode != Mode::File && records.stars(&mode.id()) > 0,
            is_watched: self.is_watched,
            ..Self::new(self.source.clone())
        };
    }

    fn address(&self, state: &DotsState) -> Address {
        let place = match &self.source {
            Source::Pack(pack, index) if pack.is_riddles() => Place::Riddle(index + 1),
            Source::Pack(_, index) => Place::Level(index + 1),
            Source::Single(Mode::Daily(day), _) => Place::Daily(*day),
            Source::Single(Mode::DailyRiddle(day), _) => Place::DailyRiddle(*day),
            _ => state.saved.slot().map_or(Place::Trial, |slot| Place::Saved(slot.into())),
        };
        Address::of(Dots::NAME, place)
    }

    fn facts(&self, state: &DotsState) -> Value {
        let mut facts = BoardPainter::facts(state.game());
        facts["screen"] = json!("dots");
        facts["path"] = json!(self.input.path.cells());
        facts["hint"] = json!(self.input.painter.hint.as_ref().map(|(path, _)| path.cells()));
        facts
    }

    fn settles_at(&self) -> f64 {
        self.settles_at
    }

    fn interrupt(&mut self) {
        self.input.drop_path();
    }
}
