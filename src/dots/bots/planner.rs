//! The planner bot, which looks one move ahead over random refills of its own.

use super::distance::distance;
use super::evaluation::Evaluation;
use super::moves;
use super::path_search::RatedMove;
use crate::dots::{BotView, Dots, Path, Status};
use crate::puzzle::Rng;

/// How many of the best moves so far are tried in each round. Each round has a new refill.
const ROUND_WIDTHS: [usize; 4] = [16, 5, 3, 2];

/// The weights of the two best next moves. Their sum stays well below 1, or keeping a good move
/// would look better than making it.
const NEXT_MOVE_WEIGHTS: [f32; 2] = [0.5, 0.1];

/// Higher the nearer a game is to its win, counting the best moves that it offers.
pub fn position_value(game: &Dots, rng: &mut Rng) -> f32 {
    if game.status() == Status::Won {
        return 10.0;
    }
    let next = moves::ranked(&Evaluation::of(game.view()), rng);
    let offered: f32 =
        next.iter().zip(NEXT_MOVE_WEIGHTS).map(|(next, share)| next.value * share).sum();
    offered - distance(game.view())
}

/// The planner's move, and the refills that it was weighed on.
pub struct Plan {
    pub path: Path,
    /// The seeds for [`BotView::with_refill_seed`].
    pub refill_seeds: [u64; ROUND_WIDTHS.len()],
}

pub fn plan(view: BotView, rng: &mut Rng) -> Option<Plan> {
    let is_free_play = view.goals().next().is_none();
    let mut contenders: Vec<(f32, RatedMove)> =
        moves::candidates(view, rng, 8, 4).into_iter().map(|own| (0.0, own)).collect();
    let mut refill_seeds = [0; ROUND_WIDTHS.len()];
    for (width, refill_seed) in ROUND_WIDTHS.into_iter().zip(&mut refill_seeds) {
        contenders.truncate(width);
        // Every move gets the same refill, so that the comparison is fair.
        *refill_seed = rng.bits();
        for (total, own) in &mut contenders {
            let mut game = view.with_refill_seed(*refill_seed);
            game.make(&own.path);
            *total += position_value(&game, rng) + if is_free_play { own.value } else { 0.0 };
        }
        contenders.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    }
    contenders.into_iter().next().map(|(_, best)| Plan { path: best.path, refill_seeds })
}
