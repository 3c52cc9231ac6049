//! The simplest proof of one safe cell.
//!
//! Any safe cell ends the proof, so every earlier step finds mines. Those are all found first, with
//! the easiest rule that will do, and then only the ones that the last step leans on are kept.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::component::{Clue, Failure};
use super::field::{Deduction, Field, Mark, Spot};
use super::{Census, words};
use crate::mines::{Position, Tile};
use crate::puzzle::{Budget, Cell};

/// How many cells get a proof from many numbers, of which the shortest is given.
const TARGETS: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Step {
    /// The open numbers that it uses, of which none can be left out.
    pub because: Vec<Cell>,
    /// Whether it uses the mine total.
    pub counter: bool,
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
    pub text: String,
}

impl Step {
    /// Whether it only finds mines that the player has flagged already.
    pub fn is_flagged(&self, position: &Position) -> bool {
        self.safe.is_empty() && self.mines.iter().all(|&mine| position[mine] == Tile::Flag)
    }
}

struct Found {
    step: Step,
    /// The earlier steps that it leans on.
    needs: Vec<usize>,
}

struct Prover<'a> {
    position: &'a Position,
    field: Field,
    near: Option<Cell>,
    found: Vec<Found>,
    /// The step that found each mine.
    finder: BTreeMap<Spot, usize>,
    budget: Budget,
    simplest: bool,
}

/// Gives the steps, and whether the budget was enough to make them the simplest.
pub fn find(
    position: &Position,
    field: Field,
    near: Option<Cell>,
    budget: Budget,
) -> (Vec<Step>, bool) {
    let mut prover = Prover {
        position,
        field,
        near,
        found: Vec::new(),
        finder: BTreeMap::new(),
        budget,
        simplest: true,
    };
    let last = prover.local().or_else(|| prover.wide(false)).or_else(|| prover.wide(true));
    let Some(last) = last else { return (Vec::new(), false) };
    let mut steps: Vec<Step> =
        prover.support(&last).into_iter().map(|index| prover.found[index].step.clone()).collect();
    steps.push(last.step);
    // A number that is ringed by mines names all of them, so an earlier step may have named some.
    let mut named = BTreeSet::new();
    steps.iter_mut().for_each(|step| step.mines.retain(|&mine| named.insert(mine)));
    (steps, prover.simplest)
}

impl Prover<'_> {
    fn local(&mut self) -> Option<Found> {
        let mut numbers: Vec<Spot> = self.field.clues().iter().map(|clue| clue.at).collect();
        // A number that finds several mines at once makes a shorter proof.
        numbers.sort_by_key(|&number| -self.field.clue(number).mines);
        loop {
            self.budget.spend(numbers.len())?;
            for &number in &numbers {
                self.field
                    .single(number)
                    .into_iter()
                    .for_each(|deduction| self.note_mines(deduction));
            }
            numbers.retain(|&number| self.field.undecided_around(number).next().is_some());
            let singles = numbers.iter().filter_map(|&number| self.field.single(number));
            let pairs = numbers.iter().flat_map(|&number| self.field.pairs_with(number));
            if let Some(last) = self.easiest(singles).or_else(|| self.easiest(pairs)) {
                return Some(last);
            }
            let before = self.found.len();
            for &number in &numbers {
                let takes_two = |both: &Deduction| {
                    [both.mines, both.safe]
                        .iter()
                        .all(|one| self.field.single(one.number).is_none())
                };
                let deduction = self.field.pairs_with(number).find(takes_two);
                deduction.into_iter().for_each(|deduction| self.note_mines(deduction));
            }
            if self.found.len() == before {
                return None;
            }
        }
    }

    fn note_mines(&mut self, deduction: Deduction) {
        if deduction.safe.cells == 0 {
            let found = self.explain(deduction);
            self.finder
                .extend(self.field.listed(deduction.mines).map(|mine| (mine, self.found.len())));
            self.found.push(found);
            self.field.apply(deduction);
        }
    }

    fn explain(&self, deduction: Deduction) -> Found {
        let (field, Deduction { mines, safe }) = (&self.field, deduction);
        let mut numbers = vec![mines.number, safe.number];
        numbers.dedup();
        let mut found = self.leaning_on(&numbers, false, field.listed(safe).collect());
        found.step.mines = field.listed(mines).map(|spot| field.cell(spot)).collect();
        let digit = |spot: Spot| self.position[field.cell(spot)].letter() as u8 - b'0';
        found.step.text = match numbers[..] {
            [number] if safe.cells == 0 => {
                // It follows from the covered cells alone.
                let covered = self.position.size().around(field.cell(number));
                found.step.mines = covered
                    .filter(|&cell| !matches!(self.position[cell], Tile::Open(_) | Tile::Mine))
                    .collect();
                found.needs.clear();
                words::all_mines(digit(number))
            }
            [number] => words::all_safe(digit(number), found.step.safe.len()),
            _ => {
                let side = |spot: Spot, own: &[Cell]| words::Side {
                    digit: digit(spot),
                    needs: field.clue(spot).mines as usize,
                    own: own.len(),
                };
                words::pair(
                    side(mines.number, &found.step.mines),
                    side(safe.number, &found.step.safe),
                )
            }
        };
        found
    }

    fn leaning_on(&self, numbers: &[Spot], counter: bool, safe: Vec<Spot>) -> Found {
        let cells = |spots: &[Spot]| spots.iter().map(|&spot| self.field.cell(spot)).collect();
        let beside = numbers.iter().flat_map(|&number| self.field.around(number));
        let needs = match counter {
            true => (0..self.found.len()).collect(),
            false => beside.filter_map(|spot| self.finder.get(&spot).copied()).collect(),
        };
        Found {
            step: Step { because: cells(numbers), counter, safe: cells(&safe), ..Step::default() },
            needs,
        }
    }

    /// Every step that a step leans on, however indirectly, in order.
    fn support(&self, last: &Found) -> BTreeSet<usize> {
        let (mut support, mut waiting) = (BTreeSet::new(), last.needs.clone());
        while let Some(index) = waiting.pop() {
            if support.insert(index) {
                waiting.extend(&self.found[index].needs);
            }
        }
        support
    }

    fn distance(&self, cell: Cell) -> u16 {
        self.near.map_or(0, |near| near.steps_to(cell))
    }

    /// Of the steps that find a safe cell, the one with least to explain. A wrong flag comes first.
    fn easiest(&self, deductions: impl Iterator<Item = Deduction>) -> Option<Found> {
        let endings = deductions
            .filter(|deduction| deduction.safe.cells != 0)
            .map(|deduction| self.explain(deduction));
        endings.min_by_key(|last| {
            let support = self.support(last);
            let news =
                support.iter().filter(|&&index| !self.found[index].step.is_flagged(self.position));
            let frees_a_flag = last.step.safe.iter().any(|&cell| self.position[cell] == Tile::Flag);
            (!frees_a_flag, news.count(), self.distance(last.step.safe[0]), support.len())
        })
    }

    /// One step from many numbers, and perhaps the mine total.
    fn wide(&mut self, counter: bool) -> Option<Found> {
        let clues = self.field.clues();
        let mut targets = self.safe_by(&clues, counter).or_else(|| {
            let estimate = Census::estimate(&self.field, &clues, Budget(self.budget.0 / 2))?;
            Some(estimate.certain(&self.field, Mark::Safe))
        })?;
        targets.sort_by_key(|&spot| self.distance(self.field.cell(spot)));
        // The cells that no number touches all have the same proof.
        let touched = |spot: &Spot| {
            self.field.around(*spot).iter().any(|&near| self.field.mark(near) == Mark::Open)
        };
        let untouched = targets.iter().copied().find(|spot| !touched(spot));
        let targets: Vec<Spot> = untouched
            .into_iter()
            .chain(targets.iter().copied().filter(touched))
            .take(TARGETS)
            .collect();
        let mut best: Option<(Vec<Clue>, Spot)> = None;
        for target in targets {
            let was_simplest = self.simplest;
            let fewest = self.fewest(&clues, target, counter);
            if best.is_some() && !self.simplest {
                self.simplest = was_simplest;
                break;
            } else if best.as_ref().is_none_or(|(best, _)| fewest.len() < best.len()) {
                best = Some((fewest, target));
            }
        }
        let (used, target) = best?;
        let safe = self.safe_by(&used, counter).unwrap_or(vec![target]);
        let mut numbers: Vec<Spot> = used.iter().map(|clue| clue.at).collect();
        numbers.sort();
        let beyond = safe.iter().any(|spot| used.iter().all(|clue| !clue.cells.contains(spot)));
        let mut found = self.leaning_on(&numbers, counter, safe);
        let (left, cells) = (self.field.mines_left().max(0) as usize, found.step.safe.len());
        found.step.text = if counter {
            words::counter(left, numbers.len(), beyond, cells)
        } else {
            words::many(numbers.len(), cells)
        };
        Some(found)
    }

    /// The cells that these numbers prove safe; `None` if the budget cannot tell.
    fn safe_by(&mut self, clues: &[Clue], counter: bool) -> Option<Vec<Spot>> {
        // One tangled count must leave something for the others.
        let allowed = self.budget.0 / 2;
        let mut budget = Budget(allowed);
        let affordable =
            budget.spend(if counter { self.field.spots() } else { 0 } + 40 * clues.len());
        let census = affordable.ok_or(Failure::OverBudget).and_then(|()| match counter {
            true => Census::exact(&self.field, clues, &mut budget),
            false => Census::without_total(clues, &mut budget),
        });
        self.budget.0 -= allowed - budget.0;
        self.simplest &= census.is_ok();
        census.ok().map(|census| census.certain(&self.field, Mark::Safe))
    }

    /// Numbers that prove the target safe and of which none can be spared, the nearest preferred.
    fn fewest(&mut self, clues: &[Clue], target: Spot, counter: bool) -> Vec<Clue> {
        let (mut used, from) = (clues.to_vec(), self.field.cell(target));
        used.sort_by_key(|clue| {
            let cell = self.field.cell(clue.at);
            u32::from(cell.x.abs_diff(from.x)).pow(2) + u32::from(cell.y.abs_diff(from.y)).pow(2)
        });
        let mut proves = |clues: &[Clue]| {
            self.safe_by(clues, counter).is_some_and(|safe| safe.contains(&target))
        };
        let mut lengths = std::iter::successors(Some(3), |length| Some(length * 2))
            .take_while(|&length| length < used.len());
        if let Some(enough) = lengths.find(|&length| proves(&used[..length])) {
            used.truncate(enough);
        }
        for index in (0..used.len()).rev() {
            let spared = used.remove(index);
            if !proves(&used) {
                used.insert(index, spared);
            }
        }
        used
    }
}
