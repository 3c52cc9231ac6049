//! The goals that go with what is painted: offered once it is there, and kept in step with it.

use crate::dots::{Arrival, Goal, Level, Piece};

/// How much of a goal is painted on the board; none if it is not painting that supplies it.
fn painted(level: &Level, goal: Goal) -> Option<u32> {
    match goal {
        Goal::Score | Goal::Dots => None,
        Goal::Ice => Some(level.ice_layers()),
        Goal::Remove(piece) if falls(level, piece) => None,
        Goal::Remove(piece) => Some(level.placed(piece)),
    }
}

fn falls(level: &Level, piece: Piece) -> bool {
    piece.nature().arrival == Arrival::Refill && level.brings_more(piece)
}

/// The number to offer this goal with, if the board holds some of it and nothing asks for it.
pub fn offer(level: &Level, goal: Goal) -> Option<u32> {
    painted(level, goal).filter(|&count| count > 0 && !level.has_goal(goal))
}

/// A goal of all that was painted stays one of all, and a goal of a part never outgrows the whole.
/// Says whether a goal went with the last of its kind.
pub fn follow(before: &Level, level: &mut Level) -> bool {
    let goals = level.goals.clone();
    for &(goal, target) in &goals {
        if let (Some(had), Some(has)) = (painted(before, goal), painted(level, goal))
            && had != has
            && (target == had || (has..had).contains(&target))
        {
            level.set_goal(goal, (has > 0).then_some(has));
        }
    }
    level.goals.len() < goals.len()
}
