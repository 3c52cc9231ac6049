//! Days of the Gregorian calendar.

use std::fmt;

/// A day, counted from 1 January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(i32);

impl Date {
    pub const fn from_days(days: i32) -> Self {
        Self(days)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_fall_on_their_dates() {
        let days =
            [(-1, "1969-12-31"), (0, "1970-01-01"), (11_016, "2000-02-29"), (47_541, "2100-03-01")];
        for (number, text) in days {
            assert_eq!(Date::from_days(number).to_string(), text);
        }
    }
}
