//! The board during a game, and its changes after a move: falling, refilling, spreading and
//! reshuffling.

use std::sync::Arc;

use super::Event;
use crate::dots::{
    Arrival, Board, Color, Floor, Goal, GoalKind, Level, PerPiece, Piece, Queue, Removal,
    StartCell, triples,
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
    pub removed: PerPiece<u32>,
    pub cracked: u32,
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
        let mut dealt = Self {
            level: Arc::clone(level),
            board: Board { floors, pieces },
            queue: level.riddle.as_ref().map(|riddle| riddle.queue.clone()).unwrap_or_default(),
            rng,
            removed: PerPiece::default(),
            cracked: 0,
        };
        dealt.settle(&mut |_| ());
        dealt
    }

    /// How many more of this piece its goal needs.
    pub fn pieces_needed(&self, piece: Piece) -> u32 {
        match piece.properties().quota {
            GoalKind::All => self.board.count(piece) as u32,
            GoalKind::Count => {
                self.level.target(Goal::Remove(piece)).saturating_sub(self.removed[piece.index()])
            }
        }
    }

    pub fn dots_cleared(&self) -> u32 {
        Piece::dots().map(|dot| self.removed[dot.index()]).sum()
    }

    pub fn ice_needed(&self) -> u32 {
        self.level.target(Goal::Ice).saturating_sub(self.cracked)
    }

    pub fn remove(&mut self, cell: Cell, emit: &mut impl FnMut(Event)) {
        if let Some(piece) = self.board.pieces[cell].take() {
            self.removed[piece.index()] += 1;
            emit(Event::Removed(cell, piece));
        }
    }

    pub fn crack(&mut self, cell: Cell, emit: &mut impl FnMut(Event)) {
        if let Floor::Ground(layers @ 1..) = &mut self.board.floors[cell] {
            *layers -= 1;
            self.cracked += 1;
            emit(Event::Cracked(cell));
        }
    }

    /// Drops and refills, and repeats for as long as pieces sink out of the bottom cells.
    pub fn settle(&mut self, emit: &mut impl FnMut(Event)) {
        let columns = 0..self.board.size().width;
        // At most one of a kind comes per move, so that they arrive spread out.
        let mut has_arrived = PerPiece::<bool>::default();
        loop {
            let tops: Vec<Cell> =
                columns.clone().filter_map(|x| self.drop_column(x, emit)).collect();
            for piece in Piece::OBSTACLES {
                if !has_arrived[piece.index()]
                    && self.needs_another(piece)
                    && let Some(top) = self.rng.pick(&tops)
                {
                    self.board.pieces[top] = Some(piece);
                    has_arrived[piece.index()] = true;
                }
            }
            let sinks = |piece: Piece| piece.properties().removal == Removal::Sunk;
            let lowest = columns.clone().filter_map(|x| self.board.column(x).next());
            let sunk: Vec<Cell> =
                lowest.filter(|&cell| self.board.pieces[cell].is_some_and(sinks)).collect();
            if sunk.is_empty() {
                return;
            }
            for cell in sunk {
                self.remove(cell, emit);
            }
        }
    }

    fn needs_another(&self, piece: Piece) -> bool {
        piece.properties().arrival == Arrival::OnDemand
            && !self.level.is_riddle()
            && self.level.target(Goal::Remove(piece)) > 0
            && self.pieces_needed(piece) as usize > self.board.count(piece)
    }

    /// Closes a column's gaps and refills it from the bottom up. Gives the cell of the highest
    /// random dot that it added.
    fn drop_column(&mut self, x: u16, emit: &mut impl FnMut(Event)) -> Option<Cell> {
        let floors = &self.board.floors;
        let cells = (0..floors.size().height).rev().map(|y| Cell::new(x, y));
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

    /// One piece of this kind, chosen at random, spreads onto a dot beside it.
    pub fn spread(&mut self, piece: Piece, emit: &mut impl FnMut(Event)) {
        let board = &self.board;
        let reach = |from| {
            board.size().beside(from).filter_map(move |to| Some((from, to, board.color(to)?)))
        };
        let choices: Vec<(Cell, Cell, Color)> = board.cells_of(piece).flat_map(reach).collect();
        if let Some((from, to, color)) = self.rng.pick(&choices) {
            self.board.pieces[to] = Some(piece);
            emit(Event::Spread { from, to, color });
        }
    }

    /// Rearranges the dots, and only them, so that a path exists. False if none can.
    pub fn reshuffle(&mut self) -> bool {
        let size = self.board.size();
        let diagonals = self.level.diagonals;
        let triples_of_dots: Vec<[Cell; 3]> =
            triples(size, diagonals, |cell| self.board.color(cell).map(drop)).collect();
        let Some(triple) = self.rng.pick(&triples_of_dots) else { return false };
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
        self.force_path(triple, &cells);
        true
    }

    /// Swaps three dots of one colour onto these cells, or recolours them if no colour has three.
    fn force_path(&mut self, triple: [Cell; 3], dots: &[Cell]) {
        let mut plentiful = Color::ALL.to_vec();
        plentiful.retain(|&color| self.board.count(Piece::Dot(color)) >= triple.len());
        let color = self.rng.pick(&plentiful).or_else(|| self.rng.pick(&self.level.colors));
        for target in triple {
            let displaced =
                std::mem::replace(&mut self.board.pieces[target], color.map(Piece::Dot));
            let donates =
                |cell: &&Cell| !triple.contains(cell) && self.board.color(**cell) == color;
            if let Some(&donor) = dots.iter().find(donates) {
                self.board.pieces[donor] = displaced;
            }
        }
    }
}
