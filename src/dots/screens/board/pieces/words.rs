//! What the screens say of pieces and goals.

use crate::dots::{Goal, Piece};
use crate::text::{Message, msg};

/// What the editor says of its brush.
pub fn advice(piece: Piece) -> Message {
    match piece {
        Piece::Dot(_) => msg!("editor-advice-dot"),
        Piece::Anchor => msg!("editor-advice-anchor"),
        Piece::Fire => msg!("editor-advice-fire"),
        Piece::Prism => msg!("editor-advice-prism"),
        Piece::Boulder(_) => msg!("editor-advice-boulder"),
    }
}

/// So much of a goal, as in `3 anchors`.
pub fn amount(goal: Goal, count: u32) -> Message {
    match goal {
        Goal::Score => msg!("dots-points", count),
        Goal::Dots => msg!("riddle-amount-dots", count),
        Goal::Ice => msg!("dots-amount-ice", count),
        Goal::Color(color) => {
            msg!("dots-amount-dots", count, color = Message::verbatim(color.key()))
        }
        Goal::Anchors => msg!("dots-amount-anchors", count),
        Goal::Fire => msg!("dots-amount-fires", count),
        Goal::Flowers => msg!("dots-amount-flowers", count),
        Goal::Boulders => msg!("dots-amount-boulders", count),
        Goal::Prisms => msg!("dots-amount-prisms", count),
        Goal::Fireflies => msg!("dots-amount-fireflies", count),
    }
}

/// The caption of a goal in the editor.
pub fn goal_caption(goal: Goal) -> Message {
    match goal {
        Goal::Fire => msg!("editor-all-fire"),
        Goal::Boulders => msg!("editor-all-boulders"),
        Goal::Fireflies => msg!("editor-all-fireflies"),
        Goal::Dots => msg!("riddle-clear-all"),
        _ => (&goal).into(),
    }
}
