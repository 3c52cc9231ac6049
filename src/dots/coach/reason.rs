//! The reasons that a hint or a review gives for a move, and their messages.

use crate::dots::{Color, Goal};
use crate::text::{Message, ToMessage, msg};

/// Why a move is good, the most important point first. None of it depends on the dots to come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason(pub(super) Vec<ReasonPart>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ReasonPart {
    Wins,
    Gains(Goal, u32),
    /// This many anchors move down.
    Lowers(u32),
    FrogNearer,
    /// For a path that runs over the frog without beginning on it.
    FrogStays,
    LeavesPrism,
    SetsUpCatch,
    SetsUpBreak,
    SetsUpLoop(Color),
    SetsUpChain(Color, usize),
    /// All that can be said of a move that does nothing for a goal.
    FreshDots,
    /// For the better of two moves that have the same immediate effect.
    BetterBoard,
}

impl ToMessage for Reason {
    fn to_message(&self) -> Message {
        Message::sentences(self.0.iter().map(Message::from))
    }
}

impl ToMessage for ReasonPart {
    fn to_message(&self) -> Message {
        // The colour's key selects a whole sentence, since some languages inflect the colour's
        // name.
        let key = |color: Color| Message::verbatim(color.key());
        match *self {
            Self::Wins => msg!("coach-wins"),
            Self::Gains(Goal::Score, count) => msg!("coach-scores", count),
            Self::Gains(Goal::Dots, count) => msg!("riddle-clears", count),
            Self::Gains(Goal::Ice, count) => msg!("coach-cracks", count),
            Self::Gains(Goal::Color(color), count) => {
                msg!("coach-clears", color = key(color), count)
            }
            Self::Gains(Goal::Anchors, count) => msg!("coach-lands", count),
            Self::Gains(Goal::Fire, count) => msg!("coach-douses", count),
            Self::Gains(Goal::Flowers, count) => msg!("coach-plants", count),
            Self::Gains(Goal::Boulders, count) => msg!("coach-breaks", count),
            Self::Gains(Goal::Prisms, count) => msg!("coach-uses-prisms", count),
            Self::Gains(Goal::Fireflies, count) => msg!("coach-catches", count),
            Self::FrogNearer => msg!("coach-frog-nearer"),
            Self::FrogStays => msg!("coach-frog-stays"),
            Self::LeavesPrism => msg!("coach-leaves-prism"),
            Self::SetsUpCatch => msg!("coach-sets-up-catch"),
            Self::SetsUpBreak => msg!("coach-sets-up-break"),
            Self::Lowers(count) => msg!("coach-lowers", count),
            Self::SetsUpLoop(color) => msg!("coach-sets-up-loop", color = key(color)),
            Self::SetsUpChain(color, length) => {
                msg!("coach-sets-up-chain", color = key(color), length)
            }
            Self::FreshDots => msg!("coach-fresh-dots"),
            Self::BetterBoard => msg!("coach-better-board"),
        }
    }
}
