//! Days and months as messages.

use crate::puzzle::Date;
use crate::text::{Message, msg};

/// `Friday 25 December`
pub fn day(date: Date) -> Message {
    let (_, month, day) = date.parts();
    let weekday = msg!("date-weekday", number = date.weekday() + 1);
    msg!("date-day", weekday, day, month = msg!("date-month", number = month))
}

/// `December 2026`
pub fn month(date: Date) -> Message {
    let (year, month, _) = date.parts();
    msg!(
        "date-month-of-year",
        month = msg!("date-month", number = month),
        year = Message::verbatim(year)
    )
}

/// `25 Dec 2026`
pub fn short(date: Date) -> Message {
    let (year, month, day) = date.parts();
    msg!(
        "date-short",
        day,
        month = msg!("date-month-short", number = month),
        year = Message::verbatim(year)
    )
}

/// `today`, `3 days ago`, or else the date.
pub fn ago(date: Date, today: Date) -> Message {
    match today.days_since(date) {
        count @ 0..=13 => msg!("date-ago", count),
        _ => short(date),
    }
}
