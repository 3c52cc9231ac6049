//! Proofs by the rules of one number and of two.

use std::cmp::Reverse;

use super::step_log::{FoundStep, Notes};
use crate::mines::Tile;
use crate::mines::solver::field::{Deduction, Field, Spot};
use crate::puzzle::Budget;

/// Any safe cell ends the proof, so every earlier step finds mines. Those are all found first, with
/// the easiest rule that will do.
pub fn to_safe(notes: &mut Notes, budget: &mut Budget) -> Option<FoundStep> {
    let mut numbers: Vec<Spot> = notes.numbers();
    // A number that finds several mines at once makes a shorter proof.
    numbers.sort_by_cached_key(|&number| Reverse(notes.field.clue(number).mines));
    loop {
        budget.spend(numbers.len())?;
        notes.note_ringed(&numbers);
        numbers.retain(|&number| notes.field.undecided_around(number).next().is_some());
        let singles = numbers.iter().filter_map(|&number| notes.field.single(number));
        let pairs = numbers.iter().flat_map(|&number| notes.field.pairs_with(number));
        if let Some(last) = easiest(notes, singles).or_else(|| easiest(notes, pairs)) {
            return Some(last);
        }
        let before = notes.found.len();
        for &number in &numbers {
            let deduction = true_pairs(&notes.field, number).next();
            if let Some(deduction) = deduction {
                notes.note_mines(deduction);
            }
        }
        if notes.found.len() == before {
            return None;
        }
    }
}

/// Takes the easiest step nearest to a mine, again and again, until one finds it.
pub fn to_mine(notes: &mut Notes, mine: Spot, budget: &mut Budget) -> Option<FoundStep> {
    let mut numbers: Vec<Spot> = notes.numbers();
    numbers.sort_by_cached_key(|&number| notes.distance(notes.field.cell(number)));
    loop {
        budget.spend(numbers.len())?;
        let (field, all) = (&notes.field, numbers.iter().copied());
        let singles = all.clone().filter_map(|number| field.single(number));
        let steps = singles.chain(all.flat_map(|number| true_pairs(field, number)));
        let steps: Vec<Deduction> = steps.collect();
        if let Some(&last) = steps.iter().find(|it| field.listed(it.mines).any(|spot| spot == mine))
        {
            return Some(notes.explain(last));
        }
        notes.note(*steps.first()?);
    }
}

/// The steps from a number and another, of which neither tells anything alone.
fn true_pairs(field: &Field, number: Spot) -> impl Iterator<Item = Deduction> {
    field
        .pairs_with(number)
        .filter(|both| [both.mines, both.safe].iter().all(|one| field.single(one.number).is_none()))
}

/// Of the steps that find a safe cell, the one with least to explain. A wrong flag comes first.
fn easiest(notes: &Notes, deductions: impl Iterator<Item = Deduction>) -> Option<FoundStep> {
    let endings = deductions
        .filter(|deduction| deduction.safe.cells != 0)
        .map(|deduction| notes.explain(deduction));
    endings.min_by_key(|last| {
        let support = notes.support(last);
        let news =
            support.iter().filter(|&&index| !notes.found[index].step.is_flagged(notes.position));
        let frees_a_flag = last.step.safe.iter().any(|&cell| notes.position[cell] == Tile::Flag);
        (!frees_a_flag, news.count(), notes.distance(last.step.safe[0]), support.len())
    })
}
