//! The player's settings.

use serde::{Deserialize, Serialize};

use crate::puzzle::Scene;
use crate::text::Language;

/// A setting that follows the system until the player decides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Override {
    #[default]
    System,
    Off,
    On,
}

impl Override {
    pub fn or(self, system: bool) -> bool {
        self == Self::On || self == Self::System && system
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// None to follow the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    pub dark: Override,
    pub reduced_motion: Override,
    /// What stands behind the home and Minesweeper.
    pub scene: Scene,
    /// A shape on each dot, for colour-blind players.
    pub symbols: bool,
    /// Whether the buttons for hints and odds are shown.
    pub hints: bool,
    pub question_marks: bool,
    pub click_to_chord: bool,
    /// Whether a finished number fades in the classic game, as it always does in a riddle.
    pub fade_numbers: bool,
    /// Minesweeper as ranked players know it: a plain skin, no scenery or motion, and tenths.
    pub speed_layout: bool,
    /// In logical pixels; none to fit the board to the window.
    pub cell_size: Option<u8>,
    pub long_press_ms: u16,
    /// In percent.
    pub volume: u8,
    /// The volume of the music, in percent.
    pub music: u8,
    pub vibration: bool,
}

impl Settings {
    pub const KEY: &str = "arcade/settings";
    const SPEED_CELL: u8 = 24;

    /// The speed layout brings a fixed size of cell and takes it away again, unless the player has
    /// chosen another.
    pub fn set_speed_layout(&mut self, on: bool) {
        self.speed_layout = on;
        self.cell_size = match on {
            true => self.cell_size.or(Some(Self::SPEED_CELL)),
            false => self.cell_size.filter(|&side| side != Self::SPEED_CELL),
        };
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            dark: Override::System,
            reduced_motion: Override::System,
            scene: Scene::Hills,
            symbols: false,
            hints: true,
            question_marks: false,
            click_to_chord: true,
            fade_numbers: false,
            speed_layout: false,
            cell_size: None,
            long_press_ms: 350,
            volume: 70,
            music: 0,
            vibration: true,
        }
    }
}
