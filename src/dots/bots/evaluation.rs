//! How much a move does for the goals, in the units of [`distance`](super::distance).

use super::distance::{
    FLAME_COST, MOST_PRISMS, PRISM_HELD, PRISM_VALUE, boulder_weight, cell_weight, effort_to_catch,
    is_bare, scale, under,
};
use crate::dots::rules::effect::points;
use crate::dots::{BotView, CellSet, Color, Goal, Path, PerGoal, Piece};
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

/// What each piece, cell and point is worth in one position.
pub struct Evaluation<'a> {
    pub view: BotView<'a>,
    prices: PerGoal<Price>,
    /// The value of clearing each cell: for its ice, and for the anchors above it.
    cells: Vec<f32>,
    used_prism: f32,
    earned_prism: f32,
    /// What a loop adds for each dot of its colour, beyond what clearing that dot is worth.
    per_swept_dot: f32,
    boulders: Vec<(Cell, u8)>,
    hunt: Option<Hunt>,
}

/// A frog with fireflies to catch: its cell, where it can go, and the effort that is left.
#[derive(Clone, Copy)]
struct Hunt {
    frog: Cell,
    ground: CellSet,
    effort: f32,
}

/// What some cells of a path add up to. The search grows it a cell at a time, which is far quicker
/// than asking for each path's effect, but only an estimate: a flame beside two cells counts twice.
#[derive(Clone, Copy, Default)]
pub struct PathTally {
    cleared: f32,
    /// What the cells would be worth in flower, and whether one of them is.
    blooms: f32,
    has_flower: bool,
    pub prisms: u16,
    /// A bit for each of the first 32 boulders that lies beside them.
    boulders: u32,
}

impl PathTally {
    pub fn with(self, other: Self) -> Self {
        Self {
            cleared: self.cleared + other.cleared,
            blooms: self.blooms + other.blooms,
            has_flower: self.has_flower | other.has_flower,
            prisms: self.prisms + other.prisms,
            boulders: self.boulders | other.boulders,
        }
    }
}

impl<'a> Evaluation<'a> {
    fn with_dots_at(view: BotView<'a>, dot_value: f32) -> Self {
        Self {
            view,
            prices: PerGoal::default(),
            cells: vec![dot_value; view.board().size().area()],
            used_prism: 0.0,
            earned_prism: 0.0,
            per_swept_dot: 0.0,
            boulders: Vec::new(),
            hunt: None,
        }
    }

    /// It knows no goal. Any loop beats any chain, and the commoner its colour the better.
    pub fn blind(view: BotView<'a>) -> Self {
        Self { per_swept_dot: 1000.0, ..Self::with_dots_at(view, 1.0) }
    }

    pub fn of(view: BotView<'a>) -> Self {
        let mut evaluation = Self::with_dots_at(view, ANY_DOT_VALUE);
        if view.board().count(Piece::Prism) <= MOST_PRISMS {
            (evaluation.used_prism, evaluation.earned_prism) = (-PRISM_VALUE, PRISM_VALUE);
        }
        evaluation.prices[Goal::Fire].each = FLAME_COST;
        if view.goals().next().is_none() {
            evaluation.prices[Goal::Score] = FREE_SCORE;
        }
        for (goal, target, needed) in view.goals().filter(|&(_, _, needed)| needed > 0) {
            // The further a goal is from done, the more each step toward it is worth.
            let each = (0.5 + needed as f32 / scale(goal, target)) / scale(goal, target);
            evaluation.add_goal(goal, Price { each, needed });
        }
        evaluation
    }

    fn add_goal(&mut self, goal: Goal, price: Price) {
        let (board, each) = (self.view.board(), price.each);
        let size = board.size();
        self.prices[goal] = price;
        match goal {
            Goal::Score | Goal::Color(_) | Goal::Fire | Goal::Flowers => {}
            Goal::Dots => {
                Color::ALL.into_iter().for_each(|color| self.prices[Goal::Color(color)] = price)
            }
            Goal::Ice => {
                for cell in size.cells().filter(|&cell| board.ice(cell) > 0) {
                    self.cells[size.index(cell)] += each * cell_weight(board, cell);
                }
            }
            Goal::Anchors => {
                for cell in board.cells_of(Piece::Anchor).flat_map(|top| under(board, top)) {
                    self.cells[size.index(cell)] += each / f32::from(size.height);
                }
            }
            Goal::Boulders => self.boulders = board.boulders().collect(),
            Goal::Prisms => {
                self.used_prism += each * (1.0 - PRISM_HELD);
                if board.count(Piece::Prism) < price.needed as usize {
                    self.earned_prism += each * PRISM_HELD;
                }
            }
            Goal::Fireflies => {
                let (ground, diagonals) = (board.ground(), self.view.allows_diagonals());
                let effort = |frog| effort_to_catch(frog, board.fireflies, ground, diagonals);
                self.hunt = board.frog.map(|frog| Hunt { frog, ground, effort: effort(frog) });
            }
        }
    }

    /// The frog's cell, if it has fireflies to catch.
    pub fn hunting_frog(&self) -> Option<Cell> {
        self.hunt.map(|hunt| hunt.frog)
    }

    pub fn of_path(&self, path: &Path) -> f32 {
        let (board, effect) = (self.view.board(), self.view.effect(path));
        let mut value = self.prices[Goal::Score].of(effect.points);
        let mut dots = [0; Color::ALL.len()];
        for cell in effect.cleared.cells() {
            value += self.cells[board.size().index(cell)];
            match board.color(cell) {
                Some(color) => dots[color as usize] += 1,
                None => value += self.used_prism,
            }
        }
        for (color, count) in Color::ALL.into_iter().zip(dots) {
            value += self.prices[Goal::Color(color)].of(count);
        }
        if self.per_swept_dot > 0.0
            && let Some(color) = path.swept_color(board)
        {
            value += self.per_swept_dot * board.count(Piece::Dot(color)) as f32;
        }
        if let flames @ 1.. = effect.doused.count() {
            // Dousing any also keeps the rest from spreading.
            value += self.prices[Goal::Fire].each * (flames + 1) as f32;
        }
        let broken = self.boulders.iter().filter(|&&(cell, _)| effect.broken.contains(cell));
        value += broken.map(|&(_, length)| self.of_boulder(length)).sum::<f32>();
        value += effect.blooms.cells().map(|cell| self.of_bloom(cell)).sum::<f32>();
        value += effect.frog.map_or(0.0, |landing| self.of_ride(effect.caught, landing));
        value + effect.prism.map_or(0.0, |_| self.earned_prism)
    }

    fn of_boulder(&self, length: u8) -> f32 {
        self.prices[Goal::Boulders].each * boulder_weight(length)
    }

    fn of_bloom(&self, cell: Cell) -> f32 {
        self.prices[Goal::Flowers].each * cell_weight(self.view.board(), cell)
    }

    /// The value of carrying the frog through some cells to this one.
    pub fn of_ride(&self, through: CellSet, landing: Cell) -> f32 {
        let Some(Hunt { ground, effort, .. }) = self.hunt else { return 0.0 };
        let left = self.view.board().fireflies - through;
        let after = effort_to_catch(landing, left, ground, self.view.allows_diagonals());
        self.prices[Goal::Fireflies].each * (effort - after)
    }

    /// The tally of each cell by itself, in reading order.
    pub fn tallies(&self) -> Vec<PathTally> {
        let board = self.view.board();
        let size = board.size();
        let tally = |(&cleared, piece): (&f32, &Option<Piece>)| match *piece {
            Some(Piece::Dot(color)) => PathTally {
                cleared: cleared + self.prices[Goal::Color(color)].each,
                ..PathTally::default()
            },
            piece => PathTally {
                cleared,
                prisms: (piece == Some(Piece::Prism)).into(),
                ..PathTally::default()
            },
        };
        let mut tallies: Vec<PathTally> =
            self.cells.iter().zip(board.pieces.values()).map(tally).collect();
        for cell in board.cells_of(Piece::Fire).flat_map(|flame| size.beside(flame)) {
            tallies[size.index(cell)].cleared += self.prices[Goal::Fire].each;
        }
        for (bit, &(boulder, _)) in (0..u32::BITS).zip(&self.boulders) {
            size.beside(boulder).for_each(|cell| tallies[size.index(cell)].boulders |= 1 << bit);
        }
        if self.prices[Goal::Flowers].needed > 0 {
            for (cell, tally) in size.cells().zip(&mut tallies) {
                tally.has_flower = board.flowers.contains(cell);
                tally.blooms = if is_bare(board, cell) { self.of_bloom(cell) } else { 0.0 };
            }
        }
        tallies
    }

    /// About what a chain with this tally and length is worth, if the frog does not ride it.
    pub fn of_chain(&self, tally: PathTally, length: usize) -> f32 {
        let earns_prism = self.view.prism_at().is_some_and(|enough| length >= enough as usize);
        let prism = if earns_prism { self.earned_prism } else { 0.0 };
        tally.cleared
            + self.prices[Goal::Score].of(points(length, length))
            + self.of_route(tally, length)
            + prism
    }

    /// About what a loop is worth, leaving out what it has in common with every loop of its colour.
    pub fn of_loop(&self, tally: PathTally, length: usize, color: Color) -> f32 {
        let mut value = self.of_route(tally, length);
        // Without a prism, every loop of a group has the same colour.
        if tally.prisms > 0 {
            let count = self.view.board().count(Piece::Dot(color));
            value += self.prices[Goal::Color(color)].of(count as u32)
                + self.per_swept_dot * count as f32;
        }
        value
    }

    /// What only a path's own cells can do, and not those that a loop sweeps.
    fn of_route(&self, tally: PathTally, length: usize) -> f32 {
        let mut value = self.used_prism * f32::from(tally.prisms);
        if tally.has_flower {
            value += tally.blooms;
        }
        if tally.boulders != 0 {
            for (bit, &(_, needed)) in (0..u32::BITS).zip(&self.boulders) {
                if tally.boulders >> bit & 1 == 1 && length >= needed.into() {
                    value += self.of_boulder(needed);
                }
            }
        }
        value
    }

    /// Whether a path of this value does nothing for the goals.
    pub fn is_useless(value: f32, length: usize) -> bool {
        value < 1.01 * ANY_DOT_VALUE * length as f32
    }
}
