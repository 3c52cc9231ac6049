//! Makes riddles by hill climbing. It moves a mine, or opens or blanks a cell, and keeps each change
//! that leaves the riddle no further from valid and no poorer in insights.

use thiserror::Error;

use super::board::{Board, Cells, each};
use super::file::{Riddle, RiddleFault, StartCell, check_size};
use super::rounds::{Rounds, rounds};
use crate::puzzle::{Budget, Grid, Job, Rng, Size, Tiling};

/// It looks no deeper, since deeper rounds cost hundreds of times more to find.
const DEPTH: usize = 2;
/// Calls to `advance`, and the changes that each tries.
const BUDGET: Budget = Budget(4000);
const CHANGES: usize = 50;
/// Changes that bring no gain, before it starts afresh.
const PATIENCE: Budget = Budget(1500);

#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub size: Size,
    pub tiling: Tiling,
    pub mines: usize,
    /// The fewest rounds of depth 2 or more.
    pub insights: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum NoRiddle {
    #[error("--size: {0}")]
    Size(#[from] RiddleFault),
    #[error("a riddle of this size has 1 to {0} mines")]
    Mines(usize),
    #[error("each round decides a cell, so this size cannot hold {0} insights")]
    Insights(usize),
    #[error(
        "the budget ran out; try fewer insights, a larger board, or mines in a third of its cells"
    )]
    OutOfBudget,
}

impl Recipe {
    pub fn check(self) -> Result<(), NoRiddle> {
        let cells = self.size.area();
        check_size(self.size, cells)?;
        if !(1..cells).contains(&self.mines) {
            Err(NoRiddle::Mines(cells - 1))
        } else if self.insights >= cells {
            Err(NoRiddle::Insights(self.insights))
        } else {
            Ok(())
        }
    }
}

pub struct Generator {
    recipe: Recipe,
    rng: Rng,
    board: Board,
    /// How far the board is from the recipe: 0 when it is met.
    shortfall: usize,
    patience: Budget,
    budget: Budget,
}

impl Generator {
    pub fn new(recipe: Recipe, seed: u64) -> Result<Self, NoRiddle> {
        recipe.check()?;
        let board =
            Board::of(&Riddle::plain(recipe.tiling, Grid::filled(recipe.size, StartCell::Safe)));
        let rng = Rng::from_number(seed);
        Ok(Self { recipe, rng, board, shortfall: usize::MAX, patience: Budget(0), budget: BUDGET })
    }

    /// One of these cells; none if there are none.
    fn pick(&mut self, cells: Cells) -> Cells {
        let place = self.rng.below((cells.count_ones() as usize).max(1));
        each(cells).nth(place).unwrap_or(0)
    }

    fn start_afresh(&mut self) {
        (self.board.mines, self.board.blanks, self.board.given) = (0, 0, 0);
        for _ in 0..self.recipe.mines {
            self.board.mines |= self.pick(self.board.all & !self.board.mines);
        }
        for _ in 0..self.recipe.size.area() / 8 {
            self.board.given |= self.pick(self.board.all & !self.board.mines);
        }
        (self.shortfall, self.patience) = (usize::MAX, PATIENCE);
    }

    fn try_a_change(&mut self) {
        let before @ (mines, blanks, given) =
            (self.board.mines, self.board.blanks, self.board.given);
        let safe = self.pick(self.board.all & !mines);
        (self.board.mines, self.board.blanks, self.board.given) = match self.rng.below(4) {
            0 => (mines, blanks ^ safe, given & !safe),
            1 => (mines, blanks & !safe, given ^ safe),
            _ => (mines ^ safe ^ self.pick(mines), blanks & !safe, given & !safe),
        };
        match self.measure() {
            shortfall if shortfall < self.shortfall => {
                (self.shortfall, self.patience) = (shortfall, PATIENCE)
            }
            shortfall if shortfall == self.shortfall => {}
            _ => (self.board.mines, self.board.blanks, self.board.given) = before,
        }
    }

    fn measure(&self) -> usize {
        let Ok(Rounds { depths, known }) = rounds(&self.board, DEPTH, &mut Budget(0)) else {
            return usize::MAX;
        };
        let insights = depths.iter().filter(|&&depth| depth > 1).count();
        let is_solved_already = self.board.start().open | self.board.mines == self.board.all;
        let lacking =
            self.recipe.insights.saturating_sub(insights) + usize::from(is_solved_already);
        4 * lacking + self.board.undecided(known).count_ones() as usize
    }

    fn riddle(&self) -> Riddle {
        let Board { mines, blanks, given, .. } = self.board;
        let kinds =
            [(mines, StartCell::Mine), (blanks, StartCell::Blank), (given, StartCell::Open)];
        let start = |cell: Cells| {
            kinds
                .iter()
                .find(|(set, _)| set & cell != 0)
                .map_or(StartCell::Safe, |&(_, start)| start)
        };
        Riddle::plain(self.recipe.tiling, self.board.grid(start))
    }
}

impl Job for Generator {
    type Output = Result<Riddle, NoRiddle>;

    fn advance(&mut self) -> Option<Self::Output> {
        if self.budget.spend(1).is_none() {
            return Some(Err(NoRiddle::OutOfBudget));
        }
        for _ in 0..CHANGES {
            if self.patience.spend(1).is_none() {
                self.start_afresh();
            }
            self.try_a_change();
            if self.shortfall == 0 {
                return Some(Ok(self.riddle()));
            }
        }
        None
    }
}
