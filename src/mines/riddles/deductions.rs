//! Finds the smallest sets of clues that decide a cell.
//!
//! Trying every set of four takes too long, so it works a cell at a time. It finds a layout that fits
//! the clues chosen so far and has that cell the other way. A set that decides the cell must hold one
//! of the few clues which that layout breaks, so only those are tried next.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::board::{Cells, Clue, each};
use super::solver::OutOfBudget;
use crate::puzzle::Budget;

/// No round of a valid riddle takes more clues.
pub const DEEPEST: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    /// Indices into the clues that were given, in order.
    pub clues: Vec<usize>,
    pub decided: Cells,
}

/// Every set of the fewest clues that decides some cell; none if that takes more than [`DEEPEST`].
/// Of equal clues it uses the first. `mines` is any layout that fits them all.
pub fn deductions(
    clues: &[Clue],
    mines: Cells,
    budget: &mut Budget,
) -> Result<Vec<Deduction>, OutOfBudget> {
    for size in 1..=DEEPEST {
        let found = deductions_of(size, clues, mines, budget)?;
        if !found.is_empty() {
            return Ok(found);
        }
    }
    Ok(Vec::new())
}

/// The sets of `size` clues that decide some cell, given that no smaller set does.
pub fn deductions_of(
    size: usize,
    clues: &[Clue],
    mines: Cells,
    budget: &mut Budget,
) -> Result<Vec<Deduction>, OutOfBudget> {
    let mut others = clues.to_vec();
    others.sort_unstable();
    others.dedup();
    let mut search = Search { size, mines, chosen: Vec::new(), found: Vec::new(), budget };
    let mut sets = BTreeMap::<Vec<usize>, Cells>::new();
    for cell in each(clues.iter().fold(0, |all, clue| all | clue.cells)) {
        search.extend(cell, mines ^ cell, &mut others)?;
        for set in search.found.drain(..) {
            let first = |clue| clues.iter().position(|other| other == clue);
            let mut indices: Vec<usize> = set.iter().filter_map(first).collect();
            indices.sort_unstable();
            *sets.entry(indices).or_default() |= cell;
        }
    }
    Ok(sets.into_iter().map(|(clues, decided)| Deduction { clues, decided }).collect())
}

struct Search<'a> {
    size: usize,
    mines: Cells,
    chosen: Vec<Clue>,
    found: Vec<Vec<Clue>>,
    budget: &'a mut Budget,
}

impl Search<'_> {
    /// Finds each way to decide the cell by adding some of `others` to the chosen clues. `layout` fits
    /// those chosen, and has the cell the other way.
    fn extend(
        &mut self,
        cell: Cells,
        layout: Cells,
        mut others: &mut [Clue],
    ) -> Result<(), OutOfBudget> {
        let is_last = self.chosen.len() + 1 == self.size;
        let mut latest = layout;
        while let Some(index) =
            others.iter().position(|clue| self.breaks(layout, clue) && self.breaks(latest, clue))
        {
            // A clue that has been tried is left out from then on, so no set comes twice.
            others.swap(0, index);
            self.chosen.push(others[0]);
            others = &mut others[1..];
            match self.mend(self.mines ^ cell, !cell)? {
                None => self.found.push(self.chosen.clone()),
                // The last clue must rule out this layout as well.
                Some(other) if is_last => latest = other,
                Some(other) => self.extend(cell, other, others)?,
            }
            self.chosen.pop();
        }
        Ok(())
    }

    fn breaks(&self, layout: Cells, clue: &Clue) -> bool {
        (layout ^ self.mines) & clue.cells != 0
            && (layout & clue.cells).count_ones() != u32::from(clue.mines)
    }

    /// A layout that fits the chosen clues, and differs from this one only in `free` cells.
    fn mend(&mut self, layout: Cells, mut free: Cells) -> Result<Option<Cells>, OutOfBudget> {
        self.budget.spend(1).ok_or(OutOfBudget)?;
        let (mut helpful, mut settled) = (None, 0);
        for clue in &self.chosen {
            match (layout & clue.cells).count_ones().cmp(&clue.mines.into()) {
                Ordering::Equal => settled |= clue.cells,
                Ordering::Less => helpful = Some(clue.cells & !layout),
                Ordering::Greater => helpful = Some(clue.cells & layout),
            }
        }
        let Some(helpful) = helpful else { return Ok(Some(layout)) };
        // The fewer cells change, the fewer clues break, so it first tries those that upset nothing.
        while let Some(cell) = each(helpful & free & !settled).chain(each(helpful & free)).next() {
            let same_side =
                |clue: &Clue| if clue.cells & cell != 0 { clue.cells } else { !clue.cells };
            let group = self.chosen.iter().fold(free, |group, clue| group & same_side(clue));
            // Cells in just the same clues stand for each other: a change the other way among them
            // would only undo this one, and if this one fails then so do they all.
            if let Some(found) = self.mend(layout ^ cell, free & !cell & !(group & !helpful))? {
                return Ok(Some(found));
            }
            free &= !(group & helpful);
        }
        Ok(None)
    }
}
