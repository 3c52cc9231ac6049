//! The rules of Dots: a game's state, what each action does to it, and the events that result.
//!
//! Saved games are replayed from their seeds, so the order of the random draws here and in
//! `live_board` must never change.

mod bot_view;
pub mod effect;
mod live_board;
pub mod path;
#[cfg(test)]
mod piece_tests;
#[cfg(test)]
mod riddle_tests;
pub mod setup;
#[cfg(test)]
pub(super) mod tests;
pub mod undo;

use thiserror::Error;

use self::live_board::LiveBoard;
use super::{
    Action, Board, Color, Goal, IllegalPath, Level, Path, PathEffect, Piece, Queue, Setup,
};
use crate::puzzle::{Cell, Millis, Rules};

pub use bot_view::BotView;

/// What a move costs where there is no clock to read: in the terminal, and for the bots.
pub const MOVE_TIME: Millis = 3000;

#[derive(Clone, Debug, PartialEq)]
pub struct Dots {
    live: LiveBoard,
    status: Status,
    clock: Millis,
    moves: u32,
    best_chain: usize,
    shuffled: bool,
    hinted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost(Loss),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    OutOfMoves,
    OutOfTime,
    NoPath,
    GaveUp,
}

impl Status {
    /// The `status` in the commands' JSON.
    pub fn key(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost(_) => "lost",
        }
    }
}

impl Loss {
    /// The `reason` in the commands' JSON.
    pub fn key(self) -> &'static str {
        match self {
            Self::OutOfMoves => "out of moves",
            Self::OutOfTime => "out of time",
            Self::NoPath => "no three dots can connect",
            Self::GaveUp => "given up",
        }
    }
}

/// One thing that happened in a move. The screens animate these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A dot or a prism was cleared, an anchor sunk, a flame put out or a boulder broken.
    Removed(Cell, Piece),
    Cracked(Cell),
    Bloomed(Cell),
    /// The frog rode the path.
    Hopped {
        from: Cell,
        to: Cell,
    },
    /// The frog caught the firefly in this cell.
    Caught(Cell),
    /// A long path left a prism in its last cell.
    PrismLeft(Cell),
    Scored(u32),
    Fell {
        from: Cell,
        to: Cell,
    },
    Spawned(Cell),
    /// Fire took a dot of this colour.
    Spread {
        from: Cell,
        to: Cell,
        color: Color,
    },
    Shuffled,
}

impl Event {
    /// How much it counts toward a goal.
    pub fn toward(self, goal: Goal) -> u32 {
        match (self, goal) {
            (Self::Scored(points), Goal::Score) => points,
            (Self::Removed(_, piece), _) => goal.counts(piece).into(),
            (Self::Cracked(_), Goal::Ice)
            | (Self::Bloomed(_), Goal::Flowers)
            | (Self::Caught(_), Goal::Fireflies) => 1,
            _ => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("the riddle is stuck: undo a move")]
    Stuck,
    #[error("the time had already run out")]
    TimeRanOut,
    #[error("the time has not run out")]
    TimeRemains,
    #[error(transparent)]
    Path(#[from] IllegalPath),
}

impl Rules for Dots {
    const NAME: &'static str = "dots";

    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Self {
        let mut game = Self {
            live: LiveBoard::deal(&setup.level, &setup.seed),
            status: Status::Playing,
            clock: 0,
            moves: 0,

            best_chain: 0,
            shuffled: false,
            hinted: false,
        };
        game.update_status(&mut |_| ());
        game
    }

    fn play(&mut self, at: Millis, action: &Action) -> Result<Vec<Event>, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let limit = self.level().time_limit();
        if limit.is_some_and(|limit| at > limit) {
            return Err(Refusal::TimeRanOut);
        }
        let mut events = Vec::new();
        match action {
            Action::Clear(_) if self.is_decided() => return Err(Refusal::Stuck),
            Action::Clear(path) => {
                path.check(self.board(), self.level())?;
                self.clear(at, path, &mut |event| events.push(event));
            }
            Action::TimeUp if limit != Some(at) => {
                return Err(Refusal::TimeRemains);
            }
            Action::TimeUp => self.status = Status::Lost(Loss::OutOfTime),
            Action::Hint => self.hinted = true,
            Action::GiveUp => self.status = Status::Lost(Loss::GaveUp),
        }
        self.clock = at;
        Ok(events)
    }

    fn is_over(&self) -> bool {
        self.is_decided() && !self.is_stuck()
    }
}

impl Dots {
    pub fn level(&self) -> &Level {
        &self.live.level
    }

    pub fn board(&self) -> &Board {
        &self.live.board
    }

    pub fn queue(&self) -> &Queue {
        &self.live.queue
    }

    /// Whether the game is won or lost. Unlike `is_over`, it is true of a stuck riddle too.
    pub fn is_decided(&self) -> bool {
        self.status != Status::Playing
    }

    /// A riddle that is lost is not over, since its moves can be undone.
    pub fn is_stuck(&self) -> bool {
        self.level().is_riddle()
            && matches!(self.status, Status::Lost(loss) if loss != Loss::GaveUp)
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn score(&self) -> u32 {
        self.achieved(Goal::Score)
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
        self.level().moves.map(|limit| limit.saturating_sub(self.moves))
    }

    /// Whole seconds left at that time, rounded up.
    pub fn seconds_left_at(&self, clock: Millis) -> Option<u32> {
        self.level().time_limit().map(|limit| limit.saturating_sub(clock).div_ceil(1000))
    }

    pub fn seconds_left(&self) -> Option<u32> {
        self.seconds_left_at(self.clock)
    }

    /// When the next move ends if it takes [`MOVE_TIME`], or the time limit if that is sooner.
    pub fn next_move_time(&self) -> Millis {
        self.clock.saturating_add(MOVE_TIME).min(self.level().time_limit().unwrap_or(Millis::MAX))
    }

    /// What counts toward stars: moves left or, with no move limit, seconds.
    pub fn spare(&self) -> u32 {
        self.moves_left().or(self.seconds_left()).unwrap_or(0)
    }

    pub fn stars(&self) -> u8 {
        match &self.level().riddle {
            _ if self.status != Status::Won => 0,
            Some(riddle) => riddle.stars_for(self.moves).min(self.most_stars()),
            None => self.stars_with(self.spare()),
        }
    }

    pub fn most_stars(&self) -> u8 {
        3 - u8::from(self.hinted)
    }

    /// The stars for a win with this much to spare: at most two after a hint.
    pub fn stars_with(&self, spare: u32) -> u8 {
        self.level().stars_for(spare).min(self.most_stars())
    }

    pub fn is_hinted(&self) -> bool {
        self.hinted
    }

    /// How much of a goal is still needed.
    pub fn needed(&self, goal: Goal) -> u32 {
        self.live.needed(goal)
    }

    /// How much has been done toward a goal, even beyond its target.
    pub fn achieved(&self, goal: Goal) -> u32 {
        self.live.achieved[goal]
    }

    /// What a legal path would do.
    pub fn effect(&self, path: &Path) -> PathEffect {
        path.effect(self.board(), self.level())
    }

    fn goals_met(&self) -> bool {
        let goals = &self.level().goals;
        !goals.is_empty() && goals.iter().all(|&(goal, _)| self.needed(goal) == 0)
    }

    /// Plays a bot's move, which takes [`MOVE_TIME`]. For speed, it is not checked and gives no
    /// events.
    pub(super) fn make(&mut self, path: &Path) {
        debug_assert_eq!(path.check(self.board(), self.level()), Ok(()));
        self.clear(self.next_move_time(), path, &mut |_| ());
    }

    /// Makes a move that is known to be legal.
    fn clear(&mut self, at: Millis, path: &Path, emit: &mut impl FnMut(Event)) {
        let effect = self.effect(path);
        self.clock = at;
        self.moves += 1;
        self.best_chain = self.best_chain.max(path.length());
        self.live.apply(path, &effect, emit);
        self.live.settle(emit);
        if effect.doused.is_empty() && !self.goals_met() {
            self.live.spread_fire(emit);
        }
        self.update_status(emit);
    }

    /// Ends the game if it is won or lost, and reshuffles if no path is left.
    fn update_status(&mut self, emit: &mut impl FnMut(Event)) {
        self.shuffled = false;
        if self.goals_met() {
            self.status = Status::Won;
        } else if self.moves_left() == Some(0) {
            self.status = Status::Lost(Loss::OutOfMoves);
        } else if self.seconds_left() == Some(0) {
            self.status = Status::Lost(Loss::OutOfTime);
        } else if !self.board().has_path(self.level().diagonals) {
            self.shuffled = !self.level().is_riddle() && self.live.reshuffle();
            if self.shuffled {
                emit(Event::Shuffled);
            } else {
                self.status = Status::Lost(Loss::NoPath);
            }
        }
    }
}
