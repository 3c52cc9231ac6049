//! The messages for the steps of a proof, and for the names of patterns.

use crate::mines::solver::{PairNumber, Pattern, PatternName, Reason, Step};
use crate::text::{Message, ToMessage, msg};

impl ToMessage for Step {
    fn to_message(&self) -> Message {
        let safe = self.safe.len();
        let numbers = self.because.len();
        let numbers_word = spelled(numbers);
        match self.reason {
            Reason::AllMines { digit } => {
                msg!(
                    "mines-step-all-mines",
                    digit,
                    this = penned(digit, 0),
                    digit_word = spelled(digit)
                )
            }
            Reason::RestMines { digit } => {
                msg!("mines-step-rest-mines", digit = penned(digit, 0), mines = self.mines.len())
            }
            Reason::AllSafe { digit: 0 } => msg!("mines-step-blank"),
            Reason::AllSafe { digit } => {
                msg!(
                    "mines-step-all-safe",
                    digit,
                    this = penned(digit, 0),
                    digit_word = spelled(digit),
                    safe
                )
            }
            Reason::Pair { mine_side, safe_side } => pair(mine_side, safe_side),
            Reason::Many => msg!("mines-step-many", numbers, numbers_word, safe),
            Reason::CounterUsedUp { .. } | Reason::CounterExact { .. } if numbers == 0 => {
                msg!("mines-step-all-found")
            }
            Reason::CounterUsedUp { left } => {
                let left_word = spelled(left);
                msg!("mines-step-used-up", left, left_word, numbers, numbers_word, safe)
            }
            Reason::CounterExact { left } => {
                let left_word = spelled(left);
                msg!("mines-step-exact", left, left_word, numbers, numbers_word, safe)
            }
        }
    }
}

impl ToMessage for Pattern {
    fn to_message(&self) -> Message {
        let name = match self.name {
            PatternName::Hole => msg!("mines-pattern-hole"),
            PatternName::Triangle => msg!("mines-pattern-triangle"),
            PatternName::MineCount => msg!("mines-pattern-count"),
            _ => Message::verbatim(self.key()),
        };
        if self.is_reduced { msg!("mines-pattern-reduced", name) } else { name }
    }
}

fn pair(mine_side: PairNumber, safe_side: PairNumber) -> Message {
    let PairNumber { digit, needs: count, own: mines } = mine_side;
    let PairNumber { digit: other, own: safe, .. } = safe_side;
    let shared = spelled(safe_side.needs);
    let needs = if count < digit {
        msg!("mines-step-needs-more", count, count_word = spelled(count))
    } else {
        msg!("mines-step-needs", count, count_word = spelled(count))
    };
    let same_digit = digit == other;
    let (digit, other) = (penned(digit, 0), penned(other, 1));
    match (mines, safe) {
        (0, _) if same_digit => msg!("mines-step-twins-safe", digit, other, needs, safe),
        (0, _) => msg!("mines-step-pair-safe", digit, other, needs, safe),
        (_, 0) if same_digit => msg!("mines-step-twins-mines", digit, other, needs, shared, mines),
        (_, 0) => msg!("mines-step-pair-mines", digit, other, needs, shared, mines),
        _ if same_digit => msg!("mines-step-twins-both", digit, other, needs, shared, mines, safe),
        _ => msg!("mines-step-pair-both", digit, other, needs, shared, mines, safe),
    }
}

/// A digit, written with the pen that marks its number on the board. `place` is the number's index
/// in the step's `because`.
pub fn penned(digit: u8, place: usize) -> Message {
    Message::Penned { digit, pen: place as u8 }
}

/// Counts are spelled out, so that a digit in a hint is always one on the board.
pub fn spelled(count: impl Into<Message>) -> Message {
    msg!("mines-step-spelled", count = count.into())
}
