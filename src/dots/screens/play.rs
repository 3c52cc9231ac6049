//! A game of Dots in the shell: its state, what its commands do, and its view.

use serde_json::{Value, json};

use super::board::{BoardPainter, draw_bubble};
use super::command::{Command, Own, Seat};
use super::editor::Editor;
use super::motion::{SETTLED, sounds};
use super::origin::{OnDeal, Origin, Resumed};
use super::{footer, guide, result, status, trace};
use crate::dots::bot::Bot;
use crate::dots::path::SHORTEST;
use crate::dots::progress::Choices;
use crate::dots::{Action, Dots, Event, Level, Path, Setup};
use crate::play::{
    Deal, Guide, Outcome, Painter, Parts, Placement, Playable, Shell, Table, sharing,
};
use crate::puzzle::{Cell, PlayError, Rng, Rules, code, json};
use crate::store::Archive;
use crate::text::{Message, msg};
use crate::ui::widgets::{self, Menu, draw_cursor, title};
use crate::ui::{
    AnyScreen, BoardState, Canvas, Context, Env, Gesture, Handling, Key, Route, Sight, Sound, point,
};

/// How long a remark stays over the board, in milliseconds.
const REMARK_TIME: f64 = 1600.0;

pub struct Play {
    origin: Origin,
    painter: BoardPainter,
    path: Path,
    /// When the last move's motion ends.
    settles_at: f64,
    /// A few words over the board, and when they appeared.
    remark: Option<(Message, f64)>,
}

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

impl Play {
    fn new(origin: Origin) -> Self {
        Self {
            origin,
            painter: BoardPainter::default(),
            path: Path::default(),
            settles_at: f64::MIN,
            remark: None,
        }
    }

    fn act(&mut self, action: Action, seat: &mut Seat, cx: &mut Context) {
        let now = cx.now();
        let time = seat.table.time(now).min(seat.game().level().time_limit().unwrap_or(u32::MAX));
        self.path = Path::default();
        let events = match seat.table.play_at(cx.env, time, action.clone()) {
            Ok(events) => events,
            Err(PlayError::Refused(cause)) => return cx.notice(&cause),
            // The clock of a table never goes back.
            Err(PlayError::Backwards(_)) => return,
        };
        // The calendar leads back to a daily, so the game's own card keeps its place.
        if let Some(slot) = seat.table.slot().filter(|_| self.origin.day().is_none()) {
            let choices =
                Choices { slot: Some(slot.into()), ..Archive::<Dots>::choices(&mut cx.env.store) };
            Archive::<Dots>::choose(&mut cx.env.store, cx.env.date, choices);
        }
        self.painter.animate(now, &action, &events, seat.game());
        self.settles_at =
            if cx.env.reduced_motion() { now } else { now + f64::from(SETTLED) + 150.0 };
        self.remark = events.contains(&Event::Shuffled).then(|| (msg!("dots-shuffled"), now));
        for sound in sounds(&events, seat.game()) {
            cx.play(sound);
        }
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

    fn follow(&mut self, cell: Cell, seat: &mut Seat, cx: &mut Context) {
        seat.table.start_clock(cx.now());
        let (game, before) = (seat.game(), self.path.cells().len());
        if !self.path.follow(cell, game.board(), game.level()) {
            return;
        }
        let step = self.path.length() - 1;
        cx.play(if self.path.ring().is_some() {
            Sound::Chord(step % 5)
        } else {
            Sound::Note(step)
        });
        if self.path.cells().len() > before {
            self.painter.pulse(cell, cx.now());
        }
    }

    fn release(&mut self, seat: &mut Seat, cx: &mut Context) {
        let path = std::mem::take(&mut self.path);
        if path.length() >= SHORTEST {
            self.act(Action::Clear(path), seat, cx);
        } else if path.length() > 1 {
            self.painter.refuse(path, cx.now());
            self.remark = Some((msg!("dots-too-short"), cx.now()));
            cx.play(Sound::Refuse);
        }
    }

    fn answer(&mut self, gesture: Gesture, seat: &mut Seat, cx: &mut Context) {
        let is_drawing = !self.path.cells().is_empty();
        match gesture {
            Gesture::Press(cell) => {
                self.path = Path::default();
                if let Some(cell) = cell {
                    self.follow(cell, seat, cx);
                }
            }
            Gesture::Drag(from, to) => {
                for cell in trace::crossed(seat.game(), from, to) {
                    self.follow(cell, seat, cx);
                }
            }
            Gesture::Release(_) => self.release(seat, cx),
            Gesture::Activate(_) if is_drawing => self.release(seat, cx),
            Gesture::Activate(cell) => self.follow(cell, seat, cx),
            Gesture::Step(cell) if is_drawing => {
                self.follow(cell, seat, cx);
                // A step that the path cannot take is not taken.
                cx.move_cursor(self.path.cells().last().copied().unwrap_or(cell));
            }
            Gesture::Cancel => self.path = Path::default(),
            Gesture::Step(_) | Gesture::Secondary(_) | Gesture::Both(_) => {}
        }
    }

    fn give_hint(&mut self, seat: &mut Seat, cx: &mut Context) {
        seat.resume(cx.env);
        if !seat.game().is_hinted() {
            self.act(Action::Hint, seat, cx);
        }
        // Asking again gives the same answer.
        let mut rng = Rng::from_number(seat.game().moves_made().into());
        self.painter.hint =
            Bot::Planner.choose(seat.game().view(), &mut rng).map(|path| (path, cx.now()));
        self.painter.demonstration = None;
    }

    fn draw(&self, canvas: &mut Canvas, board: &BoardState, game: &Dots) {
        let view = &board.view;
        let pointer = board.held.map(|(_, at)| at).or(board.cursor.map(|cell| view.center(cell)));
        self.painter.draw(canvas, view, game, &self.path, pointer);
        draw_cursor(canvas, board, 0.5);
        if let Some(&last) = self.path.cells().last().filter(|_| self.path.length() >= SHORTEST) {
            // Between four dots it hides none, and higher up no finger hides it.
            let side = if 2 * last.x < view.size().width { 0.5 } else { -0.5 };
            let lift = point(side, if canvas.env.system.touch { -1.5 } else { -0.5 }) * view.cell;
            let gain = msg!("dots-gain", points = self.path.sweep(game.board()).points);
            draw_bubble(canvas, &gain, view.center(last) + lift, 1.0);
        }
        if let Some((words, _)) =
            self.remark.as_ref().filter(|(_, at)| canvas.until(at + REMARK_TIME))
        {
            draw_bubble(canvas, words, point(view.rect.center().x, view.rect.y), 1.0);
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
        let mut board =
            widgets::board(game.board().size(), Handling::Tracing, Own::Gesture, draw).leads(true);
        if !self.path.cells().is_empty() {
            board = board.on_key(Key::Escape, Own::DropPath);
        }
        let drawn = Some(&self.path).filter(|path| path.length() >= SHORTEST);
        Parts {
            status: Some(status::view(game, seat.table.time(sight.env.now), drawn, sight)),
            ..Parts::new(
                title(self.origin.title()),
                board.map(Command::Game),
                footer::view(seat, sight),
            )
        }
    }

    fn pause_menu(&self, seat: &Seat, env: &Env) -> Menu<Command> {
        let level = seat.game().level();
        let is_free = level.is_free_play();
        // A run of free play is finished, not given up, so that its score is seen.
        let has_others = self.origin.has_other_deals() && !(is_free && seat.is_under_way());
        Menu::new(msg!("paused"), msg!("resume"), Command::Resume)
            .words(level.tip.as_ref().map(Message::verbatim))
            .offer_if(is_free, msg!("dots-finish"), Own::Finish)
            .offers((!is_free).then(|| seat.offer_of(Deal::Same, msg!("dots-same-board"))))
            .offers(has_others.then(|| seat.offer_of(Deal::New, msg!("new-board"))))
            .offer(sharing::caption(env), Own::Share)
            .offer_if(!is_free && self.origin.id().is_some(), msg!("dots-edit-copy"), Own::EditCopy)
    }

    fn outcome(&self, seat: &Seat, sight: &Sight) -> Option<Outcome<'_, Command>> {
        Some(result::outcome(&self.origin, seat, sight.env))
    }

    fn update(&mut self, command: Own, seat: &mut Seat, cx: &mut Context) {
        match command {
            // A move that comes after the time has run out must not beat the frame that says so.
            Own::Gesture(_) if self.end_if_time_is_up(seat, cx) => {}
            Own::Gesture(gesture) => self.answer(gesture, seat, cx),
            Own::DropPath => self.interrupt(),
            Own::AskForHint if footer::stars_within_reach(seat, cx.now()) == 3 => {
                self.interrupt();
                seat.pause(cx.env);
                let question =
                    Menu::new(msg!("dots-take-hint"), msg!("dots-no-hint"), Command::Resume);
                seat.ask(
                    question
                        .words(msg!("dots-hint-costs"))
                        .offer(msg!("dots-show-me"), Own::GiveHint),
                );
            }
            Own::AskForHint | Own::GiveHint => self.give_hint(seat, cx),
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
        self.end_if_time_is_up(seat, cx);
    }

    /// The same deal, or the level's next one.
    fn next_setup(&self, deal: Deal, seat: &Seat, env: &mut Env) -> Option<Setup> {
        let (level, current) = (self.origin.level(), &seat.table.session().setup().seed);
        let next = level.seeds.iter().position(|seed| seed == current).map_or(0, |place| place + 1);
        let seed = if deal == Deal::Same { Some(current.as_str()) } else { level.deal(next) };
        Some(self.origin.setup(seed.map_or_else(|| env.rng.name(), Into::into)))
    }

    fn begin(&mut self, seat: &Seat, cx: &mut Context) {
        *self = Self { painter: BoardPainter::dealing(cx.now()), ..Self::new(self.origin.clone()) };
        if seat.table.archive().summary().is_empty() && seat.game().moves_made() == 0 {
            self.painter.demonstration =
                guide::first_move(seat.game()).map(|path| (path, cx.now() + 600.0));
        }
    }

    fn address(&self, seat: &Seat) -> String {
        match (&self.origin, self.origin.day(), seat.table.slot()) {
            (Origin::Campaign(_, index), ..) => format!("dots-level-{}", index + 1),
            (_, Some(day), _) => format!("dots-daily-{day}"),
            (_, _, Some(slot)) => format!("dots-game-{slot}"),
            (_, _, None) => "dots-test".into(),
        }
    }

    fn facts(&self, seat: &Seat) -> Value {
        let mut facts = BoardPainter::facts(seat.game());
        facts["screen"] = json!("dots");
        facts["path"] = json!(self.path.cells());
        facts["hint"] = json!(self.painter.hint.as_ref().map(|(path, _)| path.cells()));
        facts
    }

    fn settles_at(&self) -> f64 {
        self.settles_at
    }

    fn interrupt(&mut self) {
        self.path = Path::default();
    }
}
