//! The steps that a proof has found so far, and which leans on which.

use std::collections::{BTreeMap, BTreeSet};

use super::known::Known;
use super::pattern;
use super::step::{Number, Reason, Step};
use crate::mines::solver::field::{Beside, Deduction, Field, Mark, Spot};
use crate::mines::{Position, Tile};
use crate::puzzle::Cell;

pub struct FoundStep {
    pub step: Step,
    /// The earlier steps that it leans on.
    needs: Vec<usize>,
}

pub struct Notes<'a> {
    pub position: &'a Position,
    pub field: Field,
    near: Option<Cell>,
    pub found: Vec<FoundStep>,
    /// The step that decided each cell.
    finder: BTreeMap<Spot, usize>,
}

impl<'a> Notes<'a> {
    pub fn new(position: &'a Position, field: Field, near: Option<Cell>) -> Self {
        Self { position, field, near, found: Vec::new(), finder: BTreeMap::new() }
    }

    pub fn numbers(&self) -> Vec<Spot> {
        self.field.clues().iter().map(|clue| clue.at).collect()
    }

    /// The mines that one number alone gives away.
    pub fn plain(&self) -> Known<'a> {
        let mut plain = Known::nothing(self.position);
        for found in
            self.found.iter().filter(|it| matches!(it.step.reason, Reason::AllMines { .. }))
        {
            plain.learn(&found.step);
        }
        plain
    }

    pub fn steps_to(&self, last: FoundStep) -> Vec<Step> {
        let mut steps: Vec<Step> =
            self.support(&last).into_iter().map(|index| self.found[index].step.clone()).collect();
        steps.push(last.step);
        // A number that is ringed by mines names all of them, so an earlier step may have named some.
        let mut named = BTreeSet::new();
        for step in &mut steps {
            step.mines.retain(|&mine| named.insert(mine));
        }
        pattern::name_each(&mut steps, self.plain());
        steps
    }

    pub fn note_ringed(&mut self, numbers: &[Spot]) {
        for &number in numbers {
            if let Some(deduction) = self.field.single(number) {
                self.note_mines(deduction);
            }
        }
    }

    pub fn note_mines(&mut self, deduction: Deduction) {
        if deduction.safe.cells == 0 {
            self.note(deduction);
        }
    }

    pub fn note(&mut self, deduction: Deduction) {
        let found = self.explain(deduction);
        let decided = self.field.listed(deduction.mines).chain(self.field.listed(deduction.safe));
        self.finder.extend(decided.map(|spot| (spot, self.found.len())));
        self.found.push(found);
        self.field.apply(deduction);
    }

    pub fn explain(&self, Deduction { mines, safe }: Deduction) -> FoundStep {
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
    fn ringed(&self, number: Cell, digit: u8) -> FoundStep {
        let around = self.position.size().around(number);
        let covered = |&cell: &Cell| !matches!(self.position[cell], Tile::Open(_) | Tile::Mine);
        let step = Step {
            because: vec![number],
            safe: Vec::new(),
            mines: around.filter(covered).collect(),
            reason: Reason::AllMines { digit },
            pattern: None,
        };
        FoundStep { step, needs: Vec::new() }
    }

    pub fn leaning_on(&self, numbers: &[Spot], reason: Reason, safe: Vec<Spot>) -> FoundStep {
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
        FoundStep { step, needs }
    }

    /// Every step that a step leans on, however indirectly, in order.
    pub fn support(&self, last: &FoundStep) -> BTreeSet<usize> {
        let (mut support, mut waiting) = (BTreeSet::new(), last.needs.clone());
        while let Some(index) = waiting.pop() {
            if support.insert(index) {
                waiting.extend(&self.found[index].needs);
            }
        }
        support
    }

    pub fn distance(&self, cell: Cell) -> u16 {
        self.near.map_or(0, |near| near.steps_to(cell))
    }
}
