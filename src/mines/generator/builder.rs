//! Lays a board while solving it.
//!
//! A cell gets its mine, or none, only when an open number first touches it. When no rule applies,
//! an undecided cell is toggled until one does. That never undoes an earlier step from one number or
//! two, since such a step holds whatever lies under the cells that it left undecided.

use crate::mines::solver::{Deduction, Field, LayoutCount, Logic, Mark, QUICK, Spot};
use crate::mines::{Layout, Spec};
use crate::puzzle::{Cell, Grid, Job, Rng};

/// Steps in one piece of the job.
const STRIDE: usize = 4000;
/// Walled-in cells can never be opened, so up to this many together become mines at once.
const POCKET: usize = 24;
/// Steps that need counting, on a hard board. A later toggle can spoil one, so there are few.
const HARD_STEPS: u32 = 3;
const SHORTEST_RETREAT: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Under {
    Unlaid,
    Safe,
    Mine,
}

pub struct Builder {
    spec: Spec,
    start: Cell,
    logic: Logic,
    rng: Rng,
    field: Field,
    under: Vec<Under>,
    /// The unlaid cells, and the mines not yet laid: toggles can leave too few or too many.
    unlaid: isize,
    owed: isize,
    /// Laid cells, of which those that are decided are dropped as they come up.
    frontier: Vec<Spot>,
    /// The decided cells in order, and where each step's begin.
    trail: Vec<Spot>,
    steps: Vec<usize>,
    /// New mines that may have closed a wall.
    walls: Vec<Spot>,
    /// Toggles since the last step.
    fruitless: usize,
    hard_steps: u32,
    dead_ends: usize,
    /// The longest trail at a dead end, and how many cells to take back at the next.
    furthest: usize,
    retreat: usize,
    effort: usize,
}

impl Builder {
    pub fn new(spec: Spec, start: Cell, logic: Logic, rng: Rng) -> Self {
        let field = Field::new(spec);
        let mut builder = Self {
            spec,
            start,
            logic,
            rng,
            under: vec![Under::Unlaid; field.spots()],
            field,
            unlaid: spec.size().area() as isize,
            owed: spec.mines() as isize,
            frontier: Vec::with_capacity(spec.size().area()),
            trail: Vec::with_capacity(spec.size().area()),
            steps: Vec::with_capacity(spec.size().area()),
            walls: Vec::new(),
            fruitless: 0,
            hard_steps: if logic == Logic::Hard { HARD_STEPS } else { 0 },
            dead_ends: 0,
            furthest: 0,
            retreat: SHORTEST_RETREAT,
            effort: 0,
        };
        let first = builder.field.spot(start);
        let mut opening = vec![first];
        if spec.has_room_for_opening(start) {
            opening.extend(builder.field.undecided_around(first));
        }
        builder.step(&[], &opening);
        builder.steps.clear();
        builder
    }

    /// The steps taken since this was last asked.
    pub fn take_effort(&mut self) -> usize {
        std::mem::take(&mut self.effort)
    }

    fn is_mine(&self, spot: Spot) -> bool {
        self.under[spot as usize] == Under::Mine
    }

    /// Changes what lies under a cell, and keeps the accounts. The numbers are the caller's job.
    fn put(&mut self, spot: Spot, new: Under) {
        let old = std::mem::replace(&mut self.under[spot as usize], new);
        self.unlaid += isize::from(new == Under::Unlaid) - isize::from(old == Under::Unlaid);
        self.owed += isize::from(old == Under::Mine) - isize::from(new == Under::Mine);
    }

    /// Gives a cell its fair chance of a mine. On a board too dense for that to work, each dead end
    /// thins the mines near the start, which packs the rest together where nobody has to go.
    fn lay(&mut self, spot: Spot) {
        let mut mine = (self.rng.below(self.unlaid as usize) as isize) < self.owed;
        if mine && self.dead_ends > 100 && self.owed < self.unlaid {
            mine = self.rng.below(self.dead_ends.min(400)) < 100;
        }
        self.put(spot, if mine { Under::Mine } else { Under::Safe });
        self.frontier.push(spot);
    }

    fn open(&mut self, spot: Spot) {
        let mut number = 0;
        for near in self.field.around(spot) {
            if self.under[near as usize] == Under::Unlaid
                && self.field.mark(near) == Mark::Undecided
            {
                self.lay(near);
            }
            number += u8::from(self.is_mine(near));
        }
        self.field.open(spot, number);
        self.trail.push(spot);
    }

    fn mark_mine(&mut self, spot: Spot) {
        self.field.decide(spot, Mark::Mine);
        self.trail.push(spot);
        self.walls.push(spot);
    }

    fn follow(&mut self, deduction: Deduction) {
        self.steps.push(self.trail.len());
        for spot in self.field.listed(deduction.mines) {
            self.mark_mine(spot);
        }
        for spot in self.field.listed(deduction.safe) {
            self.open(spot);
        }
        self.fruitless = 0;
    }

    /// A step on cells that may be unlaid.
    fn step(&mut self, mines: &[Spot], safe: &[Spot]) {
        self.steps.push(self.trail.len());
        for &spot in mines {
            self.put(spot, Under::Mine);
        }
        for &spot in safe {
            self.put(spot, Under::Safe);
        }
        for &spot in mines {
            self.mark_mine(spot);
        }
        for &spot in safe {
            self.open(spot);
        }
    }

    fn deduce(&mut self) -> Option<Deduction> {
        self.field
            .next_single()
            .or_else(|| (self.logic > Logic::Easy).then(|| self.field.next_pair())?)
    }

    /// Opens a cell that only counting proves safe, if there is one.
    fn count(&mut self) -> bool {
        self.effort += 200 + self.field.spots() / 8;
        let census = LayoutCount::take(&self.field, QUICK).filter(|_| self.excess(self.owed) == 0);
        let safe = census.map(|census| census.certain(&self.field, Mark::Safe)).unwrap_or_default();
        let Some(spot) = self.rng.pick(&safe) else { return false };
        self.hard_steps -= 1;
        self.step(&[], &[spot]);
        true
    }

    fn fill_pockets(&mut self) {
        let mut pocket = Vec::new();
        while let Some(wall) = self.walls.pop() {
            for first in self.field.undecided_around(wall) {
                if self.field.mark(first) == Mark::Undecided
                    && self.is_walled_in(first, &mut pocket)
                {
                    self.step(&pocket, &[]);
                }
            }
        }
    }

    fn is_walled_in(&self, first: Spot, pocket: &mut Vec<Spot>) -> bool {
        let is_laid = |spot: Spot| self.under[spot as usize] != Under::Unlaid;
        if is_laid(first) {
            return false;
        }
        pocket.clear();
        pocket.push(first);
        for next in 0..=POCKET {
            let Some(&spot) = pocket.get(next) else { return pocket.len() as isize <= self.owed };
            for near in self.field.undecided_around(spot) {
                if is_laid(near) || pocket.len() > POCKET {
                    return false;
                } else if !pocket.contains(&near) {
                    pocket.push(near);
                }
            }
        }
        false
    }

    /// By how many mines the unlaid cells could not make up the total.
    fn excess(&self, owed: isize) -> isize {
        (-owed).max(owed - self.unlaid).max(0)
    }

    fn toggle(&mut self, spot: Spot) {
        let mine = !self.is_mine(spot);
        self.put(spot, if mine { Under::Mine } else { Under::Safe });
        self.field.renumber(spot, if mine { 1 } else { -1 });
    }

    /// Tries one toggle. False at a dead end.
    fn nudge(&mut self) -> bool {
        let spot = loop {
            if self.frontier.is_empty() {
                return false;
            }
            let place = self.rng.below(self.frontier.len());
            if self.field.mark(self.frontier[place]) == Mark::Undecided {
                break self.frontier[place];
            }
            self.frontier.swap_remove(place);
        };
        self.fruitless += 1;
        let frontier = self.field.undecided() - self.unlaid as usize;
        let excess = self.excess(self.owed + if self.is_mine(spot) { 1 } else { -1 });
        if excess <= 1 || excess < self.excess(self.owed) {
            self.toggle(spot);
            match self.deduce() {
                Some(deduction) => self.follow(deduction),
                // No single toggle seems to do, so let them add up.
                None if self.fruitless > frontier => {}
                None => {
                    self.toggle(spot);
                    self.field.rest();
                }
            }
        }
        self.fruitless < 4 * frontier + 8
    }

    /// Takes back the end of the proof, more of it each time that this has not helped.
    fn back_off(&mut self) {
        self.dead_ends += 1;
        let further = self.trail.len() > self.furthest;
        self.furthest = self.furthest.max(self.trail.len());
        self.retreat = if further { SHORTEST_RETREAT } else { self.retreat + self.retreat / 4 + 1 };
        if self.retreat > self.trail.len() {
            self.furthest = 0;
            self.retreat = self.trail.len();
        }
        let mut loose = std::mem::take(&mut self.frontier);
        loose.retain(|&spot| self.field.mark(spot) == Mark::Undecided);
        let keep = self.trail.len() - self.retreat;
        while self.trail.len() > keep
            && let Some(step) = self.steps.pop()
        {
            for spot in self.trail.drain(step..).rev() {
                self.field.forget(spot);
                loose.push(spot);
            }
        }
        self.effort += 2 * loose.len();
        for &spot in &loose {
            if self.is_mine(spot) {
                self.toggle(spot);
            }
            self.put(spot, Under::Unlaid);
        }
        self.rng.shuffle(&mut loose);
        for spot in loose {
            if self.field.around(spot).iter().any(|&near| self.field.mark(near) == Mark::Open) {
                self.lay(spot);
                self.field.renumber(spot, self.is_mine(spot).into());
            }
        }
        self.walls.clear();
        self.fruitless = 0;
    }

    fn layout(&self) -> Option<Layout> {
        let is_mine = |cell| self.under[self.field.spot(cell) as usize] != Under::Safe;
        let layout = Layout::new(Grid::from_fn(self.spec.size(), is_mine)).ok()?;
        layout.starting_at(self.start).ok()
    }
}

impl Job for Builder {
    type Output = Option<Layout>;

    fn advance(&mut self) -> Option<Self::Output> {
        let until = self.effort + STRIDE;
        while self.effort < until {
            self.effort += 1;
            if let Some(deduction) = self.deduce() {
                self.follow(deduction);
                continue;
            }
            // Every cell that a number touches is decided, and the others are all mines.
            if self.field.undecided() as isize == self.unlaid && self.owed == self.unlaid {
                return Some(self.layout());
            }
            if self.fruitless == 0 {
                if self.hard_steps > 0 && self.count() {
                    continue;
                }
                if !self.walls.is_empty() {
                    self.fill_pockets();
                    continue;
                }
            }
            if !self.nudge() {
                self.back_off();
            }
        }
        None
    }
}
