//! What a game and its screens are given, and what they can ask for.

use serde::Deserialize;

use super::{Rect, Settings, Sound, Theme, Ui};
use crate::puzzle::daily::Dailies;
use crate::puzzle::{Date, Rng};
use crate::store::{Preference, Store};

pub trait Screen {
    /// Lays the screen out, answers the pass's input if it has one, and draws.
    fn show(&mut self, ui: &mut Ui);

    /// It has come to the top, for the first time or again.
    fn enter(&mut self, _env: &mut Env) {}

    /// It is being covered or closed, or the program is ending.
    fn leave(&mut self, _env: &mut Env) {}

    /// The browser's Back comes here first. True if it has had its effect.
    fn close_dialog(&mut self) -> bool {
        false
    }
}

/// A game, as the launcher sees it.
pub trait Game {
    fn title(&self) -> &'static str;
    fn card(&self, env: &mut Env) -> Card;
    fn draw_preview(&self, ui: &mut Ui, area: Rect);
    /// The screens that its card opens, from the bottom up.
    fn open(&self, env: &mut Env) -> Vec<Box<dyn Screen>>;
    fn records(&self) -> Box<dyn Screen>;

    /// How each daily puzzle that has been tried went.
    fn dailies(&self, env: &mut Env) -> Dailies<String>;

    fn daily_card(&self, env: &mut Env, date: Date) -> Card;

    fn open_daily(&self, env: &mut Env, date: Date) -> Box<dyn Screen>;
}

#[derive(Default)]
pub struct Card {
    pub status: String,
    pub in_progress: bool,
}

pub enum Effect {
    Push(Box<dyn Screen>),
    Pop,
    Replace(Box<dyn Screen>),
    Settings,
    /// Copies how a day's puzzles went.
    CopyResult(Date),
    Notice(String),
    Ask(Request),
}

/// What only the platform can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Quit,
    Play(Sound),
    FullScreen(bool),
    Copy(String),
    Paste,
    /// Asks for a field's text in the system's own way, where there may be no keyboard.
    Prompt {
        label: String,
        text: String,
    },
    SaveFile {
        name: String,
        bytes: Vec<u8>,
    },
    /// Lets the player choose a file to open.
    PickFile,
}

/// What the device and its browser say about themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub struct System {
    #[serde(default)]
    pub desktop: bool,
    pub dark: bool,
    pub reduced_motion: bool,
    pub touch: bool,
    /// `None` where the screen cannot be filled.
    pub full_screen: Option<bool>,
}

/// Time, chance and storage, handed in so that screens need no window.
pub struct Env {
    pub store: Store,
    pub settings: Settings,
    pub system: System,
    /// For fresh seeds and ids.
    pub rng: Rng,
    /// Milliseconds on a clock that never jumps.
    pub now: f64,
    /// Seconds since 1970.
    pub date: u64,
    /// Seconds that local time is ahead of UTC.
    pub utc_offset: i32,
    /// The address of the page, which a share code can follow; none on the desktop.
    pub site: Option<String>,
    /// Real milliseconds, which only decide how much of a job fits into a frame.
    pub stopwatch: fn() -> f64,
}

impl Env {
    pub fn new(mut store: Store, system: System, seed: u64) -> Self {
        let settings = Preference::load(&mut store, Settings::KEY).value;
        Self {
            store,
            settings,
            system,
            rng: Rng::from_number(seed),
            now: 0.0,
            date: 0,
            utc_offset: 0,
            site: None,
            stopwatch: || 0.0,
        }
    }

    pub fn day_of(&self, seconds: u64) -> Date {
        Date::at((seconds as i64).saturating_add(self.utc_offset.into()))
    }

    pub fn today(&self) -> Date {
        self.day_of(self.date)
    }

    pub fn reload_settings(&mut self) {
        self.settings = Preference::load(&mut self.store, Settings::KEY).value;
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings = Preference::change(&mut self.store, Settings::KEY, self.date, change);
    }

    pub fn theme(&self) -> &'static Theme {
        if self.settings.dark.or(self.system.dark) { &Theme::DARK } else { &Theme::LIGHT }
    }

    pub fn reduced_motion(&self) -> bool {
        self.settings.reduced_motion.or(self.system.reduced_motion)
    }
}
