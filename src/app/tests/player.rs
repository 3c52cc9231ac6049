//! Someone at the controls, who knows only what is on the screen.

use serde_json::Value;

use super::rerun;
use super::seen::{Named, Seen};
use crate::app::{App, Event, Frame, Window, built_in_games};
use crate::sound::Sound;
use crate::store::memory::MemoryStorage;
use crate::text::Catalogue;
use crate::ui::{
    Button, Env, Input, Key, Modifiers, Node, Point, Pointer, Request, Role, System, point,
};

pub const LEFT: Pointer = Pointer::Mouse(Button::Left);
pub const MIDDLE: Pointer = Pointer::Mouse(Button::Middle);
pub const RIGHT: Pointer = Pointer::Mouse(Button::Right);
pub const FINGER: Pointer = Pointer::Finger(1);

/// 25 December 2026, in UTC.
const NOON_ON_A_FRIDAY: u64 = 1_798_200_000;

const LOOKING_TIME: f64 = 500.0;

pub struct Player {
    pub app: App,
    pub disk: MemoryStorage,
    pub frame: Frame,
    pub seen: Seen,
    facts: Value,
    english: Catalogue,
}

impl Player {
    pub fn new() -> Self {
        Self::on(MemoryStorage::default(), (1000.0, 700.0))
    }

    pub fn on(disk: MemoryStorage, (width, height): (f32, f32)) -> Self {
        let system = System {
            desktop: width > 900.0,
            touch: width <= 900.0,
            full_screen: Some(false),
            ..System::default()
        };
        let seed = disk.contents().traffic as u64;
        let window = Window { width, height, density: 1.0, insets: [0.0; 4] };
        let mut env = Env { date: NOON_ON_A_FRIDAY, ..Env::new(disk.store(), system, seed) };
        rerun::set_language(&mut env);
        let mut app = App::new(env, window, built_in_games().unwrap());
        let frame = app.frame();
        let mut player = Self {
            app,
            disk,
            frame,
            seen: Seen::default(),
            facts: Value::Null,
            english: Catalogue::english(),
        };
        player.wait(0.0);
        player
    }

    /// Starts on a pasted board or level.
    pub fn with(text: &str) -> Self {
        let mut player = Self::new();
        player.paste(text);
        player
    }

    /// The same player after the plug was pulled.
    pub fn restarted(self) -> Self {
        Self::on(self.disk, (self.app.window.width, self.app.window.height))
    }

    /// Another window over the same storage.
    pub fn beside(&self) -> Self {
        Self::on(self.disk.clone(), (self.app.window.width, self.app.window.height))
    }

    #[track_caller]
    pub fn with_presses(mut self, names: &str) -> Self {
        self.presses(names);
        self
    }

    pub fn wait(&mut self, milliseconds: f64) {
        self.app.env.now += milliseconds;
        self.frame = self.app.frame();
        self.app.env.store.outbox().flush().ok();
        self.facts = self.app.facts(&self.frame, &self.english);
        self.seen = Seen::of(&self.frame.root, &self.english);
        self.facts["focus"] = self.seen.focus.clone().into();
    }

    pub fn event(&mut self, event: Event) {
        self.app.handle(event);
        self.wait(0.0);
    }

    pub fn paste(&mut self, text: &str) {
        self.event(Event::Paste(text.into()));
    }

    pub fn input(&mut self, input: Input) {
        self.event(Event::Input(input.scaled(self.frame.scale)));
    }

    /// Takes a moment to see what has just appeared, as a person does.
    fn take_in(&mut self, is_target: impl Fn(&Node) -> bool) {
        let targets =
            self.seen.controls.iter().map(|control| &control.node).filter(|node| is_target(node));
        let seen_at = targets.map(|node| node.since + LOOKING_TIME).fold(f64::MIN, f64::max);
        if seen_at > self.app.env.now {
            self.wait(seen_at - self.app.env.now);
        }
    }

    pub fn down(&mut self, pointer: Pointer, at: Point) {
        self.take_in(|node| node.rect.contains(at));
        self.input(Input::Down(pointer, at, Modifiers::default()));
    }

    pub fn click(&mut self, pointer: Pointer, at: Point) {
        self.down(pointer, at);
        self.input(Input::Up(pointer, at));
    }

    pub fn click_cell(&mut self, pointer: Pointer, x: u16, y: u16) {
        self.click(pointer, self.cell(x, y));
    }

    pub fn key(&mut self, key: Key) {
        self.take_in(|node| node.role == Role::Board && key.activates());
        self.input(Input::Key(key, Modifiers::default()));
    }

    pub fn has(&self, name: &str) -> bool {
        self.seen.controls.iter().any(|control| control.name == name)
    }

    #[track_caller]
    pub fn control(&self, name: &str) -> &Named {
        let controls = &self.seen.controls;
        let Some(found) = controls.iter().find(|control| control.name == name) else {
            panic!("no {name} among {:?}", controls.iter().map(|it| &it.name).collect::<Vec<_>>())
        };
        found
    }

    /// How the face of Minesweeper looks.
    pub fn face(&self) -> &str {
        self.control("New board").value.as_deref().unwrap()
    }

    /// Scrolls to the control if need be, and clicks it.
    #[track_caller]
    pub fn press(&mut self, name: &str) {
        let control = self.control(name).node.clone();
        if let Some(view) = control.clip.filter(|view| !view.contains(control.rect.center())) {
            let notches = point(0.0, (control.rect.center().y - view.center().y) / 70.0);
            self.input(Input::Wheel(view.center(), notches, Modifiers::default()));
        }
        self.click(LEFT, self.control(name).node.rect.center());
    }

    /// A point of the board, in cells from the middle of the first.
    pub fn spot(&self, x: f32, y: f32) -> Point {
        let view = &self.facts["view"];
        let number = |value: &Value| value.as_f64().unwrap() as f32;
        let (x, y) = if view["transposed"] == true { (y, x) } else { (x, y) };
        let origin = point(number(&view["rect"]["x"]), number(&view["rect"]["y"]));
        origin + point(x + 0.5, y + 0.5) * number(&view["cell"])
    }

    pub fn cell(&self, x: u16, y: u16) -> Point {
        self.spot(x.into(), y.into())
    }

    /// Presses on the first cell and moves straight to each of the others.
    pub fn trace(&mut self, cells: &[(u16, u16)]) {
        self.down(LEFT, self.cell(cells[0].0, cells[0].1));
        cells[1..].iter().for_each(|&(x, y)| self.input(Input::Move(LEFT, self.cell(x, y))));
    }

    pub fn swipe(&mut self, cells: &[(u16, u16)]) {
        self.trace(cells);
        let (x, y) = cells[cells.len() - 1];
        self.input(Input::Up(LEFT, self.cell(x, y)));
    }

    pub fn sees(&self, fact: &str) -> &Value {
        &self.facts[fact]
    }

    /// The rows, parted by spaces; empty while the board is hidden.
    pub fn board(&self) -> String {
        let rows = self.facts["board"].as_array().into_iter().flatten();
        rows.filter_map(Value::as_str).collect::<Vec<_>>().join(" ")
    }

    /// Fails unless these words are on the screen or in a notice.
    #[track_caller]
    pub fn reads(&self, words: &str) {
        let lines: Vec<&str> = self.seen.texts.iter().map(|text| &*text.name).collect();
        let all = format!("{} {}", lines.join(" "), self.facts["notices"]);
        assert!(all.contains(words), "no {words:?} in {all:?}");
    }

    #[track_caller]
    pub fn presses(&mut self, names: &str) {
        for name in names.split(" > ") {
            self.press(name);
        }
    }

    pub fn types(&mut self, text: &str) {
        text.chars().for_each(|letter| self.key(Key::Letter(letter)));
    }

    /// Follows the hints to the end of a game of Dots.
    pub fn play_by_hints(&mut self) {
        while self.sees("status") == "playing" {
            self.press("Hint");
            if self.has("Show me") {
                self.press("Show me");
            }
            self.swipe(&serde_json::from_value::<Vec<_>>(self.sees("hint").clone()).unwrap());
        }
        self.wait(1000.0);
    }

    /// What has been played since this was last asked.
    pub fn heard(&mut self) -> Vec<Sound> {
        let requests = self.app.take_requests().into_iter();
        requests
            .filter_map(
                |request| if let Request::Play(sound) = request { Some(sound) } else { None },
            )
            .collect()
    }

    /// Answers as a clipboard that works.
    pub fn copied(&mut self) -> String {
        let Request::Copy { text, done } = self.request() else { panic!("nothing was copied") };
        self.event(Event::Notice(done));
        text
    }

    pub fn request(&mut self) -> Request {
        self.app
            .take_requests()
            .into_iter()
            .rfind(|request| !matches!(request, Request::Play(_)))
            .expect("a request")
    }
}
