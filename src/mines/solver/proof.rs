//! The simplest proof of one safe cell, or a proof of a given mine.
//!
//! Any safe cell ends the proof, so every earlier step finds mines. Those are all found first, with
//! the easiest rule that will do, and then only the ones that the last step leans on are kept.

use std::collections::{BTreeMap, BTreeSet};

use super::Census;
use super::clue::{Clue, Spot};
use super::component::Failure;
use super::field::{Beside, Deduction, Field, Mark};
use super::known::Known;
use super::naming;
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
    /// The mine that is to be proven, in place of any safe cell.
    mine: Option<Spot>,
    found: Vec<Found>,
    /// The step that decided each cell.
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
    let mut prover = Prover::new(position, field, near, budget);
    let last = prover
        .local()
        .or_else(|| prover.wide(Evidence::Numbers))
        .or_else(|| prover.wide(Evidence::NumbersAndCounter));
    let Some(last) = last else { return (Vec::new(), false) };
    (prover.steps_to(last), prover.simplest)
}

/// A proof that a cell is a mine; none if it is not certain, or the budget cannot tell.
pub fn prove_mine(position: &Position, mines: usize, cell: Cell, budget: Budget) -> Vec<Step> {
    let field = Field::of(position, mines);
    let target = field.spot(cell);
    let mut prover =
        Prover { mine: Some(target), ..Prover::new(position, field, Some(cell), budget) };
    let last = prover
        .local_to(target)
        .or_else(|| prover.wide(Evidence::Numbers))
        .or_else(|| prover.wide(Evidence::NumbersAndCounter));
    last.map_or(Vec::new(), |last| prover.steps_to(last))
}

/// Every step that one number or two allow, before any other has been taken.
pub struct Survey {
    /// Mines that are all that a number has around it. The other steps count on them.
    pub ringed: Vec<Step>,
    /// Cells beside a number that has all its mines.
    pub satisfied: Vec<Step>,
    pub pairs: Vec<Step>,
}

impl Survey {
    pub fn of(position: &Position, mines: usize) -> Self {
        let mut prover = Prover::new(position, Field::of(position, mines), None, Budget(0));
        let numbers: Vec<Spot> = prover.field.clues().iter().map(|clue| clue.at).collect();
        prover.note_ringed(&numbers);
        let (field, plain) = (&prover.field, prover.plain());
        let named = |deduction| {
            let step = prover.explain(deduction).step;
            Step { pattern: naming::find(&step, &plain).map(|(pattern, _)| pattern), ..step }
        };
        let singles = numbers.iter().filter_map(|&number| field.single(number));
        let pairs = numbers.iter().flat_map(|&number| field.pairs_with(number));
        Self {
            ringed: prover.found.iter().map(|found| found.step.clone()).collect(),
            satisfied: singles.map(named).collect(),
            pairs: pairs.map(named).collect(),
        }
    }
}

impl<'a> Prover<'a> {
    fn new(position: &'a Position, field: Field, near: Option<Cell>, budget: Budget) -> Self {
        Self {
            position,
            field,
            near,
            mine: None,
            found: Vec::new(),
            finder: BTreeMap::new(),
            budget,
            simplest: true,
        }
    }

    fn plain(&self) -> Known<'a> {
        let mut plain = Known::nothing(self.position);
        for found in
            self.found.iter().filter(|it| matches!(it.step.reason, Reason::AllMines { .. }))
        {
            plain.learn(&found.step);
        }
        plain
    }

    fn steps_to(&self, last: Found) -> Vec<Step> {
        let mut steps: Vec<Step> =
            self.support(&last).into_iter().map(|index| self.found[index].step.clone()).collect();
        steps.push(last.step);
        // A number that is ringed by mines names all of them, so an earlier step may have named some.
        let mut named = BTreeSet::new();
        for step in &mut steps {
            step.mines.retain(|&mine| named.insert(mine));
        }
        naming::name_each(&mut steps, self.plain());
        steps
    }

    fn note_ringed(&mut self, numbers: &[Spot]) {
        for &number in numbers {
            if let Some(deduction) = self.field.single(number) {
                self.note_mines(deduction);
            }
        }
    }

    /// Takes the easiest step nearest to a mine, again and again, until one finds it.
    fn local_to(&mut self, mine: Spot) -> Option<Found> {
        let mut numbers: Vec<Spot> = self.field.clues().iter().map(|clue| clue.at).collect();
        numbers.sort_by_key(|&number| self.distance(self.field.cell(number)));
        loop {
            self.budget.spend(numbers.len())?;
            let (field, all) = (&self.field, numbers.iter().copied());
            let singles = all.clone().filter_map(|number| field.single(number));
            let steps = singles.chain(all.flat_map(|number| field.pairs_with(number)));
            let steps: Vec<Deduction> = steps.collect();
            if let Some(&last) =
                steps.iter().find(|it| field.listed(it.mines).any(|spot| spot == mine))
            {
                return Some(self.explain(last));
            }
            self.note(*steps.first()?);
        }
    }

    fn local(&mut self) -> Option<Found> {
        let mut numbers: Vec<Spot> = self.field.clues().iter().map(|clue| clue.at).collect();
        // A number that finds several mines at once makes a shorter proof.
        numbers.sort_by_key(|&number| -self.field.clue(number).mines);
        loop {
            self.budget.spend(numbers.len())?;
            self.note_ringed(&numbers);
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
            self.note(deduction);
        }
    }

    fn note(&mut self, deduction: Deduction) {
        let found = self.explain(deduction);
        let decided = self.field.listed(deduction.mines).chain(self.field.listed(deduction.safe));
        self.finder.extend(decided.map(|spot| (spot, self.found.len())));
        self.found.push(found);
        self.field.apply(deduction);
    }

    fn explain(&self, Deduction { mines, safe }: Deduction) -> Found {
        let field = &self.field;
        let digit = |spot: Spot| self.position[field.cell(spot)].letter() as u8 - b'0';
        let number = |beside: Beside| Number {
            digit: digit(beside.number),
            needs: field.clue(beside.number).mines as u8,
            own: beside.cells.count_ones() as u8,
        };
        let is_proven_safe =
            |spot: &Spot| field.mark(*spot) == Mark::Safe && self.finder.contains_key(spot);
        let mut numbers = vec![mines.number, safe.number];
        numbers.dedup();
        let reason = match numbers[..] {
            [only] if safe.cells == 0 && field.around(only).iter().any(is_proven_safe) => {
                Reason::RestMines { digit: digit(only) }
            }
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
            pattern: None,
        };
        Found { step, needs: Vec::new() }
    }

    fn leaning_on(&self, numbers: &[Spot], reason: Reason, safe: Vec<Spot>) -> Found {
        let cells = |spots: &[Spot]| spots.iter().map(|&spot| self.field.cell(spot)).collect();
        let step = Step {
            because: cells(numbers),
            safe: cells(&safe),
            mines: Vec::new(),
            reason,
            pattern: None,
        };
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
        let mut targets = self.proven_by(&clues, evidence).or_else(|| {
            let estimate = Census::estimate(&self.field, &clues, Budget(self.budget.0 / 2))?;
            Some(self.wanted_in(&estimate))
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
        let proven = self.proven_by(&used, evidence).unwrap_or(vec![target]);
        let mut numbers: Vec<Spot> = used.iter().map(|clue| clue.at).collect();
        numbers.sort();
        let beyond = self.mine.is_none()
            && proven.iter().any(|spot| used.iter().all(|clue| !clue.cells.contains(spot)));
        let left = self.field.mines_left().max(0) as usize;
        let reason = match evidence {
            Evidence::Numbers => Reason::Many,
            Evidence::NumbersAndCounter if beyond => Reason::CounterUsedUp { left },
            Evidence::NumbersAndCounter => Reason::CounterExact { left },
        };
        let mut last = self.leaning_on(&numbers, reason, proven);
        if self.mine.is_some() {
            last.step.mines = std::mem::take(&mut last.step.safe);
        }
        Some(last)
    }

    fn wanted_in(&self, census: &Census) -> Vec<Spot> {
        match self.mine {
            None => census.certain(&self.field, Mark::Safe),
            Some(mine) => census
                .certain(&self.field, Mark::Mine)
                .into_iter()
                .filter(|&it| it == mine)
                .collect(),
        }
    }

    /// The wanted cells that these numbers prove; `None` if the budget cannot tell.
    fn proven_by(&mut self, clues: &[Clue], evidence: Evidence) -> Option<Vec<Spot>> {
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
        census.ok().map(|census| self.wanted_in(&census))
    }

    /// Numbers that prove the target and of which none can be spared, the nearest preferred.
    fn fewest(&mut self, clues: &[Clue], target: Spot, evidence: Evidence) -> Vec<Clue> {
        let (mut used, from) = (clues.to_vec(), self.field.cell(target));
        used.sort_by_key(|clue| {
            let cell = self.field.cell(clue.at);
            u32::from(cell.x.abs_diff(from.x)).pow(2) + u32::from(cell.y.abs_diff(from.y)).pow(2)
        });
        let mut proves = |clues: &[Clue]| {
            self.proven_by(clues, evidence).is_some_and(|proven| proven.contains(&target))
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
