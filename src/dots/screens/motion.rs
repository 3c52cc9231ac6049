//! The plan for a move's animation, built from its events. It holds no game state.

use crate::dots::{Board, Color, Dots, Event, Piece, Removal, Status};
use crate::puzzle::Cell;
use crate::ui::Sound;
use crate::ui::motion::swell;

pub const SHRINK: f32 = 170.0;
const FALL_DELAY: f32 = 80.0;
const FALL: f32 = 300.0;
const BOUNCE: f32 = 130.0;
/// When everything has come to rest.
pub const SETTLED: f32 = FALL_DELAY + FALL + BOUNCE;

/// A piece that has left the board: where it was, and the row that it started from.
pub struct Ghost {
    pub cell: Cell,
    pub piece: Piece,
    pub from_row: f32,
}

#[derive(Default)]
pub struct Motion {
    pub start: f64,
    /// The row that each moving piece starts from, by where it ends. New ones start above row 0.
    from_rows: Vec<(Cell, f32)>,
    pub ghosts: Vec<Ghost>,
    pub cracked: Vec<Cell>,
    pub burned: Option<(Cell, Cell, Color)>,
    pub shuffled: bool,
    pub points: Option<(u32, Cell)>,
}

impl Motion {
    /// `earlier` is the plan that this one replaces: what still falls goes on from where it is.
    pub fn plan(now: f64, events: &[Event], end: Cell, board: &Board, earlier: &Self) -> Self {
        let elapsed = (now - earlier.start) as f32;
        let falling = earlier.from_rows.iter().filter(|_| elapsed < SETTLED);
        let mut plan = Self { start: now, ..Self::default() };
        plan.from_rows.extend(falling.map(|&(cell, _)| (cell, earlier.row(cell, elapsed))));
        for &event in events {
            match event {
                Event::Removed(cell, piece) => {
                    let from_row = plan.lift(cell);
                    plan.ghosts.push(Ghost { cell, piece, from_row });
                }
                Event::Fell { from, to } => {
                    let row = plan.lift(from);
                    plan.from_rows.push((to, row));
                }
                Event::Spawned(cell) => {
                    let top = board.column(cell.x).last().map_or(0.0, |top| f32::from(top.y));
                    let column = plan.from_rows.iter().filter(|(other, _)| other.x == cell.x);
                    let highest = column.map(|&(_, row)| row).fold(top, f32::min);
                    plan.from_rows.push((cell, highest - 1.0));
                }
                Event::Cracked(cell) => plan.cracked.push(cell),
                Event::Scored(points) => plan.points = Some((points, end)),
                Event::Spread { from, to, color } => plan.burned = Some((from, to, color)),
                Event::Shuffled => plan.shuffled = true,
            }
        }
        plan
    }

    fn lift(&mut self, cell: Cell) -> f32 {
        let place = self.from_rows.iter().position(|&(own, _)| own == cell);
        place.map_or(cell.y.into(), |place| self.from_rows.swap_remove(place).1)
    }

    /// The row at which the piece that belongs in `cell` is shown.
    pub fn row(&self, cell: Cell, elapsed: f32) -> f32 {
        self.from_rows
            .iter()
            .find(|&&(own, _)| own == cell)
            .map_or(cell.y.into(), |&(_, from)| fall(from, cell.y.into(), elapsed))
    }
}

/// What goes with the motion. Each sound waits for its own part of it.
pub fn sounds(events: &[Event], game: &Dots) -> impl Iterator<Item = Sound> + use<> {
    let dots =
        events.iter().filter(|event| matches!(event, Event::Removed(_, Piece::Dot(_)))).count();
    let mut sounds = Vec::from_iter((dots > 0).then_some(Sound::Clear(dots)));
    for event in events {
        let sound = match event {
            Event::Cracked(_) => Sound::Crack,
            Event::Removed(_, piece) if piece.nature().removal == Removal::Sunk => Sound::Sink,
            Event::Spread { .. } => Sound::Burn,
            Event::Shuffled => Sound::Shuffle,
            _ => continue,
        };
        sounds.extend(Some(sound).filter(|sound| !sounds.contains(sound)));
    }
    sounds.into_iter().chain(match game.status() {
        Status::Playing => None,
        Status::Lost(_) if !game.level().is_free_play() => Some(Sound::Lose),
        _ => Some(Sound::Win(game.stars())),
    })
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
