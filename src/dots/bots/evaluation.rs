//! How much a move does for the goals, and how far a game is from its win.

use super::graph::PerCell;
use crate::dots::rules::path::{douses, points};
use crate::dots::{Board, BotView, Color, Goal, Path, PerPiece, Piece, Removal};
use crate::puzzle::Cell;

/// Clearing anything brings new dots, which is worth a little.
const ANY_DOT_VALUE: f32 = 0.0002;
/// With no goals, as in free play, the score is all there is.
const FREE_SCORE: Price = Price { each: 0.0001, needed: u32::MAX };

#[derive(Clone, Copy, Default)]
struct Price {
    each: f32,
    needed: u32,
}

impl Price {
    fn of(self, gain: u32) -> f32 {
        self.each * gain.min(self.needed) as f32
    }
}

/// What each piece, cell and point is worth in one position. A whole goal is worth about 1.
pub struct Evaluation<'a> {
    board: &'a Board,
    pieces: PerPiece<Price>,
    score: Price,
    dousable: Vec<(Cell, Piece)>,
    /// The value of clearing each cell: for its ice, and for the sinking pieces above it.
    cells: PerCell<f32>,
}

/// The size of a goal. A piece that spreads can outgrow a small starting count.
fn scale(goal: Goal, target: u32) -> f32 {
    match goal.all_of() {
        Some(piece) if piece.properties().spreads => target.max(8) as f32,
        _ => target as f32,
    }
}

/// Ice that few paths can reach is worth more: at the edges, and low down, where little changes.
fn ice_weight(board: &Board, cell: Cell) -> f32 {
    let size = board.size();
    let closed = 4 - size.beside(cell).filter(|&near| board.pieces[near].is_some()).count();
    0.6 + 0.3 * closed as f32 + 0.4 * f32::from(cell.y) / f32::from(size.height)
}

fn iced(board: &Board) -> impl Iterator<Item = Cell> {
    board.size().cells().filter(|&cell| board.ice(cell) > 0)
}

fn under(board: &Board, top: Cell) -> impl Iterator<Item = Cell> {
    board.column(top.x).take_while(move |cell| cell.y > top.y)
}

impl<'a> Evaluation<'a> {
    pub fn of(view: BotView<'a>) -> Self {
        let board = view.board();
        let size = board.size();
        let mut evaluation = Self {
            board,
            pieces: PerPiece::default(),
            score: if view.goals().next().is_none() { FREE_SCORE } else { Price::default() },
            dousable: board.dousable(),
            cells: [ANY_DOT_VALUE; 256],
        };
        for piece in Piece::OBSTACLES {
            evaluation.pieces[piece.index()].each = piece.properties().nuisance;
        }
        for (goal, target, needed) in view.goals().filter(|&(_, _, needed)| needed > 0) {
            // The further a goal is from done, the more each step toward it is worth.
            let each = (0.5 + needed as f32 / scale(goal, target)) / scale(goal, target);
            match goal {
                Goal::Score => evaluation.score = Price { each, needed },
                Goal::Dots => {
                    for dot in Piece::dots() {
                        evaluation.pieces[dot.index()] = Price { each, needed };
                    }
                }
                Goal::Ice => {
                    for cell in iced(board) {
                        evaluation.cells[size.index(cell)] += each * ice_weight(board, cell);
                    }
                }
                Goal::Remove(piece) => match piece.properties().removal {
                    Removal::Joined | Removal::Doused => {
                        evaluation.pieces[piece.index()] = Price { each, needed };
                    }
                    Removal::Sunk => {
                        for cell in board.cells_of(piece).flat_map(|top| under(board, top)) {
                            evaluation.cells[size.index(cell)] += each / f32::from(size.height);
                        }
                    }
                },
            }
        }
        evaluation
    }

    /// What each cell adds to a path, to guide the search. It is an estimate: an obstacle beside
    /// two of the path's cells counts twice.
    pub fn cell_values(&self) -> PerCell<f32> {
        let size = self.board.size();
        let mut cells = self.cells;
        for &(obstacle, piece) in &self.dousable {
            for cell in size.beside(obstacle) {
                cells[size.index(cell)] += self.pieces[piece.index()].each;
            }
        }
        cells
    }

    /// What a chain of this colour and length is worth, wherever it runs.
    pub fn of_length(&self, color: Color, length: usize) -> f32 {
        self.of_dots(color, length as u32) + self.score.of(points(length, length))
    }

    /// Whether a path does nothing for the goals.
    pub fn is_useless(value: f32, length: usize) -> bool {
        value < 1.01 * ANY_DOT_VALUE * length as f32
    }

    pub fn of_path(&self, path: &Path) -> f32 {
        if path.ring().is_some() {
            let sweep = path.effect(self.board);
            return self.of_clear(&sweep.dots, sweep.doused.iter(), sweep.points);
        }
        // A chain clears only its own dots, so the slower general case is not needed.
        let dots = path.cells();
        let doused = self.dousable.iter().filter(|&&(cell, _)| douses(dots, cell));
        self.of_clear(dots, doused, points(dots.len(), dots.len()))
    }

    fn of_dots(&self, color: Color, count: u32) -> f32 {
        self.pieces[Piece::Dot(color).index()].of(count)
    }

    fn of_clear<'d>(
        &self,
        dots: &[Cell],
        doused: impl Iterator<Item = &'d (Cell, Piece)>,
        points: u32,
    ) -> f32 {
        let mut value = self.score.of(points);
        let mut removed = PerPiece::<u32>::default();
        for &cell in dots {
            if let Some(color) = self.board.color(cell) {
                removed[Piece::Dot(color).index()] += 1;
            }
            value += self.cells[self.board.size().index(cell)];
        }
        for &(_, piece) in doused {
            removed[piece.index()] += 1;
        }
        for piece in Piece::OBSTACLES {
            let count = removed[piece.index()];
            // Dousing any also keeps the rest from spreading.
            let prevented = u32::from(piece.properties().spreads && count > 0);
            value += self.pieces[piece.index()].each * (count + prevented) as f32;
        }
        let by_color = |color| self.of_dots(color, removed[Piece::Dot(color).index()]);
        value + Color::ALL.into_iter().map(by_color).sum::<f32>()
    }
}

/// What is left to do, in the units of [`Evaluation`].
pub fn distance(view: BotView) -> f32 {
    let board = view.board();
    let mut distance = 0.0;
    for (goal, target, needed) in view.goals() {
        distance += distance_to(board, goal, target, needed);
    }
    for piece in Piece::OBSTACLES {
        let nuisance = piece.properties().nuisance;
        if nuisance > 0.0 {
            distance += nuisance * board.count(piece) as f32;
        }
    }
    distance
}

/// One goal's part of the [`distance`].
pub fn distance_to(board: &Board, goal: Goal, target: u32, needed: u32) -> f32 {
    let effort = match goal {
        Goal::Score | Goal::Dots => needed as f32,
        Goal::Ice => effort_to_crack(board, needed),
        Goal::Remove(piece) => match piece.properties().removal {
            Removal::Joined | Removal::Doused => needed as f32,
            Removal::Sunk => effort_to_sink(board, piece, needed),
        },
    };
    let share = effort / scale(goal, target);
    0.5 * share * (1.0 + share)
}

fn effort_to_crack(board: &Board, needed: u32) -> f32 {
    let mut all_layers = 0.0;
    let mut effort = 0.0;
    for cell in iced(board) {
        let layers = f32::from(board.ice(cell));
        all_layers += layers;
        effort += layers * ice_weight(board, cell);
    }
    needed as f32 * effort / f32::max(all_layers, 1.0)
}

/// A piece that is part of the way down counts as partly done.
fn effort_to_sink(board: &Board, piece: Piece, needed: u32) -> f32 {
    let mut heights: Vec<usize> =
        board.cells_of(piece).map(|top| under(board, top).count()).collect();
    heights.sort();
    let sunk = |&height: &usize| 1.0 - height as f32 / f32::from(board.size().height);
    needed as f32 - heights.iter().take(needed as usize).map(sunk).sum::<f32>()
}
