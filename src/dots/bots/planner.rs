//! Looking a move ahead, over made-up refills.

use super::evaluation::distance;
use super::moves::{self, RatedMove};
use crate::dots::{BotView, Dots, Path, Status};
use crate::puzzle::Rng;

/// How many moves go on to each further refill. Most drop out after the first.
const ROUNDS: [usize; 4] = [12, 5, 3, 2];

/// What the best two moves on offer count for. Together they stay well below 1, or keeping a good
/// move would look better than making it.
const STILL_TO_PLAY: [f32; 2] = [0.5, 0.1];

/// Higher the nearer a game is to its win, counting the best moves that it offers.
pub fn prospects(game: &Dots, rng: &mut Rng) -> f32 {
    if game.status() == Status::Won {
        return 10.0;
    }
    let next = moves::ranked(game.view(), rng);
    let offered: f32 = next.iter().zip(STILL_TO_PLAY).map(|(next, share)| next.worth * share).sum();
    offered - distance(game.view())
}

/// The planner's move, and the refills that it was weighed on.
pub struct Plan {
    pub path: Path,
    /// Each is for [`BotView::imagine`].
    pub lucks: [u64; ROUNDS.len()],
}

pub fn plan(view: BotView, rng: &mut Rng) -> Option<Plan> {
    let is_free_play = view.goals().next().is_none();
    let mut contenders: Vec<(f32, RatedMove)> =
        moves::varied(view, rng, 8, 4).into_iter().map(|own| (0.0, own)).collect();
    let mut lucks = [0; ROUNDS.len()];
    for (width, luck) in ROUNDS.into_iter().zip(&mut lucks) {
        contenders.truncate(width);
        // Every move meets the same luck, so that the luck cancels.
        *luck = rng.bits();
        for (total, own) in &mut contenders {
            let mut game = view.imagine(*luck);
            game.make(&own.path);
            *total += prospects(&game, rng) + if is_free_play { own.worth } else { 0.0 };
        }
        contenders.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    }
    contenders.into_iter().next().map(|(_, best)| Plan { path: best.path, lucks })
}
