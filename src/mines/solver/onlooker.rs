//! Follows what a player has shown that they know, to tell what each move needed beyond that.
//!
//! All that follows from one number at a time is taken as known. What needs more is known only once
//! a move has relied on it, so each pattern is met once, whether or not its mines get flags.

use super::field::{Deduction, Field, Mark, Spot};
use super::proof::pattern;
use super::{Known, LayoutCount, Pattern, PatternName, Tracker};
use crate::mines::{Position, Spec};
use crate::puzzle::{Budget, Cell};

/// A pair of numbers that bears on a move is looked for within this many cells of it.
const REACH: i32 = 4;
/// A pattern's numbers, and their neighbours, lie within this many cells of any of its numbers.
const PATTERN_REACH: i32 = 4;
/// A longer chain of pairs counts as a proof from many numbers.
const MOST_PAIRS: usize = 4;
const MINE_COUNT: Pattern = Pattern { name: PatternName::MineCount, is_reduced: false };

/// What it took to know a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Insight {
    /// One number at a time.
    Plain,
    /// Two numbers or more, or the mine total. Not every such proof has a name.
    Pattern(Option<Pattern>),
}

pub struct Onlooker {
    field: Field,
    budget: Budget,
}

impl Onlooker {
    pub fn new(spec: Spec, budget: Budget) -> Self {
        Self { field: Field::new(spec), budget }
    }

    pub fn steps_left(&self) -> usize {
        self.budget.0
    }

    pub fn see(&mut self, cell: Cell, number: u8) {
        self.field.reveal(self.field.spot(cell), number);
    }

    /// Takes a mine that the player has flagged as known, proven or not.
    pub fn see_mine(&mut self, cell: Cell) {
        let spot = self.field.spot(cell);
        if self.field.mark(spot) == Mark::Undecided {
            self.field.decide(spot, Mark::Mine);
        }
    }

    /// What it took to know this covered cell, which from now on is known with all that the same
    /// proof shows. `None` if it is not certain, or if the budget cannot tell.
    pub fn follow(
        &mut self,
        cell: Cell,
        position: &Position,
        tracker: &mut Tracker,
    ) -> Option<Insight> {
        let spot = self.field.spot(cell);
        apply_singles(&mut self.field);
        if self.field.mark(spot) != Mark::Undecided {
            return Some(Insight::Plain);
        }
        if let Some(pairs) = self.pairs_deciding(cell, position) {
            let mut named = None;
            for pair in pairs {
                named = self.name(pair, position).or(named);
                apply_pair(&mut self.field, pair);
            }
            return Some(Insight::Pattern(named));
        }
        tracker.risk(cell).filter(|&risk| risk == 0.0 || risk == 1.0)?;
        self.budget.spend(self.field.spot_count())?;
        let by_numbers = LayoutCount::without_total(&self.field.clues(), &mut self.budget).ok()?;
        let needs_total = !matches!(by_numbers.on_frontier(spot), Some(0.0 | 1.0));
        // The mine total speaks of the whole board at once.
        let shown = |other: &Cell| needs_total || other.steps_to(cell) <= 2;
        for other in position.size().cells().filter(shown) {
            let spot = self.field.spot(other);
            if let (Mark::Undecided, Some(mark)) = (self.field.mark(spot), tracker.proven(other)) {
                self.field.decide(spot, mark);
            }
        }
        Some(Insight::Pattern(needs_total.then_some(MINE_COUNT)))
    }

    /// The pairs of numbers that decide a cell, in order and with none to spare.
    fn pairs_deciding(&mut self, cell: Cell, position: &Position) -> Option<Vec<Deduction>> {
        let (known, budget) = (&self.field, &mut self.budget);
        budget.spend(known.spot_count())?;
        let mut numbers: Vec<Cell> = square(cell, REACH, position)
            .filter(|&it| position[it].is_open() && known.undecided_mask(known.spot(it)) != 0)
            .collect();
        numbers.sort_by_key(|it| it.x.abs_diff(cell.x).pow(2) + it.y.abs_diff(cell.y).pow(2));
        let mut decides = |from: &Field, pairs: &[Deduction]| {
            budget.spend(from.spot_count())?;
            let mut trial = from.clone();
            let all_hold = pairs.iter().all(|&pair| apply_pair(&mut trial, pair));
            Some(all_hold && trial.mark(trial.spot(cell)) != Mark::Undecided)
        };
        let (mut field, mut chain) = (known.clone(), Vec::new());
        while chain.len() < MOST_PAIRS {
            let mut pairs: Vec<Deduction> =
                numbers.iter().flat_map(|&it| field.pairs_with(field.spot(it))).collect();
            pairs.sort_by_key(|&pair| !decided_by(&field, pair).any(|it| it == field.spot(cell)));
            let Some(&last) = pairs.iter().find(|&&it| decides(&field, &[it]) == Some(true)) else {
                chain.push(*pairs.first()?);
                apply_pair(&mut field, pairs[0]);
                continue;
            };
            chain.push(last);
            for index in (0..chain.len() - 1).rev() {
                let spared = chain.remove(index);
                if !decides(known, &chain)? {
                    chain.insert(index, spared);
                }
            }
            return Some(chain);
        }
        None
    }

    fn name(&self, pair: Deduction, position: &Position) -> Option<Pattern> {
        let numbers = [pair.mines.number, pair.safe.number].map(|spot| self.field.cell(spot));
        let mut known = Known::new(position);
        for cell in square(numbers[0], PATTERN_REACH, position) {
            match self.field.mark(self.field.spot(cell)) {
                Mark::Mine => _ = known.mines.insert(cell),
                Mark::Safe => _ = known.safe.insert(cell),
                Mark::Open | Mark::Undecided => {}
            }
        }
        let needs = (known.needs(numbers[1])?, known.needs(numbers[0])?);
        pattern::around_pair(numbers, needs, &known).map(|(pattern, _)| pattern)
    }
}

fn square(middle: Cell, reach: i32, position: &Position) -> impl Iterator<Item = Cell> {
    let steps = (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| (x, y)));
    steps.filter_map(move |step| position.size().step(middle, step))
}

fn decided_by(field: &Field, pair: Deduction) -> impl Iterator<Item = Spot> {
    field.spots_in(pair.mines).chain(field.spots_in(pair.safe))
}

fn apply_singles(field: &mut Field) {
    while let Some(deduction) = field.next_single() {
        field.apply(deduction);
    }
}

/// Applies what the pair's two numbers show now, and all that plainly follows. False if they show
/// nothing.
fn apply_pair(field: &mut Field, pair: Deduction) -> bool {
    let is_same = |it: &Deduction| [it.mines.number, it.safe.number].contains(&pair.safe.number);
    let Some(deduction) = field.pairs_with(pair.mines.number).find(is_same) else { return false };
    field.apply(deduction);
    apply_singles(field);
    true
}
