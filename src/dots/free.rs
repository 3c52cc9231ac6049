//! Free play: no goals, only a score to beat.

use super::Level;
use crate::puzzle::Size;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    Seconds,
    Moves,
    Endless,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FreePlay {
    pub limit: Limit,
    /// 7x7 with loops, or else 9x9 without.
    pub loops: bool,
}

const ID_PREFIX: &str = "free/";

/// Whether results under this id are scores of free play.
pub fn is_free(id: &str) -> bool {
    id.starts_with(ID_PREFIX)
}

impl FreePlay {
    pub fn all(loops: bool) -> [Self; 3] {
        [Limit::Seconds, Limit::Moves, Limit::Endless].map(|limit| Self { limit, loops })
    }

    pub fn name(self) -> &'static str {
        ["60 seconds", "30 moves", "Endless"][self.limit as usize]
    }

    /// What its scores are kept under. No file's name can give it.
    pub fn id(self) -> String {
        let limit = ["seconds", "moves", "endless"][self.limit as usize];
        format!("{ID_PREFIX}{limit}-{}", if self.loops { "loops" } else { "chains" })
    }

    pub fn level(self) -> Level {
        let size = if self.loops { Size::new(7, 7) } else { Size::new(9, 9) };
        let name = format!("{} · {}", self.name(), if self.loops { "loops" } else { "chains" });
        Level {
            moves: (self.limit == Limit::Moves).then_some(30),
            seconds: (self.limit == Limit::Seconds).then_some(60),
            loops: self.loops,
            ..Level::blank(name, size)
        }
    }
}
