//! Time, chance, storage and words, handed in so that screens need no window.

use serde::Deserialize;
use std::collections::HashMap;

use super::input::Camera;
use super::stray_press::StrayPressGuard;
use super::{Input, Point, Pointer, Settings, Theme};
use crate::puzzle::{Date, Rng, Scene, Size};
use crate::sound::Music;
use crate::store::{Preference, Store};
use crate::text::{Catalogue, Language};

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
    /// There is progress to lose, and the browser would not promise to keep it.
    pub storage_at_risk: bool,
}

/// How the player is steering, which lasts from screen to screen.
#[derive(Default)]
pub struct InputMode {
    /// Where the mouse is, while it is in the window.
    pub(super) hover: Option<Point>,
    /// The focus is drawn only for those who steer by keyboard.
    pub(super) keyboard: bool,
    pub(super) intent: StrayPressGuard,
    /// When a button or a key last went down.
    pressed_at: Option<f64>,
    /// The player's zoom and pan, for each size of board.
    pub(super) cameras: HashMap<Size, Camera>,
}

/// What instructions should speak of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Device {
    Mouse,
    Touch,
    Keyboard,
}

pub struct Env {
    pub store: Store,
    /// As the store last said, which is asked only now and then.
    pub is_storage_low: bool,
    pub settings: Settings,
    /// The world that was last on screen, in which everything sounds.
    pub scene: Scene,
    pub system: System,
    pub system_language: Language,
    /// What this run was started in, until the player chooses.
    pub asked_language: Option<Language>,
    pub catalogue: Catalogue,
    pub input_mode: InputMode,
    /// For fresh seeds and ids.
    pub rng: Rng,
    /// Milliseconds on a clock that never jumps.
    pub now: f64,
    /// Seconds since 1970.
    pub date: u64,
    /// Seconds that local time is ahead of UTC.
    pub utc_offset: i32,
    /// The address of the site, which a share code can follow, if it is known.
    pub site: Option<String>,
    /// Real milliseconds, which only decide how much of a job fits into a frame.
    pub stopwatch: fn() -> f64,
}

impl Env {
    pub fn new(mut store: Store, system: System, seed: u64) -> Self {
        let settings: Settings = Preference::load(&mut store, Settings::KEY).value;
        Self {
            store,
            is_storage_low: false,
            settings,
            scene: settings.scene,
            system,
            system_language: Language::ENGLISH,
            asked_language: None,
            catalogue: Catalogue::english(),
            input_mode: InputMode::default(),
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

    /// None while the system's is followed.
    pub fn chosen_language(&self) -> Option<Language> {
        self.asked_language.or(self.settings.language)
    }

    pub fn theme(&self) -> &'static Theme {
        if self.settings.dark.or(self.system.dark) { &Theme::DARK } else { &Theme::LIGHT }
    }

    pub fn reduced_motion(&self) -> bool {
        self.settings.reduced_motion.or(self.system.reduced_motion)
    }

    pub fn music(&self) -> Option<Music> {
        let volume = self.settings.music;
        (volume > 0).then_some(Music { scene: self.scene, volume })
    }

    pub fn device(&self) -> Device {
        match (self.input_mode.keyboard, self.system.touch) {
            (true, _) => Device::Keyboard,
            (false, true) => Device::Touch,
            (false, false) => Device::Mouse,
        }
    }

    /// Where the mouse is, if it is over the window.
    pub fn hover(&self) -> Option<Point> {
        self.input_mode.hover
    }

    /// Whether the player has pressed anything since then, and so is done with watching.
    pub fn is_hurried(&self, since: f64) -> bool {
        self.input_mode.pressed_at.is_some_and(|at| at > since)
    }

    /// Learns from an input what the player is steering with.
    pub fn watch(&mut self, input: Input) {
        if matches!(input, Input::Down(..) | Input::Key(..)) {
            self.input_mode.pressed_at = Some(self.now);
        }
        match input {
            Input::Move(Pointer::Mouse(_), at) => self.input_mode.hover = Some(at),
            Input::Down(pointer, at, _) => {
                self.system.touch |= pointer.is_finger();
                self.input_mode.hover = (!pointer.is_finger()).then_some(at);
                self.input_mode.keyboard = false;
            }
            Input::Cancel | Input::FocusLost => self.input_mode.hover = None,
            _ => {}
        }
    }
}
