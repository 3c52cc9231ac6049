//! What levels and their limits are called.

use crate::dots::{Level, Unit};
use crate::text::{Message, msg};

/// A file may hold words of any length, and laying them out costs time in every frame. No more
/// letters than this are shown.
const LONGEST_NAME: usize = 60;
const LONGEST_TIP: usize = 300;

/// The name of a level, a world or a pack.
pub fn name(text: &str) -> Message {
    cut_short(text, LONGEST_NAME)
}

/// A tip or an insight.
pub fn tip(text: &str) -> Message {
    cut_short(text, LONGEST_TIP)
}

fn cut_short(text: &str, longest: usize) -> Message {
    match text.char_indices().nth(longest) {
        Some((end, _)) => Message::verbatim(format!("{}…", &text[..end])),
        None => Message::authored(text),
    }
}

/// `23 · Snowflake`, for the level at this index of a pack.
pub fn numbered(index: usize, level: &Level) -> Message {
    msg!("dots-numbered", number = index + 1, name = name(&level.name))
}

/// `20 moves`
pub fn amount(count: u32, unit: Unit) -> Message {
    match unit {
        Unit::Moves => msg!("dots-moves", count),
        Unit::Seconds => msg!("dots-seconds", count),
    }
}

/// `3 moves to spare`
pub fn to_spare(count: u32, unit: Unit) -> Message {
    match unit {
        Unit::Moves => msg!("dots-moves-to-spare", count),
        Unit::Seconds => msg!("dots-seconds-to-spare", count),
    }
}

/// `7×7 · 20 moves`
pub fn outline(level: &Level) -> Message {
    let size = level.layout.size();
    let size = msg!("board-size", width = size.width, height = size.height);
    let riddle = level
        .is_riddle()
        .then(|| level.par().map_or(msg!("riddle-title"), |par| msg!("riddle-with-par", par)));
    Message::facts(
        [size]
            .into_iter()
            .chain(riddle)
            .chain(level.limit().map(|limit| amount(limit, level.unit()))),
    )
}
