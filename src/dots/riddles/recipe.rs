//! The size, colours and par of a riddle to generate, and why some cannot be made.

use thiserror::Error;

use crate::dots::bots::Difficulty;
use crate::dots::rules::path::SHORTEST;
use crate::dots::{Color, LONGEST_QUEUE, SIDES};
use crate::puzzle::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub size: Size,
    pub colors: usize,
    pub par: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum NoRiddle {
    #[error("{0} is no size for a riddle: each side must be {min} to {max}", min = SIDES.start(), max = SIDES.end())]
    Size(Size),
    #[error("a riddle has 1 to {most} colours, not {0}", most = Color::ALL.len())]
    Colors(usize),
    #[error("each colour needs a move of its own, so par must be at least {0}")]
    ParTooLow(usize),
    #[error("{size} and a full queue hold the dots for a par of at most {most}")]
    ParTooHigh { size: Size, most: usize },
    #[error(
        "the budget ran out before a riddle was proven to have par {0}; try a lower par, or more \
         colours"
    )]
    OutOfBudget(u32),
}

impl Recipe {
    pub(super) fn endless(difficulty: Difficulty) -> Self {
        let (size, colors, par) = match difficulty {
            Difficulty::Easy => (Size::new(4, 4), 3, 4),
            Difficulty::Medium => (Size::new(5, 4), 3, 6),
            Difficulty::Hard => (Size::new(6, 5), 5, 8),
        };
        Self { size, colors, par }
    }

    /// The dots that the board and the tallest queue hold.
    pub(super) fn capacity(self) -> usize {
        self.size.area() + usize::from(self.size.width) * LONGEST_QUEUE
    }

    pub fn check(self) -> Result<(), NoRiddle> {
        let Self { size, colors, par } = self;
        let most = self.capacity() / SHORTEST;
        if ![size.width, size.height].iter().all(|&side| SIDES.contains(&side.into())) {
            Err(NoRiddle::Size(size))
        } else if !(1..=Color::ALL.len()).contains(&colors) {
            Err(NoRiddle::Colors(colors))
        } else if (par as usize) < colors {
            Err(NoRiddle::ParTooLow(colors))
        } else if par as usize > most {
            Err(NoRiddle::ParTooHigh { size, most })
        } else {
            Ok(())
        }
    }
}
