//! A moment in a riddle, in a few words of bits, and what a move does to it.

use super::bits::Bits;
use super::geometry::Geometry;
use super::table::fingerprint;
use crate::dots::rules::path::points;
use crate::dots::{Dots, Goal, Piece};

#[derive(Clone, Copy)]
pub struct BitPosition<B> {
    /// The three binary digits of each cell's piece: 0 for none, or one more than its index.
    digits: [B; 3],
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
        let mut position = Self { digits: [B::NONE; 3], ice: [B::NONE; 3], points_needed };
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

    /// Where these are, on the board and in the queue.
    pub fn cells_of(&self, piece: Piece) -> B {
        let agreeing = |place: usize| {
            if has_digit(piece, place) { self.digits[place] } else { !self.digits[place] }
        };
        agreeing(0) & agreeing(1) & agreeing(2)
    }

    /// Where the pieces are that are like the one at `bit`.
    pub fn alike(&self, bit: u32) -> B {
        let agreeing = |digit: B| if (digit & B::only(bit)).any() { digit } else { !digit };
        agreeing(self.digits[0]) & agreeing(self.digits[1]) & agreeing(self.digits[2])
    }

    pub fn occupied(&self) -> B {
        self.digits[0] | self.digits[1] | self.digits[2]
    }

    pub fn dots(&self) -> B {
        self.occupied().without(self.cells_of(Piece::Anchor))
    }

    /// The layers of ice in these cells.
    pub fn ice_in(&self, cells: B) -> u32 {
        self.ice.iter().map(|&layer| (layer & cells).count()).sum()
    }

    pub fn key(&self) -> u64 {
        let [low, middle, high] = self.digits;
        let pieces = (low, middle, high);
        if self.ice[0].any() || self.points_needed > 0 {
            return fingerprint((pieces, self.ice, self.points_needed));
        }
        fingerprint(pieces)
    }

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
    (piece.index() + 1) >> place & 1 == 1
}
