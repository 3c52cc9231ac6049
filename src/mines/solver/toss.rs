//! Telling whether a guess was a toss: each layout with a mine there has a twin without, and no
//! number can ever tell the two apart.

use std::collections::BTreeSet;

use super::field::{Field, Mark, Spot};
use super::guess;
use crate::puzzle::Budget;

/// Every layout is tried of a region with at most this many cells.
const LARGEST_REGION: usize = 14;

/// In a larger region it finds only the tosses that one swap explains. `None` when out of budget.
pub fn is_toss(field: &Field, spot: Spot, budget: &mut Budget) -> Option<bool> {
    if guess::has_swap(field, spot, budget)? {
        return Some(true);
    }
    region_of(field, spot).map_or(Some(false), |cells| has_twins(field, &cells, budget))
}

/// The places around a cell that may ever show a number.
fn numbers_around(field: &Field, spot: Spot) -> impl Iterator<Item = Spot> {
    let may_show = move |&near: &Spot| field.is_on_board(near) && field.mark(near) != Mark::Mine;
    field.around(spot).into_iter().filter(may_show)
}

/// The cell, and then the undecided cells that it is tied to: by numbers or, on a board that is
/// nearly done, by the mine total.
fn region_of(field: &Field, spot: Spot) -> Option<Vec<Spot>> {
    let mut cells = vec![spot];
    if field.undecided() <= LARGEST_REGION {
        cells.extend(field.marked(Mark::Undecided).filter(|&other| other != spot));
        return Some(cells);
    }
    for next in 0..=LARGEST_REGION {
        let Some(&cell) = cells.get(next) else { return Some(cells) };
        for number in numbers_around(field, cell).chain([cell]) {
            for tied in field.undecided_around(number) {
                if !cells.contains(&tied) {
                    cells.push(tied);
                }
            }
        }
    }
    None
}

/// A layout has a bit for each of the cells, of which the first is the guess.
fn has_twins(field: &Field, cells: &[Spot], budget: &mut Budget) -> Option<bool> {
    let bit = |spot: Spot| cells.iter().position(|&it| it == spot).map_or(0, |place| 1u32 << place);
    let around = |number: Spot| field.undecided_around(number).map(bit).sum::<u32>();
    let numbers: BTreeSet<Spot> = cells.iter().flat_map(|&it| numbers_around(field, it)).collect();
    let open = numbers.iter().filter(|&&it| field.mark(it) == Mark::Open);
    let clues: Vec<_> = open.map(|&it| (around(it), field.clue(it).mines as u32)).collect();
    let outside = (field.undecided() - cells.len()) as isize;
    let fits = |layout: &u32| {
        clues.iter().all(|&(near, mines)| (layout & near).count_ones() == mines)
            && (0..=outside).contains(&(field.mines_left() - layout.count_ones() as isize))
    };
    budget.spend(1 << cells.len())?;
    let (with, without): (Vec<u32>, Vec<u32>) =
        (0..1 << cells.len()).filter(fits).partition(|layout| layout & 1 == 1);

    let numbers: Vec<_> = numbers.into_iter().map(|it| (bit(it), around(it))).collect();
    let are_twins = |one: u32, other: u32| {
        let count_alike = |near: u32| (one & near).count_ones() == (other & near).count_ones();
        count_alike(u32::MAX)
            && numbers.iter().all(|&(own, near)| (one | other) & own != 0 || count_alike(near))
    };
    for one in with {
        budget.spend(without.len())?;
        if !without.iter().any(|&other| are_twins(one, other)) {
            return Some(false);
        }
    }
    Some(true)
}
