//! The board as bit masks: which bit stands for which cell, and how pieces join and fall.
//!
//! Bits run column by column, each from the bottom row up and on through the column's queue.

use super::bits::Bits;
use crate::dots::{Dots, Floor};
use crate::puzzle::Cell;

pub struct Geometry<B> {
    height: u32,
    /// Bits per column. At least one lies above the board, so a shift by one never carries a board
    /// cell into the next column.
    stride: u32,
    pub diagonals: bool,
    pub columns: Vec<B>,
    /// The board with its holes, and without the queue.
    pub board: B,
    /// The lowest cell of each column, where anchors leave.
    pub bottom: B,
    /// For each cell, the rest of its column upward.
    above: Vec<B>,
    /// The cells directly above holes, grouped by how far a piece falls from them.
    over_holes: Vec<(u32, B)>,
}

fn stride(game: &Dots) -> u32 {
    let size = game.board().size();
    let queued = (0..size.width).map(|x| game.queue().column(x).len());
    u32::from(size.height) + queued.fold(1, usize::max) as u32
}

pub fn bits_needed(game: &Dots) -> u32 {
    u32::from(game.board().size().width) * stride(game)
}

impl<B: Bits> Geometry<B> {
    pub fn of(game: &Dots) -> Self {
        let size = game.board().size();
        let (height, stride) = (u32::from(size.height), stride(game));
        let mut geometry = Self {
            height,
            stride,
            diagonals: game.level().diagonals,
            columns: Vec::new(),
            board: B::NONE,
            bottom: B::NONE,
            above: Vec::new(),
            over_holes: Vec::new(),
        };
        for x in 0..size.width {
            let foot = u32::from(x) * stride;
            let column = !(!B::NONE << stride) << foot;
            geometry.columns.push(column);
            geometry.board = geometry.board | !(!B::NONE << height) << foot;
            geometry.above.extend((1..=stride).map(|rows| column & column << rows));
            let is_ground = |&bit: &u32| {
                bit >= foot + height
                    || match game.board().floors[geometry.cell(bit)] {
                        Floor::Ground(_) => true,
                        Floor::Hole => false,
                    }
            };
            let ground: Vec<u32> = (foot..foot + stride).filter(is_ground).collect();
            geometry.bottom = geometry.bottom | B::only(ground[0]) & geometry.board;
            for pair in ground.windows(2).filter(|pair| pair[1] - pair[0] > 1) {
                geometry.add_over_hole(pair[1], pair[1] - pair[0]);
            }
        }
        geometry
    }

    fn add_over_hole(&mut self, bit: u32, drop: u32) {
        match self.over_holes.iter_mut().find(|(own, _)| *own == drop) {
            Some((_, cells)) => *cells = *cells | B::only(bit),
            None => self.over_holes.push((drop, B::only(bit))),
        }
    }

    pub fn bit(&self, cell: Cell) -> u32 {
        u32::from(cell.x) * self.stride + self.height - 1 - u32::from(cell.y)
    }

    /// The bit of the queued piece that has `place` others before it in its column.
    pub fn queued_bit(&self, x: u16, place: usize) -> u32 {
        u32::from(x) * self.stride + self.height + place as u32
    }

    pub fn cell(&self, bit: u32) -> Cell {
        Cell::new((bit / self.stride) as u16, (self.height - 1 - bit % self.stride) as u16)
    }

    /// The cells beneath any of these.
    pub fn beneath(&self, cells: B) -> B {
        cells.each().fold(B::NONE, |beneath, bit| {
            let column = self.columns[(bit / self.stride) as usize];
            beneath | column.without(self.above[bit as usize])
        })
    }

    fn beside(&self, cells: B) -> B {
        cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride
    }

    /// The cells that a path can step to from any of these. Some may be off the board.
    pub fn around(&self, cells: B) -> B {
        if !self.diagonals {
            return self.beside(cells);
        }
        let stacked = cells << 1 | cells >> 1;
        stacked | (cells | stacked) << self.stride | (cells | stacked) >> self.stride
    }

    /// The dots that have two neighbours among `dots`, and so are the middle of a path of three.
    pub fn middles(&self, dots: B) -> B {
        let (mut once, mut twice) = (B::NONE, B::NONE);
        let steps = [1, self.stride, self.stride - 1, self.stride + 1];
        for &step in &steps[..if self.diagonals { 4 } else { 2 }] {
            let (up, down) = (dots << step, dots >> step);
            twice = twice | up & down | once & (up | down);
            once = once | up | down;
        }
        dots & twice
    }

    /// The dots that are connected to the one at `bit`.
    pub fn group(&self, bit: u32, dots: B) -> B {
        flood(B::only(bit), dots, |cells| self.around(cells))
    }

    /// The cells that a ring encloses: those with no way to the edge by orthogonal steps.
    pub fn inside(&self, ring: B) -> B {
        let (board, stride) = (self.board, self.stride);
        let inner = board << 1 & board >> 1 & board << stride & board >> stride;
        let open = board.without(ring);
        open.without(flood(open.without(inner), open, |cells| self.beside(cells)))
    }

    /// Removes the piece at `bit`, and drops each piece above it by one cell, skipping holes.
    pub fn close_gap(&self, pieces: B, bit: u32) -> B {
        let above = self.above[bit as usize];
        let mut falling = pieces & above;
        let mut settled = pieces.without(above | B::only(bit));
        for &(drop, over_holes) in &self.over_holes {
            settled = settled | (falling & over_holes) >> drop;
            falling = falling.without(over_holes);
        }
        settled | falling >> 1
    }
}

fn flood<B: Bits>(mut reached: B, open: B, spread: impl Fn(B) -> B) -> B {
    loop {
        let wider = reached | spread(reached) & open;
        if wider == reached {
            return reached;
        }
        reached = wider;
    }
}
