//! Solves a riddle in rounds, which tell whether it is valid and how much thought it takes.
//!
//! A round takes the fewest clues that together decide some cell. That many is its *depth*.

use thiserror::Error;

use super::Riddle;
use super::board::{Board, Cells, Clue, Known, each};
use super::deductions::{DEEPEST, deductions_of};
use super::solver::{OutOfBudget, find_layout, groups};
use crate::puzzle::{Budget, Cell};

/// For all the rounds of a riddle.
const BUDGET: Budget = Budget(30_000_000);
/// For one search over all the clues. It also bounds the memory of that search.
pub const SEARCH_BUDGET: Budget = Budget(300_000);

/// Rounds count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Invalid {
    #[error("it needs a guess in round {round}: the clues decide no covered cell, such as {cell}")]
    NeedsGuess { round: usize, cell: Cell },
    #[error(
        "round {round} is too deep: no {DEEPEST} clues decide any covered cell, such as {cell}"
    )]
    TooDeep { round: usize, cell: Cell },
    #[error("it has too many clues to check within the budget")]
    TooLarge,
}

impl From<OutOfBudget> for Invalid {
    fn from(_: OutOfBudget) -> Self {
        Self::TooLarge
    }
}

/// The depth of each round, and what is known when no further round can be made.
pub struct Rounds {
    pub depths: Vec<usize>,
    pub known: Known,
}

impl Rounds {
    fn add(&mut self, (depth, decided): (usize, Cells), board: &Board) {
        // A 0 opens nothing here: it is a clue for the next round.
        self.known.open |= decided & !board.mines;
        self.known.flags |= decided & board.mines;
        self.depths.push(depth);
    }

    /// How many take at least so many clues.
    pub fn as_deep_as(&self, least: usize) -> usize {
        self.depths.iter().filter(|&&depth| depth >= least).count()
    }
}

/// The depths of a valid riddle's rounds, in order.
pub fn check(riddle: &Riddle) -> Result<Vec<usize>, Invalid> {
    let board = Board::of(riddle);
    let Rounds { depths, known } = rounds(&board, &mut { BUDGET })?;
    let (undecided, round) = (board.undecided(known), depths.len() + 1);
    if undecided == 0 {
        return Ok(depths);
    }
    let clues = board.clues(known);
    let cell = board.first(undecided);
    Err(match decided_by(&clues, board.mines, &mut { SEARCH_BUDGET }) {
        Ok(0) => Invalid::NeedsGuess { round, cell },
        Ok(decided) => Invalid::TooDeep { round, cell: board.first(decided) },
        Err(OutOfBudget) => Invalid::TooDeep { round, cell },
    })
}

pub fn rounds(board: &Board, budget: &mut Budget) -> Result<Rounds, OutOfBudget> {
    let mut rounds = Rounds { depths: Vec::new(), known: board.start() };
    while let Some(round) = next_round(board, rounds.known, DEEPEST, budget)? {
        rounds.add(round, board);
    }
    Ok(rounds)
}

/// Rounds of at most `deepest` clues, found with no search, which is what makes the generator quick.
/// Of three clues it sees only the sums, so a riddle may be easier than it says, but never harder.
pub fn quick_rounds(board: &Board, deepest: usize) -> Rounds {
    let mut rounds = Rounds { depths: Vec::new(), known: board.start() };
    loop {
        let clues = board.clues(rounds.known);
        let decided = |depth| match depth {
            1 => decided_by_singles(&clues),
            2 => decided_by_pairs(&clues),
            _ => decided_by_sums(&clues, board.mines),
        };
        match (1..=deepest).map(|depth| (depth, decided(depth))).find(|&(_, cells)| cells != 0) {
            Some(round) => rounds.add(round, board),
            None => return rounds,
        }
    }
}

/// The depth of the next round, and the cells that it decides.
pub fn next_round(
    board: &Board,
    known: Known,
    deepest: usize,
    budget: &mut Budget,
) -> Result<Option<(usize, Cells)>, OutOfBudget> {
    let clues = board.clues(known);
    for depth in 1..=deepest {
        let decided = match depth {
            1 => decided_by_singles(&clues),
            2 => decided_by_pairs(&clues),
            _ => deductions_of(depth, &clues, board.mines, budget)?
                .iter()
                .fold(0, |all, deduction| all | deduction.decided),
        };
        if decided != 0 {
            return Ok(Some((depth, decided)));
        }
    }
    Ok(None)
}

/// All of these cells, if they must all be safe or all be mines, given how many mines they may hold.
fn decided_within(cells: Cells, least: u8, most: u8) -> Cells {
    if most == 0 || u32::from(least) == cells.count_ones() { cells } else { 0 }
}

fn decided_by_singles(clues: &[Clue]) -> Cells {
    clues.iter().fold(0, |all, clue| all | decided_within(clue.cells, clue.mines, clue.mines))
}

fn decided_by_pairs(clues: &[Clue]) -> Cells {
    let mut decided = 0;
    for (index, first) in clues.iter().enumerate() {
        for second in clues[..index].iter().filter(|second| first.cells & second.cells != 0) {
            let shared = first.cells & second.cells;
            let overflow =
                |clue: &Clue| clue.mines.saturating_sub((clue.cells & !shared).count_ones() as u8);
            let least = overflow(first).max(overflow(second));
            let most = first.mines.min(second.mines).min(shared.count_ones() as u8);
            decided |= decided_within(shared, least, most);
            for clue in [first, second] {
                decided |=
                    decided_within(clue.cells & !shared, clue.mines - most, clue.mines - least);
            }
        }
    }
    decided
}

/// What is decided where two clues added together, less a third, come to the most or the least that
/// they can: the cells counted more often are then all mines and the others all safe, or the reverse.
fn decided_by_sums(clues: &[Clue], mines: Cells) -> Cells {
    let mut decided = 0;
    for taken in clues.iter().map(|clue| clue.cells) {
        for side in [mines, !mines] {
            let fits = |added: &Cells| added & taken != 0 && added & !taken & !side == 0;
            let mut added = clues.iter().map(|clue| clue.cells).filter(fits);
            while let Some(first) = added.next() {
                for second in added.clone() {
                    let more = (first | second) & !taken | first & second;
                    let less = taken & !first & !second;
                    if more & !side == 0 && less & side == 0 {
                        decided |= more | less;
                    }
                }
            }
        }
    }
    decided
}

/// The cells that are the same in every layout that fits these clues. `mines` is one such layout.
fn decided_by(clues: &[Clue], mines: Cells, budget: &mut Budget) -> Result<Cells, OutOfBudget> {
    let (mut decided, mut varying) = (0, 0);
    for group in groups(clues) {
        // The cells of a group can swap, so one with both a mine and a safe cell decides nothing.
        let is_mixed = group & mines != 0 && group & !mines != 0;
        let Some(cell) = each(group).next().filter(|_| !is_mixed && group & varying == 0) else {
            continue;
        };
        match find_layout(clues, cell, cell & mines == 0, budget)? {
            Some(other) => varying |= other ^ mines,
            None => decided |= group,
        }
    }
    Ok(decided)
}
