//! Days of the Gregorian calendar.

use std::fmt;
use std::str::FromStr;

use jiff::{SignedDuration, civil};
use thiserror::Error;

use super::text::{Excerpt, excerpt, serde_as_text};

const SECONDS_A_DAY: i64 = 86_400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(civil::Date);

impl Date {
    const EPOCH: Self = Self::new(1970, 1, 1);

    /// For constants: there must be such a day.
    pub const fn new(year: i16, month: i8, day: i8) -> Self {
        Self(civil::date(year, month, day))
    }

    /// The day of a moment, given in seconds since 1970. A wild clock stays in the years 53 to 9909.
    pub fn at(seconds: i64) -> Self {
        Self::EPOCH.plus(seconds.div_euclid(SECONDS_A_DAY).clamp(-700_000, 2_900_000) as i32)
    }

    pub fn first_of_month(self) -> Self {
        Self(self.0.first_of_month())
    }

    pub fn last_of_month(self) -> Self {
        Self(self.0.last_of_month())
    }

    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(SignedDuration::from_secs(i64::from(days) * SECONDS_A_DAY)))
    }

    pub fn days_since(self, earlier: Self) -> i32 {
        (self.0.duration_since(earlier.0).as_secs() / SECONDS_A_DAY) as i32
    }

    /// 0 for Monday.
    pub fn weekday(self) -> usize {
        self.0.weekday().to_monday_zero_offset() as usize
    }

    /// Year, month and day.
    pub fn parts(self) -> (i32, i32, i32) {
        (self.0.year().into(), self.0.month().into(), self.0.day().into())
    }
}

impl Default for Date {
    fn default() -> Self {
        Self::EPOCH
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(f, "{year:04}-{month:02}-{day:02}")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum NotADate {
    #[error("{0} is not a date: write YYYY-MM-DD")]
    Malformed(Excerpt),
    #[error("there is no such day as {0}")]
    NoSuchDay(Excerpt),
}

impl FromStr for Date {
    type Err = NotADate;

    /// A month or a day may lack its leading zero.
    fn from_str(text: &str) -> Result<Self, NotADate> {
        let numbers: Result<Vec<i16>, _> = text.trim().split('-').map(str::parse).collect();
        let Ok(&[year @ 1000..=9999, month, day]) = numbers.as_deref() else {
            return Err(NotADate::Malformed(excerpt(text)));
        };
        let date = || civil::Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok();
        date().map(Self).ok_or_else(|| NotADate::NoSuchDay(excerpt(text)))
    }
}

serde_as_text!(Date);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_fall_on_their_dates() {
        let days =
            [(-1, "1969-12-31"), (0, "1970-01-01"), (11_016, "2000-02-29"), (47_541, "2100-03-01")];
        for (number, text) in days {
            let date = Date::at(i64::from(number) * SECONDS_A_DAY);
            assert_eq!((date.to_string(), text.parse()), (text.into(), Ok(date)));
            assert_eq!(date.days_since(Date::EPOCH), number);
        }
        let friday = Date::at(1_798_156_800);
        assert_eq!((friday.weekday(), friday.parts()), (4, (2026, 12, 25)));
        assert_eq!(
            [friday.first_of_month(), friday.last_of_month()].map(Date::parts),
            [(2026, 12, 1), (2026, 12, 31)]
        );
        for bad in
            ["2027-02-29", "2027-13-01", "2027-00-10", "2027-01-00", "2027-1", "27-01-01", "today"]
        {
            assert!(bad.parse::<Date>().is_err(), "{bad}");
        }
    }
}
