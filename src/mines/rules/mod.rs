//! The rules of Minesweeper: the state of a game, and what each action does to it.

mod action;
pub mod setup;
#[cfg(test)]
mod tests;

use serde::Serialize;
use thiserror::Error;

use super::solver::{Analysis, QUICK};
use super::{Layout, Position, Setup, Spec, Tile};
use crate::puzzle::{Cell, Grid, Millis, OffBoard, Rules};

pub use action::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Ready,
    Playing,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Opened(Cell),
    Flagged(Cell),
    Unflagged(Cell),
    Exploded(Cell),
    TakenBack,
    Won,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error(transparent)]
    OffBoard(#[from] OffBoard),
    #[error("the mines have not been laid")]
    Unlaid,
    #[error("no mine has gone off")]
    NothingToTakeBack,
}

/// How the game was played, for the records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conduct {
    /// Includes clicks that did nothing.
    pub clicks: u32,
    pub used_flags: bool,
    pub paused: bool,
    pub helped: bool,
    pub taken_back: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Minesweeper {
    spec: Spec,
    layout: Option<Layout>,
    tiles: Position,
    status: Status,
    opened: usize,
    flags: usize,
    conduct: Conduct,
    /// The cells that the losing move uncovered, kept so that it can be taken back.
    fatal: Vec<Cell>,
}

impl Rules for Minesweeper {
    const NAME: &'static str = "mines";

    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Self {
        let mut game = Self {
            spec: setup.spec(),
            layout: setup.layout().cloned(),
            tiles: Grid::filled(setup.spec().size(), Tile::Covered),
            status: Status::Ready,
            opened: 0,
            flags: 0,
            conduct: Conduct::default(),
            fatal: Vec::new(),
        };
        if setup.kind().is_given() {
            game.open(setup.layout().and_then(Layout::start).into_iter().collect());
        }
        game
    }

    fn play(&mut self, _: Millis, action: &Action) -> Result<Vec<Event>, Refusal> {
        if self.is_over() && *action != Action::TakeBack {
            return Err(Refusal::Over);
        }
        if let Some(cell) = action.cell() {
            self.spec.size().check(cell)?;
            if self.needs_layout(*action) {
                return Err(Refusal::Unlaid);
            }
            self.conduct.clicks += 1;
        }
        Ok(match *action {
            Action::Open(cell) => self.open(vec![cell]),
            Action::Chord(cell) => self.open(self.chord_targets(cell)),
            Action::Flag(cell) => self.toggle(cell, Tile::Flag),
            Action::Question(cell) => self.toggle(cell, Tile::Question),
            Action::Hint => {
                self.conduct.helped = true;
                Vec::new()
            }
            Action::TakeBack => self.take_back()?,
            Action::Pause => {
                self.conduct.paused = true;
                Vec::new()
            }
            Action::GiveUp => {
                self.status = Status::Lost;
                Vec::new()
            }
        })
    }

    fn is_over(&self) -> bool {
        matches!(self.status, Status::Won | Status::Lost)
    }
}

impl Minesweeper {
    pub fn spec(&self) -> Spec {
        self.spec
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn conduct(&self) -> Conduct {
        self.conduct
    }

    /// The board as the player left it. Only the mines that went off are `Tile::Mine`.
    pub fn tiles(&self) -> &Position {
        &self.tiles
    }

    /// Analyses what the player sees, quickly enough for one frame. Of equally simple proofs, it
    /// takes the one nearest to `near`.
    pub fn analyse(&self, near: Option<Cell>) -> Option<Analysis> {
        Analysis::of(&self.tiles, self.spec.mines(), near, QUICK).ok()
    }

    /// The mines, which are no secret once the game is over.
    pub fn revealed(&self) -> Option<&Layout> {
        self.layout.as_ref().filter(|_| self.is_over())
    }

    /// The game before the move that lost it, and the first mine that went off.
    pub fn before_losing_move(&self) -> Option<(Self, Cell)> {
        let (fatal, _) = self.tiles.iter().find(|&(_, &tile)| tile == Tile::Mine)?;
        let mut before = self.clone();
        before.take_back().ok().map(|_| (before, fatal))
    }

    /// The position as text. After a loss every mine is shown, so any flag that remains is wrong.
    pub fn rows(&self) -> Vec<String> {
        let lost = self.revealed().filter(|_| self.status == Status::Lost);
        let shown = |cell| match lost {
            Some(layout) if layout.is_mine(cell) => Tile::Mine,
            _ => self.tiles[cell],
        };
        Grid::from_fn(self.spec.size(), shown).rows(Tile::letter)
    }

    /// The counter: below zero when there are more flags than mines.
    pub fn mines_left(&self) -> i32 {
        self.spec.mines() as i32 - self.flags as i32
    }

    /// Whether the action opens the game's first cell, so that the mines must be laid before it.
    pub fn needs_layout(&self, action: Action) -> bool {
        let opens = |cell| self.spec.size().contains(cell) && self.tiles[cell].can_open();
        self.layout.is_none() && matches!(action, Action::Open(cell) if opens(cell))
    }

    /// The covered cells that an action opens directly, in reading order. Those that a zero opens
    /// in turn are not included.
    pub fn would_open(&self, action: Action) -> Vec<Cell> {
        let mut cells = match action {
            Action::Open(cell) if self.spec.size().contains(cell) => vec![cell],
            Action::Chord(cell) if self.spec.size().contains(cell) => self.chord_targets(cell),
            _ => Vec::new(),
        };
        cells.retain(|&cell| self.tiles[cell].can_open());
        cells
    }

    fn chord_targets(&self, cell: Cell) -> Vec<Cell> {
        let around = self.spec.size().around(cell);
        let flags = around.clone().filter(|&near| self.tiles[near] == Tile::Flag).count();
        if self.tiles[cell] == Tile::Open(flags as u8) { around.collect() } else { Vec::new() }
    }

    fn open(&mut self, mut waiting: Vec<Cell>) -> Vec<Event> {
        let Some(layout) = &self.layout else { return Vec::new() };
        let size = self.spec.size();
        let mut events = Vec::new();
        let mut exploded = false;
        while let Some(cell) = waiting.pop() {
            if !self.tiles[cell].can_open() {
                continue;
            }
            self.status = Status::Playing;
            if layout.is_mine(cell) {
                self.tiles[cell] = Tile::Mine;
                events.push(Event::Exploded(cell));
                exploded = true;
                continue;
            }
            self.tiles[cell] = Tile::Open(layout.number(cell));
            self.opened += 1;
            events.push(Event::Opened(cell));
            if layout.number(cell) == 0 {
                waiting.extend(size.around(cell).filter(|&near| self.tiles[near].can_open()));
            }
        }
        if exploded {
            self.status = Status::Lost;
            let uncovered = |event: &Event| match *event {
                Event::Opened(cell) | Event::Exploded(cell) => Some(cell),
                _ => None,
            };
            self.fatal = events.iter().filter_map(uncovered).collect();
        } else if self.opened == self.spec.safe_cells() {
            self.win(&mut events);
        }
        events
    }

    fn take_back(&mut self) -> Result<Vec<Event>, Refusal> {
        if self.fatal.is_empty() {
            return Err(Refusal::NothingToTakeBack);
        }
        for cell in self.fatal.drain(..) {
            self.opened -= usize::from(self.tiles[cell].is_open());
            self.tiles[cell] = Tile::Covered;
        }
        self.status = Status::Playing;
        self.conduct.helped = true;
        self.conduct.taken_back = true;
        Ok(vec![Event::TakenBack])
    }

    fn win(&mut self, events: &mut Vec<Event>) {
        for cell in self.spec.size().cells() {
            if self.tiles[cell].can_open() {
                self.tiles[cell] = Tile::Flag;
                events.push(Event::Flagged(cell));
            }
        }
        self.flags = self.spec.mines();
        self.status = Status::Won;
        events.push(Event::Won);
    }

    fn toggle(&mut self, cell: Cell, mark: Tile) -> Vec<Event> {
        let before = self.tiles[cell];
        if before.is_open() {
            return Vec::new();
        }
        self.tiles[cell] = if before == mark { Tile::Covered } else { mark };
        if before == Tile::Flag {
            self.flags -= 1;
            vec![Event::Unflagged(cell)]
        } else if mark == Tile::Flag {
            self.flags += 1;
            self.conduct.used_flags = true;
            vec![Event::Flagged(cell)]
        } else {
            Vec::new()
        }
    }
}
