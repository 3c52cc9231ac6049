//! The arcade as a whole: its games, its stack of screens, and what comes in from outside.

pub mod backup;
mod calendar;
mod launcher;
mod notices;
mod opening;
mod settings;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use serde::Deserialize;

pub use opening::{Destination, Opened};

use crate::dots::pack::Pack;
use crate::dots::screens::DotsGame;
use crate::mines::screens::Mines;
use crate::puzzle::json;
use crate::text::{Catalogue, Message};
use crate::ui::{
    Color, Effect, Env, Game, Input, Key, Memory, Output, Rect, Request, Screen, System, Ui,
};

/// The smallest screen that is laid out for; a smaller window shows it scaled down.
const SMALLEST: (f32, f32) = (320.0, 480.0);
/// On a window larger than this everything grows with it.
const ROOMY: (f32, f32) = (1280.0, 860.0);

/// What the platform tells the arcade.
#[derive(Debug, Deserialize)]
pub enum Event {
    /// With its position in physical pixels.
    Input(Input),
    /// The browser's Back.
    Back,
    System(System),
    Paste(String),
    /// A link that the page was opened by.
    Link(String),
    /// A field's label, and what its prompt was answered with.
    Answer(String, String),
    #[serde(skip)]
    Notice(Message),
    #[serde(skip)]
    File {
        name: String,
        bytes: Vec<u8>,
    },
}

/// The window, in physical pixels.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Window {
    pub width: f32,
    pub height: f32,
    /// Physical pixels to a logical one, as the system has it.
    pub density: f32,
    /// What notches and system bars cover: top, right, bottom, left.
    pub insets: [f32; 4],
}

impl Window {
    fn scale(self) -> f32 {
        let (width, height) = (self.width / self.density, self.height / self.density);
        let cramped = (width.min(height) / SMALLEST.0).min(width.max(height) / SMALLEST.1);
        let roomy = (width / ROOMY.0).min(height / ROOMY.1);
        (self.density * cramped.min(roomy.max(1.0))).max(0.05)
    }

    fn area(self) -> Rect {
        let [top, right, bottom, left] = self.insets.map(|inset| inset / self.scale());
        let (width, height) = (self.width / self.scale(), self.height / self.scale());
        Rect::new(left, top, (width - left - right).max(0.0), (height - top - bottom).max(0.0))
    }
}

pub struct Frame {
    pub output: Output,
    /// Physical pixels to one of the output's.
    pub scale: f32,
    pub background: Color,
}

pub struct App {
    pub env: Env,
    pub window: Window,
    /// Whether frames say what is on them, for tools that drive the arcade.
    pub describing: bool,
    games: Vec<Rc<dyn Game>>,
    dots: Rc<DotsGame>,
    screens: Vec<Box<dyn Screen>>,
    memory: Memory,
    notices: notices::Notices,
    requests: Vec<Request>,
    inputs: u64,
}

impl App {
    pub fn new(env: Env, window: Window, pack: Pack) -> Self {
        let dots = Rc::new(DotsGame { pack: Rc::new(pack) });
        let games: Vec<Rc<dyn Game>> = vec![Rc::new(Mines), dots.clone()];
        let mut app = Self {
            env,
            window,
            describing: false,
            games: games.clone(),
            dots,
            screens: Vec::new(),
            memory: Memory::default(),
            notices: notices::Notices::default(),
            requests: Vec::new(),
            inputs: 0,
        };
        app.restack(0, vec![Box::new(launcher::Launcher::new(games))]);
        app
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Input(input) => {
                self.inputs += 1;
                self.pass(Some(input.scaled(1.0 / self.window.scale())));
            }
            Event::Back if self.screens.last_mut().is_some_and(|top| top.close_dialog()) => {}
            Event::Back => self.apply(Effect::Pop),
            Event::System(system) => {
                self.env.system = System { touch: system.touch || self.env.system.touch, ..system }
            }
            Event::Answer(label, text) => self.memory.answer = Some((label, text)),
            Event::Link(link) => self.open("The link", link.as_bytes()),
            Event::Paste(text) if self.memory.is_typing() => {
                for letter in text.chars().filter(|letter| !letter.is_control()).take(200) {
                    self.pass(Some(Input::Key(Key::Letter(letter), Default::default())));
                }
            }
            Event::Paste(text) => self.open("The pasted text", text.as_bytes()),
            Event::Notice(message) => {
                self.apply(Effect::Notice(Catalogue::english().words(&message)))
            }
            Event::File { name, bytes } => self.open(&name, &bytes),
        }
    }

    pub fn frame(&mut self) -> Frame {
        let output = self.pass(None);
        Frame { output, scale: self.window.scale(), background: self.env.theme().background }
    }

    /// What is on the frame, as JSON. Multiply by `scale` for physical pixels.
    pub fn describe(&self, frame: &Frame) -> String {
        let output = &frame.output;
        let own = [
            ("scale", frame.scale.to_string()),
            ("inputs", self.inputs.to_string()),
            ("saved", self.env.store.outbox().is_empty().to_string()),
            ("moving", output.wake.is_some_and(|wake| wake <= self.env.now).to_string()),
            ("focus", json::compact(&self.memory.focus())),
            ("controls", json::compact(&output.controls)),
            ("texts", json::compact(&output.texts)),
        ];
        let facts: Vec<String> = output
            .facts
            .iter()
            .chain(&own)
            .map(|(key, value)| format!("\"{key}\":{value}"))
            .collect();
        format!("{{{}}}", facts.join(","))
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// How many screens stand on the launcher.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn depth(&self) -> usize {
        self.screens.len() - 1
    }

    /// Lets the top screen save, as the program ends.
    pub fn close(&mut self) {
        self.restack(0, Vec::new());
    }

    fn pass(&mut self, input: Option<Input>) -> Output {
        self.notices.collect(&mut self.env);
        let mut ui = Ui::new(&mut self.env, &mut self.memory, self.window.area(), input);
        (ui.scale, ui.describing) = (self.window.scale(), self.describing);
        self.notices.reserve(&mut ui);
        if let Some(screen) = self.screens.last_mut() {
            screen.show(&mut ui);
        }
        self.notices.show(&mut ui);
        if ui.key(Key::Escape) {
            ui.effect(Effect::Pop);
        } else if ui.key(Key::F11) {
            ui.ask(Request::FullScreen(ui.env.system.full_screen != Some(true)));
        } else if ui.shortcut('v') {
            ui.ask(Request::Paste);
        } else if ui.shortcut('o') {
            ui.ask(Request::PickFile);
        }
        let mut output = ui.finish();
        for effect in std::mem::take(&mut output.effects) {
            self.apply(effect);
            output.wake = Some(self.env.now);
        }
        output
    }

    fn apply(&mut self, effect: Effect) {
        let height = self.screens.len();
        match effect {
            Effect::Push(screen) => self.restack(height, vec![screen]),
            Effect::Replace(screen) => self.restack(height - 1, vec![screen]),
            Effect::Pop if height > 1 => self.restack(height - 1, Vec::new()),
            Effect::Pop => {}
            Effect::Settings => {
                self.apply(Effect::Push(Box::new(settings::SettingsPage::default())))
            }
            Effect::CopyResult(date) => {
                let history = calendar::History::load(&self.games, &mut self.env);
                self.requests.push(Request::Copy(history.report(&self.games, date, &self.env)));
                self.notices.add(
                    "Your result is on the clipboard. It gives nothing away.".into(),
                    self.env.now,
                );
            }
            Effect::Notice(text) => self.notices.add(text, self.env.now),
            Effect::Ask(request) => self.requests.push(request),
        }
    }

    /// Keeps the lowest `kept` screens and puts `added` on them. Only a top screen is told.
    fn restack(&mut self, kept: usize, added: Vec<Box<dyn Screen>>) {
        if let Some(top) = self.screens.last_mut() {
            top.leave(&mut self.env);
        }
        self.screens.truncate(kept);
        self.screens.extend(added);
        self.memory.change_screen(kept, self.screens.len());
        if let Some(top) = self.screens.last_mut() {
            top.enter(&mut self.env);
        }
    }
}
