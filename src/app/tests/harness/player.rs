//! A simulated player, who presses controls by name and reads the screen.

use std::cell::Cell;
use std::rc::Rc;

use serde_json::Value;

use super::{Named, Visible, repeat_while};
use crate::app::{App, Event, Frame, Window, built_in_games};
use crate::dots::{Dots, Level, Setup, triples};
use crate::puzzle::{Grid, Session};
use crate::sound::Sound;
use crate::store::memory::MemoryStorage;
use crate::store::{Journal, Snapshot};
use crate::text::{Catalogue, Language};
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

/// The language that the screens are laid out in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wording {
    Real(Language),
    /// English with every word changed and 40% longer.
    Pseudo,
}

pub struct Player {
    pub app: App,
    pub disk: MemoryStorage,
    pub frame: Frame,
    pub visible: Visible,
    pub wording: Wording,
    /// How many windows this player has opened. It seeds the next, so no two deal the same games.
    starts: Rc<Cell<u64>>,
    /// How many changes storage had seen after this window last saved.
    changes: usize,
    facts: Value,
    english: Catalogue,
}

impl Player {
    pub fn new() -> Self {
        Self::sized(1000.0, 700.0)
    }

    pub fn sized(width: f32, height: f32) -> Self {
        Self::on(MemoryStorage::default(), (width, height))
    }

    pub fn on(disk: MemoryStorage, size: (f32, f32)) -> Self {
        Self::start(disk, size, Wording::Real(Language::ENGLISH), Rc::default())
    }

    pub(super) fn start(
        disk: MemoryStorage,
        (width, height): (f32, f32),
        wording: Wording,
        starts: Rc<Cell<u64>>,
    ) -> Self {
        let system = System {
            desktop: width > 900.0,
            touch: width <= 900.0,
            full_screen: Some(false),
            ..System::default()
        };
        let seed = starts.replace(starts.get() + 1);
        let window = Window { width, height, density: 1.0, insets: [0.0; 4] };
        let mut env = Env { date: NOON_ON_A_FRIDAY, ..Env::new(disk.store(), system, seed) };
        match wording {
            Wording::Real(language) => env.system_language = language,
            Wording::Pseudo => env.catalogue = Catalogue::pseudo(),
        }
        let mut app = App::new(env, window, built_in_games().unwrap());
        let (frame, changes) = (app.frame(), disk.contents().changes);
        let mut player = Self {
            app,
            disk,
            frame,
            visible: Visible::default(),
            wording,
            starts,
            changes,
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

    /// The same player after a crash.
    pub fn restarted(self) -> Self {
        self.beside()
    }

    /// Another window over the same storage.
    pub fn beside(&self) -> Self {
        let size = (self.app.window.width, self.app.window.height);
        Self::start(self.disk.clone(), size, self.wording, self.starts.clone())
    }

    /// The same page after a reload, or its address opened in another tab.
    pub fn reloaded(&self) -> Self {
        let mut again = self.beside();
        again.event(Event::Address(self.app.addresses()));
        again
    }

    #[track_caller]
    pub fn with_presses(mut self, names: &str) -> Self {
        self.presses(names);
        self
    }

    /// Saves this many games of Dots in progress, whose levels are named `Game 0001` and so on.
    pub fn save_games(&mut self, count: usize) {
        for number in 1..=count {
            let text = format!(
                r#"{{"name": "Game {number:04}", "layout": ["RRR", "YGB", "GYB"], "moves": 9, "goals": {{"red": 9}}}}"#
            );
            let level = Level::read(text.as_bytes()).unwrap().into();
            let mut session = Session::<Dots>::new(Setup { id: None, level, seed: "a".into() });
            session.play(0, "0,0 1,0 2,0".parse().unwrap()).unwrap();
            let game = Snapshot { id: format!("g{number:09}"), clock: 0, session };
            Journal::new(&format!("file-{number:04}")).save(&mut self.app.env.store, &game);
        }
        self.event(Event::StorageChanged);
    }

    pub fn wait(&mut self, milliseconds: f64) {
        self.app.env.now += milliseconds;
        if self.disk.contents().changes != self.changes {
            self.app.handle(Event::StorageChanged);
        }
        self.frame = self.app.frame();
        self.app.env.store.outbox().flush().ok();
        self.changes = self.disk.contents().changes;
        self.facts = self.app.facts(&self.frame, &self.english);
        self.visible = Visible::of(&self.frame.root, &self.english);
        self.facts["focus"] = self.visible.focus.clone().into();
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
        let targets = self.visible.controls.iter().map(|it| &it.node).filter(|it| is_target(it));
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

    /// Clicks at once, without waiting to see what has just appeared.
    pub fn click_blindly(&mut self, pointer: Pointer, at: Point) {
        self.input(Input::Down(pointer, at, Modifiers::default()));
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
        self.visible.controls.iter().any(|control| control.name == name)
    }

    #[track_caller]
    pub fn control(&self, name: &str) -> &Named {
        let controls = &self.visible.controls;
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
        let corner = |rect: &Value| point(number(&rect["x"]), number(&rect["y"]));
        let (x, y) =
            if view["shape"]["tiling"] == "hex" { (x + y % 2.0 / 2.0, 0.866 * y) } else { (x, y) };
        let on_board = point(x + 0.5, y + 0.5) - corner(&view["shape"]["bounds"]);
        corner(&view["rect"]) + on_board * number(&view["cell"])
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

    /// The board as a grid of letters, if one is shown.
    pub fn letters(&self) -> Option<Grid<char>> {
        Grid::from_rows(&self.board().split(' ').collect::<Vec<_>>(), Ok::<_, ()>).ok()
    }

    /// Fails unless these words are on the screen or in a notice.
    #[track_caller]
    pub fn reads(&self, words: &str) {
        let lines: Vec<&str> = self.visible.texts.iter().map(|text| &*text.name).collect();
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

    pub fn is_playing(&self) -> bool {
        self.sees("status") == "playing"
    }

    #[track_caller]
    pub fn assert_playing_dots(&self) {
        let is_dots = self.sees("screen") == "dots";
        assert!(is_dots && self.is_playing(), "no game of Dots: {}", self.facts);
    }

    /// Joins the first three dots that can be joined.
    pub fn clear_three_dots(&mut self) {
        let colors = self.letters().unwrap();
        let path =
            triples(colors.size(), false, |from, to| colors[from] == colors[to]).next().unwrap();
        self.swipe(&path.map(Into::into));
    }

    /// Follows the hints to the end of a game of Dots.
    #[track_caller]
    pub fn play_by_hints(&mut self) {
        self.assert_playing_dots();
        repeat_while(self, Player::is_playing, |player| {
            player.press("Hint");
            if player.has("Show me") {
                player.press("Show me");
            }
            player.swipe(&serde_json::from_value::<Vec<_>>(player.sees("hint").clone()).unwrap());
        });
        self.wait(1000.0);
    }

    /// What has been played since this was last asked.
    pub fn heard(&mut self) -> Vec<Sound> {
        let sound = |request| if let Request::Play(sound) = request { Some(sound) } else { None };
        self.app.take_requests().into_iter().filter_map(sound).collect()
    }

    /// Answers as a clipboard that works.
    pub fn copied(&mut self) -> String {
        let Request::Copy { text, done } = self.request() else { panic!("nothing was copied") };
        self.event(Event::Notice(done));
        text
    }

    pub fn request(&mut self) -> Request {
        let mut requests = self.app.take_requests().into_iter();
        requests.rfind(|request| !matches!(request, Request::Play(_))).expect("a request")
    }
}
