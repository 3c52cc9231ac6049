//! Building a board that needs no guess, by laying its mines while solving it.
//!
//! A cell is laid, as a mine or as safe, only when an open number first touches it. When no rule
//! applies, undecided cells are toggled between mine and safe until one does. That never
//! invalidates an earlier step from one number or two, because such a step holds whatever is under
//! the cells that it left undecided.

use crate::mines::solver::{Deduction, Field, LayoutCount, Logic, Mark, QUICK, Spot};
use crate::mines::{Layout, Spec};
use crate::puzzle::{Cell, Grid, Job, Rng};

/// How many steps one call of `advance` takes.
const STEPS_PER_ADVANCE: usize = 4000;
/// Cells that are walled in by mines can never be opened, so a pocket up to this size is filled
/// with mines.
const LARGEST_POCKET: usize = 24;
/// How many steps of a hard board should need counting. A later toggle can spoil one, so there are
/// few.
const HARD_STEPS: u32 = 3;
const SHORTEST_BACKTRACK: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum CellContent {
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
    contents: Vec<CellContent>,
    /// How many cells are not laid yet.
    unlaid: isize,
    /// Toggles can push this below zero, or above `unlaid`.
    mines_to_lay: isize,
    /// The laid cells. Decided ones are removed only when they happen to be picked.
    frontier: Vec<Spot>,
    /// The decided cells, in order.
    decided: Vec<Spot>,
    /// The index in `decided` at which each step begins.
    step_starts: Vec<usize>,
    /// Mines found since the last search for pockets.
    new_mines: Vec<Spot>,
    /// Toggles tried since the last deduction.
    failed_toggles: usize,
    hard_steps: u32,
    dead_ends: usize,
    /// The most cells that were decided at any dead end.
    furthest: usize,
    /// How many cells the latest dead end took back.
    backtrack_length: usize,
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
            contents: vec![CellContent::Unlaid; field.spot_count()],
            field,
            unlaid: spec.size().area() as isize,
            mines_to_lay: spec.mines() as isize,
            frontier: Vec::with_capacity(spec.size().area()),
            decided: Vec::with_capacity(spec.size().area()),
            step_starts: Vec::with_capacity(spec.size().area()),
            new_mines: Vec::new(),
            failed_toggles: 0,
            hard_steps: if logic == Logic::Hard { HARD_STEPS } else { 0 },
            dead_ends: 0,
            furthest: 0,
            backtrack_length: SHORTEST_BACKTRACK,
            effort: 0,
        };
        let first = builder.field.spot(start);
        let mut opening = vec![first];
        if spec.has_room_for_opening(start) {
            opening.extend(builder.field.undecided_around(first));
        }
        builder.step(&[], &opening);
        builder.step_starts.clear();
        builder
    }

    /// The steps taken since this was last asked.
    pub fn take_effort(&mut self) -> usize {
        std::mem::take(&mut self.effort)
    }

    fn is_mine(&self, spot: Spot) -> bool {
        self.contents[spot as usize] == CellContent::Mine
    }

    /// Sets a cell's content and updates the totals. The caller must update the numbers.
    fn put(&mut self, spot: Spot, new: CellContent) {
        let old = std::mem::replace(&mut self.contents[spot as usize], new);
        self.unlaid +=
            isize::from(new == CellContent::Unlaid) - isize::from(old == CellContent::Unlaid);
        self.mines_to_lay +=
            isize::from(old == CellContent::Mine) - isize::from(new == CellContent::Mine);
    }

    /// Lays a cell, with the mine density of the unlaid cells. On a very dense board that keeps
    /// failing, so after many dead ends mines are made rarer. The rest then end up packed together
    /// in the part that is never opened.
    fn lay(&mut self, spot: Spot) {
        let mut mine = (self.rng.below(self.unlaid as usize) as isize) < self.mines_to_lay;
        if mine && self.dead_ends > 100 && self.mines_to_lay < self.unlaid {
            mine = self.rng.below(self.dead_ends.min(400)) < 100;
        }
        self.put(spot, if mine { CellContent::Mine } else { CellContent::Safe });
        self.frontier.push(spot);
    }

    fn open(&mut self, spot: Spot) {
        let mut number = 0;
        for near in self.field.around(spot) {
            if self.contents[near as usize] == CellContent::Unlaid
                && self.field.mark(near) == Mark::Undecided
            {
                self.lay(near);
            }
            number += u8::from(self.is_mine(near));
        }
        self.field.open(spot, number);
        self.decided.push(spot);
    }

    fn mark_mine(&mut self, spot: Spot) {
        self.field.decide(spot, Mark::Mine);
        self.decided.push(spot);
        self.new_mines.push(spot);
    }

    fn follow(&mut self, deduction: Deduction) {
        self.step_starts.push(self.decided.len());
        for spot in self.field.spots_in(deduction.mines) {
            self.mark_mine(spot);
        }
        for spot in self.field.spots_in(deduction.safe) {
            self.open(spot);
        }
        self.failed_toggles = 0;
    }

    /// Decides these cells, and lays them accordingly if they are unlaid.
    fn step(&mut self, mines: &[Spot], safe: &[Spot]) {
        self.step_starts.push(self.decided.len());
        for &spot in mines {
            self.put(spot, CellContent::Mine);
        }
        for &spot in safe {
            self.put(spot, CellContent::Safe);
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
    fn open_by_counting(&mut self) -> bool {
        self.effort += 200 + self.field.spot_count() / 8;
        let count =
            LayoutCount::of(&self.field, QUICK).filter(|_| self.excess(self.mines_to_lay) == 0);
        let safe = count.map(|count| count.certain(&self.field, Mark::Safe)).unwrap_or_default();
        let Some(spot) = self.rng.pick(&safe) else { return false };
        self.hard_steps -= 1;
        self.step(&[], &[spot]);
        true
    }

    fn fill_pockets(&mut self) {
        let mut pocket = Vec::new();
        while let Some(mine) = self.new_mines.pop() {
            for first in self.field.undecided_around(mine) {
                if self.field.mark(first) == Mark::Undecided
                    && self.is_walled_in(first, &mut pocket)
                {
                    self.step(&pocket, &[]);
                }
            }
        }
    }

    fn is_walled_in(&self, first: Spot, pocket: &mut Vec<Spot>) -> bool {
        let is_laid = |spot: Spot| self.contents[spot as usize] != CellContent::Unlaid;
        if is_laid(first) {
            return false;
        }
        pocket.clear();
        pocket.push(first);
        for next in 0..=LARGEST_POCKET {
            let Some(&spot) = pocket.get(next) else {
                return pocket.len() as isize <= self.mines_to_lay;
            };
            for near in self.field.undecided_around(spot) {
                if is_laid(near) || pocket.len() > LARGEST_POCKET {
                    return false;
                } else if !pocket.contains(&near) {
                    pocket.push(near);
                }
            }
        }
        false
    }

    /// How many mines too many or too few the board would have, however the unlaid cells were
    /// filled.
    fn excess(&self, mines_to_lay: isize) -> isize {
        (-mines_to_lay).max(mines_to_lay - self.unlaid).max(0)
    }

    fn toggle(&mut self, spot: Spot) {
        let mine = !self.is_mine(spot);
        self.put(spot, if mine { CellContent::Mine } else { CellContent::Safe });
        self.field.renumber(spot, if mine { 1 } else { -1 });
    }

    /// Tries one toggle. False at a dead end.
    fn try_toggle(&mut self) -> bool {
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
        self.failed_toggles += 1;
        let frontier = self.field.undecided() - self.unlaid as usize;
        let excess = self.excess(self.mines_to_lay + if self.is_mine(spot) { 1 } else { -1 });
        if excess <= 1 || excess < self.excess(self.mines_to_lay) {
            self.toggle(spot);
            match self.deduce() {
                Some(deduction) => self.follow(deduction),
                // No single toggle seems to help, so keep this one and let them combine.
                None if self.failed_toggles > frontier => {}
                None => {
                    self.toggle(spot);
                    self.field.clear_queues();
                }
            }
        }
        self.failed_toggles < 4 * frontier + 8
    }

    /// Undoes the last steps and lays their cells again. It undoes more each time that the builder
    /// gets no further than before.
    fn backtrack(&mut self) {
        self.dead_ends += 1;
        let further = self.decided.len() > self.furthest;
        self.furthest = self.furthest.max(self.decided.len());
        self.backtrack_length = if further {
            SHORTEST_BACKTRACK
        } else {
            self.backtrack_length + self.backtrack_length / 4 + 1
        };
        if self.backtrack_length > self.decided.len() {
            self.furthest = 0;
            self.backtrack_length = self.decided.len();
        }
        let mut to_lay_again = std::mem::take(&mut self.frontier);
        to_lay_again.retain(|&spot| self.field.mark(spot) == Mark::Undecided);
        let keep = self.decided.len() - self.backtrack_length;
        while self.decided.len() > keep
            && let Some(step) = self.step_starts.pop()
        {
            for spot in self.decided.drain(step..).rev() {
                self.field.undecide(spot);
                to_lay_again.push(spot);
            }
        }
        self.effort += 2 * to_lay_again.len();
        for &spot in &to_lay_again {
            if self.is_mine(spot) {
                self.toggle(spot);
            }
            self.put(spot, CellContent::Unlaid);
        }
        self.rng.shuffle(&mut to_lay_again);
        for spot in to_lay_again {
            if self.field.around(spot).iter().any(|&near| self.field.mark(near) == Mark::Open) {
                self.lay(spot);
                self.field.renumber(spot, self.is_mine(spot).into());
            }
        }
        self.new_mines.clear();
        self.failed_toggles = 0;
    }

    fn layout(&self) -> Option<Layout> {
        let is_mine = |cell| self.contents[self.field.spot(cell) as usize] != CellContent::Safe;
        let layout = Layout::new(Grid::from_fn(self.spec.size(), is_mine)).ok()?;
        layout.starting_at(self.start).ok()
    }
}

impl Job for Builder {
    type Output = Option<Layout>;

    fn advance(&mut self) -> Option<Self::Output> {
        let until = self.effort + STEPS_PER_ADVANCE;
        while self.effort < until {
            self.effort += 1;
            if let Some(deduction) = self.deduce() {
                self.follow(deduction);
                continue;
            }
            // Every cell that a number touches is decided, and the others are all mines.
            if self.field.undecided() as isize == self.unlaid && self.mines_to_lay == self.unlaid {
                return Some(self.layout());
            }
            if self.failed_toggles == 0 {
                if self.hard_steps > 0 && self.open_by_counting() {
                    continue;
                }
                if !self.new_mines.is_empty() {
                    self.fill_pockets();
                    continue;
                }
            }
            if !self.try_toggle() {
                self.backtrack();
            }
        }
        None
    }
}
