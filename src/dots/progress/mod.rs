//! What Dots keeps: a row for each finished game, and the stars and best results derived from them.

pub mod lasting_help;
mod mode;
pub mod my_levels;
mod preferences;

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

use super::{Action, Dots, Loss, Status};
use crate::pack::Standing;
use crate::puzzle::daily::Dailies;
use crate::puzzle::{Rules, Session};
use crate::store::{Saved, Summary};
use crate::text::{Message, ToMessage, msg};

pub use mode::Mode;
pub use preferences::Preferences;

/// Before the id in a riddle's row, whatever pack or file it came from.
const RIDDLE: &str = "riddle:";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Row {
    pub id: String,
    pub when: u64,
    /// The level's lasting id; empty for a level that is just a file.
    pub level: String,
    /// 0 for a loss.
    pub stars: u8,
    pub score: u32,
    pub spare: u32,
    pub best_chain: u32,
    pub is_riddle: bool,
}

/// A row as a short JSON array, so that a million take little room.
#[derive(Serialize, Deserialize)]
struct Stored(String, u64, String, u8, u32, u32, u32);

impl From<Row> for Stored {
    fn from(row: Row) -> Self {
        let level = if row.is_riddle { format!("{RIDDLE}{}", row.level) } else { row.level };
        Self(row.id, row.when, level, row.stars, row.score, row.spare, row.best_chain)
    }
}

impl From<Stored> for Row {
    fn from(Stored(id, when, level, stars, score, spare, best_chain): Stored) -> Self {
        let is_riddle = level.starts_with(RIDDLE);
        let level = level.strip_prefix(RIDDLE).unwrap_or(&level).into();
        Self { id, when, level, stars: stars.min(3), score, spare, best_chain, is_riddle }
    }
}

impl Row {
    fn merit(&self) -> (u8, u32, u32) {
        (self.stars, if self.stars > 0 { self.spare } else { 0 }, self.score)
    }
}

/// A day's win, in figures that give nothing away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyWin {
    pub stars: u8,
    pub score: u32,
}

impl ToMessage for DailyWin {
    fn to_message(&self) -> Message {
        let stars = msg!("count-stars", count = self.stars);
        Message::list([stars, msg!("dots-win-points", count = self.score)])
    }
}

/// The stars of a day's riddle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RiddleWin(u8);

impl ToMessage for RiddleWin {
    fn to_message(&self) -> Message {
        msg!("count-stars", count = self.0)
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Records {
    /// Without free play and riddles, which cannot be lost.
    pub played: u32,
    pub won: u32,
    /// For each level's id, its number of attempts and its best one.
    levels: BTreeMap<String, (usize, Row)>,
    pub dailies: Dailies<DailyWin>,
    pub daily_riddles: Dailies<RiddleWin>,
    /// For each riddle's id, its wins with three stars.
    perfect: BTreeMap<String, u32>,
}

impl Records {
    pub fn is_empty(&self) -> bool {
        self.played == 0 && self.levels.is_empty()
    }

    pub fn best_of(&self, level: &str) -> Option<&Row> {
        self.levels.get(level).map(|(_, best)| best)
    }

    /// How often a riddle has been solved at par, with no hint.
    pub fn at_par(&self, riddle: &str) -> u32 {
        self.perfect.get(riddle).copied().unwrap_or(0)
    }
}

impl Standing for Records {
    fn attempts(&self, level: &str) -> usize {
        self.levels.get(level).map_or(0, |&(attempts, _)| attempts)
    }

    fn stars(&self, level: &str) -> u8 {
        self.best_of(level).map_or(0, |best| best.stars)
    }
}

impl Summary<Row> for Records {
    fn add(&mut self, row: &Row) {
        let mode = Mode::from_id(&row.level);
        if let Mode::DailyRiddle(date) = mode {
            return self.daily_riddles.add(date, (row.stars > 0).then_some(RiddleWin(row.stars)));
        }
        if row.is_riddle {
            *self.perfect.entry(row.level.clone()).or_default() += u32::from(row.stars == 3);
        } else {
            self.played += u32::from(!matches!(mode, Mode::Free(_)));
            self.won += u32::from(row.stars > 0);
        }
        if let Mode::Daily(date) = mode {
            let win = (row.stars > 0).then_some(DailyWin { stars: row.stars, score: row.score });
            return self.dailies.add(date, win);
        }
        let (attempts, best) =
            self.levels.entry(row.level.clone()).or_insert_with(|| (0, row.clone()));
        *attempts += 1;
        if row.merit() > best.merit() {
            *best = row.clone();
        }
    }

    fn played_and_won(&self) -> (u32, u32) {
        (self.played, self.won)
    }

    fn best(&self) -> Vec<&str> {
        let wins = self.levels.values().filter(|(_, best)| match Mode::from_id(&best.level) {
            Mode::File => false,
            Mode::Free(_) => true,
            _ => best.stars > 0,
        });
        wins.map(|(_, best)| best.id.as_str()).collect()
    }
}

impl Saved for Dots {
    type Row = Row;
    type Summary = Records;
    type Preferences = Preferences;

    const GIVE_UP: Action = Action::GiveUp;

    fn is_in_progress(&self) -> bool {
        !self.is_over() && (self.moves_made() > 0 || self.is_hinted())
    }

    fn row(session: &Session<Self>, id: String, when: u64) -> Option<Row> {
        let game = session.state();
        let is_riddle = game.level().is_riddle();
        let was_played = game.moves_made() > 0 || game.status() != Status::Lost(Loss::GaveUp);
        let counts = if is_riddle { game.stars() > 0 } else { was_played };
        counts.then(|| Row {
            id,
            when,
            level: session.setup().id.clone().unwrap_or_default(),
            stars: game.stars(),
            score: game.score(),
            spare: game.spare(),
            best_chain: game.best_chain() as u32,
            is_riddle,
        })
    }

    fn keep_marks(own: &mut Preferences, other: &Preferences) {
        own.watched.extend(other.watched.iter().cloned());
        let missing: Vec<String> =
            other.spoiled.iter().filter(|it| !own.spoiled.contains(it)).cloned().collect();
        own.spoiled.extend(missing);
    }

    fn is_win(row: &Row) -> bool {
        row.stars > 0
    }

    fn stamp(row: &Row) -> (u64, &str) {
        (row.when, &row.id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dots::pack::Pack;

    #[test]
    fn stars_follow_a_levels_id_and_the_next_two_levels_are_open_too() {
        let pack = Pack::built_in().unwrap();
        let mut records = Records::default();
        assert_eq!((pack.unlocked(&records), pack.next_up(&records)), (3, 0));
        for stars in [2, 0, 1] {
            records.add(&Stored("x".into(), 0, pack.levels[1].id.clone(), stars, 0, 0, 3).into());
        }
        assert_eq!(
            (pack.unlocked(&records), pack.next_up(&records), pack.total_stars(&records)),
            (5, 2, 2)
        );
        let mut reordered = pack.clone();
        reordered.levels.swap(0, 1);
        assert_eq!(records.stars(&reordered.levels[0].id), 2);
    }

    #[test]
    fn a_player_from_before_the_new_worlds_is_led_to_them_and_keeps_every_star() {
        let pack = Pack::built_in().unwrap();
        let mut records = Records::default();
        let first_world = pack.levels[..10].iter().map(|level| level.id.as_str());
        let ids = first_world.chain(["two-shores", "sweetheart", "hourglass", "cutting-corners"]);
        for (won, id) in (1..).zip(ids) {
            records.add(&Stored("x".into(), 0, id.into(), 2, 0, 0, 3).into());
            assert_eq!(pack.next_up(&records), won.min(10), "{id}");
        }
        assert_eq!(pack.total_stars(&records), 28);
    }
}
