//! What Minesweeper keeps: a row for each finished game, and the records derived from them.

mod history;
pub mod library;
mod mode;
pub mod riddles;
mod row;
mod study;
#[cfg(test)]
mod study_tests;
pub mod trend;

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

use super::lessons::Notebook;
use super::{Action, Kind, Minesweeper, Spec, Status};
use crate::puzzle::daily::Dailies;
use crate::puzzle::{Millis, Session};
use crate::store::{Saved, Store, Summary};

pub use history::{History, Series};
pub use library::GameRef;
pub use mode::{Mode, Preferences};
pub use row::Row;
pub use study::{Studies, Study, Weakness};

const BEST_TIMES: usize = 5;

/// The records of one size and kind of board. Games with help only end a streak.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
    pub helped: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// The fastest first.
    pub best: Vec<Row>,
    pub best_without_flags: Option<Row>,
}

impl Tally {
    pub fn add(&mut self, row: &Row) {
        self.games += u32::from(row.is_clean());
        self.helped += u32::from(!row.is_clean());
        if !(row.won && row.is_clean()) {
            self.streak = 0;
            return;
        }
        self.wins += 1;
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
        let place = self.best.partition_point(|best| best.time <= row.time);
        if place < BEST_TIMES {
            self.best.insert(place, row.clone());
            self.best.truncate(BEST_TIMES);
        }
        if row.no_flags && self.best_without_flags.as_ref().is_none_or(|best| row.time < best.time)
        {
            self.best_without_flags = Some(row.clone());
        }
    }
}

/// A day's win, in figures that give nothing away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyWin {
    pub time: Millis,
    pub helped: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Records {
    pub played: u32,
    pub won: u32,
    tallies: BTreeMap<Spec, BTreeMap<Kind, Tally>>,
    pub dailies: Dailies<DailyWin>,
}

impl Records {
    pub fn tally(&self, spec: Spec, kind: Kind) -> Option<&Tally> {
        self.tallies.get(&spec)?.get(&kind)
    }
}

impl Summary<Row> for Records {
    fn add(&mut self, row: &Row) {
        self.played += u32::from(!row.taken_back);
        self.won += u32::from(row.won && !row.taken_back);
        let Some(date) = row.kind.day() else {
            return self.tallies.entry(row.spec).or_default().entry(row.kind).or_default().add(row);
        };
        let win =
            row.won.then_some(DailyWin { time: row.time, helped: row.helped || row.taken_back });
        if row.taken_back {
            self.dailies.amend(date, win);
        } else {
            self.dailies.add(date, win);
        }
    }

    fn played_and_won(&self) -> (u32, u32) {
        (self.played, self.won)
    }

    fn best(&self) -> Vec<&str> {
        let tallies = self.tallies.values().flat_map(BTreeMap::values);
        let rows = tallies.flat_map(|tally| tally.best.iter().chain(&tally.best_without_flags));
        rows.map(|row| row.id.as_str()).collect()
    }
}

impl Saved for Minesweeper {
    type Row = Row;
    type Summary = Records;
    type Preferences = Preferences;

    const GIVE_UP: Action = Action::GiveUp;

    fn is_in_progress(&self) -> bool {
        self.status() == Status::Playing && (self.conduct().clicks > 0 || self.conduct().helped)
    }

    fn is_counted(&self) -> bool {
        self.conduct().taken_back
    }

    fn row(session: &Session<Self>, id: String, when: u64) -> Option<Row> {
        let counts = |row: &Row| !row.taken_back || row.won && row.kind.day().is_some();
        Row::of(session, id, when).filter(|row| (row.clicks > 0 || row.helped) && counts(row))
    }

    fn is_win(row: &Row) -> bool {
        row.won
    }

    fn stamp(row: &Row) -> (u64, &str) {
        (row.when, &row.id)
    }
}

const KEY: &str = "mines/lessons";

impl Notebook {
    pub fn load(store: &mut Store) -> Self {
        store.get(KEY).unwrap_or_default()
    }

    /// Changes what is stored, not what was read earlier, so two windows' changes add up.
    pub fn change(store: &mut Store, change: impl FnOnce(&mut Self)) {
        let stored = Self::load(store);
        let mut changed = stored.clone();
        change(&mut changed);
        if changed != stored {
            store.put(KEY, &changed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::row::Stored;
    use super::*;
    use crate::mines::Preset;

    fn row(marks: &str, time: Millis) -> Row {
        Stored(
            time.to_string(),
            0,
            Preset::Beginner.spec(),
            Kind::Opening,
            marks.into(),
            time,
            9,
            12,
            10,
            None,
            None,
        )
        .into()
    }

    #[test]
    fn only_clean_wins_set_records_and_anything_else_ends_a_streak() {
        let mut records = Records::default();
        for (marks, time) in
            [("w", 9000), ("wn", 9500), ("wp", 8000), ("", 10), ("w", 9900), ("wh", 20)]
        {
            records.add(&row(marks, time));
        }
        let tally = records.tally(Preset::Beginner.spec(), Kind::Opening).unwrap();
        assert_eq!((records.played, records.won, tally.games, tally.wins), (6, 5, 5, 4));
        assert_eq!((tally.streak, tally.best_streak), (0, 3));
        assert_eq!(records.best(), ["8000", "9000", "9500", "9900", "9500"]);
        assert!(tally.best[0].paused);
    }

    #[test]
    fn games_in_progress_have_the_keys_that_players_have_stored() {
        let slot = |spec, kind| Mode::Fresh(spec, kind).slot().family;
        assert_eq!(
            Preset::ALL.map(|preset| slot(preset.spec(), Kind::Normal)),
            ["beginner-normal", "intermediate-normal", "expert-normal"]
        );
        assert_eq!(
            [Kind::Easy, Kind::Hard, Kind::Opening, Kind::Safe]
                .map(|kind| slot(Spec::FIRST_CUSTOM, kind)),
            ["custom-easy", "custom-hard", "custom-opening", "custom-safe"]
        );
        assert_eq!(Mode::Loaded("2x2:u8".parse().unwrap()).slot().family, "loaded");
    }

    #[test]
    fn a_win_with_no_guess_has_a_mark_that_older_rows_lack() {
        assert!(!row("wno", 900).guess_free && row("wg", 900).guess_free);
        assert_eq!(Stored::from(row("wg", 900)).4, "wg");
    }

    #[test]
    fn speed_and_efficiency_count_the_solved_3bv() {
        assert_eq!(
            (row("", 4500).bbbv_per_second(), row("", 4500).efficiency()),
            (Some(2.0), Some(90.0))
        );
        assert_eq!(row("", 0).bbbv_per_second(), None);
    }
}
