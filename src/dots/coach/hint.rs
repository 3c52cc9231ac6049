//! The planner's move, with what it saw in it.

use super::foresight::Foresight;
use super::reason::{Merit, Reason};
use crate::dots::bots::{Bot, distance_to, plan};
use crate::dots::{BotView, Dots, Goal, Path, Piece, Removal};
use crate::puzzle::{Rng, Rules};

/// More is not read at a glance.
const MOST_MERITS: usize = 2;
/// A shorter chain is on nearly every board.
const NOTABLE_CHAIN: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub path: Path,
    pub reason: Reason,
}

/// Asking again gives the same answer. `None` once the game is over.
pub fn hint(game: &Dots) -> Option<Hint> {
    let view = game.view();
    let plan = plan(view, &mut Rng::from_number(game.moves_made().into()))?;
    let reason = explain(view, &plan.path, &plan.refill_seeds)?;
    Some(Hint { path: plan.path, reason })
}

/// What speaks for a move, over these imagined refills.
pub(super) fn explain(view: BotView, path: &Path, refill_seeds: &[u64]) -> Option<Reason> {
    let futures = refill_seeds.iter().map(|&refill_seed| Foresight::of(view, path, refill_seed));
    let futures: Vec<Foresight> = futures.collect::<Option<_>>()?;
    let sure = futures.first()?;
    let mut goals = view.goals().peekable();
    if goals.peek().is_some() && goals.all(|(goal, _, needed)| sure.toward(goal) >= needed) {
        return Some(Reason(vec![Merit::Wins]));
    }
    let follow_up = usual_follow_up(view, &futures);
    let mut merits = gains(view, sure);
    merits.truncate(MOST_MERITS - usize::from(follow_up.is_some()));
    merits.extend(follow_up);
    if merits.is_empty() {
        merits.push(Merit::FreshDots);
    }
    Some(Reason(merits))
}

/// What the move does at once, in order of how much nearer the planner reckons it brings the win.
fn gains(view: BotView, sure: &Foresight) -> Vec<Merit> {
    let mut weighed = Vec::new();
    for (goal, target, needed) in view.goals().filter(|&(_, _, needed)| needed > 0) {
        let weight = distance_to(view.board(), goal, target, needed)
            - distance_to(sure.after.board(), goal, target, sure.after.needed(goal));
        match (goal, sure.toward(goal)) {
            (_, count @ 1..) => weighed.push((weight, Merit::Gains(goal, count))),
            (Goal::Remove(piece), 0) if piece.nature().removal == Removal::Sunk => {
                if let count @ 1.. = sure.lowered(piece) {
                    weighed.push((weight, Merit::Lowers(count)));
                }
            }
            _ => {}
        }
    }
    for piece in Piece::OBSTACLES {
        let goal = Goal::Remove(piece);
        let weight = piece.nature().nuisance * sure.toward(goal) as f32;
        if weight > 0.0 && view.goals().all(|(asked, ..)| asked != goal) {
            weighed.push((weight, Merit::Gains(goal, sure.toward(goal))));
        }
    }
    weighed.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    weighed.into_iter().map(|(_, merit)| merit).collect()
}

/// What the move sets up, if that is the best next move in at least half of the futures.
fn usual_follow_up(view: BotView, futures: &[Foresight]) -> Option<Merit> {
    let seen: Vec<Merit> = futures.iter().filter_map(|future| follow_up(view, future)).collect();
    let times = |merit: &Merit| seen.iter().filter(|&other| other == merit).count();
    seen.iter().copied().find(|merit| 2 * times(merit) >= futures.len())
}

/// The part of the best next move that this one brings together from dots already in sight.
fn follow_up(view: BotView, future: &Foresight) -> Option<Merit> {
    if future.after.is_over() {
        return None;
    }
    let next = Bot::Greedy.choose(future.after.view(), &mut Rng::from_number(0))?;
    let color = next.color(future.after.board())?;
    if let Some(ring) = next.ring() {
        let closed = [ring, &ring[..1]].concat();
        return future.joins(&closed, view.board()).then_some(Merit::SetsUpLoop(color));
    }
    let chain = next.cells().split(|&cell| !future.is_sure(cell)).max_by_key(|run| run.len())?;
    (chain.len() >= NOTABLE_CHAIN && future.joins(chain, view.board()))
        .then_some(Merit::SetsUpChain(color, chain.len()))
}
