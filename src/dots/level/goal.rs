//! The goals that a level can set.

use crate::dots::{GoalKind, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Score,
    Ice,
    /// To leave no dot on a riddle's board, or in its queue.
    Dots,
    Remove(Piece),
}

impl Goal {
    /// In the order that files and screens list them.
    pub fn all() -> impl Iterator<Item = Self> {
        let dots = Piece::dots().map(Self::Remove);
        let obstacles = Piece::OBSTACLES.map(Self::Remove);
        [Self::Score]
            .into_iter()
            .chain(dots)
            .chain([Self::Ice])
            .chain(obstacles)
            .chain([Self::Dots])
    }

    /// What files and the terminal call it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Score => "score",
            Self::Ice => "ice",
            Self::Dots => "dots",
            Self::Remove(piece) => piece.properties().key,
        }
    }

    /// Whether it is a goal of `"all"`, which has no number in the file.
    pub fn is_all(self) -> bool {
        self == Self::Dots || self.all_of().is_some()
    }

    /// The piece that it asks to remove all of, if any.
    pub fn all_of(self) -> Option<Piece> {
        match self {
            Self::Remove(piece) if piece.properties().quota == GoalKind::All => Some(piece),
            _ => None,
        }
    }
}
