//! A riddle's position as bit masks, and what a move does to it.

use super::bits::Bits;
use super::geometry::Geometry;
use crate::dots::riddles::table::fingerprint;
use crate::dots::rules::effect::points;
use crate::dots::{Dots, Goal, Level, Piece};

/// The binary digits in a piece's [`code`].
const DIGITS: usize = 3;

/// Whether the masks play every piece and goal of this riddle as the rules do. Flowers and the frog
/// change nothing but their own goals.
pub fn masks_can_play(level: &Level) -> bool {
    let is_known = |&(goal, _): &(Goal, u32)| {
        matches!(goal, Goal::Score | Goal::Color(_) | Goal::Ice | Goal::Anchors | Goal::Dots)
    };
    level.pieces().all(|piece| code(piece).is_some())
        && level.goals.iter().all(is_known)
        && level.prism_at.is_none()
}

/// `None` for a piece that the masks cannot hold. Code 0 is an empty cell.
const fn code(piece: Piece) -> Option<usize> {
    match piece {
        Piece::Dot(color) => Some(color as usize + 1),
        Piece::Anchor => Some(6),
        _ => None,
    }
}

#[derive(Clone, Copy)]
pub struct BitPosition<B> {
    /// For each binary digit of a [`code`], the cells whose piece has that digit set.
    digits: [B; DIGITS],
    /// The cells with at least one, two and three layers of ice. Empty if no goal counts ice.
    ice: [B; 3],
    pub points_needed: u32,
}

/// The dots that a move clears, and the length of its path.
#[derive(Clone, Copy)]
pub struct Clear<B> {
    pub dots: B,
    pub length: u16,
}

impl<B: Bits> BitPosition<B> {
    pub fn of(game: &Dots, geometry: &Geometry<B>) -> Self {
        let points_needed = game.needed(Goal::Score);
        let mut position = Self { digits: [B::NONE; DIGITS], ice: [B::NONE; 3], points_needed };
        for (cell, piece) in game.board().pieces.iter() {
            let bit = geometry.bit(cell);
            if let Some(piece) = *piece {
                position.put(piece, bit);
            }
            if game.needed(Goal::Ice) > 0 {
                for layer in &mut position.ice[..game.board().ice(cell).into()] {
                    *layer = *layer | B::only(bit);
                }
            }
        }
        for x in 0..game.board().size().width {
            for (place, piece) in game.queue().column(x).into_iter().enumerate() {
                position.put(piece, geometry.queued_bit(x, place));
            }
        }
        position
    }

    fn put(&mut self, piece: Piece, bit: u32) {
        for (place, digit) in self.digits.iter_mut().enumerate() {
            if has_digit(piece, place) {
                *digit = *digit | B::only(bit);
            }
        }
    }

    /// The cells that hold this piece, on the board and in the queue.
    pub fn cells_of(&self, piece: Piece) -> B {
        let agreeing = |digit: B, place| if has_digit(piece, place) { digit } else { !digit };
        let [low, middle, high] = self.digits;
        agreeing(low, 0) & agreeing(middle, 1) & agreeing(high, 2)
    }

    /// The cells that hold the same piece as the one at `bit`.
    pub fn cells_like(&self, bit: u32) -> B {
        let agreeing = |digit: B| if (digit & B::only(bit)).any() { digit } else { !digit };
        let [low, middle, high] = self.digits;
        agreeing(low) & agreeing(middle) & agreeing(high)
    }

    pub fn occupied(&self) -> B {
        let [low, middle, high] = self.digits;
        low | middle | high
    }

    pub fn dots(&self) -> B {
        self.occupied().without(self.cells_of(Piece::Anchor))
    }

    /// The layers of ice in these cells.
    pub fn ice_in(&self, cells: B) -> u32 {
        self.ice.iter().map(|&layer| (layer & cells).count()).sum()
    }

    /// The position's hash, for the transposition table.
    pub fn key(&self) -> u64 {
        let [low, middle, high] = self.digits;
        let pieces = (low, middle, high);
        if self.ice[0].any() || self.points_needed > 0 {
            return fingerprint((pieces, self.ice, self.points_needed));
        }
        fingerprint(pieces)
    }

    /// The position after a move, once pieces have fallen and anchors at the bottom have left.
    pub fn after(mut self, Clear { dots, length }: Clear<B>, geometry: &Geometry<B>) -> Self {
        let [one, two, three] = self.ice;
        self.ice = [one.without(dots) | two, two.without(dots) | three, three.without(dots)];
        if self.points_needed > 0 {
            let scored = points(dots.count() as usize, length.into());
            self.points_needed = self.points_needed.saturating_sub(scored);
        }
        let mut leaving = dots;
        while leaving.any() {
            // From the top down, so that the gaps yet to close stay where they are.
            for bit in leaving.each() {
                for digit in &mut self.digits {
                    *digit = geometry.close_gap(*digit, bit);
                }
            }
            leaving = self.cells_of(Piece::Anchor) & geometry.bottom;
        }
        self
    }
}

fn has_digit(piece: Piece, place: usize) -> bool {
    code(piece).is_some_and(|code| code >> place & 1 == 1)
}
