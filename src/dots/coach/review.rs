//! Finding the moves of a game that cost most, by what could be seen when they were made.

use super::hint::{Hint, explain, hint};
use super::reason::{Reason, ReasonPart};
use crate::dots::bots::{distance, most_moves, position_value};
use crate::dots::{Action, BotView, Dots, Path, Status};
use crate::puzzle::{Job, Record, Rng, Rules};

const MOST_MOMENTS: usize = 3;
/// The refills that both moves are tried on. They are not the planner's, which favour its choice.
const REFILL_SEEDS: [u64; 8] = [1, 2, 3, 4, 5, 6, 7, 8];
/// On how many of them the planner's move must come out ahead.
const CLEARLY: usize = 6;
/// A move cost much if it lost this share of what each move has to do for a win.
const MUCH: f32 = 0.5;

/// A move that could have been much better.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// The game just before it.
    pub game: Dots,
    /// Its place among the record's actions.
    pub index: usize,
    pub played: Path,
    pub reason: Reason,
    pub better: Hint,
    pub(super) cost: f32,
}

/// Judges a move at a time, and gives the costliest in the order that they were made.
pub struct Reviewer {
    record: Record<Dots>,
    game: Dots,
    next: usize,
    /// None in free play, which has no win to fall short of.
    least_cost: Option<f32>,
    /// The costliest first.
    moments: Vec<Moment>,
}

impl Reviewer {
    pub fn new(record: Record<Dots>) -> Self {
        let game = Dots::start(&record.setup);
        let least_cost =
            most_moves(game.level()).map(|moves| MUCH * distance(game.view()) / moves as f32);
        Self { record, game, next: 0, least_cost, moments: Vec::new() }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.next as f32 / self.record.actions.len().max(1) as f32
    }

    fn judge(&self, played: &Path) -> Option<Moment> {
        let view = self.game.view();
        let mut reason = explain(view, played, &REFILL_SEEDS)?;
        let mut better = hint(&self.game)?;
        if better.reason == reason {
            better.reason.0.splice(1.., [ReasonPart::BetterBoard]);
        }
        let frog = view.board().frog.filter(|_| view.effect(&better.path).frog.is_some());
        if frog.is_some_and(|frog| played.cells()[0] != frog && played.cells().contains(&frog)) {
            reason.0.splice(1.., [ReasonPart::FrogStays]);
        }
        let cost = cost(view, played, &better.path)?;
        (cost >= self.least_cost?).then(|| Moment {
            game: self.game.clone(),
            index: self.next,
            played: played.clone(),
            reason,
            better,
            cost,
        })
    }
}

impl Job for Reviewer {
    type Output = Vec<Moment>;

    fn advance(&mut self) -> Option<Vec<Moment>> {
        if let Some(next) = self.record.actions.get(self.next) {
            if let Action::Clear(played) = &next.action {
                self.moments.extend(self.judge(played));
                self.moments.sort_by(|a, b| b.cost.total_cmp(&a.cost));
                self.moments.truncate(MOST_MOMENTS);
            }
            self.next += 1;
            if self.game.play(next.at, &next.action).is_ok() {
                return None;
            }
        }
        self.moments.sort_by_key(|moment| moment.index);
        Some(std::mem::take(&mut self.moments))
    }
}

/// How much worse the played move leaves the game than the better one, if it clearly does.
fn cost(view: BotView, played: &Path, better: &Path) -> Option<f32> {
    let losses = REFILL_SEEDS.map(|refill_seed| {
        let [played, better] = [played, better].map(|path| {
            let mut game = view.with_refill_seed(refill_seed);
            game.make(path);
            game
        });
        // Nothing was thrown away if the game was lost either way.
        if matches!(better.status(), Status::Lost(_)) {
            return 0.0;
        }
        let worth = |game| position_value(game, &mut Rng::from_number(refill_seed));
        worth(&better) - worth(&played)
    });
    let is_clear = losses.iter().filter(|&&loss| loss > 0.0).count() >= CLEARLY;
    is_clear.then(|| losses.iter().sum::<f32>() / losses.len() as f32)
}
