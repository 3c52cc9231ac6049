//! What a bot may see of a game: everything but the random generator that decides the refills.

use super::Dots;
use crate::dots::{Board, Goal, Path, PathEffect};
use crate::puzzle::Rng;

#[derive(Clone, Copy)]
pub struct BotView<'a>(&'a Dots);

impl Dots {
    pub fn view(&self) -> BotView<'_> {
        BotView(self)
    }
}

impl<'a> BotView<'a> {
    pub fn board(self) -> &'a Board {
        self.0.board()
    }

    pub fn allows_loops(self) -> bool {
        self.0.level().loops
    }

    pub fn allows_diagonals(self) -> bool {
        self.0.level().diagonals
    }

    pub fn prism_at(self) -> Option<u32> {
        self.0.level().prism_at
    }

    pub fn effect(self, path: &Path) -> PathEffect {
        self.0.effect(path)
    }

    /// Each goal with its target, and what it still needs.
    pub fn goals(self) -> impl Iterator<Item = (Goal, u32, u32)> {
        self.0.level().goals.iter().map(move |&(goal, target)| (goal, target, self.0.needed(goal)))
    }

    pub fn target(self, goal: Goal) -> u32 {
        self.0.level().target(goal)
    }

    pub fn needed(self, goal: Goal) -> u32 {
        self.0.needed(goal)
    }

    /// A copy of the game whose refills come from this seed instead of the real one.
    pub fn with_refill_seed(self, refill_seed: u64) -> Dots {
        let mut game = self.0.clone();
        game.live.rng = Rng::from_number(refill_seed);
        game
    }
}
