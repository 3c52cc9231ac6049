//! A level's size and limits, in words.

use crate::dots::{Level, Unit};
use crate::text::{Message, msg};

/// `20 moves`
pub fn limit_amount(count: u32, unit: Unit) -> Message {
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
            .chain(level.limit().map(|limit| limit_amount(limit, level.unit()))),
    )
}
