//! A screen is state, commands and a view. This is what it is given, and what it can ask for.

use serde_json::{Value, json};
use std::any::Any;
use std::fmt::Debug;
use std::rc::Rc;

use crate::puzzle::{Cell, Date, Job};
use crate::sound::Sound;
use crate::text::Message;
use crate::ui::{Address, BoardState, Env, Id, Rect, View, earliest};

/// How long a frame may spend on a job, in milliseconds.
const WORK_TIME: f64 = 20.0;

pub trait Screen: 'static {
    type Command: Clone + Debug + 'static;

    fn view(&self, cx: &ViewContext) -> View<'_, Self::Command>;

    fn update(&mut self, command: Self::Command, cx: &mut Context);

    /// Its part of the page's address, from which a reload finds it again.
    fn address(&self) -> Address;

    /// What tools that drive the arcade may read beside the tree: a JSON object.
    fn facts(&self) -> Value {
        json!({"screen": self.address().to_string()})
    }

    /// A frame is about to be drawn.
    fn tick(&mut self, _cx: &mut Context) {}

    /// It has come to the top, for the first time or again.
    fn enter(&mut self, _cx: &mut Context) {}

    /// It is being covered or closed, or the program is ending.
    fn leave(&mut self, _env: &mut Env) {}

    /// It has been closed, after `leave`. A screen that is only covered, or on show when the
    /// program ends, is not.
    fn close(&mut self, _env: &mut Env) {}

    /// Reads what it shows from storage: after `enter`, and when another window may have saved.
    fn refresh(&mut self, _cx: &mut Context) {}

    /// The window has lost the focus.
    fn blur(&mut self, _cx: &mut Context) {}
}

/// A screen of any type, as the stack holds it.
pub trait AnyScreen {
    fn view(&self, cx: &ViewContext) -> View<'_, Rc<dyn Any>>;
    fn update(&mut self, command: &dyn Any, cx: &mut Context);
    fn address(&self) -> Address;
    fn facts(&self) -> Value;
    fn tick(&mut self, cx: &mut Context);
    fn enter(&mut self, cx: &mut Context);
    fn leave(&mut self, env: &mut Env);
    fn close(&mut self, env: &mut Env);
    fn refresh(&mut self, cx: &mut Context);
    fn blur(&mut self, cx: &mut Context);
}

struct Erased<S>(S);

impl<S: Screen> AnyScreen for Erased<S> {
    fn view(&self, cx: &ViewContext) -> View<'_, Rc<dyn Any>> {
        self.0.view(cx).map(|command| Rc::new(command) as _)
    }

    fn update(&mut self, command: &dyn Any, cx: &mut Context) {
        if let Some(command) = command.downcast_ref::<S::Command>() {
            self.0.update(command.clone(), cx);
        }
    }

    fn address(&self) -> Address {
        self.0.address()
    }

    fn facts(&self) -> Value {
        self.0.facts()
    }

    fn tick(&mut self, cx: &mut Context) {
        self.0.tick(cx);
    }

    fn enter(&mut self, cx: &mut Context) {
        self.0.enter(cx);
    }

    fn leave(&mut self, env: &mut Env) {
        self.0.leave(env);
    }

    fn close(&mut self, env: &mut Env) {
        self.0.close(env);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.0.refresh(cx);
    }

    fn blur(&mut self, cx: &mut Context) {
        self.0.blur(cx);
    }
}

/// A screen, or a value that opens one. It is opened only once the screen before it has saved.
pub trait Route: 'static {
    fn open(self: Box<Self>, env: &mut Env) -> Box<dyn AnyScreen>;
}

impl<S: Screen> Route for S {
    fn open(self: Box<Self>, _: &mut Env) -> Box<dyn AnyScreen> {
        Box::new(Erased(*self))
    }
}

/// A function as a route.
pub struct Lazy<F>(pub F);

impl<F: FnOnce(&mut Env) -> Box<dyn AnyScreen> + 'static> Route for Lazy<F> {
    fn open(self: Box<Self>, env: &mut Env) -> Box<dyn AnyScreen> {
        self.0(env)
    }
}

/// The kinds of window that screens are laid out for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WindowKind {
    Narrow,
    /// Short and wide, as a phone on its side.
    Sideways,
    Wide,
}

/// What a view may depend on, beside its screen's state.
pub struct ViewContext<'a> {
    pub env: &'a Env,
    pub area: Rect,
    /// The screen's board, as it was last placed.
    pub board: Option<BoardState>,
    /// The control that has the keyboard's focus, or else the one under the mouse.
    pub pointed: Option<Id>,
    /// How far the scrolling area with an id has been scrolled.
    pub scrolled: &'a dyn Fn(Id) -> f32,
}

impl ViewContext<'_> {
    pub fn window_kind(&self) -> WindowKind {
        match self.area {
            Rect { w, h, .. } if h < 520.0 && w > 1.2 * h => WindowKind::Sideways,
            Rect { w, .. } if w >= 760.0 => WindowKind::Wide,
            _ => WindowKind::Narrow,
        }
    }
}

/// What a screen asks of the arcade.
pub enum Effect {
    Push(Box<dyn Route>),
    Pop,
    /// Opens the screen with this address.
    Go(Address),
    /// Copies how a day's puzzles went.
    CopyResult(Date),
    Notice(Message),
    Announce(Message),
    Ask(Request),
    /// To be tried again once storage has fetched more.
    Retry(Attempt),
    /// To be tried once a frame has been shown.
    Defer(Attempt),
}

/// Work that needs history. It gives `None` if storage has yet to fetch some of that.
pub type Attempt = Box<dyn FnMut(&mut Context) -> Option<()>>;

/// What a screen asks of its board.
pub enum BoardRequest {
    ShowCell(Cell),
    Cursor(Cell),
    Zoom(f32),
    ZoomToLegible,
}

pub struct Context<'a> {
    pub env: &'a mut Env,
    pub effects: Vec<Effect>,
    /// When the screen next needs a frame, on the clock of [`Env::now`].
    pub wake: Option<f64>,
    /// The same for every command of one drag, one held button or one spell of typing.
    pub stroke: u64,
    pub board_requests: Vec<BoardRequest>,
    pub releases_focus: bool,
}

impl<'a> Context<'a> {
    pub fn new(env: &'a mut Env) -> Self {
        Self {
            env,
            effects: Vec::new(),
            wake: None,
            stroke: 0,
            board_requests: Vec::new(),
            releases_focus: false,
        }
    }

    pub fn now(&self) -> f64 {
        self.env.now
    }

    pub fn wake_at(&mut self, time: f64) {
        self.wake = earliest(self.wake, Some(time));
    }

    /// Does a frame's share of a job, and asks for another frame.
    pub fn work<J: Job>(&mut self, job: &mut J) -> Option<J::Output> {
        self.wake_at(self.now());
        let until = (self.env.stopwatch)() + WORK_TIME;
        loop {
            let output = job.advance();
            if output.is_some() || (self.env.stopwatch)() >= until {
                return output;
            }
        }
    }

    /// Tries at once, and again whenever storage has fetched more, until the work is done.
    pub fn until_done(&mut self, mut attempt: Attempt) {
        if attempt(self).is_none() {
            self.effect(Effect::Retry(attempt));
        }
    }

    pub fn effect(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn push(&mut self, route: impl Route) {
        self.effect(Effect::Push(Box::new(route)));
    }

    pub fn go(&mut self, address: Address) {
        self.effect(Effect::Go(address));
    }

    pub fn replace(&mut self, route: impl Route) {
        self.pop();
        self.push(route);
    }

    pub fn pop(&mut self) {
        self.effect(Effect::Pop);
    }

    pub fn notice(&mut self, message: impl Into<Message>) {
        self.effect(Effect::Notice(message.into()));
    }

    /// Has a screen reader say what the others can see happen.
    pub fn announce(&mut self, message: Message) {
        self.effect(Effect::Announce(message));
    }

    pub fn ask(&mut self, request: Request) {
        self.effect(Effect::Ask(request));
    }

    pub fn play(&mut self, sound: Sound) {
        self.ask(Request::Play(sound));
    }

    /// Brings a cell into sight, on a board that is larger than its room.
    pub fn show_cell(&mut self, cell: Cell) {
        self.board_requests.push(BoardRequest::ShowCell(cell));
    }

    /// Zooms in on a board whose cells are too small to read.
    pub fn zoom_to_legible(&mut self) {
        self.board_requests.push(BoardRequest::ZoomToLegible);
    }

    pub fn move_cursor(&mut self, cell: Cell) {
        self.board_requests.push(BoardRequest::Cursor(cell));
    }

    pub fn zoom(&mut self, factor: f32) {
        self.board_requests.push(BoardRequest::Zoom(factor));
    }

    /// Gives the keys back to the control that leads.
    pub fn release_focus(&mut self) {
        self.releases_focus = true;
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Quit,
    /// Quits although progress cannot be saved.
    QuitAnyway,
    Play(Sound),
    FullScreen(bool),
    Copy {
        text: String,
        /// What to tell the player once it is on the clipboard.
        done: Message,
    },
    Paste,
    SaveFile {
        name: String,
        bytes: Vec<u8>,
    },
    /// Lets the player choose a file to open.
    PickFile,
    /// Lets the player choose replays for the library.
    PickReplays,
    PickReplayFolder,
}
