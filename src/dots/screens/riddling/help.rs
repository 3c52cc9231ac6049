//! A riddle's hint, which tells a little more each time that it is asked.

use crate::dots::coach::{Bearings, bearings};
use crate::dots::{Dots, Path};
use crate::puzzle::{Session, Task};
use crate::text::{Message, msg};

#[derive(Default)]
pub enum Help {
    #[default]
    None,
    Thinking(Task<'static, Bearings>),
    /// With the next move.
    InReach(Path),
    /// Par was last in reach after `kept` moves. `is_named` once the player has been told so.
    Astray {
        kept: u32,
        next: Path,
        is_named: bool,
    },
    Shown(Path),
    NoWin,
    TooLarge,
}

impl Help {
    pub fn think(session: Session<Dots>) -> Self {
        Self::Thinking(Task::new(|runner| async move { bearings(&runner, &session).await }))
    }

    pub fn of(bearings: Bearings, game: &Dots) -> Self {
        match bearings {
            Bearings::Way { kept, next } if kept == game.moves_made() => Self::InReach(next),
            Bearings::Way { kept, next } => Self::Astray { kept, next, is_named: false },
            Bearings::NoWin => Self::NoWin,
            Bearings::TooLarge => Self::TooLarge,
        }
    }

    pub fn words(&self, game: &Dots) -> Option<Message> {
        Some(match self {
            Self::None => return None,
            Self::Thinking(_) => msg!("riddle-thinking"),
            Self::InReach(_) => msg!("riddle-in-reach"),
            Self::Astray { is_named: false, .. } => msg!("riddle-out-of-reach"),
            Self::Astray { kept, .. } => msg!("riddle-lost-by", number = kept + 1),
            Self::Shown(_) => {
                let insight =
                    game.level().riddle.as_ref().and_then(|riddle| riddle.insight.as_ref());
                insight.map_or(msg!("riddle-this-move"), Message::authored)
            }
            Self::NoWin => msg!("riddle-cannot-be-won"),
            Self::TooLarge => msg!("riddle-too-large-to-hint"),
        })
    }

    /// What asking once more would do.
    pub fn caption(&self) -> Message {
        match self {
            Self::InReach(_) => msg!("riddle-next-move"),
            Self::Astray { is_named: false, .. } => msg!("riddle-which-move"),
            Self::Astray { .. } => msg!("riddle-go-back"),
            _ => msg!("hint"),
        }
    }
}
