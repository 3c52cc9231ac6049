//! A game of Dots in the shell: its state, what its commands do, and its view.

mod briefing;
mod command;
mod footer;
mod hint_carry_over;
mod menus;
mod path_input;
mod result;
mod riddle;

use serde_json::{Value, json};

use super::board::motion::SETTLED;
use super::board::status::{Reach, Status, standing};
use super::board::{BoardPainter, effects, spoken, tray};
use super::editor::Editor;
use super::endless_riddle::Endless;
use super::guide;
use super::origin::Origin;
use super::review::Review;
use super::review::watch_win::WatchWin;
use crate::dots::coach::{self, Reason};
use crate::dots::progress::watched;
use crate::dots::{self, Action, Dots, Event, Level, Setup};
use crate::play::{Deal, Guide, Outcome, Painter, Parts, Placement, Playable, StarCount, sharing};
use crate::puzzle::{PlayError, Rules, code, json};
use crate::scenery::Backdrop;
use crate::sound::Sound;
use crate::store::Archive;
use crate::text::{Message, msg};
use crate::ui::widgets::{self, Menu, title};
use crate::ui::{BoardState, Canvas, Context, Env, Gesture, Key, Sight};
use briefing::Briefing;
use command::{Command, Own, Seat};
use hint_carry_over::Aid;
use path_input::Drawing;
use result::Ending;
use riddle::{Change, Riddling};

/// A moment to see the board at rest before the result covers it, in milliseconds.
const BREATH: f32 = 200.0;

pub struct Play {
    origin: Origin,
    backdrop: Backdrop,
    drawing: Drawing,
    briefing: Briefing,
    /// Why the hint on the board is a good move.
    reason: Option<Reason>,
    /// Idle unless the level is a riddle.
    riddling: Riddling,
    aid: Aid,
    /// When the last move's motion ends.
    settles_at: f64,
    /// Whether the level had been won before this game.
    was_won: bool,
}

impl Play {
    pub fn new(origin: Origin) -> Self {
        Self {
            backdrop: origin.backdrop(),
            origin,
            drawing: Drawing::default(),
            briefing: Briefing::default(),
            reason: None,
            riddling: Riddling::default(),
            aid: Aid::default(),
            settles_at: f64::MIN,
            was_won: false,
        }
    }

    fn ending<'a>(&'a self, seat: &'a Seat) -> Ending<'a> {
        Ending {
            origin: &self.origin,
            seat,
            was_won: self.was_won,
            is_watched: self.aid.is_watched,
        }
    }

    fn act(&mut self, action: Action, seat: &mut Seat, cx: &mut Context) {
        let now = cx.now();
        let time = seat.table.time(now).min(seat.game().level().time_limit().unwrap_or(u32::MAX));
        self.drawing.drop_path();
        let events = match seat.table.play_at(cx.env, time, action.clone()) {
            Ok(events) => events,
            Err(PlayError::Refused(cause)) => return cx.notice(&cause),
            // The clock of a table never goes back.
            Err(PlayError::Backwards(_)) => return,
        };
        let is_move = matches!(action, Action::Clear(_));
        if let Action::Clear(path) = &action {
            self.riddling.note_move(path);
        }
        self.remember(is_move, seat, cx.env);
        let painter = &mut self.drawing.painter;
        painter.animate(now, &action, &events, seat.game());
        let motion = painter.motion.as_ref().filter(|_| is_move);
        let lasts = motion.map_or(0.0, |motion| motion.hold) + SETTLED + BREATH;
        self.settles_at = if cx.env.reduced_motion() { now } else { now + f64::from(lasts) };
        for sound in effects::sounds(motion, &events, seat.game()) {
            let is_grand = matches!(sound, Sound::Win(_)) && self.ending(seat).occasion().is_some();
            cx.play(if is_grand { Sound::Fanfare } else { sound });
        }
        self.reason = None;
        if is_move {
            self.backdrop = self.backdrop.stir(now);
            cx.announce(spoken::move_made(&events, seat.game()));
        }
        self.drawing.say(events.contains(&Event::Shuffled).then(|| msg!("dots-shuffled")), now);
    }

    /// Notes where to continue and, after a move, what the player has met.
    fn remember(&mut self, is_move: bool, seat: &Seat, env: &mut Env) {
        if is_move && seat.game().moves_made() == 1 {
            watched::forget(seat.table.session().setup(), &mut env.store, env.date);
        }
        let mut choices = Archive::<Dots>::choices(&mut env.store);
        // The calendar leads back to a daily, so the game's own card keeps its place.
        if let Some(slot) = seat.table.slot().filter(|_| self.origin.day().is_none()) {
            choices.slot = Some(slot.into());
        }
        if is_move {
            self.briefing.conclude(seat.game(), &mut choices);
        }
        Archive::<Dots>::choose(&mut env.store, env.date, choices);
    }

    /// Says whether the game is over.
    fn end_if_time_is_up(&mut self, seat: &mut Seat, cx: &mut Context) -> bool {
        if !seat.game().is_over()
            && seat.game().seconds_left_at(seat.table.time(cx.now())) == Some(0)
        {
            self.act(Action::TimeUp, seat, cx);
        }
        seat.game().is_over()
    }

    fn answer(&mut self, gesture: Gesture, seat: &mut Seat, cx: &mut Context) {
        let finished = self.drawing.answer(gesture, seat.game(), cx);
        if self.drawing.is_drawing() {
            seat.table.start_clock(cx.now());
        }
        if let Some(path) = finished {
            self.act(Action::Clear(path), seat, cx);
        }
    }

    fn ask_for_hint(&mut self, seat: &mut Seat, cx: &mut Context) {
        let reach = Reach::of(seat.game(), seat.table.time(cx.now()));
        if reach.is_none_or(|reach| reach.stars < 3) {
            return self.give_hint(seat, cx);
        }
        self.interrupt();
        seat.pause(cx.env);
        seat.ask(menus::take_hint());
    }

    fn give_hint(&mut self, seat: &mut Seat, cx: &mut Context) {
        seat.resume(cx.env);
        if !seat.game().is_hinted() {
            self.act(Action::Hint, seat, cx);
        }
        if seat.game().level().is_riddle() {
            let change = self.riddling.hint(seat, cx.env);
            self.follow(change, seat, cx);
        } else if let Some(hint) = coach::hint(seat.game()) {
            self.drawing.painter.hint = Some((hint.path, cx.now()));
            self.reason = Some(hint.reason);
        }
    }

    fn follow(&mut self, change: Option<Change>, seat: &mut Seat, cx: &mut Context) {
        match change {
            None => {}
            Some(Change::WentBack) => {
                self.drawing = Drawing::default();
                cx.play(Sound::Unflag);
                cx.announce(Message::sentences([msg!("spoken-taken-back"), standing(seat.game())]));
            }
            Some(Change::Play(path)) => self.act(Action::Clear(path), seat, cx),
            Some(Change::Show(path)) => self.drawing.painter.hint = Some((path, cx.now())),
        }
    }

    /// It gives way to the player's own line, and to a hint.
    fn briefing(&self) -> Option<&Briefing> {
        (!self.drawing.is_drawing() && self.drawing.painter.hint.is_none())
            .then_some(&self.briefing)
    }

    fn draw(&self, canvas: &mut Canvas, board: &BoardState, game: &Dots) {
        self.drawing.draw(canvas, board, game);
        if let Some(briefing) =
            self.briefing().filter(|_| self.drawing.remark(canvas.now()).is_none())
        {
            briefing.draw(canvas, &board.view, game);
        }
    }
}

fn share(setup: &Setup, cx: &mut Context) {
    let level = Level { seeds: Vec::new(), ..Level::clone(&setup.level) }.into();
    let deal = Setup { id: None, level, seed: setup.seed.clone() };
    sharing::share(cx, code::Kind::Deal, &json::compact(&deal));
}

impl Playable for Play {
    type Rules = Dots;
    type Painter = BoardPainter;
    type Command = Own;

    const OUTCOME: Placement = Placement::Over;

    fn guide() -> Guide {
        guide::page()
    }

    fn parts<'a>(&'a self, seat: &'a Seat, sight: &Sight) -> Parts<'a, Command> {
        let game = seat.game();
        let draw = move |canvas: &mut Canvas, board: &BoardState| {
            if !seat.hides_board() {
                self.draw(canvas, board, game);
            }
        };
        let briefed = self.briefing().into_iter().flat_map(|briefing| briefing.words(game));
        let said = Message::facts(self.drawing.remark(sight.env.now).into_iter().chain(briefed));
        let hint = self.drawing.painter.hint.as_ref().map(|(path, _)| path);
        let legend = spoken::legend(game, &self.drawing.path, hint);
        let mut board =
            widgets::board(game.board().size(), tray::handling(game), legend, Own::Gesture, draw)
                .leads(true)
                .value(said);
        if self.drawing.is_drawing() {
            board = board.on_key(Key::Escape, Own::DropPath);
        }
        let status = Status {
            game,
            time: seat.table.time(sight.env.now),
            flights: &self.drawing.painter.flights,
            path: self.drawing.playable(),
            expected: self.briefing.expected,
        };
        let footer = match game.level().is_riddle() {
            true => riddle::controls(&self.riddling, game, sight),
            false => footer::view(seat, self.reason.as_ref(), sight),
        };
        Parts {
            status: Some(status.view(sight)),
            winged: Some((game.board().size(), tray::handling(game))),
            ..Parts::new(title(self.origin.title()), board.map(Command::Game), footer)
        }
    }

    fn pause_menu(&self, seat: &Seat, env: &Env) -> Menu<Command> {
        if seat.game().is_over() {
            return self.ending(seat).menu(env);
        }
        menus::pause(&self.origin, seat, env)
    }

    fn outcome(&self, seat: &Seat, _: &Sight) -> Option<Outcome<'_, Command>> {
        Some(self.ending(seat).outcome())
    }

    fn stars(&self, seat: &Seat) -> Option<StarCount> {
        let game = Some(seat.game()).filter(|game| game.status() == dots::Status::Won)?;
        let costs = game.level().stars.unwrap_or_default();
        let spare = if game.level().is_riddle() { 0 } else { game.spare() };
        Some(StarCount::new(game.stars(), spare, costs, self.settles_at))
    }

    fn backdrop(&self, _: &Seat) -> Option<Backdrop> {
        Some(self.backdrop)
    }

    fn update(&mut self, command: Own, seat: &mut Seat, cx: &mut Context) {
        match command {
            // A move that comes after the time has run out must not beat the frame that says so.
            Own::Gesture(_) if self.end_if_time_is_up(seat, cx) => {}
            Own::Gesture(gesture) => self.answer(gesture, seat, cx),
            Own::Retrace(way) => {
                let change = self.riddling.retrace(way, seat, cx.env);
                self.follow(change, seat, cx);
            }
            Own::Another => {
                if let Some(difficulty) = self.origin.endless() {
                    seat.table.give_up(cx.env);
                    seat.table.clear(cx.env);
                    cx.replace(Endless(difficulty));
                }
            }
            Own::DropPath => {
                self.interrupt();
                cx.announce(msg!("spoken-path-dropped"));
            }
            Own::AskForHint => self.ask_for_hint(seat, cx),
            Own::GiveHint => self.give_hint(seat, cx),
            Own::Review => {
                cx.push(Review::new(self.origin.clone(), seat.table.session().record().clone()))
            }
            Own::AskToWatch if !self.aid.is_watched => seat.ask(menus::watch_win()),
            Own::AskToWatch | Own::WatchWin => {
                seat.resume(cx.env);
                let search = WatchWin::new(seat.table.session().setup().clone());
                cx.push(search.before(self.origin.backdrop()));
            }
            Own::Finish if seat.is_under_way() => {
                self.act(Action::GiveUp, seat, cx);
                seat.resume(cx.env);
            }
            Own::Finish => cx.pop(),
            Own::Share => share(seat.table.session().setup(), cx),
            Own::EditCopy => {
                let editor = Editor::of_copy(seat.game().level().clone(), cx.env);
                cx.push(editor);
            }
            Own::NextLevel => {
                if let Some(next) = result::next_level(&self.origin, seat) {
                    cx.replace(next);
                }
            }
        }
    }

    fn tick(&mut self, seat: &mut Seat, cx: &mut Context) {
        self.aid.tick(seat, cx);
        self.riddling.tick(seat, cx);
        self.end_if_time_is_up(seat, cx);
    }

    fn leave(&mut self, seat: &mut Seat, env: &mut Env) {
        self.aid.leave(seat, env);
    }

    /// The same deal, or the level's next one.
    fn next_setup(&self, deal: Deal, seat: &Seat, env: &mut Env) -> Option<Setup> {
        // An endless riddle counts once.
        if self.origin.endless().is_some() && seat.game().stars() > 0 {
            return None;
        }
        let (level, current) = (self.origin.level(), &seat.table.session().setup().seed);
        let next = level.seeds.iter().position(|seed| seed == current).map_or(0, |place| place + 1);
        let seed = if deal == Deal::Same { Some(current.as_str()) } else { level.deal(next) };
        Some(self.origin.setup(seed.map_or_else(|| env.rng.name(), Into::into)))
    }

    fn begin(&mut self, seat: &Seat, cx: &mut Context) {
        let choices = Archive::<Dots>::choices(&mut cx.env.store);
        let records = seat.table.archive().summary();
        *self = Self {
            drawing: Drawing::dealing(cx.now()),
            briefing: Briefing::new(seat.game(), &choices, records, cx.now()),
            was_won: self.origin.id().is_some_and(|id| records.stars(id) > 0),
            aid: self.aid,
            ..Self::new(self.origin.clone())
        };
    }

    fn address(&self, seat: &Seat) -> String {
        match (&self.origin, self.origin.day(), seat.table.slot()) {
            (Origin::Campaign(pack, index), ..) if pack.is_riddles() => {
                format!("dots-riddle-{}", index + 1)
            }
            (Origin::Campaign(_, index), ..) => format!("dots-level-{}", index + 1),
            (_, Some(day), _) => format!("dots-daily-{day}"),
            (_, _, Some(slot)) => format!("dots-game-{slot}"),
            (_, _, None) => "dots-test".into(),
        }
    }

    fn facts(&self, seat: &Seat) -> Value {
        let mut facts = BoardPainter::facts(seat.game());
        facts["screen"] = json!("dots");
        facts["path"] = json!(self.drawing.path.cells());
        facts["hint"] = json!(self.drawing.painter.hint.as_ref().map(|(path, _)| path.cells()));
        facts
    }

    fn settles_at(&self) -> f64 {
        self.settles_at
    }

    fn interrupt(&mut self) {
        self.drawing.drop_path();
    }
}
