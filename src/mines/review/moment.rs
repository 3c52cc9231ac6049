//! The result of a review: the moments of a game that are worth a look.

use crate::mines::solver::Pattern;
use crate::puzzle::{Cell, Millis};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentKind {
    /// A cell was opened that was certainly a mine.
    Blunder,
    /// A risk was taken while some cell was certainly safe.
    NeedlessGuess,
    ForcedGuess,
    WrongFlag,
    /// A long pause while some cell was certainly safe.
    Stall,
}

impl MomentKind {
    /// The kind as the commands write it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Blunder => "blunder",
            Self::NeedlessGuess => "needless_guess",
            Self::ForcedGuess => "forced_guess",
            Self::WrongFlag => "wrong_flag",
            Self::Stall => "stall",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// The time of the action, or the start of a stall.
    pub ms: Millis,
    pub kind: MomentKind,
    /// The cell that was opened or flagged. For a stall, a cell that could be proven safe.
    pub cell: Cell,
    /// The cell's chance of a mine, for a blunder or a guess.
    pub risk: Option<f64>,
    /// The pattern in the proof that the player missed. For a blunder or a wrong flag, that is
    /// the proof of its own cell.
    pub pattern: Option<Pattern>,
    /// How many of the record's actions come before the position that it was judged on.
    pub action: usize,
    /// The length of a stall, or how long a wrong flag stood if it was taken off again.
    pub lasted: Option<Millis>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    /// In order.
    pub moments: Vec<Moment>,
    /// The timeline: when each of the board's 3BV was solved, in order.
    pub solved: Vec<Millis>,
    /// False if the budget left some move unjudged.
    pub exact: bool,
}

impl Findings {
    pub fn count(&self, kind: MomentKind) -> usize {
        self.moments.iter().filter(|moment| moment.kind == kind).count()
    }

    pub fn solved_by(&self, time: Millis) -> usize {
        self.solved.partition_point(|&at| at <= time)
    }
}
