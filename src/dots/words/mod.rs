//! Translatable messages for the window: the names of pieces, goals, bots and modes, and why a move
//! or a level is refused. The texts are in the `.ftl` catalogues.

mod files;
#[cfg(test)]
mod tests;

use super::bots::{BalanceError, Bot, Difficulty, DifficultyFit};
use super::free::{self, FreePlay};
use super::{Color, Goal, IllegalPath, Loss, Piece, Problem, Refusal, StartCell, Unit};
use crate::text::{Message, ToMessage, msg};

impl ToMessage for Color {
    fn to_message(&self) -> Message {
        match *self {
            Self::Red => msg!("dots-name-red"),
            Self::Yellow => msg!("dots-name-yellow"),
            Self::Green => msg!("dots-name-green"),
            Self::Blue => msg!("dots-name-blue"),
            Self::Purple => msg!("dots-name-purple"),
        }
    }
}

impl ToMessage for Piece {
    fn to_message(&self) -> Message {
        match *self {
            Self::Dot(Color::Red) => msg!("dots-name-red-dot"),
            Self::Dot(Color::Yellow) => msg!("dots-name-yellow-dot"),
            Self::Dot(Color::Green) => msg!("dots-name-green-dot"),
            Self::Dot(Color::Blue) => msg!("dots-name-blue-dot"),
            Self::Dot(Color::Purple) => msg!("dots-name-purple-dot"),
            Self::Anchor => msg!("dots-name-anchor"),
            Self::Fire => msg!("dots-name-flame"),
            Self::Prism => msg!("dots-name-prism"),
            Self::Boulder(length) => msg!("dots-name-boulder", length),
        }
    }
}

impl ToMessage for StartCell {
    fn to_message(&self) -> Message {
        match *self {
            Self::Random => msg!("dots-name-any-dot"),
            Self::Empty => msg!("riddle-name-empty"),
            Self::Hole => msg!("dots-name-hole"),
            Self::Fixed(piece) => piece.to_message(),
        }
    }
}

impl ToMessage for Goal {
    fn to_message(&self) -> Message {
        match *self {
            Self::Score => msg!("dots-name-score"),
            Self::Dots => msg!("riddle-name-dots"),
            Self::Ice => msg!("dots-name-ice"),
            Self::Color(color) => color.to_message(),
            Self::Anchors => msg!("dots-name-anchors"),
            Self::Fire => msg!("dots-name-fire"),
            Self::Flowers => msg!("dots-name-flowers"),
            Self::Boulders => msg!("dots-name-boulders"),
            Self::Prisms => msg!("dots-name-prisms"),
            Self::Fireflies => msg!("dots-name-fireflies"),
        }
    }
}

impl ToMessage for Unit {
    fn to_message(&self) -> Message {
        match *self {
            Self::Moves => msg!("dots-name-moves"),
            Self::Seconds => msg!("dots-name-seconds"),
        }
    }
}

impl ToMessage for Loss {
    fn to_message(&self) -> Message {
        match *self {
            Self::OutOfMoves => msg!("dots-loss-moves"),
            Self::OutOfTime => msg!("dots-loss-time"),
            Self::NoPath => msg!("dots-loss-no-path"),
            Self::GaveUp => msg!("dots-loss-gave-up"),
        }
    }
}

impl ToMessage for Bot {
    fn to_message(&self) -> Message {
        match *self {
            Self::Random => msg!("dots-name-random-bot"),
            Self::Blind => msg!("dots-name-blind-bot"),
            Self::Casual => msg!("dots-name-casual-bot"),
            Self::Greedy => msg!("dots-name-greedy-bot"),
            Self::Planner => msg!("dots-name-planner-bot"),
        }
    }
}

impl ToMessage for Difficulty {
    fn to_message(&self) -> Message {
        match *self {
            Self::Easy => msg!("dots-name-easy"),
            Self::Medium => msg!("dots-name-medium"),
            Self::Hard => msg!("dots-name-hard"),
        }
    }
}

impl ToMessage for DifficultyFit {
    fn to_message(&self) -> Message {
        match *self {
            Self::Near(Difficulty::Easy) => msg!("dots-grade-easy"),
            Self::Near(Difficulty::Medium) => msg!("dots-grade-medium"),
            Self::Near(Difficulty::Hard) => msg!("dots-grade-hard"),
            Self::TooHard => msg!("dots-grade-too-hard"),
        }
    }
}

impl ToMessage for free::FreeLimit {
    fn to_message(&self) -> Message {
        match *self {
            Self::Seconds => msg!("dots-limit-seconds", count = free::SECONDS),
            Self::Moves => msg!("dots-limit-moves", count = free::MOVES),
            Self::Endless => msg!("dots-limit-endless"),
        }
    }
}

impl ToMessage for FreePlay {
    fn to_message(&self) -> Message {
        let limit = &self.limit;
        if self.loops { msg!("dots-mode-loops", limit) } else { msg!("dots-mode-chains", limit) }
    }
}

impl ToMessage for Refusal {
    fn to_message(&self) -> Message {
        match *self {
            Self::GameOver => msg!("dots-refusal-over"),
            Self::Stuck => msg!("riddle-stuck"),
            Self::TimeRanOut => msg!("dots-refusal-late"),
            Self::TimeRemains => msg!("dots-refusal-early"),
            Self::Path(cause) => cause.to_message(),
        }
    }
}

impl ToMessage for IllegalPath {
    fn to_message(&self) -> Message {
        match *self {
            Self::OffBoard(_) | Self::NotADot(_) => msg!("dots-refusal-not-a-dot"),
            Self::PastLoop(_) => msg!("dots-refusal-past-loop"),
            Self::Repeated(_) => msg!("dots-refusal-repeated"),
            Self::Apart { .. } => msg!("dots-refusal-apart"),
            Self::OtherColor { .. } => msg!("dots-refusal-color"),
            Self::SmallRing => msg!("dots-refusal-small-ring"),
            Self::MixedRing => msg!("dots-refusal-mixed-ring"),
            Self::RingOfPrisms => msg!("dots-refusal-ring-of-prisms"),
            Self::Short => msg!("dots-refusal-short"),
        }
    }
}

impl ToMessage for Problem {
    fn to_message(&self) -> Message {
        match *self {
            Self::IceUnderHole(_) => msg!("dots-problem-ice-under-hole"),
            Self::TooFewColors => msg!("dots-problem-colors"),
            Self::NoLimit => msg!("dots-problem-no-limit"),
            Self::NoGoal => msg!("dots-problem-no-goal"),
            Self::FlowerInHole(_) => msg!("dots-problem-flower-in-hole"),
            Self::FireflyOverHole(_) => msg!("dots-problem-firefly-over-hole"),
            Self::FrogInHole(_) => msg!("dots-problem-frog-in-hole"),
            Self::FireflyOnFrog(_) => msg!("dots-problem-firefly-on-frog"),
            Self::NoFrog => msg!("dots-problem-no-frog"),
            Self::FireflyOutOfReach(_) => msg!("dots-problem-firefly-out-of-reach"),
            Self::TooFewCells { target, cells } => msg!("dots-problem-flowers", target, cells),
            Self::BoulderTooLarge { length, room } => msg!("dots-problem-boulder", length, room),
            Self::PrismTooLong { length, room } => msg!("dots-problem-prism-length", length, room),
            Self::NothingFor(Goal::Fire) => msg!("dots-problem-no-fire"),
            Self::NothingFor(Goal::Dots) => msg!("riddle-problem-no-dots"),
            Self::NothingFor(goal) => msg!("dots-problem-none", goal = &goal),
            Self::TooLittleIce { target, layers } => msg!("dots-problem-ice", target, layers),
            Self::TooFewPieces { goal: Goal::Prisms, target, placed, .. } => {
                msg!("dots-problem-prisms", target, placed)
            }
            Self::TooFewPieces { goal: Goal::Color(color), target, placed, is_riddle: false } => {
                msg!("dots-problem-dots", goal = &color, target, placed)
            }
            Self::TooFewPieces { goal, target, placed, .. } => {
                msg!("dots-problem-pieces", goal = &goal, target, placed)
            }
            Self::StarsOutOfOrder { second, third } => {
                msg!("dots-problem-star-order", second, third)
            }
            Self::StarsBeyondLimit { third, limit, unit: Unit::Moves } => {
                msg!("dots-problem-star-moves", third, limit)
            }
            Self::StarsBeyondLimit { third, limit, unit: Unit::Seconds } => {
                msg!("dots-problem-star-seconds", third, limit)
            }
            Self::NoRoomForPath => msg!("dots-problem-no-room"),
            Self::RandomInRiddle(_) => msg!("riddle-problem-random"),
            Self::FireInRiddle(_) => msg!("riddle-problem-fire"),
            Self::EmptyWithoutQueue(_) => msg!("riddle-problem-empty"),
            Self::DotsWithoutQueue => msg!("riddle-problem-goal"),
        }
    }
}

impl ToMessage for BalanceError {
    fn to_message(&self) -> Message {
        match *self {
            Self::TooHard { moves } => msg!("dots-unbalanced-too-hard", moves),
            Self::Unproven => msg!("dots-unbalanced-unproven"),
        }
    }
}
