//! Watching a record at its real pace, for any game.

use serde_json::{Value, json};
use std::convert::Infallible;
use std::fmt::Debug;

use super::{Destination, Incoming, Opened, Parts};
use crate::puzzle::text::clock;
use crate::puzzle::{Cell, Millis, Record, Rules, Session, game_of_record, json};
use crate::scenery::Backdrop;
use crate::store::Saved;
use crate::text::{Message, msg};
use crate::ui::widgets::{
    ButtonStyle, board, button, card, column, icon_button, label, row, slider, stack, title, wrap,
    zoom_buttons,
};
use crate::ui::{
    Address, Align, BoardMode, BoardShape, BoardView, Canvas, Context, Env, Icon, Ink, Legend,
    Place, Request, Screen, Space, TextStyle, View, ViewContext, size, width,
};

const SPEEDS: [f64; 5] = [1.0, 2.0, 4.0, 8.0, 0.5];
/// A still moment before the first action, so that the starting position can be seen.
const LEAD_IN: f64 = 600.0;

type ActionOf<P> = <<P as Painter>::Rules as Rules>::Action;
type CommandOf<P> =
    Command<<<P as Painter>::Commentary as Commentary<<P as Painter>::Rules>>::Command>;

/// How a game shows itself, whether it is being played or watched.
pub trait Painter: Default + 'static {
    type Rules: Saved;
    type Commentary: Commentary<Self::Rules>;

    /// Whether a wide window has panels beside the board.
    const WINGED: bool;

    fn backdrop(setup: &<Self::Rules as Rules>::Setup) -> Option<Backdrop>;

    /// A painter for a game with this setup, with no motion under way.
    fn of(_: &<Self::Rules as Rules>::Setup) -> Self {
        Self::default()
    }

    /// What the settings make of a game's own backdrop.
    fn scenery(own: Option<Backdrop>, _: &Env) -> Option<Backdrop> {
        own
    }

    fn board_shape(game: &Self::Rules) -> BoardShape;

    fn replay_mode(game: &Self::Rules) -> BoardMode;

    fn status<'a, C: 'a>(
        &'a self,
        game: &'a Self::Rules,
        time: Millis,
        cx: &ViewContext,
    ) -> View<'a, C>;

    fn facts(game: &Self::Rules) -> Value;

    /// What a cell shows, in words.
    fn contents(&self, game: &Self::Rules, cell: Cell) -> Message;

    /// Starts the motion for an action that has just been played.
    fn animate(
        &mut self,
        now: f64,
        action: &ActionOf<Self>,
        events: &[<Self::Rules as Rules>::Event],
        game: &Self::Rules,
    );

    /// What lies under [`Self::draw_replay`], and seldom changes.
    fn draw_ground(&self, _: &mut Canvas, _: &BoardView, _: &Self::Rules) {}

    /// `next` is the action to come, with the milliseconds until it does.
    fn draw_replay(
        &self,
        canvas: &mut Canvas,
        view: &BoardView,
        game: &Self::Rules,
        next: Option<(f32, &ActionOf<Self>)>,
    );
}

/// How far a replay has come.
pub struct Playhead<'a, R> {
    pub game: &'a R,
    /// How many actions have led to `game`.
    pub played: usize,
    /// In milliseconds, and below zero in the still moment before the start.
    pub time: f64,
}

/// What a game adds to its replays, beyond the board and the controls that every game has.
pub trait Commentary<R: Rules>: 'static {
    type Command: Clone + Debug;

    fn of(record: &Record<R>) -> Self;

    /// The title of a replay that came in another program's file, which *Save* could not give back.
    fn foreign_title(&self) -> Option<Message> {
        None
    }

    /// Called once a frame, however many actions were played in it.
    fn follow(&mut self, _: &Playhead<R>) {}

    /// A line under the status.
    fn figures(&self, _: &Playhead<R>) -> Option<Message> {
        None
    }

    fn buttons<'a>(&self) -> Option<View<'a, Self::Command>> {
        None
    }

    /// Over the board.
    fn draw(&self, _: &mut Canvas, _: &BoardView, _: &Playhead<R>) {}

    fn update(&mut self, _: Self::Command, _: &mut Context) {}
}

/// For a game that adds nothing.
impl<R: Rules> Commentary<R> for () {
    type Command = Infallible;

    fn of(_: &Record<R>) {}
}

/// The reader of a game's own records.
pub fn read_replay<P: Painter>(incoming: &Incoming) -> Opened {
    let is_own = json::has_key(&incoming.text, "game")
        && game_of_record(&incoming.text).is_ok_and(|game| game == P::Rules::NAME);
    is_own.then(|| {
        let record = Session::<P::Rules>::from_file(&incoming.text)?.record().clone();
        Ok(Destination::new(|cx| cx.push(Replay::<P>::new(record))))
    })
}

#[derive(Clone, Debug)]
pub enum Command<C> {
    PlayOrPause,
    Step(isize),
    /// To this share of the way.
    Seek(f32),
    NextSpeed,
    Zoom(f32),
    Save,
    /// A gesture on the board, which does nothing here.
    Touch,
    Game(C),
}

pub struct Replay<P: Painter> {
    record: Record<P::Rules>,
    game: P::Rules,
    painter: P,
    commentary: P::Commentary,
    backdrop: Option<Backdrop>,
    title: Message,
    played: usize,
    time: f64,
    playing: bool,
    /// When the time was last advanced.
    advanced: f64,
    speed: usize,
}

impl<P: Painter> Replay<P> {
    pub fn new(record: Record<P::Rules>) -> Self {
        let commentary = P::Commentary::of(&record);
        Self::with(record, commentary)
    }

    pub fn with(record: Record<P::Rules>, commentary: P::Commentary) -> Self {
        Self {
            game: P::Rules::start(&record.setup),
            backdrop: P::backdrop(&record.setup),
            title: msg!("replay"),
            painter: P::of(&record.setup),
            record,
            commentary,
            played: 0,
            time: -LEAD_IN,
            playing: true,
            advanced: 0.0,
            speed: 0,
        }
    }

    /// Sets the backdrop, for a game whose setup alone does not tell where it was played.
    pub fn before(self, backdrop: Option<Backdrop>) -> Self {
        Self { backdrop, ..self }
    }

    /// Replaces the title, as for a bot's game.
    pub fn titled(self, title: Message) -> Self {
        Self { title, ..self }
    }

    /// Shows the position after `count` actions. Only a short step forward is animated.
    fn seek(&mut self, count: usize, cx: &mut Context) {
        if count < self.played {
            self.game = P::Rules::start(&self.record.setup);
            self.played = 0;
            self.painter = P::of(&self.record.setup);
        }
        let animated = count <= self.played + 4 && (self.played > 0 || count == 1);
        while self.played < count {
            let action = &self.record.actions[self.played].action;
            match self.record.step(&mut self.game, self.played) {
                Ok(events) if animated => {
                    self.painter.animate(cx.now(), action, &events, &self.game)
                }
                Ok(_) => self.painter = P::of(&self.record.setup),
                Err(cause) => {
                    self.record.actions.truncate(self.played);
                    return cx.notice(&cause);
                }
            }
            self.played += 1;
        }
    }

    fn seek_time(&mut self, time: f64, cx: &mut Context) {
        self.time = time.min(self.duration());
        self.advanced = cx.now();
        self.seek(self.record.count_until(self.time), cx);
    }

    fn step(&mut self, by: isize, cx: &mut Context) {
        self.seek(self.played.saturating_add_signed(by).min(self.record.actions.len()), cx);
        let last = self.record.actions[..self.played].last();
        self.time = last.map_or(-LEAD_IN, |last| last.at.into());
    }

    fn duration(&self) -> f64 {
        self.record.duration().into()
    }

    fn is_at_end(&self) -> bool {
        self.played == self.record.actions.len()
    }

    fn playhead(&self) -> Playhead<'_, P::Rules> {
        Playhead { game: &self.game, played: self.played, time: self.time }
    }

    fn status(&self, cx: &ViewContext) -> View<'_, CommandOf<P>> {
        let status = self.painter.status(&self.game, self.time as Millis, cx);
        match self.commentary.figures(&self.playhead()) {
            Some(figures) => {
                column([status, row([label(TextStyle::Detail, figures)]).justify(Align::Center)])
            }
            None => status,
        }
    }

    fn controls<'a>(&self, cx: &ViewContext) -> View<'a, CommandOf<P>> {
        let reading = |time: f64| Message::verbatim(clock((time / 1000.0) as u32));
        let time = |time| label(TextStyle::Detail, reading(time)).ink(Ink::Secondary);
        let share = ((self.time + LEAD_IN) / (self.duration() + LEAD_IN)) as f32;
        let position =
            slider(msg!("replay-position"), share, 0.05, Command::Seek).value(reading(self.time));
        let timeline = row([time(self.time), position, time(self.duration())])
            .gap(Space::Tight)
            .pad(Space::Small, Space::None);

        let action = msg!("replay-action", number = self.played, count = self.record.actions.len());
        let step = |icon, name, by, key: char| {
            icon_button(ButtonStyle::Quiet, icon, name, Command::Step(by))
                .on_key(key, Command::Step(by))
                .announcing(action.clone())
        };
        let (icon, name) = match self.playing {
            true => (Icon::Pause, msg!("pause")),
            false => (Icon::Play, msg!("replay-play")),
        };
        let speed = msg!("replay-times", speed = Message::verbatim(SPEEDS[self.speed]));
        let play = icon_button(ButtonStyle::Accent, icon, name, Command::PlayOrPause);
        let steps = row([
            step(Icon::Back, msg!("replay-step-back"), -1, ','),
            play,
            step(Icon::Forward, msg!("replay-step-forward"), 1, '.'),
        ]);
        let speed = button(ButtonStyle::Quiet, speed.clone(), Command::NextSpeed)
            .prefer_width(size::TOUCH)
            .named(msg!("replay-speed"))
            .announcing(speed);
        let zoom =
            cx.board.filter(|board| board.view.needs_zoom() && P::replay_mode(&self.game).zooms());
        let zoom = zoom.filter(|_| !cx.env.system.touch).map(|_| zoom_buttons(Command::Zoom));
        let more = match self.commentary.buttons() {
            Some(own) => Some(row(zoom).with(own.map(Command::Game)).gap(Space::Tight)),
            None => zoom,
        };
        let keys = wrap(3, [steps.gap(Space::Small), speed])
            .with(more)
            .gap(Space::Small)
            .justify(Align::Center);
        let mut both = column([timeline, keys]).max_width(width::FORM);
        if P::scenery(self.backdrop, cx.env).is_some() {
            // The bottom margin is only preferred, so the smallest screens can do without it.
            both = card(both.with(stack([]).prefer_height(Space::Medium.pixels())))
                .pad(Space::Tight, Space::None);
        }
        column([both]).justify(Align::End).on_key(' ', Command::PlayOrPause)
    }
}

impl<P: Painter> Screen for Replay<P> {
    type Command = CommandOf<P>;

    fn view(&self, cx: &ViewContext) -> View<'_, Self::Command> {
        let next = self.record.actions.get(self.played).filter(|_| self.playing);
        let next = next.map(|next| ((f64::from(next.at) - self.time) as f32, &next.action));
        let board = board(
            P::board_shape(&self.game),
            P::replay_mode(&self.game),
            Legend::new(|cell| self.painter.contents(&self.game, cell)),
            |_| Command::Touch,
            move |canvas, board| {
                self.painter.draw_replay(canvas, &board.view, &self.game, next);
                self.commentary.draw(canvas, &board.view, &self.playhead());
            },
        );
        let save = button(ButtonStyle::Bare, msg!("replay-save"), Command::Save).prefer_width(0.0);
        let (name, tools) = match self.commentary.foreign_title() {
            Some(name) => (name, Vec::new()),
            None => (self.title.clone(), vec![save]),
        };
        let parts = Parts {
            tools,
            ground: Some(Box::new(|canvas, view| {
                self.painter.draw_ground(canvas, view, &self.game)
            })),
            status: Some(self.status(cx)),
            backdrop: P::scenery(self.backdrop, cx.env),
            winged: P::WINGED.then(|| (P::board_shape(&self.game), P::replay_mode(&self.game))),
            ..Parts::new(title(name), board, self.controls(cx))
        };
        parts.arrange(cx)
    }

    fn update(&mut self, command: Self::Command, cx: &mut Context) {
        match command {
            Command::PlayOrPause => {
                self.seek_time(if self.is_at_end() { -LEAD_IN } else { self.time }, cx);
                self.playing = !self.playing;
            }
            Command::Step(by) => {
                self.playing = false;
                self.step(by, cx);
            }
            Command::Seek(share) => {
                self.playing = false;
                self.seek_time(f64::from(share) * (self.duration() + LEAD_IN) - LEAD_IN, cx);
            }
            Command::NextSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Command::Save => {
                let name = format!("{}-replay.json", P::Rules::NAME);
                cx.ask(Request::SaveFile { name, bytes: self.record.to_file().into_bytes() });
            }
            Command::Zoom(factor) => cx.zoom(factor),
            Command::Touch => {}
            Command::Game(own) => self.commentary.update(own, cx),
        }
    }

    fn address(&self) -> Address {
        Address::of(P::Rules::NAME, Place::Replay)
    }

    fn facts(&self) -> Value {
        let mut facts = P::facts(&self.game);
        facts["screen"] = json!("replay");
        facts["played"] = json!(self.played);
        facts
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.playing {
            let now = cx.now();
            self.seek_time(self.time + (now - self.advanced).max(0.0) * SPEEDS[self.speed], cx);
            self.playing = !self.is_at_end();
            cx.wake_at(now);
        }
        let (played, time) = (self.played, self.time);
        self.commentary.follow(&Playhead { game: &self.game, played, time });
    }

    fn enter(&mut self, cx: &mut Context) {
        self.advanced = cx.now();
    }

    fn leave(&mut self, _: &mut Env) {
        self.playing = false;
    }

    fn blur(&mut self, _: &mut Context) {
        self.playing = false;
    }
}
