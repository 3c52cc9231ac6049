//! How much a move does for the goals, and how far a game is from its win.

use super::links::PerDot;
use crate::dots::{Board, Color, Goal, Path, Piece, View};
use crate::puzzle::Cell;

/// Clearing anything brings new dots, which is worth a little.
const FRESH: f32 = 0.0002;
/// Fire that is no goal is still in the way.
const NUISANCE: f32 = 0.01;

/// The prices of things now. Finishing a goal from the start is worth about 1.
pub struct Worth<'a> {
    board: &'a Board,
    /// What one more is worth, and how many more are needed.
    colors: [(f32, u32); Color::ALL.len()],
    score: (f32, u32),
    fire: f32,
    fires: Vec<Cell>,
    /// What clearing each cell does for the ice and the anchors.
    places: PerDot<f32>,
}

/// A fire goal counts what burns now, which can be more than at the start.
fn scale(goal: Goal, target: u32) -> f32 {
    if goal == Goal::Fire { target.max(8) as f32 } else { target as f32 }
}

/// Ice that few paths can reach is worth more: at the edges, and low down, where little changes.
fn stubbornness(board: &Board, cell: Cell) -> f32 {
    let size = board.size();
    let closed = 4 - size.beside(cell).filter(|&near| board.pieces[near].is_some()).count();
    0.6 + 0.3 * closed as f32 + 0.4 * f32::from(cell.y) / f32::from(size.height)
}

/// Each anchor on the board, with the cells under it.
fn sinking(board: &Board) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
    let anchors = board.pieces.iter().filter(|&(_, &piece)| piece == Some(Piece::Anchor));
    anchors.map(|(anchor, _)| board.column(anchor.x).take_while(move |cell| cell.y > anchor.y))
}

impl<'a> Worth<'a> {
    pub fn of(view: View<'a>) -> Self {
        let (board, size) = (view.board(), view.board().size());
        let burning = board
            .pieces
            .values()
            .iter()
            .enumerate()
            .filter(|&(_, &piece)| piece == Some(Piece::Fire));
        let mut worth = Self {
            board,
            colors: Default::default(),
            // With no goals, as in free play, the score is all there is.
            score: if view.goals().next().is_none() { (0.0001, u32::MAX) } else { (0.0, 0) },
            fire: NUISANCE,
            fires: burning.map(|(index, _)| size.cell(index)).collect(),
            places: [FRESH; 256],
        };
        for (goal, target, needed) in view.goals().filter(|&(_, _, needed)| needed > 0) {
            // The goal that lags is the one to work on.
            let price = (0.5 + needed as f32 / scale(goal, target)) / scale(goal, target);
            match goal {
                Goal::Score => worth.score = (price, needed),
                Goal::Color(color) => worth.colors[color as usize] = (price, needed),
                Goal::Fire => worth.fire = price,
                Goal::Ice => {
                    for cell in size.cells().filter(|&cell| board.ice(cell) > 0) {
                        worth.places[size.index(cell)] += price * stubbornness(board, cell);
                    }
                }
                Goal::Anchors => sinking(board).flatten().for_each(|cell| {
                    worth.places[size.index(cell)] += price / f32::from(size.height)
                }),
            }
        }
        worth
    }

    /// What each cell adds to a path, to steer the search. A fire may be counted more than once.
    pub fn steering(&self) -> PerDot<f32> {
        let (mut places, size) = (self.places, self.board.size());
        self.fires
            .iter()
            .flat_map(|&fire| size.beside(fire))
            .for_each(|cell| places[size.index(cell)] += self.fire);
        places
    }

    /// What a chain of this colour and length is worth, wherever it runs.
    pub fn of_length(&self, color: Color, length: usize) -> f32 {
        capped(self.colors[color as usize], length as u32)
            + capped(self.score, (10 * length * length) as u32)
    }

    /// Whether a path is worth no more than any dots are.
    pub fn is_idle(worth: f32, length: usize) -> bool {
        worth < 1.01 * FRESH * length as f32
    }

    pub fn of_path(&self, path: &Path) -> f32 {
        if path.ring().is_some() {
            let sweep = path.sweep(self.board);
            return self.of_clear(&sweep.dots, sweep.fires.len(), sweep.points);
        }
        let dots = path.cells();
        let fires = self.fires.iter().filter(|&&fire| dots.iter().any(|dot| dot.is_beside(fire)));
        self.of_clear(dots, fires.count(), (10 * dots.len() * dots.len()) as u32)
    }

    fn of_clear(&self, dots: &[Cell], fires: usize, points: u32) -> f32 {
        let (mut cleared, mut worth) = ([0; Color::ALL.len()], capped(self.score, points));
        for &cell in dots {
            self.board.color(cell).into_iter().for_each(|color| cleared[color as usize] += 1);
            worth += self.places[self.board.size().index(cell)];
        }
        // Putting any out also keeps the rest from spreading.
        worth += self.fire * (fires + fires.min(1)) as f32;
        worth
            + self
                .colors
                .into_iter()
                .zip(cleared)
                .map(|(price, count)| capped(price, count))
                .sum::<f32>()
    }
}

fn capped((price, needed): (f32, u32), gain: u32) -> f32 {
    price * gain.min(needed) as f32
}

/// What is left to do, in the units of [`Worth`].
pub fn distance(view: View) -> f32 {
    let board = view.board();
    let left = |(goal, target, needed): (Goal, u32, u32)| {
        let needed = match goal {
            Goal::Anchors => {
                let mut heights: Vec<usize> = sinking(board).map(Iterator::count).collect();
                heights.sort();
                let sunk = |&under: &usize| 1.0 - under as f32 / f32::from(board.size().height);
                needed as f32 - heights.iter().take(needed as usize).map(sunk).sum::<f32>()
            }
            Goal::Ice => {
                let iced = board.size().cells().filter(|&cell| board.ice(cell) > 0);
                let layers =
                    iced.map(|cell| (f32::from(board.ice(cell)), stubbornness(board, cell)));
                let (all, effort) = layers.fold((0.0, 0.0), |(all, effort), (layers, each)| {
                    (all + layers, effort + layers * each)
                });
                needed as f32 * effort / f32::max(all, 1.0)
            }
            _ => needed as f32,
        };
        let share = needed / scale(goal, target);
        0.5 * share * (1.0 + share)
    };
    let burning = board.count(Piece::Fire) as f32;
    view.goals().map(left).sum::<f32>() + NUISANCE * burning
}
