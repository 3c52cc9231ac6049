//! The words that a level's file brings, as screens show them.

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
pub fn numbered(index: usize, text: &str) -> Message {
    msg!("level-numbered", number = index + 1, name = name(text))
}
