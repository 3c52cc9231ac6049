//! The steps found while searching for a proof, and how they depend on each other.

use std::collections::{BTreeMap, BTreeSet};

use super::known::Known;
use super::pattern;
use super::step::{PairNumber, Reason, Step};
use crate::mines::solver::field::{Deduction, Field, Mark, NeighbourMask, Spot};
use crate::mines::{Position, Tile};
use crate::puzzle::Cell;

pub struct LoggedStep {
    pub step: Step,
    /// The indices of the earlier steps that it uses.
    depends_on: Vec<usize>,
}

pub struct StepLog<'a> {
    pub position: &'a Position,
    pub field: Field,
    near: Option<Cell>,
    pub found: Vec<LoggedStep>,
    /// The index of the step that decided each cell.
    decided_by: BTreeMap<Spot, usize>,
}

impl<'a> StepLog<'a> {
    pub fn new(position: &'a Position, field: Field, near: Option<Cell>) -> Self {
        Self { position, field, near, found: Vec::new(), decided_by: BTreeMap::new() }
    }

    pub fn numbers(&self) -> Vec<Spot> {
        self.field.clues().iter().map(|clue| clue.at).collect()
    }

    /// The mines that follow from a single number.
    pub fn obvious_mines(&self) -> Known<'a> {
        let mut obvious_mines = Known::new(self.position);
        for found in
            self.found.iter().filter(|it| matches!(it.step.reason, Reason::AllMines { .. }))
        {
            obvious_mines.learn(&found.step);
        }
        obvious_mines
    }

    pub fn steps_to(&self, last: LoggedStep) -> Vec<Step> {
        let mut steps: Vec<Step> = self
            .prerequisites(&last)
            .into_iter()
            .map(|index| self.found[index].step.clone())
            .collect();
        steps.push(last.step);
        // An `AllMines` step lists every mine around its number, even those found earlier.
        let mut named = BTreeSet::new();
        for step in &mut steps {
            step.mines.retain(|&mine| named.insert(mine));
        }
        pattern::name_each(&mut steps, self.obvious_mines());
        steps
    }

    pub fn add_all_mines_steps(&mut self, numbers: &[Spot]) {
        for &number in numbers {
            if let Some(deduction) = self.field.single(number) {
                self.add_if_only_mines(deduction);
            }
        }
    }

    pub fn add_if_only_mines(&mut self, deduction: Deduction) {
        if deduction.safe.cells == 0 {
            self.add(deduction);
        }
    }

    pub fn add(&mut self, deduction: Deduction) {
        let found = self.explain(deduction);
        let decided =
            self.field.spots_in(deduction.mines).chain(self.field.spots_in(deduction.safe));
        self.decided_by.extend(decided.map(|spot| (spot, self.found.len())));
        self.found.push(found);
        self.field.apply(deduction);
    }

    pub fn explain(&self, Deduction { mines, safe }: Deduction) -> LoggedStep {
        let field = &self.field;
        let digit = |spot: Spot| self.position[field.cell(spot)].letter() as u8 - b'0';
        let number = |beside: NeighbourMask| PairNumber {
            digit: digit(beside.number),
            needs: field.clue(beside.number).mines as u8,
            own: beside.cells.count_ones() as u8,
        };
        let is_proven_safe =
            |spot: &Spot| field.mark(*spot) == Mark::Safe && self.decided_by.contains_key(spot);
        let mut numbers = vec![mines.number, safe.number];
        numbers.dedup();
        let reason = match numbers[..] {
            [only] if safe.cells == 0 && field.around(only).iter().any(is_proven_safe) => {
                Reason::RestMines { digit: digit(only) }
            }
            [only] if safe.cells == 0 => return self.all_mines_step(field.cell(only), digit(only)),
            [only] => Reason::AllSafe { digit: digit(only) },
            _ => Reason::Pair { mine_side: number(mines), safe_side: number(safe) },
        };
        let mut found = self.step_from(&numbers, reason, field.spots_in(safe).collect());
        found.step.mines = field.spots_in(mines).map(|spot| field.cell(spot)).collect();
        found
    }

    /// The step "this number's covered neighbours are all mines", which needs no earlier step.
    fn all_mines_step(&self, number: Cell, digit: u8) -> LoggedStep {
        let around = self.position.size().around(number);
        let covered = |&cell: &Cell| !matches!(self.position[cell], Tile::Open(_) | Tile::Mine);
        let step = Step {
            because: vec![number],
            safe: Vec::new(),
            mines: around.filter(covered).collect(),
            reason: Reason::AllMines { digit },
            pattern: None,
            pattern_numbers: Vec::new(),
        };
        LoggedStep { step, depends_on: Vec::new() }
    }

    pub fn step_from(&self, numbers: &[Spot], reason: Reason, safe: Vec<Spot>) -> LoggedStep {
        let cells = |spots: &[Spot]| spots.iter().map(|&spot| self.field.cell(spot)).collect();
        let step = Step {
            because: cells(numbers),
            safe: cells(&safe),
            mines: Vec::new(),
            reason,
            pattern: None,
            pattern_numbers: Vec::new(),
        };
        let depends_on = if step.uses_counter() {
            (0..self.found.len()).collect()
        } else {
            let beside = numbers.iter().flat_map(|&number| self.field.around(number));
            beside.filter_map(|spot| self.decided_by.get(&spot).copied()).collect()
        };
        LoggedStep { step, depends_on }
    }

    /// The indices of all steps that `last` depends on, directly or not.
    pub fn prerequisites(&self, last: &LoggedStep) -> BTreeSet<usize> {
        let (mut prerequisites, mut waiting) = (BTreeSet::new(), last.depends_on.clone());
        while let Some(index) = waiting.pop() {
            if prerequisites.insert(index) {
                waiting.extend(&self.found[index].depends_on);
            }
        }
        prerequisites
    }

    pub fn distance(&self, cell: Cell) -> u16 {
        self.near.map_or(0, |near| near.steps_to(cell))
    }
}
