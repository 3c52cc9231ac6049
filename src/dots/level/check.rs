//! Checks that a level can be played, and names the [`Problem`] if it cannot.

use thiserror::Error;

use super::{Level, StartCell, UNTITLED, Unit};
use crate::dots::{Arrival, Goal, Piece, Removal, triples};
use crate::puzzle::Cell;
use crate::puzzle::text::{counted, grouped};

/// Why a well-formed level cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Problem {
    #[error("ice: there is ice under the hole at {0}, where no dot can crack it")]
    IceUnderHole(Cell),
    #[error("colors: a level needs 2 to 5 colours")]
    TooFewColors,
    #[error("moves: a level needs a limit; give \"moves\", \"seconds\" or both")]
    NoLimit,
    #[error("goals: a level needs at least one, such as {{\"score\": 1000}}")]
    NoGoal,
    #[error(
        "goals: {key}: the layout has no {key} ({}) to {}", .0.properties().letter, verb(*.0),
        key = .0.properties().key
    )]
    NoneToRemove(Piece),
    #[error(
        "goals: ice: the board cannot supply {}: it has {} of ice",
        grouped(*.target), counted(*.layers, "layer")
    )]
    TooLittleIce { target: u32, layers: u32 },
    #[error(
        "goals: {}: the board cannot supply {}: {}",
        .piece.properties().key, grouped(*.target), shortage(*.piece, *.placed, *.is_riddle)
    )]
    TooFewPieces { piece: Piece, target: u32, placed: u32, is_riddle: bool },
    #[error("stars: out of order: the third star ({third}) needs less than the second ({second})")]
    StarsOutOfOrder { second: u32, third: u32 },
    #[error("stars: {third} to spare is not below the limit of {}", counted(*.limit, .unit.noun()))]
    StarsBeyondLimit { third: u32, limit: u32, unit: Unit },
    #[error("layout: no three cells connect, so no path could ever be drawn")]
    NoRoomForPath,
    #[error(
        "layout: a riddle leaves nothing to chance, so the . at {0} must be a colour, or - for an empty cell"
    )]
    RandomInRiddle(Cell),
    #[error("layout: a riddle cannot have the fire (F) at {0}, which spreads by chance")]
    FireInRiddle(Cell),
    #[error(
        "layout: only a riddle can have the empty cell (-) at {0}; add \"queue\": [] to make the level one"
    )]
    EmptyWithoutQueue(Cell),
    #[error(
        "goals: dots: only a riddle can be cleared of every dot; add \"queue\": [] to make the level one"
    )]
    DotsWithoutQueue,
    #[error("goals: dots: the layout and the queue have no dots to clear")]
    NoDots,
}

fn verb(piece: Piece) -> &'static str {
    match piece.properties().removal {
        Removal::Joined => "clear",
        Removal::Sunk => "sink",
        Removal::Doused => "put out",
    }
}

fn shortage(piece: Piece, placed: u32, is_riddle: bool) -> String {
    if is_riddle {
        format!("the layout and the queue have {placed}")
    } else if piece.properties().arrival == Arrival::Refill {
        format!("it is not in \"colors\" and the layout has {}", counted(placed, "such dot"))
    } else {
        format!("no more come, and the layout has {placed}")
    }
}

impl Level {
    /// The checks that [`Level::read`] makes after parsing. Numbers are assumed to be in range.
    pub fn check(&self) -> Result<(), Problem> {
        self.check_draft()?;
        self.check_limit()?;
        if self.is_free_play() {
            return Err(Problem::NoGoal);
        }
        self.check_allowing_free_play()
    }

    /// An editor's draft, checked and made the same as if it had been saved and read back.
    pub fn playable(&self) -> Result<Self, Problem> {
        self.check()?;
        Ok(self.clone().normalized())
    }

    /// Drops blank texts, and counts the target of each goal of `"all"` from the layout.
    pub(super) fn normalized(mut self) -> Self {
        if self.name.trim().is_empty() {
            self.name = UNTITLED.into();
        }
        self.tip.take_if(|tip| tip.trim().is_empty());
        if let Some(riddle) = &mut self.riddle {
            riddle.insight.take_if(|insight| insight.trim().is_empty());
        }
        for (goal, _) in self.goals.clone() {
            if let Some(whole) = self.target_of_all(goal) {
                self.set_goal(goal, Some(whole));
            }
        }
        self
    }

    /// The checks that even an unfinished level in the editor must pass.
    pub(super) fn check_draft(&self) -> Result<(), Problem> {
        if let Some((cell, start)) =
            self.layout.iter().find(|(_, start)| !start.is_allowed(self.is_riddle()))
        {
            return Err(match start {
                StartCell::Empty => Problem::EmptyWithoutQueue(cell),
                StartCell::Random => Problem::RandomInRiddle(cell),
                _ => Problem::FireInRiddle(cell),
            });
        }
        let mut cells = self.layout.size().cells();
        match cells.find(|&cell| self.ice[cell] > 0 && self.layout[cell] == StartCell::Hole) {
            Some(cell) => Err(Problem::IceUnderHole(cell)),
            None if self.colors.len() < 2 => Err(Problem::TooFewColors),
            None => Ok(()),
        }
    }

    fn check_limit(&self) -> Result<(), Problem> {
        if self.limit().is_some() || self.is_riddle() { Ok(()) } else { Err(Problem::NoLimit) }
    }

    /// Checks the goals, stars and layout. Free play passes, with no goals and perhaps no limit.
    pub(super) fn check_allowing_free_play(&self) -> Result<(), Problem> {
        for &(goal, target) in &self.goals {
            self.check_limit()?;
            self.check_supply(goal, target)?;
        }
        if self.is_riddle() && self.is_free_play() {
            return Err(Problem::NoGoal);
        }
        self.check_stars()?;
        let ground = |cell| (self.layout[cell] != StartCell::Hole).then_some(());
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
            Goal::Dots if self.target_of_all(goal) == Some(0) => Err(Problem::NoDots),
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

    /// Whether more of this piece arrive during play.
    pub fn brings_more(&self, piece: Piece) -> bool {
        match piece.properties().arrival {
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
