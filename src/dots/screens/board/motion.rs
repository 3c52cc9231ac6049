//! The plan for how pieces leave and fall after a move, built from its events. It holds no game state.

use super::pond::Ride;
use crate::dots::{Board, Color, Dots, Event, Path, Piece};
use crate::puzzle::Cell;
use crate::ui::paint::easing::swell;
use crate::ui::{BoardView, Point};

pub const SHRINK: f32 = 170.0;
const FALL_DELAY: f32 = 80.0;
const FALL: f32 = 300.0;
const BOUNCE: f32 = 130.0;
/// From the last dot's going until everything has come to rest.
pub const SETTLED: f32 = FALL_DELAY + FALL + BOUNCE;
/// The longest that a run along a chain, or a wave, may hold up the fall.
const LONGEST_RUN: f32 = 240.0;
const PER_DOT: f32 = 30.0;
/// Anchors have fallen out of the board by then.
pub const SINKING: f32 = 300.0;
/// A boulder shakes for this long before it bursts.
pub const CRACKING: f32 = 130.0;
pub const BLOOMING: f32 = 420.0;
/// Flowers spread along a path by a cell in this time, within a bound.
const PER_FLOWER: f32 = 70.0;
const LONGEST_SPREAD: f32 = 420.0;
const LONG_CHAIN: usize = 5;

/// How a move's dots go.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum ClearStyle {
    /// All at once.
    #[default]
    Pop,
    /// One after another along the path, to a burst at its end.
    Run,
    /// As a wave reaches them from this point of the board.
    Wave(Point),
}

impl ClearStyle {
    pub fn of(path: &Path) -> Self {
        match path.ring() {
            Some(ring) => {
                let middles = ring.iter().map(|&cell| BoardView::middle_of(cell));
                let sum = middles.fold(Point::default(), |sum, middle| sum + middle);
                Self::Wave(sum * (1.0 / ring.len() as f32))
            }
            None if path.length() >= LONG_CHAIN => Self::Run,
            None => Self::Pop,
        }
    }

    /// How long it lasts, in milliseconds.
    pub fn duration(self, path: &Path) -> f32 {
        match self {
            Self::Pop => 0.0,
            Self::Run => (PER_DOT * path.length() as f32).min(LONGEST_RUN),
            Self::Wave(_) => LONGEST_RUN,
        }
    }
}

/// How many cells a wave crosses while it holds up the fall.
pub fn wave_reach(board: &Board) -> f32 {
    board.size().width.max(board.size().height).into()
}

/// A piece that has left the board: where it was, the row that it started from, and when it goes.
pub struct Ghost {
    pub cell: Cell,
    pub piece: Piece,
    pub from_row: f32,
    pub delay: f32,
}

#[derive(Default)]
pub struct Motion {
    pub start: f64,
    pub path: Path,
    pub style: ClearStyle,
    /// How long the clearing holds up the fall.
    pub hold: f32,
    /// The row that each moving piece starts from, by where it ends. New ones start above row 0.
    from_rows: Vec<(Cell, f32)>,
    /// The column of each piece that has come in.
    fed: Vec<u16>,
    pub ghosts: Vec<Ghost>,
    pub burned: Option<(Cell, Cell, Color)>,
    pub shuffled: bool,
    /// Where a new prism comes to rest.
    pub prism: Option<Cell>,
    /// When each new flower opens. Those of the move before may still be opening.
    pub blooms: Vec<(Cell, f64)>,
    pub ride: Ride,
}

impl Motion {
    /// `earlier` is the plan that this one replaces: what still falls goes on from where it is.
    pub fn plan(now: f64, path: &Path, events: &[Event], game: &Dots, earlier: &Self) -> Self {
        let board = game.board();
        let elapsed = (now - earlier.start) as f32;
        let falling = earlier.from_rows.iter().filter(|_| elapsed < earlier.hold + SETTLED);
        let style = ClearStyle::of(path);
        let hold = style.duration(path);
        let mut plan = Self { start: now, path: path.clone(), style, hold, ..Self::default() };
        plan.from_rows.extend(falling.map(|&(cell, _)| (cell, earlier.row(cell, elapsed))));
        plan.prism = new_prism(events);
        plan.ride.clone_from(&earlier.ride);
        plan.blooms.extend(earlier.blooms.iter().filter(|(_, at)| now < at + f64::from(BLOOMING)));
        for &event in events {
            match event {
                Event::Removed(cell, piece) => {
                    let from_row = plan.lift(cell);
                    let delay = match piece {
                        Piece::Anchor => hold + SINKING,
                        Piece::Boulder(_) => plan.reaches(cell, board) + CRACKING,
                        _ => plan.reaches(cell, board),
                    };
                    plan.ghosts.push(Ghost { cell, piece, from_row, delay });
                }
                Event::Fell { from, to } => {
                    let row = plan.lift(from);
                    plan.from_rows.push((to, row));
                }
                Event::Spawned(cell) => {
                    let top = board.column(cell.x).last().filter(|_| !game.level().is_riddle());
                    let top = top.map_or(0.0, |top| f32::from(top.y));
                    plan.fed.push(cell.x);
                    let column = plan.from_rows.iter().filter(|(other, _)| other.x == cell.x);
                    let highest = column.map(|&(_, row)| row).fold(top, f32::min);
                    plan.from_rows.push((cell, highest - 1.0));
                }
                Event::Spread { from, to, color } => plan.burned = Some((from, to, color)),
                Event::Shuffled => plan.shuffled = true,
                Event::Bloomed(cell) => {
                    plan.blooms.push((cell, now + f64::from(spreads_to(cell, path, events))));
                }
                Event::Hopped { .. } => plan.ride.add(now, path, events),
                Event::Cracked(_) | Event::Caught(_) | Event::PrismLeft(_) | Event::Scored(_) => {}
            }
        }
        plan
    }

    /// How long it is until the pieces and the frog are at rest.
    pub fn duration(&self) -> f32 {
        (self.hold + SETTLED).max((self.ride.ends() - self.start) as f32)
    }

    /// Where and when ice cracks, a flower opens or a firefly is caught.
    pub fn cue(&self, event: Event, board: &Board) -> Option<(Cell, f32)> {
        let (cell, times) = match event {
            Event::Cracked(cell) => return Some((cell, self.reaches(cell, board))),
            Event::Bloomed(cell) => (cell, &self.blooms),
            Event::Caught(cell) => (cell, &self.ride.catches),
            _ => return None,
        };
        let (_, at) = times.iter().find(|&&(own, _)| own == cell)?;
        Some((cell, (at - self.start) as f32))
    }

    /// The colour of the dot that was cleared from a cell.
    pub fn color(&self, cell: Cell) -> Option<Color> {
        self.ghosts.iter().find(|ghost| ghost.cell == cell)?.piece.color()
    }

    /// When the clearing comes to a cell, or nearest to it.
    pub fn reaches(&self, cell: Cell, board: &Board) -> f32 {
        let share = match self.style {
            ClearStyle::Pop => 0.0,
            ClearStyle::Run => {
                let cells = self.path.cells();
                let nearest = (0..cells.len()).min_by_key(|&place| cells[place].steps_to(cell));
                nearest.unwrap_or(0) as f32 / (cells.len() - 1) as f32
            }
            ClearStyle::Wave(center) => {
                (BoardView::middle_of(cell) - center).length() / wave_reach(board)
            }
        };
        self.hold * share.min(1.0)
    }

    fn lift(&mut self, cell: Cell) -> f32 {
        let place = self.from_rows.iter().position(|&(own, _)| own == cell);
        place.map_or(cell.y.into(), |place| self.from_rows.swap_remove(place).1)
    }

    /// Where a row of a riddle's queue is shown, which moves down by as many as have left it.
    pub fn queue_row(&self, column: u16, row: f32, elapsed: f32) -> f32 {
        let left = self.fed.iter().filter(|&&fed| fed == column).count();
        fall(row - left as f32, row, elapsed - self.hold)
    }

    /// The row at which the piece that belongs in `cell` is shown.
    pub fn row(&self, cell: Cell, elapsed: f32) -> f32 {
        let moving = self.from_rows.iter().find(|&&(own, _)| own == cell);
        moving.map_or(cell.y.into(), |&(_, from)| fall(from, cell.y.into(), elapsed - self.hold))
    }
}

/// Where the prism that a move left comes to rest.
pub fn new_prism(events: &[Event]) -> Option<Cell> {
    events.iter().fold(None, |prism, &event| match event {
        Event::PrismLeft(cell) => Some(cell),
        Event::Fell { from, to } if prism == Some(from) => Some(to),
        _ => prism,
    })
}

/// When the flowers that were on a path have spread along it to this cell.
fn spreads_to(cell: Cell, path: &Path, events: &[Event]) -> f32 {
    let cells = path.cells();
    let own = cells.iter().position(|&it| it == cell).unwrap_or(0);
    let old = (0..cells.len()).filter(|&place| !events.contains(&Event::Bloomed(cells[place])));
    let steps = old.map(|place| place.abs_diff(own)).min().unwrap_or(0);
    (PER_FLOWER * steps as f32).min(LONGEST_SPREAD)
}

/// Gathers speed, lands, and bounces a little.
pub fn fall(from: f32, to: f32, elapsed: f32) -> f32 {
    let distance = (to - from).abs();
    let duration = FALL * (0.45 + 0.14 * distance).min(1.0);
    let time = (elapsed - FALL_DELAY).max(0.0);
    if time < duration {
        return from + (to - from) * (time / duration).powi(2);
    }
    let rebound = ((time - duration) / BOUNCE).min(1.0);
    to - swell(rebound) * (0.07 * distance).min(0.14)
}
