//! Labels and headlines.

use crate::dots::bot::{Bot, Difficulty, Grade};
use crate::dots::free::{self, FreePlay};
use crate::dots::{Color, Goal, Loss, Piece, Slot, Unit};
use crate::text::{Message, ToMessage, msg};

impl ToMessage for Color {
    fn to_message(&self) -> Message {
        match *self {
            Self::Red => msg!("dots-name-red"),
            Self::Yellow => msg!("dots-name-yellow"),
            Self::Green => msg!("dots-name-green"),
            Self::Blue => msg!("dots-name-blue"),
            Self::Purple => msg!("dots-name-purple"),
        }
    }
}

impl ToMessage for Piece {
    fn to_message(&self) -> Message {
        match *self {
            Self::Dot(Color::Red) => msg!("dots-name-red-dot"),
            Self::Dot(Color::Yellow) => msg!("dots-name-yellow-dot"),
            Self::Dot(Color::Green) => msg!("dots-name-green-dot"),
            Self::Dot(Color::Blue) => msg!("dots-name-blue-dot"),
            Self::Dot(Color::Purple) => msg!("dots-name-purple-dot"),
            Self::Anchor => msg!("dots-name-anchor"),
            Self::Fire => msg!("dots-name-flame"),
        }
    }
}

impl ToMessage for Slot {
    fn to_message(&self) -> Message {
        match *self {
            Self::Random => msg!("dots-name-any-dot"),
            Self::Empty => msg!("riddle-name-empty"),
            Self::Hole => msg!("dots-name-hole"),
            Self::Fixed(piece) => piece.to_message(),
        }
    }
}

impl ToMessage for Goal {
    fn to_message(&self) -> Message {
        match *self {
            Self::Score => msg!("dots-name-score"),
            Self::Dots => msg!("riddle-name-dots"),
            Self::Ice => msg!("dots-name-ice"),
            Self::Remove(Piece::Dot(color)) => color.to_message(),
            Self::Remove(Piece::Anchor) => msg!("dots-name-anchors"),
            Self::Remove(Piece::Fire) => msg!("dots-name-fire"),
        }
    }
}

impl ToMessage for Unit {
    fn to_message(&self) -> Message {
        match *self {
            Self::Moves => msg!("dots-name-moves"),
            Self::Seconds => msg!("dots-name-seconds"),
        }
    }
}

impl ToMessage for Loss {
    fn to_message(&self) -> Message {
        match *self {
            Self::OutOfMoves => msg!("dots-loss-moves"),
            Self::OutOfTime => msg!("dots-loss-time"),
            Self::NoPath => msg!("dots-loss-no-path"),
            Self::GaveUp => msg!("dots-loss-gave-up"),
        }
    }
}

impl ToMessage for Bot {
    fn to_message(&self) -> Message {
        match *self {
            Self::Random => msg!("dots-name-random-bot"),
            Self::Casual => msg!("dots-name-casual-bot"),
            Self::Greedy => msg!("dots-name-greedy-bot"),
            Self::Planner => msg!("dots-name-planner-bot"),
        }
    }
}

impl ToMessage for Difficulty {
    fn to_message(&self) -> Message {
        match *self {
            Self::Easy => msg!("dots-name-easy"),
            Self::Medium => msg!("dots-name-medium"),
            Self::Hard => msg!("dots-name-hard"),
        }
    }
}

impl ToMessage for Grade {
    fn to_message(&self) -> Message {
        match *self {
            Self::Near(Difficulty::Easy) => msg!("dots-grade-easy"),
            Self::Near(Difficulty::Medium) => msg!("dots-grade-medium"),
            Self::Near(Difficulty::Hard) => msg!("dots-grade-hard"),
            Self::TooHard => msg!("dots-grade-too-hard"),
        }
    }
}

impl ToMessage for free::Limit {
    fn to_message(&self) -> Message {
        match *self {
            Self::Seconds => msg!("dots-limit-seconds", count = free::SECONDS),
            Self::Moves => msg!("dots-limit-moves", count = free::MOVES),
            Self::Endless => msg!("dots-limit-endless"),
        }
    }
}

impl ToMessage for FreePlay {
    fn to_message(&self) -> Message {
        let limit = &self.limit;
        if self.loops { msg!("dots-mode-loops", limit) } else { msg!("dots-mode-chains", limit) }
    }
}
