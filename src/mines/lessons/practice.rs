//! Spaced repetition of the positions on which the player lost or stalled.

use serde::{Deserialize, Serialize};

use super::drill::{Drill, DrillTask};
use crate::mines::review::{Findings, Moment, MomentKind};
use crate::mines::solver::{Analysis, Insight, QUICK};
use crate::mines::{Layout, Minesweeper, Position, Tile};
use crate::puzzle::{Cell, Date, Grid, Record, Rules, Size};

const MINUTE: u64 = 60;
const DAY: u64 = 86_400;
/// A clock may be set back by this much without making a position due early.
const CLOCK_SLACK: u64 = 60 * MINUTE;
/// The wait in seconds before a position returns, indexed by its streak. A longer streak retires
/// it.
const INTERVALS: [u64; 4] = [10 * MINUTE, DAY, 3 * DAY, 7 * DAY];
/// In milliseconds.
const QUICK_ANSWER: f64 = 12_000.0;
/// In cells. A position on a larger board is not kept.
const LARGEST: usize = 2_500;
/// The safe cell that is asked for lies within this distance of the mistake.
const REACH: u16 = 3;
/// A guess that was this much riskier than the safest is worth another try.
const POOR_GUESS: f64 = 0.05;
const MOST_STALLS: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PracticePosition {
    /// One letter for each cell: `o` is open, `.` covered, `*` a covered mine and `F` a flagged
    /// one.
    pub(super) rows: Vec<String>,
    /// The cell near which to find a safe one. `None` if the task is to guess.
    near: Option<Cell>,
    /// Quick answers in a row.
    pub(super) streak: usize,
    /// In seconds since 1970. After a wait of days, only its local day counts.
    pub due: u64,
}

#[derive(Clone, Copy)]
pub enum Attempt {
    Missed,
    /// Solved in this many milliseconds.
    Solved(f64),
}

impl Attempt {
    pub fn is_quick(self) -> bool {
        matches!(self, Self::Solved(time) if time <= QUICK_ANSWER)
    }
}

/// Where a cell goes when its board is mirrored or rotated, in the way that three bits select.
pub(super) fn turned(Cell { x, y }: Cell, size: Size, symmetry: u64) -> Cell {
    let x = if symmetry & 1 == 0 { x } else { size.width - 1 - x };
    let y = if symmetry & 2 == 0 { y } else { size.height - 1 - y };
    if symmetry & 4 == 0 { Cell::new(x, y) } else { Cell::new(y, x) }
}

impl PracticePosition {
    /// The positions to practise: before the last move that set off a mine, and at the first
    /// stalls. A toss and a click for an opening are no mistakes, and a fluent player needs no
    /// practice at a plain move.
    pub fn of_mistakes(record: &Record<Minesweeper>, findings: &Findings, now: u64) -> Vec<Self> {
        let Some(layout) = record.setup.layout().filter(|it| it.spec().size().area() <= LARGEST)
        else {
            return Vec::new();
        };
        let moments = findings.moments.iter().filter(|moment| !moment.toss && !moment.early);
        let is_fatal = |moment: &&Moment| moment.risk.is_some() && layout.is_mine(moment.cell);
        let stalls = moments.clone().filter(|moment| {
            let is_plain = matches!(moment.ended_by, Some((_, Insight::Plain)));
            moment.kind == MomentKind::Stall && !(is_plain && findings.is_fluent())
        });
        let chosen = moments.rev().find(is_fatal).into_iter().chain(stalls.take(MOST_STALLS));
        let position_before = |moment: &Moment| {
            let game = record.state_after(moment.action).ok()?;
            Self::new(layout, game.tiles(), moment.cell, now)
        };
        chosen.filter_map(position_before).collect()
    }

    /// `None` if the player had no better move. Only the flags that can be proven are kept.
    pub(super) fn new(
        layout: &Layout,
        position: &Position,
        mistake: Cell,
        now: u64,
    ) -> Option<Self> {
        let analysis = Analysis::of(position, layout.spec().mines(), Some(mistake), QUICK)
            .ok()
            .filter(|it| it.exact)?;
        let least = analysis.least_risk();
        let near = match analysis.steps.last() {
            Some(last)
                if analysis.chances[mistake] != Some(0.0)
                    && last.safe[0].steps_to(mistake) <= REACH =>
            {
                Some(mistake)
            }
            Some(last) => Some(
                last.because
                    .iter()
                    .copied()
                    .find(|it| it.steps_to(last.safe[0]) <= REACH)
                    .unwrap_or(last.safe[0]),
            ),
            None if analysis.chances[mistake]? >= least + POOR_GUESS => None,
            None => return None,
        };
        let letters = Grid::from_fn(position.size(), |cell| match position[cell] {
            Tile::Open(_) => 'o',
            Tile::Flag if analysis.chances[cell] == Some(1.0) => 'F',
            _ if layout.is_mine(cell) => '*',
            _ => '.',
        });
        Some(Self { rows: letters.rows(|&letter| letter), near, streak: 0, due: now })
    }

    /// The position as a drill, rotated or mirrored in one of seven ways that `turn` selects.
    /// `None` if the saved rows are not a playable position.
    pub fn drill(&self, turn: u64) -> Option<Drill> {
        let letters = Grid::from_rows(&self.rows, |letter| {
            "o.*F".contains(letter).then_some(letter).ok_or(())
        })
        .ok()?;
        let (size, symmetry) = (letters.size(), 1 + turn % 7);
        let is_valid = size.area() <= LARGEST && self.near.is_none_or(|near| size.contains(near));
        let moved = |cell| turned(cell, size, symmetry);
        let mut turned = Grid::filled(
            if symmetry & 4 == 0 { size } else { Size::new(size.height, size.width) },
            '.',
        );
        for (cell, &letter) in letters.iter() {
            turned[moved(cell)] = letter;
        }
        let layout =
            Layout::new(turned.map(|letter| "*F".contains(*letter))).ok().filter(|_| is_valid)?;
        let position = Grid::from_fn(turned.size(), |cell| match turned[cell] {
            'o' => Tile::Open(layout.number(cell)),
            'F' => Tile::Flag,
            _ => Tile::Covered,
        });
        let task =
            self.near.map_or(DrillTask::Guess, |near| DrillTask::OpenNear(moved(near), REACH));
        Some(Drill::new(&layout, &position, task)).filter(|drill| !drill.game.is_over())
    }

    /// `utc_offset` is the seconds that local time is ahead.
    pub fn is_due(&self, now: u64, utc_offset: i32) -> bool {
        let wait = INTERVALS[self.streak.min(INTERVALS.len() - 1)];
        let day = |time: u64| Date::at((time as i64).saturating_add(utc_offset.into()));
        // Only a clock that was wrong can have put it further off than its whole wait.
        let is_misdated = self.due.saturating_sub(now) > wait + CLOCK_SLACK;
        is_misdated || if wait < DAY { self.due <= now } else { day(self.due) <= day(now) }
    }

    /// The position with its next due time, or `None` once it has been answered quickly often
    /// enough.
    pub fn after(self, attempt: Attempt, now: u64) -> Option<Self> {
        let streak = match attempt {
            Attempt::Missed => 0,
            Attempt::Solved(_) => self.streak.saturating_add(attempt.is_quick().into()),
        };
        Some(Self { streak, due: now.saturating_add(*INTERVALS.get(streak)?), ..self })
    }
}
