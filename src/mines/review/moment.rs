//! The result of a review: the moments of a game that are worth a look.

use std::cmp::Reverse;

use super::time::{Delay, TimeSpent};
use crate::mines::solver::{Insight, Pattern};
use crate::puzzle::{Cell, Millis};

/// A player whose plain moves take no longer than this has no use for the first lessons.
const FLUENT_PACE: Millis = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentKind {
    /// A cell was opened that was certainly a mine.
    Blunder,
    /// A risk was taken while some cell was certainly safe.
    NeedlessGuess,
    /// No cell was certainly safe, or the guess was a toss.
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
    /// The pattern in the proof of the cell that was played. Where that has no proof, the pattern
    /// in that of a safe cell nearby.
    pub pattern: Option<Pattern>,
    /// How many of the record's actions come before the position that it was judged on.
    pub action: usize,
    /// The length of a stall, or how long a wrong flag stood if it was taken off again.
    pub lasted: Option<Millis>,
    /// The move that ended a stall, if it could be proven: its cell, and what it took to know it.
    pub ended_by: Option<(Cell, Insight)>,
    /// Whether a forced guess was due anyway, since no number could ever have settled it.
    pub toss: bool,
    /// Whether a guess was a click for the first opening.
    pub early: bool,
    pub cost: Cost,
}

/// In rising order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cost {
    Nothing,
    /// The time lost. For a needless risk, that share of the time played so far.
    Time(Millis),
    /// A mine went off.
    Game,
}

impl Moment {
    /// Whether the player could have done better. A toss and a click for an opening are sound play.
    pub fn is_blamed(&self) -> bool {
        self.kind != MomentKind::ForcedGuess && !self.early
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    /// In order.
    pub moments: Vec<Moment>,
    /// The timeline: when each of the board's 3BV was solved, in order.
    pub solved: Vec<Millis>,
    /// False if the budget left some move unjudged.
    pub exact: bool,
    pub time: TimeSpent,
    /// In order.
    pub delays: Vec<Delay>,
    /// The median plain move to a neighbouring cell, if the game has enough moves to tell.
    pub pace: Option<Millis>,
}

impl Findings {
    /// Whether every cell that was opened is shown to have been certainly safe.
    pub fn is_guess_free(&self) -> bool {
        self.exact && self.moments.iter().all(|moment| moment.risk.is_none())
    }

    /// Clicks for the first opening are left out.
    pub fn count(&self, kind: MomentKind) -> usize {
        self.moments.iter().filter(|moment| moment.kind == kind && !moment.early).count()
    }

    /// Whether the player plainly knows how to read one number.
    pub fn is_fluent(&self) -> bool {
        self.pace.is_some_and(|pace| pace <= FLUENT_PACE)
    }

    /// The indices of the moments, the costliest first. Of several losses, the last leads.
    pub fn ranking(&self) -> Vec<usize> {
        let mut ranking: Vec<usize> = (0..self.moments.len()).collect();
        ranking.sort_by_key(|&index| {
            let cost = self.moments[index].cost;
            Reverse((cost, (cost == Cost::Game).then_some(index)))
        });
        ranking
    }

    pub fn solved_by(&self, time: Millis) -> usize {
        self.solved.partition_point(|&at| at <= time)
    }
}
