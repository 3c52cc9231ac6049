//! Whether a level's parts fit together, so that it can be played.

use super::{Level, Problem, Slot, UNTITLED};
use crate::dots::{Arrival, Goal, Piece, triples};

impl Level {
    /// What reading its file would say, as long as each number is in its range.
    pub fn check(&self) -> Result<(), Problem> {
        self.check_draft()?;
        self.limit().ok_or(Problem::NoLimit)?;
        if self.is_free_play() {
            return Err(Problem::NoGoal);
        }
        self.check_open_ended()
    }

    /// A draft as its file would read, ready to play.
    pub fn playable(&self) -> Result<Self, Problem> {
        self.check()?;
        Ok(self.clone().completed())
    }

    /// Without blank words, and with each goal of all of a piece counted from the layout.
    pub(super) fn completed(mut self) -> Self {
        if self.name.trim().is_empty() {
            self.name = UNTITLED.into();
        }
        self.tip.take_if(|tip| tip.trim().is_empty());
        for (goal, _) in self.goals.clone() {
            if let Some(piece) = goal.all_of() {
                self.set_goal(goal, Some(self.placed(piece)));
            }
        }
        self
    }

    /// What even a draft must keep to.
    pub(super) fn check_draft(&self) -> Result<(), Problem> {
        let mut cells = self.layout.size().cells();
        match cells.find(|&cell| self.ice[cell] > 0 && self.layout[cell] == Slot::Hole) {
            Some(cell) => Err(Problem::IceUnderHole(cell)),
            None if self.colors.len() < 2 => Err(Problem::TooFewColors),
            None => Ok(()),
        }
    }

    /// Also accepts free play, which has no goals and may have no limit.
    pub(super) fn check_open_ended(&self) -> Result<(), Problem> {
        for &(goal, target) in &self.goals {
            self.limit().ok_or(Problem::NoLimit)?;
            self.check_supply(goal, target)?;
        }
        self.check_stars()?;
        let ground = |cell| (self.layout[cell] != Slot::Hole).then_some(());
        match triples(self.layout.size(), self.diagonals, ground).next() {
            Some(_) => Ok(()),
            None => Err(Problem::NoRoomForPath),
        }
    }

    fn check_supply(&self, goal: Goal, target: u32) -> Result<(), Problem> {
        match goal {
            Goal::Ice if target > self.ice_layers() => {
                Err(Problem::TooLittleIce { target, layers: self.ice_layers() })
            }
            Goal::Score | Goal::Ice => Ok(()),
            Goal::Remove(piece) => match (goal.all_of(), self.placed(piece)) {
                (Some(_), 0) => Err(Problem::NoneToRemove(piece)),
                (None, placed) if target > placed && !self.brings_more(piece) => {
                    Err(Problem::TooFewPieces { piece, target, placed })
                }
                _ => Ok(()),
            },
        }
    }

    /// Whether more of these come than the layout has.
    pub fn brings_more(&self, piece: Piece) -> bool {
        match piece.nature().arrival {
            Arrival::Refill => self.colors.iter().any(|&color| Piece::Dot(color) == piece),
            Arrival::OnDemand => true,
            Arrival::Never => false,
        }
    }

    fn check_stars(&self) -> Result<(), Problem> {
        let Some([second, third]) = self.stars else { return Ok(()) };
        let limit = self.limit().unwrap_or(0);
        if second > third {
            Err(Problem::StarsOutOfOrder { second, third })
        } else if third >= limit {
            Err(Problem::StarsBeyondLimit { third, limit, unit: self.unit() })
        } else {
            Ok(())
        }
    }
}
