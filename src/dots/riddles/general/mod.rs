//! The general path: a riddle searched on the real rules, whatever its pieces and goals.

mod bounds;
mod census;
mod moves;

use std::hash::{Hash, Hasher};

use super::space::{MoveCount, Next, SearchSpace};
use super::table::Fingerprint;
use crate::dots::{Board, Dots, Goal, Path, Piece};
use moves::MoveWalk;

pub struct RealRules {
    start: Dots,
}

impl RealRules {
    pub fn of(game: &Dots) -> Self {
        Self { start: game.clone() }
    }
}

impl SearchSpace for RealRules {
    type Position = Dots;
    type Moves = MoveWalk;

    const STEPS_PER_ADVANCE: usize = 30_000;

    fn start(&self) -> Dots {
        self.start.clone()
    }

    fn key(game: &Dots) -> u64 {
        // No `..`, so that the compiler finds this when the board gains a field.
        let Board { floors, pieces, flowers, fireflies, frog } = game.board();
        let letter = |piece: &Option<Piece>| piece.map_or(0, |piece| piece.letter() as u8);
        let mut hasher = Fingerprint::default();
        write_bytes(pieces.values(), letter, &mut hasher);
        game.queue().rows().iter().for_each(|row| write_bytes(row, letter, &mut hasher));
        for &(goal, _) in &game.level().goals {
            let needed = game.needed(goal);
            needed.hash(&mut hasher);
            // These matter only to their own goals, so more positions are alike without them.
            match goal {
                _ if needed == 0 => {}
                Goal::Ice => write_bytes(floors.values(), |floor| floor.ice(), &mut hasher),
                Goal::Flowers => flowers.hash(&mut hasher),
                Goal::Fireflies => (fireflies, frog).hash(&mut hasher),
                _ => {}
            }
        }
        hasher.finish()
    }

    fn fewest_moves(&self, game: &Dots) -> MoveCount {
        bounds::fewest_moves(game)
    }

    fn moves(&self, game: Dots) -> MoveWalk {
        MoveWalk::of(game)
    }

    fn next(&mut self, moves: &mut MoveWalk, steps: &mut usize) -> Next<Dots> {
        moves.step(steps)
    }

    fn latest(&self, moves: &MoveWalk) -> Path {
        moves.path.clone()
    }
}

/// Hashes a byte for each value, eight at a time.
fn write_bytes<T>(values: &[T], byte: impl Fn(&T) -> u8, hasher: &mut Fingerprint) {
    for chunk in values.chunks(8) {
        hasher.write_u64(chunk.iter().fold(0, |word, value| word << 8 | u64::from(byte(value))));
    }
}
