//! A game in three figures: its speed, its efficiency and its guesses.

use crate::mines::progress::Row;
use crate::mines::review::{Findings, MomentKind};
use crate::mines::screens::names;
use crate::text::{Message, msg};

/// Each with its caption. A game that is not over has no `result`.
pub fn of(result: Option<&Row>, findings: &Findings) -> [(Message, Message); 3] {
    let [needless, forced] =
        [MomentKind::NeedlessGuess, MomentKind::ForcedGuess].map(|kind| findings.count(kind));
    let guesses = match (needless, forced) {
        (1.., 0) => msg!("mines-review-needless-guesses", count = needless),
        (0, 1..) => msg!("mines-review-forced-guesses", count = forced),
        _ => msg!("mines-review-guesses", count = needless + forced),
    };
    [
        (names::speed(result.and_then(Row::bbbv_per_second)), msg!("mines-review-speed")),
        (names::efficiency(result.and_then(Row::efficiency)), msg!("mines-review-efficiency")),
        ((needless + forced).into(), guesses),
    ]
}

/// The same where room is short, with no word of what kind the guesses were.
pub fn in_a_line(result: Option<&Row>, findings: &Findings) -> Message {
    let [speed, efficiency, (count, _)] = of(result, findings);
    let guesses = (count.clone(), msg!("mines-review-guesses", count));
    let each = |(figure, caption): (Message, Message)| msg!("mines-review-figure", figure, caption);
    Message::facts([speed, efficiency, guesses].map(each))
}
