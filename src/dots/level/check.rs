//! Whether a level's parts fit together, so that it can be played.

use super::{Level, Problem, Slot, UNTITLED};
use crate::dots::{Arrival, Goal, Piece, triples};

impl Level {
    /// What reading its file would say, as long as each number is in its range.
    pub fn check(&self) -> Result<(), Problem> {
        self.check_draft()?;
        self.check_limit()?;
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
        if let Some(riddle) = &mut self.riddle {
            riddle.insight.take_if(|insight| insight.trim().is_empty());
        }
        for (goal, _) in self.goals.clone() {
            if let Some(whole) = self.whole(goal) {
                self.set_goal(goal, Some(whole));
            }
        }
        self
    }

    /// What even a draft must keep to.
    pub(super) fn check_draft(&self) -> Result<(), Problem> {
        if let Some((cell, slot)) =
            self.layout.iter().find(|(_, slot)| !slot.suits(self.is_riddle()))
        {
            return Err(match slot {
                Slot::Empty => Problem::EmptyWithoutQueue(cell),
                Slot::Random => Problem::RandomInRiddle(cell),
                _ => Problem::FireInRiddle(cell),
            });
        }
        let mut cells = self.layout.size().cells();
        match cells.find(|&cell| self.ice[cell] > 0 && self.layout[cell] == Slot::Hole) {
            Some(cell) => Err(Problem::IceUnderHole(cell)),
            None if self.colors.len() < 2 => Err(Problem::TooFewColors),
            None => Ok(()),
        }
    }

    fn check_limit(&self) -> Result<(), Problem> {
        if self.limit().is_some() || self.is_riddle() { Ok(()) } else { Err(Problem::NoLimit) }
    }

    /// Also accepts free play, which has no goals and may have no limit.
    pub(super) fn check_open_ended(&self) -> Result<(), Problem> {
        for &(goal, target) in &self.goals {
            self.check_limit()?;
            self.check_supply(goal, target)?;
        }
        if self.is_riddle() && self.is_free_play() {
            return Err(Problem::NoGoal);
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
            Goal::Dots if !self.is_riddle() => Err(Problem::DotsWithoutQueue),
            Goal::Dots if self.whole(goal) == Some(0) => Err(Problem::NoDots),
            Goal::Score | Goal::Ice | Goal::Dots => Ok(()),
            Goal::Remove(piece) => match (goal.all_of(), self.placed(piece)) {
                (Some(_), 0) => Err(Problem::NoneToRemove(piece)),
                (None, placed) if target > placed && !self.brings_more(piece) => {
                    Err(Problem::TooFewPieces {
                        piece,
                        target,
                        placed,
                        is_riddle: self.is_riddle(),
                    })
                }
                _ => Ok(()),
            },
        }
    }

    /// Whether more of these come than the layout has.
    pub fn brings_more(&self, piece: Piece) -> bool {
        match piece.nature().arrival {
            _ if self.is_riddle() => false,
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
