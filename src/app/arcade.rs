//! The arcade as the platform sees it: events in, and frames and requests out.

use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::VecDeque;

use super::notices::Notices;
use super::screens::calendar::History;
use super::screens::home::Home;
use super::screens::unsaved::UnsavedPage;
use super::stack::{Stack, StackChange};
use super::{Window, addresses, backup, opening};
use crate::mines::game::MinesGame;
use crate::mines::screens::AddReplays;
use crate::play::{Destination, FileFeed, Games};
use crate::puzzle::text::excerpt;
use crate::text::{Catalogue, Language, Message, msg};
use crate::ui::runtime::screen::Attempt;
use crate::ui::{
    Access, Address, Color, Context, Effect, Env, Id, Input, Key, Modifiers, Node, Page, Request,
    Role, Shape, Shortcut, System, earliest,
};

/// No field takes more letters.
const LONGEST_PASTE: usize = 200;
/// No way through the screens is longer.
const DEEPEST_ADDRESS: usize = 12;

/// What the platform tells the arcade.
#[derive(Debug, Deserialize)]
pub enum Event {
    /// With its position in physical pixels.
    Input(Input),
    /// The browser's Back.
    Back,
    /// The page has been given an address: a part for each screen above the home.
    Address(Vec<String>),
    System(System),
    /// Another window may have changed what is saved, or storage has fetched something.
    StorageChanged,
    Paste(String),
    /// A link that the page was opened by.
    Link(String),
    Access(Access),
    /// The whole text of a field, as the page's own element now holds it.
    Answer(Id, String),
    #[serde(skip)]
    Notice(Message),
    #[serde(skip)]
    File {
        name: String,
        bytes: Vec<u8>,
    },
    /// Several files, or a folder.
    #[serde(skip)]
    Files(Box<dyn FileFeed>),
}

pub struct Frame {
    pub shapes: Vec<Shape>,
    pub root: Node,
    /// What a screen reader is to say of what has happened since the last frame.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code))]
    pub announcements: Vec<Message>,
    /// When the next frame is due, on the clock of [`Env::now`].
    pub wake: Option<f64>,
    /// Physical pixels to one of the frame's.
    pub scale: f32,
    pub background: Color,
}

pub struct App {
    pub env: Env,
    pub window: Window,
    games: Games,
    stack: Stack,
    notices: Notices,
    requests: Vec<Request>,
    announcements: Vec<Message>,
    /// Work that waits for storage, and work that waits for a frame to be shown.
    retries: Vec<Attempt>,
    deferred: Vec<Attempt>,
    is_deferred_due: bool,
    inputs: u64,
    /// As of the last frame.
    has_dialog: bool,
}

impl App {
    pub fn new(mut env: Env, window: Window, games: Games) -> Self {
        add_translations(&mut env, &games);
        let stack = Stack::new(Home::new(games.clone()), &mut Context::new(&mut env));
        Self {
            env,
            window,
            games,
            stack,
            notices: Notices::default(),
            requests: Vec::new(),
            announcements: Vec::new(),
            retries: Vec::new(),
            deferred: Vec::new(),
            is_deferred_due: false,
            inputs: 0,
            has_dialog: false,
        }
    }

    /// Overrides the settings and the system for this run.
    pub fn speak(&mut self, tag: &str) {
        match asked_for(tag) {
            Ok(language) => self.env.asked_language = Some(language),
            Err(why) => self.notices.add(why, self.env.now),
        }
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Input(input) => {
                self.inputs += 1;
                self.input(input.scaled(1.0 / self.window.scale()));
            }
            Event::Back if self.has_dialog => {
                self.input(Input::Key(Key::Escape, Modifiers::default()))
            }
            Event::Back => self.restack(vec![StackChange::Pop]),
            Event::Address(parts) => self.follow(&parts),
            Event::System(system) => {
                self.env.system = System { touch: system.touch || self.env.system.touch, ..system }
            }
            Event::StorageChanged => {
                let retries = std::mem::take(&mut self.retries);
                self.follow_storage(retries);
            }
            Event::Access(access) => self.with_top(|page, cx| page.access(access, cx)),
            Event::Answer(field, text) => self.with_top(|page, cx| page.answer(field, &text, cx)),
            Event::Link(link) => self.open("", link.as_bytes(), msg!("open-link-refused")),
            Event::Paste(text) if self.with_top(|page, cx| page.is_typing(cx.env)) => {
                for letter in text.chars().filter(|it| !it.is_control()).take(LONGEST_PASTE) {
                    self.input(Input::Key(Key::Letter(letter), Modifiers::default()));
                }
            }
            Event::Paste(text) => self.open("", text.as_bytes(), msg!("open-paste-refused")),
            Event::Notice(message) => self.notices.add(message, self.env.now),
            Event::File { name, bytes } => {
                let refused = msg!("open-file-refused", name = Message::verbatim(&name));
                if backup::is_large(&bytes) {
                    self.go(backup::open_large(bytes, refused, self.games.clone()));
                } else if MinesGame::collects_at(&self.stack.top().address())
                    && !backup::resembles(&bytes)
                {
                    self.add_replays(Box::new(vec![(name, bytes)].into_iter()));
                } else {
                    self.open(&name, &bytes, refused);
                }
            }
            Event::Files(files) => self.add_replays(files),
        }
    }

    /// Goes on with work that has waited, and shows what is saved now.
    fn follow_storage(&mut self, attempts: Vec<Attempt>) {
        for attempt in attempts {
            self.with_top(|_, cx| cx.until_done(attempt));
        }
        self.env.reload_settings();
        self.with_top(|page, cx| page.refresh(cx));
    }

    pub fn frame(&mut self) -> Frame {
        let was_due = self.is_deferred_due;
        if was_due {
            let deferred = std::mem::take(&mut self.deferred);
            self.follow_storage(deferred);
        }
        let advanced = self.with_top(|page, cx| {
            page.advance(cx);
            cx.wake
        });
        self.notices.collect(&mut self.env);
        let (area, scale) = (self.window.area(), self.window.scale());
        let (mut picture, painted) = self.with_top(|page, cx| (page.paint(cx), cx.wake));
        let (over, noticed) = self.notices.paint(&self.env, area, scale);
        self.has_dialog = picture.root.all().any(|node| node.role == Role::Dialog);
        picture.shapes.extend(over.shapes);
        picture.root.children.extend(over.root.children);
        self.is_deferred_due = !self.deferred.is_empty();
        let has_more_to_do = self.is_deferred_due || was_due;
        let wake = earliest(
            earliest(advanced, painted),
            earliest(noticed, has_more_to_do.then_some(self.env.now)),
        );
        Frame {
            shapes: picture.shapes,
            root: picture.root,
            announcements: std::mem::take(&mut self.announcements),
            wake,
            scale,
            background: self.env.theme().background,
        }
    }

    /// What is on the frame, as JSON, for tools that drive the arcade.
    pub fn describe(&self, frame: &Frame) -> String {
        let mut facts = self.facts(frame, &self.env.catalogue);
        facts["tree"] = frame.root.to_json(&self.env.catalogue);
        facts.to_string()
    }

    pub(super) fn facts(&self, frame: &Frame, catalogue: &Catalogue) -> Value {
        let notices: Vec<String> = self.notices.waiting().map(|it| catalogue.words(it)).collect();
        let mut facts = self.stack.top().facts();
        facts["scale"] = json!(frame.scale);
        facts["now"] = json!(self.env.now);
        facts["inputs"] = json!(self.inputs);
        facts["saved"] = json!(self.env.store.outbox().is_empty());
        facts["moving"] = json!(frame.wake.is_some_and(|wake| wake <= self.env.now));
        facts["notices"] = json!(notices);
        facts
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// The page's address: a part for each screen above the home.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code))]
    pub fn addresses(&self) -> Vec<String> {
        self.stack.addresses()
    }

    /// Goes as far along an address as there are screens for.
    fn follow(&mut self, parts: &[String]) {
        let shown = self.stack.addresses();
        let shared = shown.iter().zip(parts).take_while(|(shown, wanted)| shown == wanted).count();
        if shared < shown.len() {
            self.restack((shared..shown.len()).map(|_| StackChange::Pop).collect());
        }
        for part in parts.iter().take(DEEPEST_ADDRESS).skip(shared) {
            let Some(address) = Address::parse(part) else { break };
            if self.stack.can_reopen(&address) {
                self.restack(vec![StackChange::Reopen]);
            } else if let Some(destination) = addresses::find(address, &self.games, &mut self.env) {
                self.with_top(|_, cx| destination.go(cx));
            } else {
                break;
            }
        }
    }

    /// For a host that is asked to close and cannot save.
    pub fn ask_before_quitting(&mut self) {
        if self.stack.top().address() != Address::Unsaved {
            self.with_top(|_, cx| cx.push(UnsavedPage));
        }
    }

    /// Lets the top screen save, as the program ends.
    pub fn close(&mut self) {
        self.stack.top_mut().leave(&mut self.env);
    }

    pub fn go(&mut self, destination: Destination) {
        self.notices.take_back_refusal();
        self.restack(vec![StackChange::PopAll]);
        self.with_top(|_, cx| destination.go(cx));
        // What it saved may belong on the screen that is left.
        if self.stack.depth() == 0 {
            self.restack(vec![StackChange::PopAll]);
        }
    }

    /// Over Progress, which is opened unless the player has come by way of it.
    fn add_replays(&mut self, files: Box<dyn FileFeed>) {
        let progress = MinesGame::progress().to_string();
        match self.stack.addresses().iter().rev().position(|address| *address == progress) {
            Some(above) => self.with_top(|_, cx| {
                (0..above).for_each(|_| cx.pop());
                cx.push(AddReplays::new(files));
            }),
            None => self.go(MinesGame::adding(files)),
        }
    }

    pub fn refuse(&mut self, why: Message) {
        self.notices.refuse(why, self.env.now);
    }

    /// `refused` says what could not be opened, if it comes to that.
    fn open(&mut self, name: &str, bytes: &[u8], refused: Message) {
        match opening::read(name, bytes, &self.games) {
            Ok(destination) => self.go(destination),
            Err(cause) => self.refuse(Message::sentences([refused, cause.message()])),
        }
    }

    fn input(&mut self, input: Input) {
        self.env.watch(input);
        if self.notices.dismiss(input, self.env.now)
            || self.with_top(|page, cx| page.handle(input, cx))
        {
            return;
        }
        let Input::Key(key, held) = input else { return };
        match Shortcut::of(key, held) {
            Shortcut::Plain(Key::Escape) if self.stack.depth() > 0 => {
                self.restack(vec![StackChange::Pop])
            }
            Shortcut::Plain(Key::F11) => {
                self.requests.push(Request::FullScreen(self.env.system.full_screen != Some(true)));
            }
            Shortcut::Control('v') => self.requests.push(Request::Paste),
            Shortcut::Control('o') => self.requests.push(Request::PickFile),
            _ => {}
        }
    }

    /// Lets the top screen act, and then does what it asked for.
    fn with_top<T>(&mut self, act: impl FnOnce(&mut Page, &mut Context) -> T) -> T {
        follow_choice(&mut self.env, &self.games);
        let area = self.notices.leave_room(self.window.area());
        let page = self.stack.top_mut();
        page.resize(area, self.window.scale());
        let mut cx = Context::new(&mut self.env);
        let outcome = act(page, &mut cx);
        let effects = cx.effects;
        self.apply(effects);
        outcome
    }

    fn restack(&mut self, moves: Vec<StackChange>) {
        let mut cx = Context::new(&mut self.env);
        self.stack.make(moves, &mut cx);
        let effects = cx.effects;
        self.apply(effects);
    }

    fn apply(&mut self, effects: Vec<Effect>) {
        let mut moves = Vec::new();
        let mut effects = VecDeque::from(effects);
        while let Some(effect) = effects.pop_front() {
            match effect {
                Effect::Push(route) => moves.push(StackChange::Push(route)),
                Effect::Pop => moves.push(StackChange::Pop),
                Effect::Go(address) => {
                    let destination = addresses::find(address, &self.games, &mut self.env);
                    let mut cx = Context::new(&mut self.env);
                    match destination {
                        Some(destination) => destination.go(&mut cx),
                        None => cx.notice(msg!("gone-elsewhere")),
                    }
                    effects = cx.effects.into_iter().chain(effects).collect();
                }
                Effect::CopyResult(date) => {
                    let text = History::load(&self.games, &mut self.env).report(date, &self.env);
                    self.requests.push(Request::Copy { text, done: msg!("daily-result-copied") });
                }
                Effect::Notice(message) => self.notices.add(message, self.env.now),
                Effect::Announce(message) => self.announcements.push(message),
                Effect::Retry(attempt) => self.retries.push(attempt),
                Effect::Defer(attempt) => self.deferred.push(attempt),
                Effect::Ask(request) => self.requests.push(request),
            }
        }
        if !moves.is_empty() {
            self.restack(moves);
        }
    }
}

/// The choice may change in the settings, by an import, or in another window.
pub fn follow_choice(env: &mut Env, games: &Games) {
    let wanted = env.chosen_language().unwrap_or(env.system_language);
    if wanted != env.catalogue.language {
        env.catalogue = Catalogue::of(wanted);
        add_translations(env, games);
    }
}

pub fn add_translations(env: &mut Env, games: &Games) {
    let language = env.catalogue.language;
    env.catalogue.translations.extend(games.iter().flat_map(|game| game.translations(language)));
}

/// The language that a run was started in, or why there is none.
pub fn asked_for(tag: &str) -> Result<Language, Message> {
    Language::nearest(tag).ok_or_else(|| {
        let tags = Language::all().into_iter().map(|known| Message::verbatim(known.tag()));
        msg!("language-unknown", tag = Message::verbatim(excerpt(tag)), known = Message::list(tags))
    })
}
