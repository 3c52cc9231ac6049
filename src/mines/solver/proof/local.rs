//! Finding a proof with the local rules, which use one number or two.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::step_log::{LoggedStep, StepLog};
use crate::mines::Tile;
use crate::mines::solver::field::{Deduction, Field, Spot};
use crate::puzzle::Budget;

/// Returns the last step of a proof of some safe cell. The first safe cell ends the proof, so all
/// earlier steps find mines. Each round tries the one-number rule before pairs.
pub fn to_safe(log: &mut StepLog, budget: &mut Budget) -> Option<LoggedStep> {
    let mut numbers: Vec<Spot> = log.numbers();
    // A number that finds several mines at once makes a shorter proof.
    numbers.sort_by_cached_key(|&number| Reverse(log.field.clue(number).mines));
    loop {
        budget.spend(numbers.len())?;
        log.add_all_mines_steps(&numbers);
        numbers.retain(|&number| log.field.undecided_around(number).next().is_some());
        let singles = numbers.iter().filter_map(|&number| log.field.single(number));
        let pairs = numbers.iter().flat_map(|&number| log.field.pairs_with(number));
        if let Some(last) = easiest(log, singles).or_else(|| easiest(log, pairs)) {
            return Some(last);
        }
        let before = log.found.len();
        for &number in &numbers {
            let deduction = strict_pairs(&log.field, number).next();
            if let Some(deduction) = deduction {
                log.add_if_only_mines(deduction);
            }
        }
        if log.found.len() == before {
            return None;
        }
    }
}

/// Returns the last step of a proof that decides `target` from these numbers. Until a step does,
/// takes the easiest step nearest to it.
pub fn to_cell(
    log: &mut StepLog,
    mut numbers: Vec<Spot>,
    target: Spot,
    budget: &mut Budget,
) -> Option<LoggedStep> {
    numbers.sort_by_cached_key(|&number| log.distance(log.field.cell(number)));
    let allowed = BTreeSet::from_iter(numbers.clone());
    loop {
        budget.spend(numbers.len())?;
        let (field, all) = (&log.field, numbers.iter().copied());
        let singles = all.clone().filter_map(|number| field.single(number));
        let pairs = all.flat_map(|number| strict_pairs(field, number));
        let is_allowed = |pair: &Deduction| {
            allowed.contains(&pair.mines.number) && allowed.contains(&pair.safe.number)
        };
        let steps: Vec<Deduction> = singles.chain(pairs.filter(is_allowed)).collect();
        let decides_it = |step: &&Deduction| {
            field.spots_in(step.mines).chain(field.spots_in(step.safe)).any(|spot| spot == target)
        };
        if let Some(&last) = steps.iter().find(decides_it) {
            return Some(log.explain(last));
        }
        log.add(*steps.first()?);
    }
}

/// The deductions from this number and another, where neither decides anything alone.
fn strict_pairs(field: &Field, number: Spot) -> impl Iterator<Item = Deduction> {
    field
        .pairs_with(number)
        .filter(|both| [both.mines, both.safe].iter().all(|one| field.single(one.number).is_none()))
}

/// Of the steps that find a safe cell, the one with least to explain. One that corrects a wrong
/// flag is preferred.
fn easiest(log: &StepLog, deductions: impl Iterator<Item = Deduction>) -> Option<LoggedStep> {
    let endings = deductions
        .filter(|deduction| deduction.safe.cells != 0)
        .map(|deduction| log.explain(deduction));
    endings.min_by_key(|last| {
        let prerequisites = log.prerequisites(last);
        let unflagged =
            prerequisites.iter().filter(|&&index| !log.found[index].step.is_flagged(log.position));
        let frees_a_flag = last.step.safe.iter().any(|&cell| log.position[cell] == Tile::Flag);
        (!frees_a_flag, unflagged.count(), log.distance(last.step.safe[0]), prerequisites.len())
    })
}
