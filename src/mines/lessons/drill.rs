//! A drill: a position with a task. Each move is judged by what can be proven, not by luck.

use crate::mines::solver::{Analysis, Logic, Proof, logic_needed};
use crate::mines::{Action, Kind, Layout, Minesweeper, Position, Setup, Tile};
use crate::puzzle::{Cell, Rules};

/// Risks this close differ only by rounding.
pub(super) const SAME_RISK: f64 = 1e-9;

#[derive(Clone, Debug, PartialEq)]
pub enum DrillTask {
    /// Open one of the cells that the lesson's idea proves safe. The first is the one to show.
    Open(Vec<Proof>),
    /// Open a cell that can be proven safe, within this distance of this cell. If that one could be
    /// decided too, the answer must take as much logic.
    OpenNear(Cell, u16),
    /// Flag one of the mines that the lesson's idea finds. The first is the one to show.
    Flag(Vec<Proof>),
    /// Make any move that can be proven. These are a pattern's own, and the first is the one to show.
    Decide(Vec<Proof>),
    /// Open a cell with the least risk.
    Guess,
    /// Open all these cells, in no more clicks than `plan` has.
    Clear { cells: Vec<Cell>, plan: Vec<Action> },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DrillVerdict {
    /// The move is sound, or does nothing, and the task goes on.
    Continues,
    /// By the move on this cell.
    Solved(Cell),
    /// The move is sound, but the idea that is being taught does not lead to it.
    OtherIdea,
    /// That cell is safe, but takes less logic than the mistake that is being practised.
    TooEasy,
    /// That cell is safe, but the task is to flag.
    NotAFlag,
    /// That cell is safe, but is not one of those to clear.
    NotATarget,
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

    /// Judges a move. Cells are opened only in a `Clear` task. In the others they stay covered, so
    /// that the proof can be shown on them.
    pub fn answer(&mut self, action: Action) -> DrillVerdict {
        let Some(analysis) = self.game.analyse(None) else {
            return DrillVerdict::Continues;
        };
        let risk = |cell: Cell| analysis.chances[cell].unwrap_or(0.0);
        let opened = self.game.would_open(action);
        let riskiest = opened.iter().copied().max_by(|&a, &b| risk(a).total_cmp(&risk(b)));
        let flagged = match action {
            Action::Flag(cell) if self.game.tiles()[cell].can_open() => Some(cell),
            _ => None,
        };
        let answers = self.answers(&analysis);
        let answer = opened.iter().copied().chain(flagged).find(|cell| answers.contains(cell));
        match (&self.task, riskiest, flagged) {
            (_, _, Some(cell)) if risk(cell) < 1.0 => DrillVerdict::Unproven(cell, risk(cell)),
            (DrillTask::Guess, Some(cell), _) if answers.contains(&cell) => {
                DrillVerdict::Solved(cell)
            }
            (DrillTask::Guess, Some(cell), _) => {
                DrillVerdict::Riskier(risk(cell), analysis.least_risk())
            }
            (_, Some(cell), _) if risk(cell) > 0.0 => DrillVerdict::Unproven(cell, risk(cell)),
            (DrillTask::Decide(_), Some(cell), _) | (DrillTask::Decide(_), _, Some(cell)) => {
                DrillVerdict::Solved(cell)
            }
            (DrillTask::Flag(_), Some(_), _) => DrillVerdict::NotAFlag,
            (DrillTask::Flag(_), _, Some(_)) => answer.map_or_else(
                || {
                    self.play(action);
                    DrillVerdict::OtherIdea
                },
                DrillVerdict::Solved,
            ),
            (DrillTask::Open(_), Some(_), _) => {
                answer.map_or(DrillVerdict::OtherIdea, DrillVerdict::Solved)
            }
            (&DrillTask::OpenNear(middle, reach), Some(_), _) => match answer {
                Some(cell) => DrillVerdict::Solved(cell),
                None if opened.iter().any(|cell| cell.steps_to(middle) <= reach) => {
                    DrillVerdict::TooEasy
                }
                None => DrillVerdict::OutsideFrame,
            },
            // It could be a zero, which would open the targets with no chord.
            (DrillTask::Clear { cells, .. }, Some(cell), _)
                if action == Action::Open(cell) && !cells.contains(&cell) =>
            {
                DrillVerdict::NotATarget
            }
            _ => self.play(action),
        }
    }

    /// The cells on which one move solves the task, beginning with the one to show.
    pub fn answers(&self, analysis: &Analysis) -> Vec<Cell> {
        match self.task {
            DrillTask::Open(ref proofs)
            | DrillTask::Flag(ref proofs)
            | DrillTask::Decide(ref proofs) => proofs.iter().map(|proof| proof.cell).collect(),
            DrillTask::OpenNear(middle, reach) => {
                let logic = logic_needed(self.game.tiles(), self.game.spec().mines());
                let mut safe = analysis.cells_at(0.0);
                safe.retain(|cell| cell.steps_to(middle) <= reach);
                let was_certain = matches!(analysis.chances[middle], Some(0.0 | 1.0));
                let missed = if was_certain { logic[middle] } else { Logic::Easy };
                let hardest = safe.iter().map(|&cell| logic[cell]).max().unwrap_or(missed);
                safe.retain(|&cell| logic[cell] >= missed.min(hardest));
                safe.sort_by_key(|&cell| (logic[cell], cell.steps_to(middle)));
                safe
            }
            DrillTask::Guess => {
                let most = analysis.least_risk() + SAME_RISK;
                let safest =
                    analysis.chances.iter().filter(|(_, risk)| risk.is_some_and(|it| it <= most));
                safest.map(|(cell, _)| cell).collect()
            }
            DrillTask::Clear { .. } => Vec::new(),
        }
    }

    /// The proof of one of the answers, in a task whose answers have proofs.
    pub fn proof_of(&self, answer: Cell) -> Option<Proof> {
        match &self.task {
            DrillTask::Open(proofs) | DrillTask::Flag(proofs) | DrillTask::Decide(proofs) => {
                proofs.iter().find(|proof| proof.cell == answer).cloned()
            }
            DrillTask::OpenNear(..) => {
                Proof::of(self.game.tiles(), self.game.spec().mines(), answer, false)
            }
            DrillTask::Guess | DrillTask::Clear { .. } => None,
        }
    }

    fn play(&mut self, action: Action) -> DrillVerdict {
        self.game.play(0, &action).ok();
        self.clicks += 1;
        let DrillTask::Clear { cells, plan } = &self.task else { return DrillVerdict::Continues };
        match action.cell() {
            Some(last) if cells.iter().all(|&cell| self.game.tiles()[cell].is_open()) => {
                DrillVerdict::Solved(last)
            }
            _ if self.clicks >= plan.len() => DrillVerdict::TooManyClicks,
            _ => DrillVerdict::Continues,
        }
    }
}
