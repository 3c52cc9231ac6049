//! Which line of the daily tables a date stands for. This is frozen, like the tables.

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
