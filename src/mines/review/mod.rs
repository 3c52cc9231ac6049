//! Reviewing a played game: finding its guesses, blunders, wrong flags and stalls.

mod moment;
#[cfg(test)]
mod tests;
mod words;

use std::collections::BTreeMap;

use super::solver::{Proof, QUICK, Step, THOROUGH, Tracker};
use super::{Action, Event, Measure, Minesweeper, Status, Tile};
use crate::puzzle::{Budget, Cell, Grid, Job, Millis, Record, Rules, Stamped};

pub use moment::{Findings, Moment, MomentKind};
pub use words::percent;

/// How many steps one call of `advance` takes.
const STEPS_PER_ADVANCE: usize = 200_000;
/// The cost in steps of an action, and of each of its events.
const EVENT_COST: usize = 60;
/// At most this many moments get a proof. No real game has as many.
const MOST_PROOFS: usize = 200;
/// Risks this close differ only by rounding.
const TIE: f64 = 1e-12;
/// A stall lasts at least this many times the game's median gap between clicks.
const STALL_FACTOR: Millis = 6;
/// A shorter pause is never a stall, however fast the game.
const SHORTEST_STALL: Millis = 1000;

pub struct Reviewer {
    record: Record<Minesweeper>,
    /// How many of its actions have been played.
    played: usize,
    game: Minesweeper,
    tracker: Tracker,
    shortest_stall: Millis,
    last_click: Millis,
    opened_at: Grid<Millis>,
    /// For each wrong flag still on the board, the index of its moment.
    wrong_flags: BTreeMap<Cell, usize>,
    proofs_left: usize,
    moments: Vec<Moment>,
    exact: bool,
}

impl Reviewer {
    pub fn new(record: Record<Minesweeper>) -> Self {
        Self::within(record, THOROUGH, MOST_PROOFS)
    }

    /// Whether every cell that was opened is shown to have been certainly safe. It is quick enough
    /// for the frame in which a game ends.
    pub fn finds_no_guess(record: Record<Minesweeper>) -> bool {
        let findings = Self::within(record, Budget(4 * QUICK.0), 0).finish();
        findings.exact && findings.moments.iter().all(|moment| moment.risk.is_none())
    }

    pub(super) fn within(record: Record<Minesweeper>, budget: Budget, proofs: usize) -> Self {
        let (game, spec) = (Minesweeper::start(&record.setup), record.setup.spec());
        let mut tracker = Tracker::new(spec, budget);
        for (cell, &tile) in game.tiles().iter() {
            if let Tile::Open(number) = tile {
                tracker.see(cell, number);
            }
        }
        Self {
            shortest_stall: shortest_stall(&record.actions),
            record,
            played: 0,
            game,
            tracker,
            last_click: 0,
            opened_at: Grid::filled(spec.size(), 0),
            wrong_flags: BTreeMap::new(),
            proofs_left: proofs,
            moments: Vec::new(),
            exact: true,
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.played as f32 / self.record.actions.len().max(1) as f32
    }

    fn judge(&mut self, at: Millis, action: Action) {
        if action.cell().is_some() || action == Action::GiveUp {
            self.judge_pause(at, action.cell());
        }
        match action {
            Action::Flag(cell) => self.judge_flag(at, cell),
            _ => self.judge_risk(at, &self.game.would_open(action)),
        }
    }

    fn judge_pause(&mut self, until: Millis, next: Option<Cell>) {
        let pause = until.saturating_sub(self.last_click);
        if pause >= self.shortest_stall
            && let Some(safe) = self.tracker.safe_cell()
        {
            let proof = self.proof_near(next.unwrap_or(safe));
            let cell = proof.last().and_then(|step| step.safe.first()).copied().unwrap_or(safe);
            let stall = self.moment(self.last_click, MomentKind::Stall, cell, &proof);
            self.moments.push(Moment { lasted: Some(pause), ..stall });
        }
    }

    fn judge_flag(&mut self, at: Millis, cell: Cell) {
        let Some(layout) = self.record.setup.layout() else { return };
        let is_on_board = layout.spec().size().contains(cell);
        if is_on_board && self.game.tiles()[cell].can_open() && !layout.is_mine(cell) {
            let proof = self.proof_of(cell, false);
            self.wrong_flags.insert(cell, self.moments.len());
            self.moments.push(self.moment(at, MomentKind::WrongFlag, cell, &proof));
        }
    }

    fn judge_risk(&mut self, at: Millis, cells: &[Cell]) {
        let Some((cell, risk)) = self.riskiest(cells) else { return };
        let kind = match self.tracker.safe_cell() {
            _ if risk == 1.0 => MomentKind::Blunder,
            Some(_) => MomentKind::NeedlessGuess,
            None => MomentKind::ForcedGuess,
        };
        let proof = if risk == 1.0 { self.proof_of(cell, true) } else { self.proof_near(cell) };
        self.moments.push(Moment { risk: Some(risk), ..self.moment(at, kind, cell, &proof) });
    }

    /// The riskiest cell, or the first of several. `None` if all are safe, or if the budget runs
    /// out.
    fn riskiest(&mut self, cells: &[Cell]) -> Option<(Cell, f64)> {
        let (mut riskiest, mut exact) = (None, true);
        for &cell in cells {
            match self.tracker.risk(cell) {
                Some(1.0) => return Some((cell, 1.0)),
                Some(risk) if risk > riskiest.map_or(0.0, |(_, most)| most + TIE) => {
                    riskiest = Some((cell, risk));
                }
                Some(_) => {}
                None => exact = false,
            }
        }
        self.exact &= exact;
        riskiest.filter(|_| exact)
    }

    /// A proof of a safe cell near this one. Empty if no cell is safe.
    fn proof_near(&mut self, cell: Cell) -> Vec<Step> {
        if self.proofs_left == 0 || self.tracker.safe_cell().is_none() {
            return Vec::new();
        }
        self.proofs_left -= 1;
        self.game.analyse(Some(cell)).map_or(Vec::new(), |analysis| analysis.steps)
    }

    /// Empty if it is not certain.
    fn proof_of(&mut self, cell: Cell, is_mine: bool) -> Vec<Step> {
        let Some(left) = self.proofs_left.checked_sub(1) else { return Vec::new() };
        self.proofs_left = left;
        Proof::of(self.game.tiles(), self.game.spec().mines(), cell, is_mine)
            .map_or(Vec::new(), |proof| proof.steps)
    }

    fn moment(&self, ms: Millis, kind: MomentKind, cell: Cell, proof: &[Step]) -> Moment {
        let pattern = proof.iter().rev().find_map(|step| step.pattern);
        Moment { ms, kind, cell, risk: None, pattern, action: self.played, lasted: None }
    }

    /// Returns the number of events.
    fn play(&mut self, at: Millis, action: Action) -> usize {
        let events = self.game.play(at, &action).unwrap_or_default();
        self.played += 1;
        if action.cell().is_some() || action == Action::TakeBack {
            self.last_click = at;
        }
        for &event in &events {
            match event {
                Event::Opened(cell) => self.see(at, cell),
                Event::Unflagged(cell) => {
                    if let Some(index) = self.wrong_flags.remove(&cell) {
                        let moment = &mut self.moments[index];
                        moment.lasted = Some(at.saturating_sub(moment.ms));
                    }
                }
                _ => {}
            }
        }
        events.len()
    }

    fn see(&mut self, at: Millis, cell: Cell) {
        self.opened_at[cell] = at;
        // The tracker skips what a losing move opened, because taking the move back covers it
        // again.
        if let (Tile::Open(number), Status::Playing) = (self.game.tiles()[cell], self.game.status())
        {
            self.tracker.see(cell, number);
        }
    }

    fn findings(&mut self) -> Findings {
        let opened_at = |cell| self.game.tiles()[cell].is_open().then(|| self.opened_at[cell]);
        let solved = self.record.setup.layout().map(|it| Measure::of(it).solved_at(opened_at));
        Findings {
            moments: std::mem::take(&mut self.moments),
            solved: solved.unwrap_or_default(),
            exact: self.exact,
        }
    }
}

impl Job for Reviewer {
    type Output = Findings;

    fn advance(&mut self) -> Option<Findings> {
        let (steps, proofs) = (self.tracker.steps_left(), self.proofs_left);
        let mut events = 0;
        while self.proofs_left == proofs
            && events * EVENT_COST + (steps - self.tracker.steps_left()) < STEPS_PER_ADVANCE
        {
            let Some(&Stamped { at, action }) = self.record.actions.get(self.played) else {
                return Some(self.findings());
            };
            if self.game.status() == Status::Playing {
                self.judge(at, action);
            }
            events += 1 + self.play(at, action);
        }
        None
    }
}

fn shortest_stall(actions: &[Stamped<Action>]) -> Millis {
    let clicks = actions.iter().filter(|it| it.action.cell().is_some()).map(|it| it.at);
    // Flags that are set before the clock starts say nothing of the pace.
    let timed = clicks.skip_while(|&at| at == 0);
    let mut gaps: Vec<Millis> =
        timed.scan(0, |last, at| Some(at.saturating_sub(std::mem::replace(last, at)))).collect();
    let Some(last) = gaps.len().checked_sub(1) else { return SHORTEST_STALL };
    gaps.select_nth_unstable(last / 2).1.saturating_mul(STALL_FACTOR).max(SHORTEST_STALL)
}
