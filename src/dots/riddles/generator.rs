//! Generates riddles by hill climbing. It swaps dots in a pile that can be cleared, and keeps each
//! swap that does not shorten the shortest win, until that win is proven to take par moves.

use super::masks::{BitPosition, Bits, Clear, MoveList, NextMove, SearchContext};
use super::pile::{Pile, random_pile, with_swap};
use super::recipe::{NoRiddle, Recipe};
use super::solver::{Solution, Solver};
use crate::dots::bots::Difficulty;
use crate::dots::{Dots, Goal, Level, Piece, Queue, Riddle, Setup, StartCell, UNTITLED};
use crate::puzzle::{Budget, Grid, Job, Rng, Rules};

/// Calls to `advance`: in all, and for solving one pile.
const BUDGET: Budget = Budget(10_000);
const PROOF_BUDGET: Budget = Budget(250);
/// Endless play takes only what is quickly proven, so that it and its hints come at once.
const QUICK_PROOF_BUDGET: Budget = Budget(4);
/// Swaps that bring no longer win, before it starts again from a new pile.
const SWAP_BUDGET: Budget = Budget(300);
/// Attempts at a candidate pile in one call to `advance`.
const TRIES: usize = 50;

pub struct Generator {
    recipe: Recipe,
    rng: Rng,
    /// For endless play it never gives up, and rejects riddles where greedy play makes par.
    is_endless: bool,
    best: Option<BestPile>,
    candidate: Option<Candidate>,
    budget: Budget,
}

/// The pile that swaps are tried on, and the length of its shortest win.
struct BestPile {
    pile: Pile,
    moves: u32,
    swaps_left: Budget,
}

/// A pile that is being solved.
struct Candidate {
    pile: Pile,
    game: Dots,
    solver: Solver,
    budget: Budget,
}

impl Generator {
    /// A riddle of that exact par, whose goal is to clear every dot.
    pub fn new(recipe: Recipe, seed: u64) -> Self {
        let rng = Rng::from_number(seed);
        Self { recipe, rng, is_endless: false, best: None, candidate: None, budget: BUDGET }
    }

    /// A full board under a queue, on which always clearing the most dots never makes par. It
    /// gives no error.
    pub fn endless(difficulty: Difficulty, seed: u64) -> Self {
        Self { is_endless: true, ..Self::new(Recipe::endless(difficulty), seed) }
    }

    fn moves_to_match(&self) -> u32 {
        self.best.as_ref().map_or(0, |best| best.moves)
    }

    fn propose(&mut self) -> Option<Candidate> {
        self.best.take_if(|best| best.swaps_left.spend(1).is_none());
        let pile = (0..TRIES).find_map(|_| match &self.best {
            Some(best) => with_swap(&best.pile, &mut self.rng),
            None => random_pile(self.recipe, &mut self.rng),
        })?;
        let level = level_of(&pile, self.recipe).into();
        let game = Dots::start(&Setup { id: None, level, seed: String::new() });
        let solver = Solver::between(&game, self.moves_to_match(), self.recipe.par);
        let budget = if self.is_endless { QUICK_PROOF_BUDGET } else { PROOF_BUDGET };
        Some(Candidate { pile, game, solver, budget })
    }

    fn judge(&mut self, candidate: Candidate, Solution { win, exact }: Solution) -> Option<Level> {
        let Candidate { pile, game, .. } = candidate;
        let moves = win.filter(|_| exact)?.len() as u32;
        if moves == self.recipe.par && !(self.is_endless && greedy_can_win(&game, moves)) {
            return Some(game.level().clone());
        }
        match &mut self.best {
            Some(best) if moves < best.moves => {}
            Some(best) if moves == best.moves => best.pile = pile,
            _ => self.best = Some(BestPile { pile, moves, swaps_left: SWAP_BUDGET }),
        }
        None
    }
}

impl Job for Generator {
    type Output = Result<Level, NoRiddle>;

    fn advance(&mut self) -> Option<Self::Output> {
        if let Err(refusal) = self.recipe.check() {
            return Some(Err(refusal));
        }
        if !self.is_endless && self.budget.spend(1).is_none() {
            return Some(Err(NoRiddle::OutOfBudget(self.recipe.par)));
        }
        let mut candidate = self.candidate.take().or_else(|| self.propose())?;
        match candidate.solver.advance() {
            Some(solution) => self.judge(candidate, solution).map(Ok),
            None => {
                self.candidate = candidate.budget.spend(1).map(|()| candidate);
                None
            }
        }
    }
}

fn level_of(pile: &Pile, Recipe { size, par, .. }: Recipe) -> Level {
    let dot = |x: usize, height: usize| pile[x].get(height).map(|&color| Piece::Dot(color));
    let tallest = pile.iter().map(Vec::len).max().unwrap_or(0);
    let row = |height| (0..pile.len()).map(|x| dot(x, height)).collect();
    let queue = Queue::from_rows((size.height.into()..tallest).rev().map(row).collect());
    let mut level = Level {
        layout: Grid::from_fn(size, |cell| {
            dot(cell.x.into(), (size.height - 1 - cell.y).into())
                .map_or(StartCell::Empty, StartCell::Fixed)
        }),
        riddle: Some(Riddle { queue, par: Some(par), insight: None }),
        ..Level::blank(UNTITLED.into(), size)
    };
    level.set_goal(Goal::Dots, Some(level.supply(Goal::Dots)));
    level
}

/// Whether always clearing the most dots can win within `moves`, with the best choice in each tie.
/// It cannot pause, and the riddle must fit `u64` masks.
fn greedy_can_win(game: &Dots, moves: u32) -> bool {
    let mut context = SearchContext::<u64>::of(game);
    let start = context.start;
    wins(&mut context, start, moves)
}

fn wins(context: &mut SearchContext<u64>, position: BitPosition<u64>, moves: u32) -> bool {
    match context.bounds.fewest_moves(&position, &context.geometry) {
        0 => true,
        fewest if u32::from(fewest) > moves => false,
        _ => largest_clears(context, position)
            .into_iter()
            .any(|clear| wins(context, position.after(clear, &context.geometry), moves - 1)),
    }
}

fn largest_clears(context: &mut SearchContext<u64>, position: BitPosition<u64>) -> Vec<Clear<u64>> {
    let mut moves = MoveList::of(position, &context.bounds, &context.geometry);
    let mut clears = Vec::new();
    loop {
        match moves.next(&mut context.groups, &context.geometry) {
            NextMove::Move(clear) => clears.push(clear),
            NextMove::NewGroup => while context.groups.list_step(&context.geometry) {},
            NextMove::NoMore => break,
        }
    }
    let most = clears.iter().map(|clear| clear.dots.count()).max();
    clears.retain(|clear| Some(clear.dots.count()) == most);
    clears
}
