//! Finds a layout of mines that fits some clues, or proves that none does.
//!
//! Cells that are in just the same clues form a *group*, in which only the number of mines matters.
//! The search gives each group its number in turn, and remembers the positions that failed, so that
//! the parts of a board that only the total joins are not searched once for every layout of the rest.

use std::collections::HashSet;

use super::board::{Cells, Clue, each};
use crate::puzzle::Budget;

/// The budget ran out before the answer was known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfBudget;

/// The cells that these clues hold, parted so that each clue holds all of a group or none.
pub fn groups(clues: &[Clue]) -> Vec<Cells> {
    let mut groups = vec![clues.iter().fold(0, |all, clue| all | clue.cells)];
    for clue in clues {
        for index in 0..groups.len() {
            let (inside, outside) = (groups[index] & clue.cells, groups[index] & !clue.cells);
            if inside != 0 && outside != 0 {
                groups[index] = inside;
                groups.push(outside);
            }
        }
    }
    groups
}

/// The mines of a layout that fits the clues, and in which `cell` is as given.
pub fn find_layout(
    clues: &[Clue],
    cell: Cells,
    is_mine: bool,
    budget: &mut Budget,
) -> Result<Option<Cells>, OutOfBudget> {
    let clues = [&[Clue { cells: cell, mines: is_mine.into() }], clues].concat();
    let mut search = Search {
        groups: in_search_order(groups(&clues), &clues),
        left: clues.iter().map(|clue| clue.mines).collect(),
        clues,
        failed: HashSet::new(),
        budget,
    };
    let all = search.groups.iter().sum();
    search.place(0, all)
}

/// From the first clue outward, always finishing the clue that is nearest to done. A contradiction
/// is usually close to the cell in question, and this finds it first.
fn in_search_order(mut groups: Vec<Cells>, clues: &[Clue]) -> Vec<Cells> {
    let mut ordered = Vec::with_capacity(groups.len());
    let (mut done, mut next) = (0, clues.first());
    while let Some(clue) = next {
        ordered.extend(groups.extract_if(.., |group| *group & clue.cells != 0));
        done |= clue.cells;
        let unfinished = clues.iter().filter(|clue| clue.cells & !done != 0);
        next = unfinished
            .min_by_key(|clue| (clue.cells & done == 0, (clue.cells & !done).count_ones()));
    }
    ordered
}

struct Search<'a> {
    clues: Vec<Clue>,
    groups: Vec<Cells>,
    /// The mines that each clue still lacks.
    left: Vec<u8>,
    /// Each group from which there was no way on, with what the clues lacked then.
    failed: HashSet<(usize, Vec<u8>)>,
    budget: &'a mut Budget,
}

impl Search<'_> {
    /// The mines of the groups from this one on, whose cells are `rest`.
    fn place(&mut self, index: usize, rest: Cells) -> Result<Option<Cells>, OutOfBudget> {
        let Some(&group) = self.groups.get(index) else { return Ok(Some(0)) };
        self.budget.spend(1).ok_or(OutOfBudget)?;
        let position = (index, self.left.clone());
        if self.failed.contains(&position) {
            return Ok(None);
        }
        for count in self.counts(group, rest) {
            for (left, clue) in self.left.iter_mut().zip(&self.clues) {
                *left -= if clue.cells & group != 0 { count } else { 0 };
            }
            if let Some(mines) = self.place(index + 1, rest & !group)? {
                return Ok(Some(mines | each(group).take(count.into()).sum::<Cells>()));
            }
            self.left.clone_from(&position.1);
        }
        self.failed.insert(position);
        Ok(None)
    }

    /// The numbers of mines that the group may hold. The first is its fair share of what its clues
    /// lack, since an even spread is the least likely to leave a row or a column short.
    fn counts(&self, group: Cells, rest: Cells) -> impl Iterator<Item = u8> + use<> {
        let size = group.count_ones() as u8;
        let (mut least, mut most, mut shares, mut clues) = (0, size, 0.0, 0.0);
        for (clue, &left) in
            self.clues.iter().zip(&self.left).filter(|(clue, _)| clue.cells & group != 0)
        {
            let room = (clue.cells & rest).count_ones() as u8;
            least = least.max(left.saturating_sub(room - size));
            most = most.min(left);
            shares += f32::from(left) / f32::from(room);
            clues += 1.0;
        }
        let fair = ((f32::from(size) * shares / clues).round() as u8).max(least);
        (fair..=most).chain((least..fair.min(most + 1)).rev())
    }
}
