//! Makes riddles by hill climbing. It moves a mine, or opens or blanks a cell, and keeps each change
//! that leaves the riddle no further from valid and no poorer in insights.

use thiserror::Error;

use super::board::{Board, Cells, each};
use super::endless::{Kind, Strength, empty_board};
use super::file::{Riddle, RiddleFault, StartCell, check_size};
use super::rounds::{Rounds, quick_rounds, rounds};
use super::solver::OutOfBudget;
use crate::puzzle::{Budget, Grid, Job, Rng, Size, Tiling};

/// The changes that it tries for a recipe. An endless riddle has no limit.
const BUDGET: Budget = Budget(200_000);
/// Changes that bring no gain, before it starts afresh.
const PATIENCE: Budget = Budget(1500);
/// The solver's steps for one board. A board that needs more is passed over.
const ROUNDS_BUDGET: Budget = Budget(30_000);
/// The work of one call to `advance`, in the solver's steps, and what a quick round counts as.
const SLICE: usize = 7000;
const ROUND: usize = 15;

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

enum Order {
    Recipe(Recipe),
    Endless(Strength, Vec<Kind>),
}

pub struct Generator {
    order: Order,
    rng: Rng,
    /// The holes, the counts and the zones.
    empty: Riddle,
    board: Board,
    /// How far the board is from the order: 0 when it is met.
    shortfall: usize,
    patience: Budget,
    budget: Budget,
    /// The work done in this call to `advance`.
    work: usize,
}

impl Generator {
    pub fn new(recipe: Recipe, seed: u64) -> Result<Self, NoRiddle> {
        recipe.check()?;
        Ok(Self::of(Order::Recipe(recipe), seed))
    }

    /// A riddle with just these kinds of clue, each of which matters. It gives no error.
    pub fn endless(strength: Strength, kinds: &[Kind], seed: u64) -> Self {
        Self::of(Order::Endless(strength, kinds.into()), seed)
    }

    fn of(order: Order, seed: u64) -> Self {
        let mut rng = Rng::from_number(seed);
        let empty = order.empty_board(&mut rng);
        let (board, shortfall) = (Board::of(&empty), usize::MAX);
        Self { order, rng, empty, board, shortfall, patience: Budget(0), budget: BUDGET, work: 0 }
    }

    /// One of these cells; none if there are none.
    fn pick(&mut self, cells: Cells) -> Cells {
        let place = self.rng.below((cells.count_ones() as usize).max(1));
        each(cells).nth(place).unwrap_or(0)
    }

    fn start_afresh(&mut self) {
        self.empty = self.order.empty_board(&mut self.rng);
        self.board = Board::of(&self.empty);
        let cells = self.board.all.count_ones() as usize;
        for _ in 0..self.order.mines(cells) {
            self.board.mines |= self.pick(self.board.all & !self.board.mines);
        }
        for _ in 0..cells / 8 {
            self.board.given |= self.pick(self.board.all & !self.board.mines);
        }
        (self.shortfall, self.patience) = (usize::MAX, PATIENCE);
    }

    fn try_a_change(&mut self) {
        let before @ (mines, blanks, given) =
            (self.board.mines, self.board.blanks, self.board.given);
        let safe = self.pick(self.board.all & !mines);
        (self.board.mines, self.board.blanks, self.board.given) = match self.rng.below(4) {
            0 if self.order.has_blanks() => (mines, blanks ^ safe, given & !safe),
            1 => (mines, blanks & !safe, given ^ safe),
            _ => (mines ^ safe ^ self.pick(mines), blanks & !safe, given & !safe),
        };
        let mut budget = ROUNDS_BUDGET;
        let shortfall = self.measure(&mut budget);
        self.work += ROUNDS_BUDGET.0 - budget.0;
        match shortfall {
            Ok(shortfall) if shortfall < self.shortfall => {
                (self.shortfall, self.patience) = (shortfall, PATIENCE)
            }
            Ok(shortfall) if shortfall == self.shortfall => {}
            _ => (self.board.mines, self.board.blanks, self.board.given) = before,
        }
    }

    fn measure(&self, budget: &mut Budget) -> Result<usize, OutOfBudget> {
        let board = &self.board;
        let (insights, deep_insights) = self.order.insights();
        let lacking = |rounds: &Rounds| {
            insights.saturating_sub(rounds.as_deep_as(2))
                + deep_insights.saturating_sub(rounds.as_deep_as(3))
        };
        let quick = quick_rounds(board, if deep_insights > 0 { 3 } else { 2 });
        budget.spend(ROUND * (1 + quick.depths.len())).ok_or(OutOfBudget)?;
        let open = board.start().open;
        let is_solved_already = open | board.mines == board.all;
        let shortfall = 4 * (lacking(&quick) + usize::from(is_solved_already))
            + board.undecided(quick.known).count_ones() as usize;
        let Order::Endless(_, kinds) = &self.order else { return Ok(shortfall) };
        // Too much that is open or blank leaves little to play.
        let over = |cells: Cells, share: u32| {
            cells.count_ones().saturating_sub(board.all.count_ones() / share) as usize
        };
        let shortfall = shortfall + 2 * (over(open, 4) + over(board.blanks, 7));
        // The tests that need a search come last, and each that is yet to be passed counts as one.
        if shortfall > 0 {
            return Ok(shortfall + 1 + kinds.len());
        }
        let exact = rounds(board, budget)?;
        let mut failed = usize::from(lacking(&exact) > 0);
        for &kind in kinds {
            failed += usize::from(!self.matters(kind, &exact, budget)?);
        }
        Ok(failed)
    }

    /// Whether the riddle has fewer insights without its blanks, or is not valid without its lines or
    /// its zones.
    fn matters(&self, kind: Kind, with: &Rounds, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        let mut riddle = self.riddle();
        match kind {
            Kind::Hexagons => return Ok(true),
            Kind::Blanks => {
                let mut board = self.board.clone();
                board.blanks = 0;
                return Ok(rounds(&board, budget)?.as_deep_as(2) < with.as_deep_as(2));
            }
            Kind::Lines => (riddle.rows, riddle.columns) = (Vec::new(), Vec::new()),
            Kind::Zones => riddle.zones = riddle.zones.map(|_| None),
        }
        let board = Board::of(&riddle);
        Ok(rounds(&board, budget)?.known.open | board.mines != board.all)
    }

    fn riddle(&self) -> Riddle {
        let Board { mines, blanks, given, all, .. } = self.board;
        let kinds = [
            (mines, StartCell::Mine),
            (blanks, StartCell::Blank),
            (given, StartCell::Open),
            (all, StartCell::Safe),
        ];
        let start = |cell: Cells| {
            kinds
                .iter()
                .find(|(set, _)| set & cell != 0)
                .map_or(StartCell::Hole, |&(_, start)| start)
        };
        Riddle { layout: self.board.grid(start), ..self.empty.clone() }
    }
}

impl Order {
    fn empty_board(&self, rng: &mut Rng) -> Riddle {
        match self {
            Self::Recipe(it) => Riddle::plain(it.tiling, Grid::filled(it.size, StartCell::Safe)),
            Self::Endless(strength, kinds) => empty_board(*strength, kinds, rng),
        }
    }

    fn mines(&self, cells: usize) -> usize {
        match self {
            Self::Recipe(recipe) => recipe.mines,
            Self::Endless(..) => cells * 36 / 100,
        }
    }

    fn has_blanks(&self) -> bool {
        match self {
            Self::Recipe(_) => true,
            Self::Endless(_, kinds) => kinds.contains(&Kind::Blanks),
        }
    }

    /// The fewest rounds of two clues or more, and of three.
    fn insights(&self) -> (usize, usize) {
        match self {
            Self::Recipe(recipe) => (recipe.insights, 0),
            Self::Endless(strength, kinds) => strength.insights(kinds),
        }
    }
}

impl Job for Generator {
    type Output = Result<Riddle, NoRiddle>;

    fn advance(&mut self) -> Option<Self::Output> {
        self.work = 0;
        while self.work < SLICE {
            if matches!(self.order, Order::Recipe(_)) && self.budget.spend(1).is_none() {
                return Some(Err(NoRiddle::OutOfBudget));
            }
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
