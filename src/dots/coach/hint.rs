//! A hint: the planner's move, and the reason for it.

use super::certain_outcome::CertainOutcome;
use super::reason::{Reason, ReasonPart};
use crate::dots::bots::{Bot, FLAME_COST, PRISM_VALUE, distance_to, plan};
use crate::dots::{BotView, Dots, Goal, Path, Piece};
use crate::puzzle::{Cell, Rng, Rules};

/// More cannot be read at a glance.
const MOST_PARTS: usize = 2;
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

/// Why a move is good, judged over the refills from these seeds.
pub(super) fn explain(view: BotView, path: &Path, refill_seeds: &[u64]) -> Option<Reason> {
    let outcomes =
        refill_seeds.iter().map(|&refill_seed| CertainOutcome::of(view, path, refill_seed));
    let outcomes: Vec<CertainOutcome> = outcomes.collect::<Option<_>>()?;
    let certain = outcomes.first()?;
    let mut goals = view.goals().peekable();
    if goals.peek().is_some() && goals.all(|(goal, _, needed)| certain.toward(goal) >= needed) {
        return Some(Reason(vec![ReasonPart::Wins]));
    }
    let follow_up = usual_follow_up(view, &outcomes);
    let mut parts = gains(view, path, certain);
    parts.truncate(MOST_PARTS - usize::from(follow_up.is_some()));
    parts.extend(follow_up);
    if parts.is_empty() {
        parts.push(ReasonPart::FreshDots);
    }
    Some(Reason(parts))
}

/// What the move does at once, in order of how much nearer the planner reckons it brings the win.
fn gains(view: BotView, path: &Path, certain: &CertainOutcome) -> Vec<ReasonPart> {
    let mut weighed = Vec::new();
    for (goal, ..) in view.goals().filter(|&(_, _, needed)| needed > 0) {
        let weight = distance_to(view, goal) - distance_to(certain.after.view(), goal);
        let part = match (goal, certain.toward(goal), certain.lowered(Piece::Anchor)) {
            (_, count @ 1.., _) => ReasonPart::Gains(goal, count),
            (Goal::Anchors, _, count @ 1..) => ReasonPart::Lowers(count),
            (Goal::Fireflies, ..) if weight > 0.0 => ReasonPart::FrogNearer,
            _ => continue,
        };
        weighed.push((weight, part));
    }
    if let (0, flames @ 1..) = (view.target(Goal::Fire), certain.toward(Goal::Fire)) {
        weighed.push((FLAME_COST * flames as f32, ReasonPart::Gains(Goal::Fire, flames)));
    }
    if view.effect(path).prism.is_some() {
        weighed.push((PRISM_VALUE, ReasonPart::LeavesPrism));
    }
    weighed.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    weighed.into_iter().map(|(_, part)| part).collect()
}

/// What the move sets up, if that is the best next move after at least half of the refills.
fn usual_follow_up(view: BotView, outcomes: &[CertainOutcome]) -> Option<ReasonPart> {
    let seen: Vec<ReasonPart> =
        outcomes.iter().filter_map(|outcome| follow_up(view, outcome)).collect();
    let times = |merit: &ReasonPart| seen.iter().filter(|&other| other == merit).count();
    seen.iter().copied().find(|merit| 2 * times(merit) >= outcomes.len())
}

/// The part of the best next move that this one brings together from dots already in sight.
fn follow_up(view: BotView, outcome: &CertainOutcome) -> Option<ReasonPart> {
    if outcome.after.is_over() {
        return None;
    }
    let next = Bot::Greedy.choose(outcome.after.view(), &mut Rng::from_number(0))?;
    let board = outcome.after.board();
    if outcome.joins(next.cells(), view.board()) {
        let effect = outcome.after.effect(&next);
        if !effect.caught.is_empty() {
            return Some(ReasonPart::SetsUpCatch);
        } else if !effect.broken.is_empty() {
            return Some(ReasonPart::SetsUpBreak);
        }
    }
    if let Some((ring, color)) = next.ring().zip(next.swept_color(board)) {
        let closed = [ring, &ring[..1]].concat();
        return outcome.joins(&closed, view.board()).then_some(ReasonPart::SetsUpLoop(color));
    }
    let is_gap = |&cell: &Cell| !outcome.is_certain(cell) || board.color(cell).is_none();
    let chain = next.cells().split(is_gap).max_by_key(|run| run.len())?;
    let color = board.color(*chain.first()?)?;
    (chain.len() >= NOTABLE_CHAIN && outcome.joins(chain, view.board()))
        .then_some(ReasonPart::SetsUpChain(color, chain.len()))
}
