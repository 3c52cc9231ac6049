//! The board during a game, and its changes in a move: the path's effect, then falling, refilling,
//! spreading and reshuffling.

use std::sync::Arc;

use super::Event;
use crate::dots::{
    Board, Color, Floor, Goal, Level, Path, PathEffect, PerGoal, Piece, Queue, StartCell, triples,
};
use crate::puzzle::{Cell, Grid, Rng};

/// Random orders to try before three dots are put together on purpose.
const SHUFFLES: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct LiveBoard {
    pub level: Arc<Level>,
    pub board: Board,
    pub queue: Queue,
    pub rng: Rng,
    pub achieved: PerGoal<u32>,
}

impl LiveBoard {
    pub fn deal(level: &Arc<Level>, seed: &str) -> Self {
        let mut rng = Rng::from_text(seed);
        let floors = Grid::from_fn(level.layout.size(), |cell| match level.layout[cell] {
            StartCell::Hole => Floor::Hole,
            _ => Floor::Ground(level.ice[cell]),
        });
        let pieces = level.layout.map(|start| match *start {
            StartCell::Hole | StartCell::Empty => None,
            StartCell::Random => rng.pick(&level.colors).map(Piece::Dot),
            StartCell::Fixed(piece) => Some(piece),
        });
        let Level { flowers, fireflies, frog, .. } = **level;
        let mut dealt = Self {
            level: Arc::clone(level),
            board: Board { floors, pieces, flowers, fireflies, frog },
            queue: level.riddle.as_ref().map(|riddle| riddle.queue.clone()).unwrap_or_default(),
            rng,
            achieved: PerGoal::default(),
        };
        dealt.achieved[Goal::Flowers] = flowers.count();
        dealt.settle(&mut |_| ());
        dealt
    }

    pub fn needed(&self, goal: Goal) -> u32 {
        match goal {
            // Fire spreads, so there may be more of it than the level began with.
            Goal::Fire => self.board.count(Piece::Fire) as u32,
            _ => self.level.target(goal).saturating_sub(self.achieved[goal]),
        }
    }

    /// Carries out a path's effect. Its events come in the path's order, and then in reading order.
    pub fn apply(&mut self, path: &Path, effect: &PathEffect, emit: &mut impl FnMut(Event)) {
        let cells = &path.cells()[..path.length()];
        let swept = effect.cleared - cells.iter().copied().collect();
        for cell in cells.iter().copied().chain(swept.cells()) {
            self.remove(cell, emit);
            self.crack(cell, emit);
        }
        for cell in (effect.doused | effect.broken).cells() {
            self.remove(cell, emit);
        }
        if let Some((from, to)) = self.board.frog.zip(effect.frog) {
            self.board.frog = Some(to);
            emit(Event::Hopped { from, to });
        }
        for &cell in cells {
            if effect.blooms.contains(cell) {
                self.board.flowers.set(cell, true);
                self.achieved[Goal::Flowers] += 1;
                emit(Event::Bloomed(cell));
            }
            if effect.caught.contains(cell) {
                self.board.fireflies.set(cell, false);
                self.achieved[Goal::Fireflies] += 1;
                emit(Event::Caught(cell));
            }
        }
        if let Some(cell) = effect.prism {
            self.board.pieces[cell] = Some(Piece::Prism);
            emit(Event::PrismLeft(cell));
        }
        self.achieved[Goal::Score] = self.achieved[Goal::Score].saturating_add(effect.points);
        emit(Event::Scored(effect.points));
    }

    fn remove(&mut self, cell: Cell, emit: &mut impl FnMut(Event)) {
        if let Some(piece) = self.board.pieces[cell].take() {
            self.achieved[Goal::of(piece)] += 1;
            self.achieved[Goal::Dots] += u32::from(piece.color().is_some());
            emit(Event::Removed(cell, piece));
        }
    }

    fn crack(&mut self, cell: Cell, emit: &mut impl FnMut(Event)) {
        if let Floor::Ground(layers @ 1..) = &mut self.board.floors[cell] {
            *layers -= 1;
            self.achieved[Goal::Ice] += 1;
            emit(Event::Cracked(cell));
        }
    }

    /// Drops and refills, and repeats for as long as anchors sink out of the bottom cells.
    pub fn settle(&mut self, emit: &mut impl FnMut(Event)) {
        let columns = 0..self.board.size().width;
        // At most one anchor comes per move, so that they arrive spread out.
        let mut has_arrived = false;
        loop {
            let tops: Vec<Cell> =
                columns.clone().filter_map(|x| self.drop_column(x, emit)).collect();
            if !has_arrived
                && self.needs_another_anchor()
                && let Some(top) = self.rng.pick(&tops)
            {
                self.board.pieces[top] = Some(Piece::Anchor);
                has_arrived = true;
            }
            let lowest = columns.clone().filter_map(|x| self.board.column(x).next());
            let sunk: Vec<Cell> =
                lowest.filter(|&cell| self.board.pieces[cell] == Some(Piece::Anchor)).collect();
            if sunk.is_empty() {
                return;
            }
            for cell in sunk {
                self.remove(cell, emit);
            }
        }
    }

    fn needs_another_anchor(&self) -> bool {
        let needed = self.needed(Goal::Anchors) as usize;
        !self.level.is_riddle() && needed > 0 && needed > self.board.count(Piece::Anchor)
    }

    /// Closes a column's gaps and refills it from the bottom up. Gives the cell of the highest
    /// random dot that it added.
    fn drop_column(&mut self, x: u16, emit: &mut impl FnMut(Event)) -> Option<Cell> {
        let floors = &self.board.floors;
        let is_gap = |cell| self.board.pieces[cell].is_none() && floors[cell] != Floor::Hole;
        // Nothing moves below the lowest gap.
        let moving =
            (0..floors.size().height).rposition(|y| is_gap(Cell::new(x, y))).map_or(0, |y| y + 1);
        let cells = (0..moving as u16).rev().map(|y| Cell::new(x, y));
        let cells = cells.filter(|&cell| floors[cell] != Floor::Hole);
        let mut targets = cells.clone();
        for from in cells {
            if let Some(piece) = self.board.pieces[from].take() {
                let to = targets.next()?;
                self.board.pieces[to] = Some(piece);
                if to != from {
                    emit(Event::Fell { from, to });
                }
            }
        }
        if self.level.is_riddle() {
            for (cell, piece) in targets.clone().zip(self.queue.take(x, targets.count())) {
                self.board.pieces[cell] = Some(piece);
                emit(Event::Spawned(cell));
            }
            return None;
        }
        let mut top = None;
        for cell in targets {
            self.board.pieces[cell] = self.rng.pick(&self.level.colors).map(Piece::Dot);
            emit(Event::Spawned(cell));
            top = Some(cell);
        }
        top
    }

    /// One flame, chosen at random, spreads onto a dot beside it.
    pub fn spread_fire(&mut self, emit: &mut impl FnMut(Event)) {
        let board = &self.board;
        let reach = |from| {
            board.size().beside(from).filter_map(move |to| Some((from, to, board.color(to)?)))
        };
        let choices: Vec<(Cell, Cell, Color)> =
            board.cells_of(Piece::Fire).flat_map(reach).collect();
        if let Some((from, to, color)) = self.rng.pick(&choices) {
            self.board.pieces[to] = Some(Piece::Fire);
            emit(Event::Spread { from, to, color });
        }
    }

    /// Rearranges the dots, and only them, so that a path exists. False if none can.
    pub fn reshuffle(&mut self) -> bool {
        let size = self.board.size();
        let diagonals = self.level.diagonals;
        let is_joinable = |cell| self.board.piece(cell).is_some_and(Piece::is_joinable);
        let places: Vec<[Cell; 3]> =
            triples(size, diagonals, |from, to| is_joinable(from) && is_joinable(to)).collect();
        let Some(triple) = self.rng.pick(&places) else { return false };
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
        let targets: Vec<Cell> = triple.into_iter().filter(|cell| cells.contains(cell)).collect();
        self.force_path(&targets, &cells);
        true
    }

    /// Swaps dots of one colour onto these cells, or recolours them if no colour has enough.
    fn force_path(&mut self, targets: &[Cell], dots: &[Cell]) {
        let mut plentiful = Color::ALL.to_vec();
        plentiful.retain(|&color| self.board.count(Piece::Dot(color)) >= targets.len());
        let color = self.rng.pick(&plentiful).or_else(|| self.rng.pick(&self.level.colors));
        for &target in targets {
            let displaced =
                std::mem::replace(&mut self.board.pieces[target], color.map(Piece::Dot));
            let donates =
                |cell: &&Cell| !targets.contains(cell) && self.board.color(**cell) == color;
            if let Some(&donor) = dots.iter().find(donates) {
                self.board.pieces[donor] = displaced;
            }
        }
    }
}
