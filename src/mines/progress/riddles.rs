//! What is kept of riddles: a row for each one that is solved, and the stars that follow from them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::mines::riddles::{Action, Kind, Mode, RiddleGame, Setup, Strength, pack};
use crate::pack::Standing;
use crate::play::SaveSlot;
use crate::puzzle::daily::Dailies;
use crate::puzzle::{Rules, Session, digest, json, short_name};
use crate::store::{Saved, Summary};
use crate::text::{Message, ToMessage, msg};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub id: String,
    pub when: u64,
    pub mode: Mode,
    pub slips: u32,
    pub hints: u32,
}

impl Row {
    pub fn stars(&self) -> u8 {
        RiddleGame::stars_for(self.slips.saturating_add(self.hints))
    }
}

/// A day's win, in a figure that gives nothing away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyWin {
    pub stars: u8,
}

impl ToMessage for DailyWin {
    fn to_message(&self) -> Message {
        msg!("count-stars", count = self.stars)
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Records {
    /// Wins of every mode. A riddle cannot be lost.
    pub won: u32,
    pub endless: u32,
    /// For each built-in riddle's id, its best win.
    best: BTreeMap<String, Row>,
    pub dailies: Dailies<DailyWin>,
}

impl Records {
    pub fn best_of(&self, id: &str) -> Option<&Row> {
        self.best.get(id)
    }

    /// Whether a built-in riddle with this kind of clue has been solved.
    pub fn has_met(&self, kind: Kind) -> bool {
        pack().levels.iter().any(|it| self.best.contains_key(&it.id) && kind.is_in(&it.level))
    }
}

impl Standing for Records {
    fn stars(&self, id: &str) -> u8 {
        self.best_of(id).map_or(0, Row::stars)
    }

    fn attempts(&self, id: &str) -> usize {
        self.best_of(id).is_some().into()
    }
}

impl Summary<Row> for Records {
    fn add(&mut self, row: &Row) {
        self.won += 1;
        match &row.mode {
            Mode::Pack(id) if row.stars() > self.stars(id) => {
                self.best.insert(id.clone(), row.clone());
            }
            Mode::Daily(day) => self.dailies.add(*day, Some(DailyWin { stars: row.stars() })),
            Mode::Endless => self.endless += 1,
            Mode::Pack(_) | Mode::Loaded => {}
        }
    }

    fn played_and_won(&self) -> (u32, u32) {
        (self.won, self.won)
    }

    fn best(&self) -> Vec<&str> {
        self.best.values().map(|row| row.id.as_str()).collect()
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// Of the riddle that was last opened.
    pub slot: Option<String>,
    /// What endless riddles are made of.
    pub strength: Strength,
    pub kinds: Vec<Kind>,
}

impl Saved for RiddleGame {
    type Row = Row;
    type Summary = Records;
    type Preferences = Preferences;

    const GIVE_UP: Action = Action::GiveUp;

    fn is_in_progress(&self) -> bool {
        !self.is_over() && self.is_begun()
    }

    fn row(session: &Session<Self>, id: String, when: u64) -> Option<Row> {
        let (game, mode) = (session.state(), session.setup().mode.clone());
        game.is_won().then(|| Row { id, when, mode, slips: game.slips(), hints: game.hints() })
    }

    fn is_win(_: &Row) -> bool {
        true
    }

    fn stamp(row: &Row) -> (u64, &str) {
        (row.when, &row.id)
    }
}

/// Where a riddle in progress is saved.
pub fn slot_of(setup: &Setup) -> SaveSlot {
    let mode = setup.mode.to_string();
    match setup.mode {
        Mode::Loaded => SaveSlot::among(mode, &json::compact(&setup.riddle)),
        Mode::Endless => SaveSlot::named(mode),
        Mode::Pack(_) | Mode::Daily(_) => SaveSlot::named(short_name(digest(mode.as_bytes()), 12)),
    }
}
