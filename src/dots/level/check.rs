//! Whether a level's parts fit together, so that it can be played.

use super::{Level, Slot};
use crate::dots::{Goal, Piece, triples};
use crate::puzzle::text::{counted, grouped};

const NO_LIMIT: &str = "moves: a level needs a limit; give \"moves\", \"seconds\" or both";

impl Level {
    pub(super) fn check(&self) -> Result<(), String> {
        self.limit().ok_or(NO_LIMIT)?;
        if self.is_free_play() {
            return Err("goals: a level needs at least one, such as {\"score\": 1000}".into());
        }
        self.check_open_ended()
    }

    /// Also accepts free play, which has no goals and may have no limit.
    pub(super) fn check_open_ended(&self) -> Result<(), String> {
        for &(goal, target) in &self.goals {
            self.limit().ok_or(NO_LIMIT)?;
            self.check_supply(goal, target)
                .map_err(|cause| format!("goals: {}: {cause}", goal.key()))?;
        }
        self.check_stars().map_err(|cause| format!("stars: {cause}"))?;
        let ground = |cell| (self.layout[cell] != Slot::Hole).then_some(());
        if triples(self.layout.size(), self.diagonals, ground).next().is_none() {
            return Err("layout: no three cells connect, so no path could ever be drawn".into());
        }
        Ok(())
    }

    fn limit(&self) -> Option<u32> {
        self.moves.or(self.seconds)
    }

    fn check_supply(&self, goal: Goal, target: u32) -> Result<(), String> {
        let cause = match goal {
            Goal::Remove(Piece::Fire) if target == 0 => {
                return Err("the layout has no fire (F) to put out".into());
            }
            Goal::Ice if target > self.ice_layers() => {
                format!("it has {} of ice", counted(self.ice_layers(), "layer"))
            }
            Goal::Remove(Piece::Dot(color))
                if !self.colors.contains(&color) && target > self.placed(Piece::Dot(color)) =>
            {
                let dots = counted(self.placed(Piece::Dot(color)), "such dot");
                format!("it is not in \"colors\" and the layout has {dots}")
            }
            _ => return Ok(()),
        };
        Err(format!("the board cannot supply {}: {cause}", grouped(target)))
    }

    fn check_stars(&self) -> Result<(), String> {
        let limit = self.limit().unwrap_or(0);
        match self.stars {
            Some([second, third]) if second > third => Err(format!(
                "out of order: the third star ({third}) needs less than the second ({second})"
            )),
            Some([_, third]) if third >= limit => Err(format!(
                "{third} to spare is not below the limit of {}",
                counted(limit, self.spare_unit())
            )),
            _ => Ok(()),
        }
    }
}
