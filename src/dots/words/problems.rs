//! Why a level cannot be played or balanced, in the editor's terms.

use crate::dots::bot::BalanceError;
use crate::dots::{Goal, Piece, Problem, Unit};
use crate::text::{Message, ToMessage, msg};

impl ToMessage for Problem {
    fn to_message(&self) -> Message {
        match *self {
            Self::IceUnderHole(_) => msg!("dots-problem-ice-under-hole"),
            Self::TooFewColors => msg!("dots-problem-colors"),
            Self::NoLimit => msg!("dots-problem-no-limit"),
            Self::NoGoal => msg!("dots-problem-no-goal"),
            Self::NoneToRemove(Piece::Fire) => msg!("dots-problem-no-fire"),
            Self::NoneToRemove(piece) => msg!("dots-problem-none", goal = &Goal::Remove(piece)),
            Self::TooLittleIce { target, layers } => msg!("dots-problem-ice", target, layers),
            Self::TooFewPieces { piece: Piece::Dot(color), target, placed, is_riddle: false } => {
                msg!("dots-problem-dots", goal = &color, target, placed)
            }
            Self::TooFewPieces { piece, target, placed, .. } => {
                msg!("dots-problem-pieces", goal = &Goal::Remove(piece), target, placed)
            }
            Self::StarsOutOfOrder { second, third } => {
                msg!("dots-problem-star-order", second, third)
            }
            Self::StarsBeyondLimit { third, limit, unit: Unit::Moves } => {
                msg!("dots-problem-star-moves", third, limit)
            }
            Self::StarsBeyondLimit { third, limit, unit: Unit::Seconds } => {
                msg!("dots-problem-star-seconds", third, limit)
            }
            Self::NoRoomForPath => msg!("dots-problem-no-room"),
            Self::RandomInRiddle(_) => msg!("riddle-problem-random"),
            Self::FireInRiddle(_) => msg!("riddle-problem-fire"),
            Self::EmptyWithoutQueue(_) => msg!("riddle-problem-empty"),
            Self::DotsWithoutQueue => msg!("riddle-problem-goal"),
            Self::NoDots => msg!("riddle-problem-no-dots"),
        }
    }
}

impl ToMessage for BalanceError {
    fn to_message(&self) -> Message {
        match *self {
            Self::TooHard { moves } => msg!("dots-unbalanced-too-hard", moves),
            Self::Unproven => msg!("dots-unbalanced-unproven"),
        }
    }
}
