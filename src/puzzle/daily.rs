//! Daily puzzles: a date's entry in the fixed tables, and the player's result for each day.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::Date;

/// A Monday.
pub const FIRST: Date = Date::new(2026, 11, 30);
/// The length of the tables. It is whole weeks, so that a later date wraps round to the same
/// weekday.
pub const DAYS: usize = 266 * 7;

/// A date's place in the tables.
pub fn index(date: Date) -> usize {
    date.days_since(FIRST).rem_euclid(DAYS as i32) as usize
}

/// The numbers for a date. A table has a line for each week, and on it a word for each day.
pub fn entry<const N: usize>(table: &str, date: Date) -> [u32; N] {
    let word = table.split_whitespace().nth(index(date)).expect("a table has every day");
    let mut numbers = word.split(',').map(str::parse);
    [(); N].map(|()| numbers.next().and_then(Result::ok).expect("a day has all its numbers"))
}

/// The word for a date in a table of riddles. Two games take turns, so each table has every other day.
pub fn riddle_entry(table: &str, date: Date) -> &str {
    table.split_whitespace().nth(index(date) / 2).expect("a table has every other day")
}

/// The latest day, up to today, that is this table's and has this word.
pub fn day_of_riddle(
    table: &str,
    word: &str,
    has_riddle: fn(Date) -> bool,
    today: Date,
) -> Option<Date> {
    let place = table.split_whitespace().position(|other| other == word)?;
    open_days(today).find(|&day| has_riddle(day) && index(day) / 2 == place)
}

/// From today back to the first day, or once round the tables.
pub fn open_days(today: Date) -> impl Iterator<Item = Date> {
    let earlier = today.days_since(FIRST).clamp(0, DAYS as i32 - 1);
    (0..=earlier).map(move |days| today.plus(-days))
}

/// The games played on one day's puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempts<W> {
    /// Up to the first win.
    pub count: u32,
    pub win: Option<W>,
}

/// The player's result for each day. `W` is what a game keeps about a win.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dailies<W>(Rc<BTreeMap<Date, Attempts<W>>>);

impl<W> Default for Dailies<W> {
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<W: Clone> Dailies<W> {
    pub fn add(&mut self, date: Date, win: Option<W>) {
        if let Some(attempts) = self.unsolved(date) {
            attempts.count += 1;
            attempts.win = win;
        }
    }

    /// Updates the result without counting another attempt, for a game that continued after it was
    /// counted.
    pub fn amend(&mut self, date: Date, win: Option<W>) {
        if let Some(attempts) = self.unsolved(date) {
            attempts.win = win;
        }
    }

    pub fn of(&self, date: Date) -> Option<&Attempts<W>> {
        self.0.get(&date)
    }

    fn unsolved(&mut self, date: Date) -> Option<&mut Attempts<W>> {
        let attempts =
            Rc::make_mut(&mut self.0).entry(date).or_insert(Attempts { count: 0, win: None });
        attempts.win.is_none().then_some(attempts)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_counts_its_games_up_to_the_first_win() {
        let mut days = Dailies::default();
        days.add(FIRST, None);
        days.add(FIRST, None);
        days.amend(FIRST, Some(7));
        days.add(FIRST, Some(9));
        assert_eq!(days.of(FIRST), Some(&Attempts { count: 2, win: Some(7) }));
        assert_eq!(days.of(FIRST.plus(1)), None);
    }
}
