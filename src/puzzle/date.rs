//! Days of the Gregorian calendar.

use std::fmt;
use std::str::FromStr;

use super::text::{excerpt, serde_as_text};

pub const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// A day, counted from 1 January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(i32);

impl Date {
    /// The day of a moment, given in seconds since 1970.
    pub fn at(seconds: i64) -> Self {
        Self(seconds.div_euclid(86_400).clamp(-700_000, 2_900_000) as i32)
    }

    pub const fn plus(self, days: i32) -> Self {
        Self(self.0 + days)
    }

    pub fn days_since(self, earlier: Self) -> i32 {
        self.0 - earlier.0
    }

    /// 0 for Monday.
    pub fn weekday(self) -> usize {
        (self.0 + 3).rem_euclid(7) as usize
    }

    pub fn month_name(self) -> &'static str {
        MONTHS[self.parts().1 as usize - 1]
    }

    /// `Friday 25 December`
    pub fn in_words(self) -> String {
        format!("{} {} {}", WEEKDAYS[self.weekday()], self.parts().2, self.month_name())
    }

    /// Months count from 1, and may run past 12 or below 1 into other years.
    pub const fn first_of(year: i32, month: i32) -> Self {
        // Counting from March puts the leap day at a year's end.
        let months = year * 12 + month - 3;
        let (year, month) = (months.div_euclid(12), months.rem_euclid(12));
        let leap_days = year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400);
        Self(year * 365 + leap_days + (153 * month + 2) / 5 - 719_468)
    }

    /// Year, month and day.
    pub fn parts(self) -> (i32, i32, i32) {
        let mut months = (f64::from(self.0) / 30.436_875) as i32 + 2;
        while Self::first_of(1970, months + 1) > self {
            months -= 1;
        }
        let day = self.0 - Self::first_of(1970, months + 1).0 + 1;
        (1970 + months.div_euclid(12), months.rem_euclid(12) + 1, day)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(f, "{year:04}-{month:02}-{day:02}")
    }
}

impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let numbers: Result<Vec<u16>, _> = text.trim().split('-').map(str::parse::<u16>).collect();
        let Ok(&[year @ 1000..=9999, month, day]) = numbers.as_deref() else {
            return Err(format!("{} is not a date: write YYYY-MM-DD", excerpt(text)));
        };
        let parts = (year.into(), month.into(), day.into());
        let date = Self::first_of(parts.0, parts.1).plus(parts.2 - 1);
        if date.parts() == parts {
            Ok(date)
        } else {
            Err(format!("there is no such day as {}", excerpt(text)))
        }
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
            assert_eq!((Date(number).to_string(), text.parse()), (text.into(), Ok(Date(number))));
        }
        assert_eq!(Date::at(1_798_156_800).in_words(), "Friday 25 December");
        for bad in
            ["2027-02-29", "2027-13-01", "2027-00-10", "2027-01-00", "2027-1", "27-01-01", "today"]
        {
            assert!(bad.parse::<Date>().is_err(), "{bad}");
        }
    }
}
