//! The rules of Dots. The order of every random draw here and in `settle` is frozen.

mod settle;
#[cfg(test)]
pub(super) mod tests;
mod view;

use std::sync::Arc;

pub use view::View;

use super::{Action, Board, Color, Floor, Goal, Level, Path, Piece, Setup, Slot};
use crate::puzzle::{Cell, Grid, Millis, Rng, Rules};

/// What a move costs where there is no clock to read: in the terminal, and for the bots.
pub const MOVE_TIME: Millis = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost(Loss),
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost(_) => "lost",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    OutOfMoves,
    OutOfTime,
    NoPath,
    GaveUp,
}

impl Loss {
    pub fn reason(self) -> &'static str {
        match self {
            Self::OutOfMoves => "Out of moves",
            Self::OutOfTime => "Out of time",
            Self::NoPath => "No three dots can connect",
            Self::GaveUp => "Given up",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A cleared dot, a fire put out, or an anchor collected.
    Removed(Cell, Piece),
    Cracked(Cell),
    Scored(u32),
    Fell {
        from: Cell,
        to: Cell,
    },
    Spawned(Cell),
    Burned {
        from: Cell,
        to: Cell,
        color: Color,
    },
    Shuffled,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dots {
    level: Arc<Level>,
    board: Board,
    rng: Rng,
    status: Status,
    clock: Millis,
    moves: u32,
    score: u32,
    cleared: [u32; Color::ALL.len()],
    cracked: u32,
    anchors: u32,
    best_chain: usize,
    shuffled: bool,
    hinted: bool,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

impl Rules for Dots {
    const NAME: &'static str = "dots";

    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Self {
        let level = &setup.level;
        let mut rng = Rng::from_text(&setup.seed);
        let floors = Grid::from_fn(level.layout.size(), |cell| match level.layout[cell] {
            Slot::Hole => Floor::Hole,
            _ => Floor::Ground(level.ice[cell]),
        });
        let pieces = level.layout.map(|slot| match *slot {
            Slot::Hole => None,
            Slot::Random => rng.pick(&level.colors).map(Piece::Dot),
            Slot::Fixed(piece) => Some(piece),
        });
        let mut game = Self {
            level: Arc::clone(level),
            board: Board { floors, pieces },
            rng,
            status: Status::Playing,
            clock: 0,
            moves: 0,
            score: 0,
            cleared: [0; Color::ALL.len()],
            cracked: 0,
            anchors: 0,
            best_chain: 0,
            shuffled: false,
            hinted: false,
        };
        game.settle(&mut |_| ());
        game.judge(&mut |_| ());
        game
    }

    fn play(&mut self, at: Millis, action: &Action) -> Result<Vec<Event>, Refusal> {
        if self.is_over() {
            return Err(Refusal("the game is over".into()));
        }
        let limit = self.level.time_limit();
        if limit.is_some_and(|limit| at > limit) {
            return Err(Refusal("the time had already run out".into()));
        }
        let mut events = Vec::new();
        match action {
            Action::Clear(path) => {
                path.check(&self.board, &self.level).map_err(Refusal)?;
                self.clear(at, path, &mut |event| events.push(event));
            }
            Action::TimeUp if limit != Some(at) => {
                return Err(Refusal("the time has not run out".into()));
            }
            Action::TimeUp => self.status = Status::Lost(Loss::OutOfTime),
            Action::Hint => self.hinted = true,
            Action::GiveUp => self.status = Status::Lost(Loss::GaveUp),
        }
        self.clock = at;
        Ok(events)
    }

    fn is_over(&self) -> bool {
        self.status != Status::Playing
    }
}

impl Dots {
    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    pub fn best_chain(&self) -> usize {
        self.best_chain
    }

    /// Whether the deal or the last move ended in a reshuffle.
    pub fn shuffled(&self) -> bool {
        self.shuffled
    }

    pub fn moves_made(&self) -> u32 {
        self.moves
    }

    pub fn moves_left(&self) -> Option<u32> {
        self.level.moves.map(|limit| limit.saturating_sub(self.moves))
    }

    /// Whole seconds left at that time, rounded up.
    pub fn seconds_left_at(&self, clock: Millis) -> Option<u32> {
        self.level.time_limit().map(|limit| limit.saturating_sub(clock).div_ceil(1000))
    }

    pub fn seconds_left(&self) -> Option<u32> {
        self.seconds_left_at(self.clock)
    }

    /// When the next move ends if it takes [`MOVE_TIME`]. It needs only some time left.
    pub fn next_move_time(&self) -> Millis {
        self.clock.saturating_add(MOVE_TIME).min(self.level.time_limit().unwrap_or(Millis::MAX))
    }

    /// What counts toward stars: moves left or, with no move limit, seconds.
    pub fn spare(&self) -> u32 {
        self.moves_left().or(self.seconds_left()).unwrap_or(0)
    }

    pub fn stars(&self) -> u8 {
        if self.status == Status::Won { self.stars_with(self.spare()) } else { 0 }
    }

    /// The stars for a win with this much to spare: at most two after a hint.
    pub fn stars_with(&self, spare: u32) -> u8 {
        self.level.stars_for(spare).min(3 - u8::from(self.hinted))
    }

    pub fn is_hinted(&self) -> bool {
        self.hinted
    }

    /// How much of a goal is still needed.
    pub fn needed(&self, goal: Goal) -> u32 {
        let done = match goal {
            Goal::Score => self.score,
            Goal::Color(color) => self.cleared[color as usize],
            Goal::Ice => self.cracked,
            Goal::Anchors => self.anchors,
            Goal::Fire => return self.board.count(Piece::Fire) as u32,
        };
        self.level.target(goal).saturating_sub(done)
    }

    fn goals_met(&self) -> bool {
        let goals = &self.level.goals;
        !goals.is_empty() && goals.iter().all(|&(goal, _)| self.needed(goal) == 0)
    }

    /// A bot's move, which is legal by construction and takes [`MOVE_TIME`].
    pub(super) fn make(&mut self, path: &Path) {
        debug_assert_eq!(path.check(&self.board, &self.level), Ok(()));
        self.clear(self.next_move_time(), path, &mut |_| ());
    }

    /// Makes a move that is known to be legal.
    fn clear(&mut self, at: Millis, path: &Path, tell: &mut impl FnMut(Event)) {
        let sweep = path.sweep(&self.board);
        for &cell in &sweep.dots {
            self.remove(cell, tell);
            if let Floor::Ground(layers @ 1..) = &mut self.board.floors[cell] {
                *layers -= 1;
                self.cracked += 1;
                tell(Event::Cracked(cell));
            }
        }
        sweep.fires.iter().for_each(|&cell| self.remove(cell, tell));
        self.clock = at;
        self.moves += 1;
        self.score = self.score.saturating_add(sweep.points);
        self.best_chain = self.best_chain.max(path.length());
        tell(Event::Scored(sweep.points));
        self.settle(tell);
        if sweep.fires.is_empty() && !self.goals_met() {
            self.spread_fire(tell);
        }
        self.judge(tell);
    }

    fn remove(&mut self, cell: Cell, tell: &mut impl FnMut(Event)) {
        let Some(piece) = self.board.pieces[cell].take() else { return };
        match piece {
            Piece::Dot(color) => self.cleared[color as usize] += 1,
            Piece::Anchor => self.anchors += 1,
            Piece::Fire => {}
        }
        tell(Event::Removed(cell, piece));
    }

    /// Ends the game if it is won or lost, and otherwise leaves a path to play.
    fn judge(&mut self, tell: &mut impl FnMut(Event)) {
        self.shuffled = false;
        if self.goals_met() {
            self.status = Status::Won;
        } else if self.moves_left() == Some(0) {
            self.status = Status::Lost(Loss::OutOfMoves);
        } else if self.seconds_left() == Some(0) {
            self.status = Status::Lost(Loss::OutOfTime);
        } else if !self.board.has_path(self.level.diagonals) {
            self.shuffled = self.reshuffle();
            if self.shuffled {
                tell(Event::Shuffled);
            } else {
                self.status = Status::Lost(Loss::NoPath);
            }
        }
    }
}
