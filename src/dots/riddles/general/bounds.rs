//! A lower bound on the moves that a game needs to meet its goals. A piece or a goal that it does
//! not know counts as one move, which is slow but never wrong.

use super::census::{Census, Run};
use crate::dots::riddles::space::{MoveCount, NEVER};
use crate::dots::rules::effect::points;
use crate::dots::rules::path::{SHORTEST, SMALLEST_ENCLOSING_RING, SMALLEST_RING};
use crate::dots::{CellSet, Color, Dots, Goal, Loss, Status};

pub fn fewest_moves(game: &Dots) -> MoveCount {
    match game.status() {
        Status::Won => 0,
        // Running out of moves is no dead end: the table may meet the position after fewer.
        Status::Lost(Loss::NoPath) => NEVER,
        _ => Census::of(game).map_or(1, |census| {
            let moves = Bounds::of(game, census).for_goals();
            moves.and_then(|moves| moves.try_into().ok()).unwrap_or(NEVER)
        }),
    }
}

/// Each bound is `None` if its goal can never be met.
struct Bounds<'a> {
    game: &'a Dots,
    census: Census,
    prisms: u32,
    /// The dots and the prisms. A move always leaves fewer.
    joinable: u32,
    /// Whether a path could still be long enough to leave a prism.
    may_earn: bool,
}

impl<'a> Bounds<'a> {
    fn of(game: &'a Dots, census: Census) -> Self {
        let prisms = census.prisms();
        let joinable = prisms + Color::ALL.map(|color| census.dots(color)).iter().sum::<u32>();
        let may_earn = game.level().prism_at.is_some_and(|length| {
            prisms > 0 && joinable >= length || census.all_runs().any(|run| run.dots >= length)
        });
        Self { game, census, prisms, joinable, may_earn }
    }

    fn for_goals(&self) -> Option<u32> {
        let mut moves = 1;
        for &(goal, _) in &self.game.level().goals {
            let needed = self.game.needed(goal);
            if needed > 0 {
                moves = moves.max(self.for_goal(goal, needed)?);
            }
        }
        Some(moves)
    }

    fn for_goal(&self, goal: Goal, needed: u32) -> Option<u32> {
        let (board, occupied) = (self.game.board(), self.census.occupied);
        let reach = |from: CellSet| (from & occupied).reach(occupied, self.game.level().diagonals);
        let is_possible = match goal {
            Goal::Dots | Goal::Color(_) => return self.for_dots(),
            // Each prism that is lacking takes a move to earn, and the last takes one more to use.
            Goal::Prisms if needed > self.prisms => {
                return self.may_earn.then_some(needed - self.prisms + 1);
            }
            Goal::Score => points(self.joinable as usize, self.joinable as usize) >= needed,
            Goal::Ice => {
                occupied.cells().map(|cell| u32::from(board.ice(cell))).sum::<u32>() >= needed
            }
            Goal::Flowers => (reach(board.flowers) - board.flowers).count() >= needed,
            Goal::Fireflies => (board.fireflies - reach(CellSet::from_iter(board.frog))).is_empty(),
            Goal::Boulders => self.may_break_boulders(),
            _ => true,
        };
        is_possible.then_some(1)
    }

    /// Whether a path through this run could also hold a prism.
    fn may_extend(&self, run: &Run) -> bool {
        self.may_earn || self.census.has_prism_near(run)
    }

    fn may_break_boulders(&self) -> bool {
        let mut unbroken = self.census.boulders;
        if self.prisms > 0 || self.may_earn {
            return unbroken.iter().all(|&length| u32::from(length) <= self.joinable);
        }
        for run in self.census.all_runs() {
            let near = unbroken[run.touched()].iter_mut();
            near.filter(|length| u32::from(**length) <= run.dots).for_each(|length| *length = 0);
        }
        unbroken.iter().all(|&length| length == 0)
    }

    /// Whether a ring of this colour could have this many cells.
    fn may_ring(&self, color: Color, cells: usize) -> bool {
        let most =
            if self.may_earn { self.joinable } else { self.census.dots(color) + self.prisms };
        self.game.level().loops && most as usize >= cells
    }

    /// Counts the stretches of one colour that paths must still hold. A path has one, and one more
    /// for each prism in it.
    fn for_dots(&self) -> Option<u32> {
        let level = self.game.level();
        let enclosing = if level.diagonals { SMALLEST_RING } else { SMALLEST_ENCLOSING_RING };
        // A single loop could clear every colour by enclosing it.
        if Color::ALL.into_iter().any(|color| self.may_ring(color, enclosing)) {
            return Some(1);
        }
        let (mut stretches, mut too_short) = (0, 0);
        for color in Color::ALL {
            let dots = self.census.dots(color);
            let needed = self.game.needed(Goal::Color(color));
            let needed = if level.has_goal(Goal::Dots) { dots } else { needed };
            if needed < dots || self.may_ring(color, SMALLEST_RING) {
                stretches += needed.min(1);
                continue;
            }
            for run in self.census.runs(color) {
                stretches += 1;
                if (run.dots as usize) < SHORTEST {
                    too_short += self.may_extend(&run).then_some(1)?;
                }
            }
        }
        let beyond_prisms = stretches.saturating_sub(self.prisms);
        if self.may_earn {
            // Every move but the last may leave a prism for another.
            return Some(beyond_prisms / 2 + 1);
        }
        // A prism helps at most the stretch on each side of it.
        (too_short <= 2 * self.prisms).then_some(beyond_prisms)
    }
}
