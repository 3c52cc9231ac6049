//! The messages that put Minesweeper's values into the player's language.

mod boards;
mod hints;
mod replays;
mod riddles;

use super::progress::DailyWin;
use super::solver::Logic;
use super::{Kind, Preset};
use crate::puzzle::text::clock;
use crate::text::{Message, ToMessage, msg};

pub use hints::{penned, spelled};

impl ToMessage for Preset {
    fn to_message(&self) -> Message {
        match self {
            Self::Beginner => msg!("mines-preset-beginner"),
            Self::Intermediate => msg!("mines-preset-intermediate"),
            Self::Expert => msg!("mines-preset-expert"),
        }
    }
}

impl ToMessage for Kind {
    fn to_message(&self) -> Message {
        match self {
            Self::Easy => msg!("mines-kind-easy"),
            Self::Normal => msg!("mines-kind-normal"),
            Self::Hard => msg!("mines-kind-hard"),
            Self::Opening => msg!("mines-kind-opening"),
            Self::Safe => msg!("mines-kind-safe"),
            Self::Known => msg!("mines-kind-known"),
            Self::Daily(_) => msg!("mines-kind-daily"),
        }
    }
}

impl ToMessage for Logic {
    fn to_message(&self) -> Message {
        match self {
            Self::Easy => msg!("mines-grade-easy"),
            Self::Normal => msg!("mines-grade-normal"),
            Self::Hard => msg!("mines-grade-hard"),
        }
    }
}

impl ToMessage for DailyWin {
    fn to_message(&self) -> Message {
        let time = Message::verbatim(clock(self.time / 1000));
        if self.helped { msg!("mines-win-with-help", time) } else { time }
    }
}
