//! A drill: a position with a task. Each move is judged by what can be proven, not by luck.

use crate::mines::solver::Analysis;
use crate::mines::{Action, Kind, Layout, Minesweeper, Position, Setup, Tile};
use crate::puzzle::{Cell, Rules};

/// Risks this close differ only by rounding.
pub(super) const SAME_RISK: f64 = 1e-9;

#[derive(Clone, Debug, PartialEq)]
pub enum DrillTask {
    /// Open any cell that can be proven safe. This cell is one answer.
    Open(Cell),
    /// Open a cell that can be proven safe, within this distance of this cell.
    OpenNear(Cell, u16),
    /// Flag any cell that can be proven a mine. This cell is one answer.
    Flag(Cell),
    /// Open a cell with the least risk.
    Guess,
    /// Open all these cells, in no more clicks than `plan` has.
    Clear { cells: Vec<Cell>, plan: Vec<Action> },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DrillVerdict {
    /// The move is sound, or does nothing, and the task goes on.
    Continues,
    Solved,
    /// That cell is safe, but is not where the player was asked to look.
    OutsideFrame,
    /// The cell has this chance of a mine, so the move was not played.
    Unproven(Cell, f64),
    /// The chosen cell's chance of a mine, and the lower chance of the safest cell.
    Riskier(f64, f64),
    TooManyClicks,
}

#[derive(Clone)]
pub struct Drill {
    pub game: Minesweeper,
    pub task: DrillTask,
    pub clicks: usize,
}

impl Drill {
    /// Starts a game on `layout` with the open cells and flags of `position`.
    pub fn new(layout: &Layout, position: &Position, task: DrillTask) -> Self {
        let mut game = Minesweeper::start(&Setup::laid(layout.clone(), Kind::Known));
        for (cell, &tile) in position.iter() {
            let action = match tile {
                Tile::Open(_) => Action::Open(cell),
                Tile::Flag => Action::Flag(cell),
                _ => continue,
            };
            // This cannot fail: the position comes from this layout, and was not yet won.
            game.play(0, &action).ok();
        }
        Self { game, task, clicks: 0 }
    }

    /// Judges a move. A correct one is played only in a `Clear` task. In the others the board stays
    /// as it is, so that the proof can be shown on it.
    pub fn answer(&mut self, action: Action) -> DrillVerdict {
        let Some(analysis) = Analysis::of_game(&self.game, None) else {
            return DrillVerdict::Continues;
        };
        let risk = |cell: Cell| analysis.chances[cell].unwrap_or(0.0);
        let opened = self.game.would_open(action);
        let riskiest = opened.iter().copied().max_by(|&a, &b| risk(a).total_cmp(&risk(b)));
        let flagged = match action {
            Action::Flag(cell) if self.game.tiles()[cell].can_open() => Some(cell),
            _ => None,
        };
        match (&self.task, riskiest, flagged) {
            (_, _, Some(cell)) if risk(cell) < 1.0 => DrillVerdict::Unproven(cell, risk(cell)),
            (DrillTask::Guess, Some(cell), _) => {
                let least = analysis.least_risk();
                if risk(cell) <= least + SAME_RISK {
                    DrillVerdict::Solved
                } else {
                    DrillVerdict::Riskier(risk(cell), least)
                }
            }
            (_, Some(cell), _) if risk(cell) > 0.0 => DrillVerdict::Unproven(cell, risk(cell)),
            (&DrillTask::OpenNear(middle, reach), Some(_), _)
                if opened.iter().all(|cell| cell.steps_to(middle) > reach) =>
            {
                DrillVerdict::OutsideFrame
            }
            (DrillTask::Open(_) | DrillTask::OpenNear(..) | DrillTask::Flag(_), Some(_), _)
            | (DrillTask::Flag(_), _, Some(_)) => DrillVerdict::Solved,
            _ => self.play(action),
        }
    }

    fn play(&mut self, action: Action) -> DrillVerdict {
        self.game.play(0, &action).ok();
        self.clicks += 1;
        match &self.task {
            DrillTask::Clear { cells, .. }
                if cells.iter().all(|&cell| self.game.tiles()[cell].is_open()) =>
            {
                DrillVerdict::Solved
            }
            DrillTask::Clear { plan, .. } if self.clicks >= plan.len() => {
                DrillVerdict::TooManyClicks
            }
            _ => DrillVerdict::Continues,
        }
    }
}
