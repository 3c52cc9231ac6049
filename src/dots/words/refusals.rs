//! Why a move is not allowed.

use crate::dots::{IllegalPath, Refusal};
use crate::text::{Message, ToMessage, msg};

impl ToMessage for Refusal {
    fn to_message(&self) -> Message {
        match *self {
            Self::GameOver => msg!("dots-refusal-over"),
            Self::Stuck => msg!("riddle-stuck"),
            Self::TimeRanOut => msg!("dots-refusal-late"),
            Self::TimeRemains => msg!("dots-refusal-early"),
            Self::Path(cause) => cause.to_message(),
        }
    }
}

impl ToMessage for IllegalPath {
    fn to_message(&self) -> Message {
        match *self {
            Self::OffBoard(_) | Self::NotADot(_) => msg!("dots-refusal-not-a-dot"),
            Self::PastLoop(_) => msg!("dots-refusal-past-loop"),
            Self::Repeated(_) => msg!("dots-refusal-repeated"),
            Self::Apart { .. } => msg!("dots-refusal-apart"),
            Self::OtherColor { .. } => msg!("dots-refusal-color"),
            Self::SmallRing => msg!("dots-refusal-small-ring"),
            Self::Short => msg!("dots-refusal-short"),
        }
    }
}
