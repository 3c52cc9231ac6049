//! The simplest proof of one safe cell.
//!
//! Any safe cell ends the proof, so every earlier step finds mines. Those are all found first, with
//! the easiest rule that will do, and then only the ones that the last step leans on are kept.

use std::collections::{BTreeMap, BTreeSet};

use super::Census;
use super::clue::{Clue, Spot};
use super::component::Failure;
use super::field::{Beside, Deduction, Field, Mark};
use super::step::{Number, Reason, Step};
use crate::mines::{Position, Tile};
use crate::puzzle::{Budget, Cell};

/// How many cells get a proof from many numbers, of which the shortest is given.
const TARGETS: usize = 12;

/// What a step from many numbers may use.
#[derive(Clone, Copy, PartialEq)]
enum Evidence {
    Numbers,
    NumbersAndCounter,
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
    let last = prover
        .local()
        .or_else(|| prover.wide(Evidence::Numbers))
        .or_else(|| prover.wide(Evidence::NumbersAndCounter));
    let Some(last) = last else { return (Vec::new(), false) };
    let mut steps: Vec<Step> =
        prover.support(&last).into_iter().map(|index| prover.found[index].step.clone()).collect();
    steps.push(last.step);
    // A number that is ringed by mines names all of them, so an earlier step may have named some.
    let mut named = BTreeSet::new();
    for step in &mut steps {
        step.mines.retain(|&mine| named.insert(mine));
    }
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
                if let Some(deduction) = self.field.single(number) {
                    self.note_mines(deduction);
                }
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
                if let Some(deduction) = deduction {
                    self.note_mines(deduction);
                }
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

    fn explain(&self, Deduction { mines, safe }: Deduction) -> Found {
        let field = &self.field;
        let digit = |spot: Spot| self.position[field.cell(spot)].letter() as u8 - b'0';
        let number = |beside: Beside| Number {
            digit: digit(beside.number),
            needs: field.clue(beside.number).mines as u8,
            own: beside.cells.count_ones() as u8,
        };
        let mut numbers = vec![mines.number, safe.number];
        numbers.dedup();
        let reason = match numbers[..] {
            [only] if safe.cells == 0 => return self.ringed(field.cell(only), digit(only)),
            [only] => Reason::AllSafe { digit: digit(only) },
            _ => Reason::Pair { hungry: number(mines), sated: number(safe) },
        };
        let mut found = self.leaning_on(&numbers, reason, field.listed(safe).collect());
        found.step.mines = field.listed(mines).map(|spot| field.cell(spot)).collect();
        found
    }

    /// A number's covered neighbours are all mines, which follows from no earlier step.
    fn ringed(&self, number: Cell, digit: u8) -> Found {
        let around = self.position.size().around(number);
        let covered = |&cell: &Cell| !matches!(self.position[cell], Tile::Open(_) | Tile::Mine);
        let step = Step {
            because: vec![number],
            safe: Vec::new(),
            mines: around.filter(covered).collect(),
            reason: Reason::AllMines { digit },
        };
        Found { step, needs: Vec::new() }
    }

    fn leaning_on(&self, numbers: &[Spot], reason: Reason, safe: Vec<Spot>) -> Found {
        let cells = |spots: &[Spot]| spots.iter().map(|&spot| self.field.cell(spot)).collect();
        let step = Step { because: cells(numbers), safe: cells(&safe), mines: Vec::new(), reason };
        let needs = if step.uses_counter() {
            (0..self.found.len()).collect()
        } else {
            let beside = numbers.iter().flat_map(|&number| self.field.around(number));
            beside.filter_map(|spot| self.finder.get(&spot).copied()).collect()
        };
        Found { step, needs }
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
    fn wide(&mut self, evidence: Evidence) -> Option<Found> {
        let clues = self.field.clues();
        let mut targets = self.safe_by(&clues, evidence).or_else(|| {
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
            let fewest = self.fewest(&clues, target, evidence);
            if best.is_some() && !self.simplest {
                self.simplest = was_simplest;
                break;
            } else if best.as_ref().is_none_or(|(best, _)| fewest.len() < best.len()) {
                best = Some((fewest, target));
            }
        }
        let (used, target) = best?;
        let safe = self.safe_by(&used, evidence).unwrap_or(vec![target]);
        let mut numbers: Vec<Spot> = used.iter().map(|clue| clue.at).collect();
        numbers.sort();
        let beyond = safe.iter().any(|spot| used.iter().all(|clue| !clue.cells.contains(spot)));
        let left = self.field.mines_left().max(0) as usize;
        let reason = match evidence {
            Evidence::Numbers => Reason::Many,
            Evidence::NumbersAndCounter if beyond => Reason::CounterUsedUp { left },
            Evidence::NumbersAndCounter => Reason::CounterExact { left },
        };
        Some(self.leaning_on(&numbers, reason, safe))
    }

    /// The cells that these numbers prove safe; `None` if the budget cannot tell.
    fn safe_by(&mut self, clues: &[Clue], evidence: Evidence) -> Option<Vec<Spot>> {
        // One tangled count must leave something for the others.
        let allowed = self.budget.0 / 2;
        let mut budget = Budget(allowed);
        let survey = if evidence == Evidence::Numbers { 0 } else { self.field.spots() };
        let affordable = budget.spend(survey + 40 * clues.len());
        let census = affordable.ok_or(Failure::OverBudget).and_then(|()| match evidence {
            Evidence::NumbersAndCounter => Census::exact(&self.field, clues, &mut budget),
            Evidence::Numbers => Census::without_total(clues, &mut budget),
        });
        self.budget.0 -= allowed - budget.0;
        self.simplest &= census.is_ok();
        census.ok().map(|census| census.certain(&self.field, Mark::Safe))
    }

    /// Numbers that prove the target safe and of which none can be spared, the nearest preferred.
    fn fewest(&mut self, clues: &[Clue], target: Spot, evidence: Evidence) -> Vec<Clue> {
        let (mut used, from) = (clues.to_vec(), self.field.cell(target));
        used.sort_by_key(|clue| {
            let cell = self.field.cell(clue.at);
            u32::from(cell.x.abs_diff(from.x)).pow(2) + u32::from(cell.y.abs_diff(from.y)).pow(2)
        });
        let mut proves = |clues: &[Clue]| {
            self.safe_by(clues, evidence).is_some_and(|safe| safe.contains(&target))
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
