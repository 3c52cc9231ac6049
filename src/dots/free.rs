//! Free play: no goals, only a score to beat.

use super::Level;
use crate::puzzle::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FreeLimit {
    Seconds,
    Moves,
    Endless,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FreePlay {
    pub limit: FreeLimit,
    /// 7x7 with loops, or else 9x9 without.
    pub loops: bool,
}

pub const SECONDS: u32 = 60;
pub const MOVES: u32 = 30;

impl FreePlay {
    pub fn all() -> impl Iterator<Item = Self> {
        let limits = [FreeLimit::Seconds, FreeLimit::Moves, FreeLimit::Endless];
        [true, false].into_iter().flat_map(move |loops| limits.map(|limit| Self { limit, loops }))
    }

    /// As stored keys write it.
    pub fn key(self) -> String {
        let limit = match self.limit {
            FreeLimit::Seconds => "seconds",
            FreeLimit::Moves => "moves",
            FreeLimit::Endless => "endless",
        };
        format!("{limit}-{}", self.board_key())
    }

    pub fn level(self) -> Level {
        let size = if self.loops { Size::new(7, 7) } else { Size::new(9, 9) };
        Level {
            moves: (self.limit == FreeLimit::Moves).then_some(MOVES),
            seconds: (self.limit == FreeLimit::Seconds).then_some(SECONDS),
            loops: self.loops,
            ..Level::blank(self.stored_name(), size)
        }
    }

    /// Saved games hold it, so it is the same in every language.
    fn stored_name(self) -> String {
        let limit = match self.limit {
            FreeLimit::Seconds => "60 seconds",
            FreeLimit::Moves => "30 moves",
            FreeLimit::Endless => "Endless",
        };
        format!("{limit} · {}", self.board_key())
    }

    fn board_key(self) -> &'static str {
        if self.loops { "loops" } else { "chains" }
    }
}
