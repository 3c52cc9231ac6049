//! A level: its starting board, limits, goals and stars, and a riddle's queue and par.

mod check;
mod error;

mod read;
#[cfg(test)]
mod tests;
mod write;

use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

use super::board::queue::EMPTY;
use super::{CellSet, Color, Goal, Piece, Queue};
use crate::puzzle::{Cell, Grid, Millis, Scene, Size, fields};

pub use check::Problem;
pub use error::{LevelError, LevelFault};

pub type FormatError = crate::puzzle::FormatError<LevelFault>;
pub type Fields<'a> = fields::Fields<'a, LevelFault>;
pub type Value<'a> = fields::Value<'a, LevelFault>;

/// The newest file format that can be read. A level is written in the oldest that can hold it.
const FORMAT: u32 = 3;
pub const SIDES: RangeInclusive<u32> = 3..=16;
/// What `prism_at` may be.
pub const PRISM_LENGTHS: RangeInclusive<u32> = 4..=256;
pub const LONGEST_LIMIT: u32 = 9_999;
pub const LARGEST_GOAL: u32 = 1_000_000_000;
/// A win this many moves over par still earns two stars.
pub const TWO_STAR_MARGIN: u32 = 2;
/// The name of a level whose file gives none.
pub const UNTITLED: &str = "Untitled";

/// Every level that is played has come through [`Level::read`] or [`Level::playable`].
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub name: String,
    pub tip: Option<String>,
    /// What is drawn behind it, in place of its world's scene.
    pub scene: Option<Scene>,
    pub layout: Grid<StartCell>,
    pub ice: Grid<u8>,
    pub flowers: CellSet,
    pub fireflies: CellSet,
    pub frog: Option<Cell>,
    /// A path of this length or more, if it is no loop, leaves a prism.
    pub prism_at: Option<u32>,
    pub colors: Vec<Color>,
    pub moves: Option<u32>,
    pub seconds: Option<u32>,
    /// Each goal with its target, in the order of [`Goal::all`]. For a goal of `"all"`, the target
    /// is the level's [`Level::supply`].
    pub goals: Vec<(Goal, u32)>,
    /// What must be left over for the second star and the third.
    pub stars: Option<[u32; 2]>,
    pub loops: bool,
    pub diagonals: bool,
    pub seeds: Vec<String>,
    pub riddle: Option<Riddle>,
}

impl Level {
    /// Random dots of four colours, with no limit and no goal yet.
    pub fn blank(name: String, size: Size) -> Self {
        Self {
            name,
            tip: None,
            scene: None,
            layout: Grid::filled(size, StartCell::Random),
            ice: Grid::filled(size, 0),
            flowers: CellSet::default(),
            fireflies: CellSet::default(),
            frog: None,
            prism_at: None,
            colors: Color::ALL[..4].into(),
            moves: None,
            seconds: None,
            goals: Vec::new(),
            stars: None,
            loops: false,
            diagonals: false,
            seeds: Vec::new(),
            riddle: None,
        }
    }

    /// The level without its name, tip, insight, scene and par, which change nothing in play.
    pub fn gameplay_only(&self) -> Self {
        let riddle =
            self.riddle.clone().map(|riddle| Riddle { par: None, insight: None, ..riddle });
        Self { name: UNTITLED.into(), tip: None, scene: None, riddle, ..self.clone() }
    }

    pub fn is_riddle(&self) -> bool {
        self.riddle.is_some()
    }

    /// In a riddle, points mean nothing unless a goal asks for them.
    pub fn shows_score(&self) -> bool {
        !self.is_riddle() || self.has_goal(Goal::Score)
    }

    pub fn par(&self) -> Option<u32> {
        self.riddle.as_ref()?.par
    }

    /// The pieces that the layout and a riddle's queue name.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        let laid_out = self.layout.values().iter().filter_map(|start| match *start {
            StartCell::Fixed(piece) => Some(piece),
            _ => None,
        });
        laid_out.chain(self.riddle.iter().flat_map(|riddle| riddle.queue.pieces()))
    }

    /// Every cell but the holes.
    pub fn ground(&self) -> CellSet {
        self.layout.size().cells().filter(|&cell| self.layout[cell] != StartCell::Hole).collect()
    }

    /// Whether a prism is on its board from the start, or can come later.
    pub fn has_prisms(&self) -> bool {
        self.prism_at.is_some() || self.supply(Goal::Prisms) > 0
    }

    /// How much there is for a goal at the start. For flowers, it is the cells that could hold one.
    pub fn supply(&self, goal: Goal) -> u32 {
        match goal {
            Goal::Ice => self.ice.values().iter().copied().map(u32::from).sum(),
            Goal::Flowers => self.ground().count(),
            Goal::Fireflies => self.fireflies.count(),
            _ => self.pieces().filter(|&piece| goal.counts(piece)).count() as u32,
        }
    }

    pub fn path_rules(&self) -> PathRules {
        PathRules { loops: self.loops, diagonals: self.diagonals }
    }

    /// Whether refills leave this colour out. False in a riddle, where no colour differs in that.
    pub fn never_refills(&self, color: Color) -> bool {
        !self.is_riddle() && !self.colors.contains(&color)
    }

    /// `None` takes the goal away.
    pub fn set_goal(&mut self, goal: Goal, target: Option<u32>) {
        self.goals.retain(|&(own, _)| own != goal);
        self.goals.extend(target.map(|target| (goal, target)));
        self.goals.sort_by_cached_key(|&(own, _)| Goal::all().position(|goal| goal == own));
    }

    pub fn has_goal(&self, goal: Goal) -> bool {
        self.goals.iter().any(|&(own, _)| own == goal)
    }

    pub fn target(&self, goal: Goal) -> u32 {
        self.goals.iter().find(|&&(own, _)| own == goal).map_or(0, |&(_, target)| target)
    }

    pub fn is_free_play(&self) -> bool {
        self.goals.is_empty()
    }

    pub fn time_limit(&self) -> Option<Millis> {
        self.seconds.map(|seconds| seconds * 1000)
    }

    /// The stars for a win with this much to spare.
    pub fn stars_for(&self, spare: u32) -> u8 {
        self.stars
            .map_or(3, |[second, third]| 1 + u8::from(spare >= second) + u8::from(spare >= third))
    }

    /// The limit that stars count from: the moves, or else the seconds.
    pub fn limit(&self) -> Option<u32> {
        self.moves.or(self.seconds)
    }

    /// What [`Self::limit`] and the stars are counted in.
    pub fn unit(&self) -> Unit {
        if self.moves.is_some() { Unit::Moves } else { Unit::Seconds }
    }

    /// The deal for an attempt, counted from 0; none if the level leaves it to chance.
    pub fn deal(&self, attempt: usize) -> Option<&str> {
        self.seeds.get(attempt.checked_rem(self.seeds.len())?).map(String::as_str)
    }
}

/// What a cell holds at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartCell {
    Hole,
    Random,
    /// Only in a riddle.
    Empty,
    Fixed(Piece),
}

impl StartCell {
    /// In the order of the editor's palette.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Random, Self::Empty, Self::Hole].into_iter().chain(Piece::all().map(Self::Fixed))
    }

    /// Whether the layout of a riddle, or of an ordinary level, may hold it.
    pub fn is_allowed(self, is_riddle: bool) -> bool {
        match self {
            Self::Hole => true,
            Self::Empty => is_riddle,
            Self::Random => !is_riddle,
            Self::Fixed(piece) => !is_riddle || piece.is_allowed_in_riddles(),
        }
    }

    /// What a riddle's queue may hold.
    pub fn in_queue() -> impl Iterator<Item = Self> {
        Self::all().filter(|&start| start != Self::Hole && start.is_allowed(true))
    }

    pub fn letter(self) -> char {
        match self {
            Self::Hole => '#',
            Self::Random => '.',
            Self::Empty => EMPTY,
            Self::Fixed(piece) => piece.letter(),
        }
    }

    fn from_letter(letter: char) -> Option<Self> {
        Self::all().find(|start| start.letter() == letter.to_ascii_uppercase())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Moves,
    Seconds,
}

impl Unit {
    /// The singular, for the terminal, which is always in English.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Moves => "move",
            Self::Seconds => "second",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Riddle {
    pub queue: Queue,
    /// The fewest moves that win.
    pub par: Option<u32>,
    /// The key idea of the solution, which the last hint tells.
    pub insight: Option<String>,
}

impl Riddle {
    pub fn stars_for(&self, moves: u32) -> u8 {
        self.par
            .map_or(3, |par| 1 + u8::from(moves <= par + TWO_STAR_MARGIN) + u8::from(moves <= par))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PathRules {
    pub loops: bool,
    pub diagonals: bool,
}
