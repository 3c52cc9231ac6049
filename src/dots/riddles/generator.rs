//! Generates riddles. It starts from a pile that can be cleared, and climbs by swapping its dots.

use super::climb::Climb;
use super::masks::{BitPosition, Bits, Clear, MoveList, NextMove, SearchContext};
use super::pile::{Pile, random_pile, with_swap};
use super::recipe::{NoRiddle, Recipe};
use crate::dots::bots::Difficulty;
use crate::dots::{Dots, Goal, Level, Piece, Queue, Riddle, StartCell, UNTITLED};
use crate::puzzle::{Budget, Grid, Job, Rng};

/// Calls to `advance`: in all, and for solving one pile.
const BUDGET: Budget = Budget(10_000);
const PROOF_BUDGET: Budget = Budget(250);
/// Endless play takes only what is quickly proven, so that it and its hints come at once.
const QUICK_PROOF_BUDGET: Budget = Budget(4);
/// Attempts at a candidate pile in one call to `advance`.
const TRIES: usize = 50;

pub struct Generator {
    recipe: Recipe,
    rng: Rng,
    /// For endless play it never gives up, and rejects riddles where greedy play makes par.
    is_endless: bool,
    climb: Climb,
    budget: Budget,
}

impl Generator {
    /// A riddle of that exact par, whose goal is to clear every dot.
    pub fn new(recipe: Recipe, seed: u64) -> Self {
        let (rng, climb) = (Rng::from_number(seed), Climb::new(recipe.par, PROOF_BUDGET));
        Self { recipe, rng, is_endless: false, climb, budget: BUDGET }
    }

    /// A full board under a queue, on which always clearing the most dots never makes par. It
    /// gives no error.
    pub fn endless(difficulty: Difficulty, seed: u64) -> Self {
        let recipe = Recipe::endless(difficulty);
        let climb = Climb::new(recipe.par, QUICK_PROOF_BUDGET);
        Self { is_endless: true, climb, ..Self::new(recipe, seed) }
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
        let propose = |best: Option<&Pile>| {
            let pile = (0..TRIES).find_map(|_| match best {
                Some(best) => with_swap(best, &mut self.rng),
                None => random_pile(self.recipe, &mut self.rng),
            })?;
            let level = level_of(&pile, self.recipe);
            Some((pile, level))
        };
        let is_wanted = |game: &Dots| !(self.is_endless && greedy_can_win(game, self.recipe.par));
        self.climb.advance(propose, is_wanted).map(Ok)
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
