//! What the board does by itself after a move: fall, refill, burn and reshuffle.

use super::{Dots, Event};
use crate::dots::board::triples;
use crate::dots::{Color, Floor, Goal, Piece};
use crate::puzzle::Cell;

/// Random orders to try before three dots are put together on purpose.
const SHUFFLES: usize = 20;

impl Dots {
    /// Drops and refills until the board is full and no anchor rests in a lowest cell.
    pub(super) fn settle(&mut self, tell: &mut impl FnMut(Event)) {
        let columns = 0..self.board.size().width;
        // At most one anchor comes per move, so that they arrive spread out.
        let mut anchor_may_come = self.level.target(Goal::Anchors) > 0;
        loop {
            let tops: Vec<Cell> =
                columns.clone().filter_map(|x| self.drop_column(x, tell)).collect();
            if anchor_may_come
                && self.needed(Goal::Anchors) as usize > self.board.count(Piece::Anchor)
                && let Some(top) = self.rng.pick(&tops)
            {
                self.board.pieces[top] = Some(Piece::Anchor);
                anchor_may_come = false;
            }
            let lowest = columns.clone().filter_map(|x| self.board.column(x).next());
            let landed: Vec<Cell> =
                lowest.filter(|&cell| self.board.pieces[cell] == Some(Piece::Anchor)).collect();
            if landed.is_empty() {
                return;
            }
            landed.into_iter().for_each(|cell| self.remove(cell, tell));
        }
    }

    /// Closes a column's gaps and fills it from the bottom up. Gives the highest new dot.
    fn drop_column(&mut self, x: u16, tell: &mut impl FnMut(Event)) -> Option<Cell> {
        let floors = &self.board.floors;
        let cells = (0..floors.size().height).rev().map(|y| Cell::new(x, y));
        let cells = cells.filter(|&cell| floors[cell] != Floor::Hole);
        let mut places = cells.clone();
        for from in cells {
            if let Some(piece) = self.board.pieces[from].take() {
                let to = places.next()?;
                self.board.pieces[to] = Some(piece);
                if to != from {
                    tell(Event::Fell { from, to });
                }
            }
        }
        let mut top = None;
        for cell in places {
            self.board.pieces[cell] = self.rng.pick(&self.level.colors).map(Piece::Dot);
            tell(Event::Spawned(cell));
            top = Some(cell);
        }
        top
    }

    pub(super) fn spread_fire(&mut self, tell: &mut impl FnMut(Event)) {
        let board = &self.board;
        let fires = board.pieces.iter().filter(|&(_, &piece)| piece == Some(Piece::Fire));
        let reach = |(from, _)| {
            board.size().beside(from).filter_map(move |to| Some((from, to, board.color(to)?)))
        };
        let choices: Vec<(Cell, Cell, Color)> = fires.flat_map(reach).collect();
        if let Some((from, to, color)) = self.rng.pick(&choices) {
            self.board.pieces[to] = Some(Piece::Fire);
            tell(Event::Burned { from, to, color });
        }
    }

    /// Rearranges the dots, and only them, so that a path exists. False if none can.
    pub(super) fn reshuffle(&mut self) -> bool {
        let (size, diagonals) = (self.board.size(), self.level.diagonals);
        let spots: Vec<[Cell; 3]> =
            triples(size, diagonals, |cell| self.board.color(cell).map(drop)).collect();
        let Some(spot) = self.rng.pick(&spots) else { return false };
        let (cells, mut colors): (Vec<Cell>, Vec<Color>) =
            size.cells().filter_map(|cell| Some((cell, self.board.color(cell)?))).unzip();
        for _ in 0..SHUFFLES {
            self.rng.shuffle(&mut colors);
            for (&cell, &color) in cells.iter().zip(&colors) {
                self.board.pieces[cell] = Some(Piece::Dot(color));
            }
            if self.board.has_path(diagonals) {
                return true;
            }
        }
        self.gather(spot, &cells);
        true
    }

    /// Swaps three dots of one colour onto the spot, or recolours it if no colour has three.
    fn gather(&mut self, spot: [Cell; 3], dots: &[Cell]) {
        let mut plentiful = Color::ALL.to_vec();
        plentiful.retain(|&color| self.board.count(Piece::Dot(color)) >= spot.len());
        let color = self.rng.pick(&plentiful).or_else(|| self.rng.pick(&self.level.colors));
        for target in spot {
            let displaced =
                std::mem::replace(&mut self.board.pieces[target], color.map(Piece::Dot));
            let donates = |cell: &&Cell| !spot.contains(cell) && self.board.color(**cell) == color;
            if let Some(&donor) = dots.iter().find(donates) {
                self.board.pieces[donor] = displaced;
            }
        }
    }
}
