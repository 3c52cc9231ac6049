//! Checks that a level can be played, and names the [`Problem`] if it cannot.

use thiserror::Error;

use super::{Level, StartCell, UNTITLED, Unit};
use crate::dots::{CellSet, Goal, Piece, triples};
use crate::puzzle::Cell;
use crate::puzzle::text::{counted, grouped};

/// Why a well-formed level cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Problem {
    #[error("ice: there is ice under the hole at {0}, where no dot can crack it")]
    IceUnderHole(Cell),
    #[error("flowers: there is a flower in the hole at {0}")]
    FlowerInHole(Cell),
    #[error("fireflies: there is a firefly over the hole at {0}, where the frog cannot go")]
    FireflyOverHole(Cell),
    #[error("frog: {0} is a hole")]
    FrogInHole(Cell),
    #[error("fireflies: no firefly may start on the frog's cell, {0}")]
    FireflyOnFrog(Cell),
    #[error("colors: a level needs 2 to 5 colours")]
    TooFewColors,
    #[error("moves: a level needs a limit; give \"moves\", \"seconds\" or both")]
    NoLimit,
    #[error("goals: a level needs at least one, such as {{\"score\": 1000}}")]
    NoGoal,
    #[error("goals: {}: {}", .0.key(), lack(*.0))]
    NothingFor(Goal),
    #[error("goals: fireflies: only the frog catches them; add \"frog\": [x, y]")]
    NoFrog,
    #[error("goals: fireflies: holes cut the frog off from the firefly at {0}")]
    FireflyOutOfReach(Cell),
    #[error(
        "goals: flowers: the board cannot supply {}: flowers can reach {}",
        grouped(*.target), counted(*.cells, "cell")
    )]
    TooFewCells { target: u32, cells: u32 },
    #[error("goals: boulders: a path of {length} is needed, but the board has room for {room}")]
    BoulderTooLarge { length: u32, room: u32 },
    #[error("prism_at: a path of {length} is needed, but the board has room for {room}")]
    PrismTooLong { length: u32, room: u32 },
    #[error(
        "goals: ice: the board cannot supply {}: it has {} of ice",
        grouped(*.target), counted(*.layers, "layer")
    )]
    TooLittleIce { target: u32, layers: u32 },
    #[error(
        "goals: {}: the board cannot supply {}: {}",
        .goal.key(), grouped(*.target), shortage(*.goal, *.placed, *.is_riddle)
    )]
    TooFewPieces { goal: Goal, target: u32, placed: u32, is_riddle: bool },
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
}

fn lack(goal: Goal) -> &'static str {
    match goal {
        Goal::Fire => "the layout has no fire (F) to put out",
        Goal::Flowers => "they spread from the first ones, and \"flowers\" marks none with *",
        Goal::Boulders => "the level has no boulder (a digit from 3 to 9) to break",
        Goal::Fireflies => "\"fireflies\" marks none with *",
        _ => "the layout and the queue have no dots to clear",
    }
}

fn shortage(goal: Goal, placed: u32, is_riddle: bool) -> String {
    if goal == Goal::Prisms {
        format!("the level has {placed}, and no \"prism_at\" to earn more")
    } else if is_riddle {
        format!("the layout and the queue have {placed}")
    } else {
        format!("it is not in \"colors\" and the layout has {}", counted(placed, "such dot"))
    }
}

/// The problem with the first of these cells, if there is any.
fn none_of(cells: CellSet, problem: fn(Cell) -> Problem) -> Result<(), Problem> {
    cells.cells().next().map_or(Ok(()), |cell| Err(problem(cell)))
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
        for (goal, target) in self.goals.clone() {
            if goal.is_all() || target == 0 {
                self.set_goal(goal, Some(self.supply(goal)));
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
        let ice: CellSet = self.layout.size().cells().filter(|&cell| self.ice[cell] > 0).collect();
        let (ground, frog) = (self.ground(), CellSet::from_iter(self.frog));
        none_of(ice - ground, Problem::IceUnderHole)?;
        none_of(self.flowers - ground, Problem::FlowerInHole)?;
        none_of(self.fireflies - ground, Problem::FireflyOverHole)?;
        none_of(frog - ground, Problem::FrogInHole)?;
        none_of(frog & self.fireflies, Problem::FireflyOnFrog)?;
        if self.colors.len() < 2 { Err(Problem::TooFewColors) } else { Ok(()) }
    }

    fn check_limit(&self) -> Result<(), Problem> {
        if self.limit().is_some() || self.is_riddle() { Ok(()) } else { Err(Problem::NoLimit) }
    }

    /// Checks the goals, stars and layout. Free play passes, with no goals and perhaps no limit.
    pub(super) fn check_allowing_free_play(&self) -> Result<(), Problem> {
        for &(goal, target) in &self.goals {
            self.check_limit()?;
            self.check_supply(goal, target)?;
            // A riddle with no win is valid, and its par says so.
            if !self.is_riddle() {
                self.check_room(goal, target)?;
            }
        }
        if self.is_riddle() && self.is_free_play() {
            return Err(Problem::NoGoal);
        }
        self.check_stars()?;
        let ground = self.ground();
        let joins = |from, to| ground.contains(from) && ground.contains(to);
        match triples(self.layout.size(), self.diagonals, joins).next() {
            Some(_) => Ok(()),
            None => Err(Problem::NoRoomForPath),
        }
    }

    fn check_supply(&self, goal: Goal, target: u32) -> Result<(), Problem> {
        let supply = self.supply(goal);
        match goal {
            Goal::Dots if !self.is_riddle() => Err(Problem::DotsWithoutQueue),
            Goal::Flowers if self.flowers.is_empty() => Err(Problem::NothingFor(goal)),
            _ if goal.is_all() && supply == 0 => Err(Problem::NothingFor(goal)),
            Goal::Fireflies if self.frog.is_none() => Err(Problem::NoFrog),
            _ if goal.is_all() || target <= supply || self.brings_more(goal) => Ok(()),
            Goal::Ice => Err(Problem::TooLittleIce { target, layers: supply }),
            Goal::Flowers => Err(Problem::TooFewCells { target, cells: supply }),
            _ => Err(Problem::TooFewPieces {
                goal,
                target,
                placed: supply,
                is_riddle: self.is_riddle(),
            }),
        }
    }

    /// Checks that the board's shape allows the paths that a goal needs.
    fn check_room(&self, goal: Goal, target: u32) -> Result<(), Problem> {
        let ground = self.ground();
        let reach = |from: CellSet| from.reach(ground, self.diagonals);
        let room = || {
            ground.cells().map(|cell| reach(CellSet::from_iter([cell])).count()).fold(0, u32::max)
        };
        match goal {
            Goal::Flowers => match reach(self.flowers).count() {
                cells if cells < target => Err(Problem::TooFewCells { target, cells }),
                _ => Ok(()),
            },
            Goal::Fireflies => {
                let cut_off = self.fireflies - reach(CellSet::from_iter(self.frog));
                none_of(cut_off, Problem::FireflyOutOfReach)
            }
            Goal::Boulders => {
                // The boulder takes up a cell itself.
                let room = room() - 1;
                let lengths = self.pieces().filter_map(|piece| match piece {
                    Piece::Boulder(length) => Some(u32::from(length)),
                    _ => None,
                });
                match lengths.max() {
                    Some(length) if length > room => Err(Problem::BoulderTooLarge { length, room }),
                    _ => Ok(()),
                }
            }
            Goal::Prisms if target > self.supply(goal) => match (self.prism_at, room()) {
                (Some(length), room) if length > room => {
                    Err(Problem::PrismTooLong { length, room })
                }
                _ => Ok(()),
            },
            _ => Ok(()),
        }
    }

    /// Whether play brings more for this goal than the level starts with.
    pub fn brings_more(&self, goal: Goal) -> bool {
        match goal {
            Goal::Score => true,
            Goal::Prisms => self.prism_at.is_some(),
            Goal::Anchors => !self.is_riddle(),
            Goal::Color(color) => !self.is_riddle() && self.colors.contains(&color),
            _ => false,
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
