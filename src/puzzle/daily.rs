//! Daily puzzles: which entry of the frozen tables a date stands for, and how each day went.

use super::Date;

/// A Monday.
pub const FIRST: Date = Date::first_of(2026, 11).plus(29);
/// Whole weeks, so that a date which wraps keeps its weekday.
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

/// The games played on one day's puzzle.
#[derive(Clone, Default)]
pub struct Attempts {
    /// Up to the first win.
    pub count: u32,
    /// That win, in words that give nothing away.
    pub win: Option<String>,
}

#[derive(Clone, Default)]
pub struct Dailies(Vec<(Date, Attempts)>);

impl Dailies {
    /// `is_new` is false for a game that was counted already, and went on after that.
    pub fn add(&mut self, date: Date, is_new: bool, win: Option<String>) {
        let place = self.place(date).unwrap_or_else(|place| {
            self.0.insert(place, (date, Attempts::default()));
            place
        });
        let attempts = &mut self.0[place].1;
        if attempts.win.is_none() {
            *attempts = Attempts { count: attempts.count + u32::from(is_new), win };
        }
    }

    pub fn of(&self, date: Date) -> Option<&Attempts> {
        self.place(date).ok().map(|place| &self.0[place].1)
    }

    fn place(&self, date: Date) -> Result<usize, usize> {
        self.0.binary_search_by_key(&date, |&(own, _)| own)
    }
}
