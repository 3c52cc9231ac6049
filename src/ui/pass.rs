//! One pass over a screen. There is a pass for each input, in order, and then one that paints.

use serde::Serialize;

use super::board_view::Camera;
use super::{Effect, Env, Input, Key, Point, Pointer, Rect, Request, Screen, Shape, Sound, Theme};
use crate::puzzle::{Job, Size, code, json};

/// How long a frame may spend on a job.
const WORK_MS: f64 = 20.0;

/// What lasts from one pass to the next, whichever screen is showing.
#[derive(Default)]
pub struct Memory {
    /// Where the mouse is, while it is in the window.
    pub(super) hover: Option<Point>,
    /// The control that a pointer went down on.
    pub(super) pressed: Option<(Pointer, String)>,
    pub(super) pressed_at: f64,
    /// How often the held control has repeated.
    pub(super) repeats: u32,
    pub(super) focus: Option<String>,
    /// Where the focus was on each screen beneath the top one.
    beneath: Vec<Option<String>>,
    /// The screen leads with no control, so for a keyboard its first stands in.
    pub(super) lacks_default: bool,
    /// The field that has been typed in since the focus last moved.
    pub(super) typed_in: Option<String>,
    /// The caret's place in the text field that has the focus, in letters from the end.
    pub(super) caret: Option<usize>,
    /// A field's label, and what a prompt for it was answered with.
    pub answer: Option<(String, String)>,
    /// Focus is drawn only for those who steer by keyboard.
    pub(super) keyboard: bool,
    /// The focus has moved, and may have to be scrolled into view.
    pub(super) refocused: bool,
    pub(super) cameras: Vec<(Size, Camera)>,
}

impl Memory {
    pub fn focus(&self) -> Option<&str> {
        self.focus.as_deref()
    }

    /// Whether a text field takes the keys.
    pub fn is_typing(&self) -> bool {
        self.caret.is_some()
    }

    /// The stack has kept its lowest `kept` screens, and is now `height` high.
    pub fn change_screen(&mut self, kept: usize, height: usize) {
        self.beneath.push(self.focus.take());
        self.beneath.truncate(kept);
        self.beneath.resize_with(height, || None);
        self.focus = self.beneath.pop().flatten().filter(|_| self.keyboard);
        (self.pressed, self.caret) = (None, None);
        (self.refocused, self.lacks_default) = (self.focus.is_some(), false);
    }
}

/// A control or a piece of text, and where it was laid out.
#[derive(Clone, Debug, Serialize)]
pub struct Placed {
    pub name: String,
    pub rect: Rect,
    /// The scrolling area that it is in, if any.
    pub clip: Option<Rect>,
    /// For a control: it takes the focus when nothing else has it. For text: it was cut short.
    #[serde(skip)]
    pub special: bool,
}

#[derive(Default)]
pub struct Output {
    pub shapes: Vec<Shape>,
    pub effects: Vec<Effect>,
    /// When the screen next needs a frame, on the clock of [`Env::now`].
    pub wake: Option<f64>,
    pub controls: Vec<Placed>,
    pub texts: Vec<Placed>,
    /// What the screen says about itself, as JSON, for tools that drive it.
    pub facts: Vec<(&'static str, String)>,
}

pub struct Ui<'a> {
    pub env: &'a mut Env,
    pub theme: &'static Theme,
    /// The part of the window to lay out in.
    pub area: Rect,
    /// Physical pixels per logical one.
    pub scale: f32,
    /// Whether [`Ui::describe`] is listened to.
    pub describing: bool,
    pub(super) memory: &'a mut Memory,
    /// Gone once something has used it up.
    pub(super) input: Option<Input>,
    pub(super) painting: bool,
    /// Under a dialog: drawn, but deaf.
    pub(super) inert: bool,
    pub(super) clip: Option<Rect>,
    pub(super) output: Output,
    original: Option<Input>,
}

impl<'a> Ui<'a> {
    /// A pass with no input is the one that paints.
    pub fn new(env: &'a mut Env, memory: &'a mut Memory, area: Rect, input: Option<Input>) -> Self {
        match input {
            Some(Input::Move(Pointer::Mouse(_), at)) => memory.hover = Some(at),
            Some(Input::Down(pointer, at, _)) => {
                let finger = matches!(pointer, Pointer::Finger(_));
                env.system.touch |= finger;
                memory.hover = (!finger).then_some(at);
                (memory.keyboard, memory.focus, memory.caret) = (false, None, None);
                (memory.pressed_at, memory.repeats) = (env.now, 0);
            }
            Some(Input::Cancel | Input::FocusLost) => (memory.hover, memory.pressed) = (None, None),
            _ => {}
        }
        Self {
            theme: env.theme(),
            env,
            area,
            scale: 1.0,
            describing: false,
            memory,
            input,
            painting: input.is_none(),
            inert: false,
            clip: None,
            output: Output::default(),
            original: input,
        }
    }

    pub fn finish(mut self) -> Output {
        self.steer_focus();
        if let Some(Input::Up(pointer, _)) = self.original {
            self.memory.pressed.take_if(|(holder, _)| *holder == pointer);
        }
        self.output
    }

    pub fn now(&self) -> f64 {
        self.env.now
    }

    /// False in the passes that only answer input, where costly drawing can be skipped.
    pub fn is_painting(&self) -> bool {
        self.painting
    }

    pub(super) fn input(&self) -> Option<Input> {
        self.input.filter(|_| !self.inert)
    }

    /// Uses up the input if it is this key. Letters match in either case.
    pub fn key(&mut self, wanted: Key) -> bool {
        let Some(Input::Key(key, held)) = self.input() else { return false };
        let key = if let Key::Letter(letter) = key {
            Key::Letter(letter.to_ascii_lowercase())
        } else {
            key
        };
        self.input.take_if(|_| key == wanted && !held.control).is_some()
    }

    /// Uses up the input if it is this letter with Ctrl.
    pub fn shortcut(&mut self, letter: char) -> bool {
        let matches = matches!(self.input(), Some(Input::Key(key, held)) if held.control && key == Key::Letter(letter));
        self.input.take_if(|_| matches).is_some()
    }

    /// Uses up the input if it is a press inside the rectangle.
    pub fn take_press(&mut self, rect: Rect) -> bool {
        self.input
            .take_if(|input| matches!(*input, Input::Down(_, at, _) if rect.contains(at)))
            .is_some()
    }

    pub fn lost_focus(&self) -> bool {
        self.original == Some(Input::FocusLost)
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.inert || matches!(self.original, Some(Input::Cancel | Input::FocusLost))
    }

    pub fn wake_at(&mut self, time: f64) {
        self.output.wake = Some(self.output.wake.map_or(time, |earlier| earlier.min(time)));
    }

    /// Asks for the very next frame.
    pub fn keep_awake(&mut self) {
        self.wake_at(self.now());
    }

    /// How far a motion has come, from 0 to 1. Frames keep coming until it ends, and with reduced
    /// motion it has always ended.
    pub fn progress(&mut self, start: f64, duration: f32) -> f32 {
        let share = (self.now() - start) as f32 / duration;
        if share >= 1.0 || self.env.reduced_motion() {
            return 1.0;
        }
        self.keep_awake();
        share.max(0.0)
    }

    /// Whether the time is still before `end`, with a frame when it no longer is.
    pub fn until(&mut self, end: f64) -> bool {
        let before = self.now() < end;
        if before {
            self.wake_at(end);
        }
        before
    }

    /// Does a frame's share of a job, and asks for another frame.
    pub fn work<J: Job>(&mut self, job: &mut J) -> Option<J::Output> {
        self.keep_awake();
        let until = (self.env.stopwatch)() + WORK_MS;
        loop {
            let output = job.advance();
            if output.is_some() || (self.env.stopwatch)() >= until {
                return output;
            }
        }
    }

    pub fn effect(&mut self, effect: Effect) {
        self.output.effects.push(effect);
    }

    pub fn push(&mut self, screen: impl Screen + 'static) {
        self.effect(Effect::Push(Box::new(screen)));
    }

    pub fn notice(&mut self, text: impl Into<String>) {
        self.effect(Effect::Notice(text.into()));
    }

    pub fn ask(&mut self, request: Request) {
        self.effect(Effect::Ask(request));
    }

    pub fn play(&mut self, sound: Sound) {
        self.ask(Request::Play(sound));
    }

    /// What [`Ui::share`] copies, as a button's label.
    pub fn share_label(&self) -> &'static str {
        if self.env.site.is_some() { "Copy link" } else { "Copy code" }
    }

    pub fn share(&mut self, kind: code::Kind, text: &str) {
        let code = code::pack(kind, text);
        let (copied, notice) = match &self.env.site {
            Some(site) => (format!("{site}#{code}"), "The link is on the clipboard."),
            None => (code, "The code is on the clipboard. Pasting it into the arcade opens it."),
        };
        self.ask(Request::Copy(copied));
        self.notice(notice);
    }

    pub fn describe<T: Serialize>(&mut self, key: &'static str, value: impl FnOnce() -> T) {
        if self.describing && self.painting {
            self.output.facts.push((key, json::compact(&value())));
        }
    }
}
