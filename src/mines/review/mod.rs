//! Reviewing a played game: finding its guesses, blunders, wrong flags and stalls, and where its
//! time went.

mod moment;
#[cfg(test)]
mod tests;
mod time;
mod words;

use std::collections::BTreeMap;

use super::solver::{Insight, Onlooker, Pattern, Proof, QUICK, Step, THOROUGH, Tracker};
use super::{Action, Event, Measure, Minesweeper, Status, Tile};
use crate::puzzle::{Budget, Cell, Grid, Job, Millis, Record, Rules, Stamped};
use time::{Effort, TimedClick, Timing};

pub use moment::{Cost, Findings, Moment, MomentKind};
pub use time::{Cause, Delay, TimeSpent};
pub use words::{percent, tenths};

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
/// A guess is early only until one in this many of the 3BV is solved.
const EARLY_SHARE: usize = 10;

pub struct Reviewer {
    record: Record<Minesweeper>,
    /// How many of its actions have been played.
    played: usize,
    game: Minesweeper,
    /// `None` if the mines were never laid.
    measure: Option<Measure>,
    tracker: Tracker,
    onlooker: Onlooker,
    shortest_stall: Millis,
    last_click: Millis,
    last_cell: Option<Cell>,
    clicks: Vec<TimedClick>,
    has_opening: bool,
    /// Whether the last click that did something made an opening.
    follows_opening: bool,
    /// The indices of the stalls since the last click that did something.
    open_stalls: Vec<usize>,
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

    /// The findings without the moments' proofs. It is quick enough for the frame in which a game
    /// ends.
    pub fn quick(record: Record<Minesweeper>) -> Findings {
        Self::within(record, Budget(4 * QUICK.0), 0).finish()
    }

    pub(super) fn within(record: Record<Minesweeper>, budget: Budget, proofs: usize) -> Self {
        let spec = record.setup.spec();
        let mut reviewer = Self {
            shortest_stall: shortest_stall(&record.actions),
            game: Minesweeper::start(&record.setup),
            measure: record.setup.layout().map(Measure::of),
            record,
            played: 0,
            tracker: Tracker::new(spec, budget),
            onlooker: Onlooker::new(spec, budget),
            last_click: 0,
            last_cell: None,
            clicks: Vec::new(),
            has_opening: false,
            follows_opening: false,
            open_stalls: Vec::new(),
            opened_at: Grid::filled(spec.size(), 0),
            wrong_flags: BTreeMap::new(),
            proofs_left: proofs,
            moments: Vec::new(),
            exact: true,
        };
        spec.size().cells().for_each(|cell| reviewer.see(0, cell));
        reviewer
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.played as f32 / self.record.actions.len().max(1) as f32
    }

    fn judge(&mut self, at: Millis, action: Action) {
        let took = at.saturating_sub(self.last_click);
        if action.cell().is_some() || action == Action::GiveUp {
            self.judge_pause(took);
        }
        let size = self.game.spec().size();
        let Some(clicked) = action.cell().filter(|&cell| size.contains(cell)) else { return };
        let (cell, effort) = match action {
            Action::Flag(_) | Action::Question(_) if self.game.tiles()[clicked].is_open() => {
                (clicked, Effort::Wasted)
            }
            Action::Flag(_) => (clicked, self.judge_flag(at, took, clicked)),
            Action::Question(_) => (clicked, Effort::Other),
            _ => self.judge_opening(at, action).unwrap_or((clicked, Effort::Wasted)),
        };
        let from = self.last_cell.unwrap_or(clicked);
        let [x, y] = [from.x.abs_diff(clicked.x), from.y.abs_diff(clicked.y)].map(f32::from);
        let (distance, follows_opening) = ((x * x + y * y).sqrt(), self.follows_opening);
        // Where the first cell is given, the clock starts with the first click.
        if self.last_cell.is_some() || took > 0 {
            let action = self.played;
            self.clicks.push(TimedClick { action, cell, took, distance, effort, follows_opening });
        }
        if effort != Effort::Wasted {
            self.follows_opening = false;
            self.explain_stalls(Some(cell), effort);
        }
    }

    fn judge_pause(&mut self, pause: Millis) {
        if pause >= self.shortest_stall
            && let Some(safe) = self.tracker.safe_cell()
        {
            let stall = self.moment(self.last_click, MomentKind::Stall, safe, &[]);
            self.open_stalls.push(self.moments.len());
            self.moments.push(Moment { lasted: Some(pause), cost: Cost::Time(pause), ..stall });
        }
    }

    /// A stall is explained by the move that ended it, or else by a safe cell near that move.
    fn explain_stalls(&mut self, played: Option<Cell>, effort: Effort) {
        let stalls = std::mem::take(&mut self.open_stalls);
        let Some(&first) = stalls.first() else { return };
        let near = played.unwrap_or(self.moments[first].cell);
        let insight = if let Effort::Proven(insight) = effort { Some(insight) } else { None };
        let is_safe = insight.is_some() && self.tracker.risk(near) == Some(0.0);
        let proof = if is_safe { Vec::new() } else { self.proof_near(near) };
        let safe = is_safe.then_some(near).or_else(|| proof.last()?.safe.first().copied());
        let pattern = match insight {
            Some(Insight::Pattern(pattern)) => pattern,
            Some(Insight::Plain) => None,
            None => self.pattern_in(&proof),
        };
        for index in stalls {
            let stall = &mut self.moments[index];
            stall.cell = safe.unwrap_or(stall.cell);
            (stall.pattern, stall.ended_by) = (pattern, played.zip(insight));
        }
    }

    fn judge_flag(&mut self, at: Millis, took: Millis, cell: Cell) -> Effort {
        let Some(layout) = self.record.setup.layout() else { return Effort::Other };
        if !self.game.tiles()[cell].can_open() {
            return Effort::Other;
        }
        if layout.is_mine(cell) {
            let insight = self.onlooker.follow(cell, self.game.tiles(), &mut self.tracker);
            self.onlooker.see_mine(cell);
            return match insight {
                Some(insight) => Effort::Proven(insight),
                None if self.tracker.risk(cell).is_some_and(|risk| risk < 1.0) => Effort::Guess,
                None => Effort::Other,
            };
        }
        let proof = self.proof_of(cell, false);
        let flag = self.moment(at, MomentKind::WrongFlag, cell, &proof);
        self.wrong_flags.insert(cell, self.moments.len());
        // A stall before it has a cost of its own.
        let cost = Cost::Time(if took < self.shortest_stall { took } else { 0 });
        self.moments.push(Moment { cost, ..flag });
        Effort::Other
    }

    /// The hardest of the cells that a click or a chord opens. `None` if it opens none.
    fn judge_opening(&mut self, at: Millis, action: Action) -> Option<(Cell, Effort)> {
        let cells = self.game.would_open(action);
        let mut hardest = (*cells.first()?, Effort::Proven(Insight::Plain));
        if let Some((cell, risk)) = self.riskiest(&cells) {
            let is_fatal = cells.iter().any(|&it| self.is_mine(it));
            self.judge_risk(at, &cells, (cell, risk), is_fatal);
            return Some((cell, if risk == 1.0 { Effort::Other } else { Effort::Guess }));
        }
        for cell in cells {
            match self.onlooker.follow(cell, self.game.tiles(), &mut self.tracker) {
                Some(Insight::Plain) => {}
                Some(Insight::Pattern(None)) if hardest.1 != Effort::Proven(Insight::Plain) => {}
                Some(insight) => hardest = (cell, Effort::Proven(insight)),
                None => return Some((cell, Effort::Other)),
            }
        }
        Some(hardest)
    }

    fn judge_risk(
        &mut self,
        at: Millis,
        cells: &[Cell],
        (cell, risk): (Cell, f64),
        is_fatal: bool,
    ) {
        let Some(toss) = (if risk < 1.0 { self.are_tosses(cells) } else { Some(false) }) else {
            self.exact = false;
            return;
        };
        let (kind, proof) = match self.tracker.safe_cell() {
            _ if risk == 1.0 => (MomentKind::Blunder, self.proof_of(cell, true)),
            Some(_) if !toss => (MomentKind::NeedlessGuess, self.proof_near(cell)),
            _ => (MomentKind::ForcedGuess, Vec::new()),
        };
        let early = risk < 1.0 && self.is_early();
        let mut moment =
            Moment { risk: Some(risk), toss, early, ..self.moment(at, kind, cell, &proof) };
        if is_fatal {
            moment.cost = Cost::Game;
        } else if moment.is_blamed() {
            moment.cost = Cost::Time((risk * f64::from(at)) as Millis);
        }
        self.moments.push(moment);
    }

    /// Whether each of the cells that has a risk is a toss. `None` if the budget runs out.
    fn are_tosses(&mut self, cells: &[Cell]) -> Option<bool> {
        for &cell in cells {
            if self.tracker.risk(cell) != Some(0.0) && !self.tracker.is_toss(cell)? {
                return Some(false);
            }
        }
        Some(true)
    }

    fn is_mine(&self, cell: Cell) -> bool {
        self.record.setup.layout().is_some_and(|layout| layout.is_mine(cell))
    }

    fn is_early(&self) -> bool {
        let is_open = |cell| self.game.tiles()[cell].is_open();
        let has_far_to_go = |it: &Measure| EARLY_SHARE * it.bbbv_solved(is_open) < it.bbbv();
        !self.has_opening && self.measure.as_ref().is_some_and(has_far_to_go)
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

    /// The last pattern of a proof, leaving out those whose mines the player had flagged.
    fn pattern_in(&self, proof: &[Step]) -> Option<Pattern> {
        proof.iter().rev().filter(|it| !it.is_flagged(self.game.tiles())).find_map(|it| it.pattern)
    }

    fn moment(&self, ms: Millis, kind: MomentKind, cell: Cell, proof: &[Step]) -> Moment {
        Moment {
            ms,
            kind,
            cell,
            risk: None,
            pattern: self.pattern_in(proof),
            action: self.played,
            lasted: None,
            ended_by: None,
            toss: false,
            early: false,
            cost: Cost::Nothing,
        }
    }

    /// Returns the number of events.
    fn play(&mut self, at: Millis, action: Action) -> usize {
        let events = self.game.play(at, &action).unwrap_or_default();
        self.played += 1;
        let took = at.saturating_sub(self.last_click);
        if action.cell().is_some() || action == Action::TakeBack {
            (self.last_click, self.last_cell) = (at, action.cell().or(self.last_cell));
        }
        for &event in &events {
            match event {
                Event::Opened(cell) => self.see(at, cell),
                Event::Unflagged(cell) => {
                    if let Some(index) = self.wrong_flags.remove(&cell) {
                        let moment = &mut self.moments[index];
                        moment.lasted = Some(at.saturating_sub(moment.ms));
                        if let (Cost::Time(cost), true) =
                            (&mut moment.cost, took < self.shortest_stall)
                        {
                            *cost = cost.saturating_add(took);
                        }
                    }
                }
                _ => {}
            }
        }
        events.len()
    }

    fn see(&mut self, at: Millis, cell: Cell) {
        self.opened_at[cell] = at;
        // What a losing move opened is skipped, because taking the move back covers it again.
        if let (Tile::Open(number), Status::Playing) = (self.game.tiles()[cell], self.game.status())
        {
            self.tracker.see(cell, number);
            self.onlooker.see(cell, number);
            self.has_opening |= number == 0;
            self.follows_opening |= number == 0;
        }
    }

    fn steps_since(&self, [tracker, onlooker]: [usize; 2]) -> usize {
        (tracker - self.tracker.steps_left()) + (onlooker - self.onlooker.steps_left())
    }

    fn findings(&mut self) -> Findings {
        self.explain_stalls(None, Effort::Other);
        let timing = Timing::of(&self.clicks);
        for stall in self.moments.iter_mut().filter(|it| it.kind == MomentKind::Stall) {
            stall.cost = timing.lost_before(stall.action).map_or(stall.cost, Cost::Time);
        }
        let opened_at = |cell| self.game.tiles()[cell].is_open().then(|| self.opened_at[cell]);
        let solved = self.measure.as_ref().map(|it| it.solved_at(opened_at));
        Findings {
            moments: std::mem::take(&mut self.moments),
            solved: solved.unwrap_or_default(),
            exact: self.exact,
            time: timing.spent(self.record.duration()),
            delays: timing.delays(),
            pace: timing.pace(),
        }
    }
}

impl Job for Reviewer {
    type Output = Findings;

    fn advance(&mut self) -> Option<Findings> {
        let steps = [self.tracker.steps_left(), self.onlooker.steps_left()];
        let proofs = self.proofs_left;
        let mut events = 0;
        while self.proofs_left == proofs
            && events * EVENT_COST + self.steps_since(steps) < STEPS_PER_ADVANCE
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
