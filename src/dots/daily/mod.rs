//! The daily level. It is frozen, and uses no bot: a shape and a recipe take turns by the date, and
//! the table gives the attempt, the limit and the stars that were proven for it.

mod proof;
pub mod riddle;

pub use proof::{is_proven, propose};

use super::{Color, Goal, Level, Piece, StartCell};
use crate::puzzle::{Cell, Date, Grid, Rng, Size, daily};

const TABLE: &str = include_str!("../../../levels/daily-dots.txt");
/// A name and then the rows, each from the left edge to the middle column.
const SHAPES: &str = include_str!("shapes.txt");
const WIDTH: u16 = 7;

/// A word for the name, a tip, and what it does to a level of loops in four colours.
type DailyTemplate = (&'static str, &'static str, fn(&mut Draft));

const RECIPES: [DailyTemplate; 7] = [
    ("Tangled", "Paths may run diagonally. Let one colour gather, then take it all.", |draft| {
        draft.diagonal();
        draft.ask(Goal::Score, 45_000);
    }),
    ("Painted", "A loop takes every dot of its colour. Build squares.", |draft| {
        draft.ask_colors(2, 70);
    }),
    ("Frozen", "A loop cracks the ice under every dot of its colour.", |draft| {
        let thickest = 1 + draft.rng.below(3);
        draft.freeze(thickest);
    }),
    ("Sunken", "Clear the dots under the anchors. Loops sink them fastest.", |draft| {
        draft.level.colors.pop();
        draft.scatter(Piece::Anchor, 1, 0..2);
        draft.ask(Goal::Anchors, 26);
    }),
    (
        "Burning",
        "Put the fire out before it spreads, with the colour you need if you can.",
        |draft| {
            draft.level.colors.pop();
            draft.scatter(Piece::Fire, 3, 1..6);
            draft.level.set_goal(Goal::Fire, Some(draft.level.supply(Goal::Fire)));
            draft.ask_colors(2, 150);
        },
    ),
    ("Woven", "No loops today. Long chains score the most.", |draft| {
        draft.level.loops = false;
        draft.level.colors.pop();
        draft.ask(Goal::Score, 16_000);
        draft.ask_colors(1, 90);
    }),
    ("Frosted", "Paths may run diagonally. Lead the colour you need across the ice.", |draft| {
        draft.diagonal();
        let thickest = 2 + draft.rng.below(2);
        draft.freeze(thickest);
        draft.ask_colors(1, 80);
    }),
];

pub fn level(date: Date) -> Level {
    let [attempt, moves, second, third] = daily::entry(TABLE, date);
    Level { moves: Some(moves), stars: Some([second, third]), ..candidate(date, attempt) }
}

/// The latest day, up to today, whose daily is dealt from this seed.
pub fn day_of(seed: &str, today: Date) -> Option<Date> {
    daily::open_days(today).find(|&day| level(day).deal(0) == Some(seed))
}

fn candidate(date: Date, attempt: u32) -> Level {
    let day = daily::index(date);
    let shapes: Vec<&str> = SHAPES.lines().collect();
    let shape: Vec<&str> = shapes[day % shapes.len()].split(' ').collect();
    let name = shape[0];
    let rows = &shape[1..];
    // Slipping by one each week gives every weekday every recipe.
    let (adjective, tip, apply) = RECIPES[(day + day / 7) % RECIPES.len()];
    let mut level =
        Level::blank(format!("{adjective} {name}"), Size::new(WIDTH, rows.len() as u16));
    level.layout = Grid::from_fn(level.layout.size(), |cell| {
        let letter =
            rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x.min(mirrored(cell).x))];
        if letter == b'#' { StartCell::Hole } else { StartCell::Random }
    });
    let mut rng = Rng::from_text(&format!("daily dots {day} {attempt}"));
    level.colors = rng.choose(&mut Color::ALL.clone(), 4).into();
    level.tip = Some(tip.into());
    level.loops = true;
    level.seeds = vec![rng.name()];
    let mut draft = Draft { level, rng };
    apply(&mut draft);
    draft.level.colors.sort();
    draft.level
}

fn mirrored(cell: Cell) -> Cell {
    Cell::new(WIDTH - 1 - cell.x, cell.y)
}

struct Draft {
    level: Level,
    rng: Rng,
}

impl Draft {
    /// The open cells in these rows, from the left edge to the middle column.
    fn half(&self, rows: std::ops::Range<u16>) -> Vec<Cell> {
        let open = self.level.layout.iter().filter(|&(_, &start)| start == StartCell::Random);
        open.map(|(cell, _)| cell)
            .filter(|cell| cell.x <= WIDTH / 2 && rows.contains(&cell.y))
            .collect()
    }

    fn diagonal(&mut self) {
        self.level.loops = false;
        self.level.diagonals = true;
    }

    /// A goal of about this many for every hundred cells.
    fn ask(&mut self, goal: Goal, percent: usize) {
        let cells = self.level.layout.count(|&start| start != StartCell::Hole);
        let target = (cells * percent * (50 + self.rng.below(80)) / 10_000) as u32;
        self.level
            .set_goal(goal, Some(if goal == Goal::Score { target / 100 * 100 } else { target }));
    }

    fn ask_colors(&mut self, count: usize, percent: usize) {
        for place in 0..count {
            self.ask(Goal::Color(self.level.colors[place]), percent);
        }
    }

    fn scatter(&mut self, piece: Piece, pairs: usize, rows: std::ops::Range<u16>) {
        let mut cells = self.half(rows);
        for &cell in self.rng.choose(&mut cells, pairs) {
            self.level.layout[cell] = StartCell::Fixed(piece);
            self.level.layout[mirrored(cell)] = StartCell::Fixed(piece);
        }
    }

    /// Ice away from the sides and the floor, where it would stall a game.
    fn freeze(&mut self, thickest: usize) {
        let size = self.level.layout.size();
        for cell in self.half(0..size.height - 1) {
            if size.beside(cell).filter(|&near| self.level.layout[near] != StartCell::Hole).count()
                > 2
                && cell.x > 0
            {
                let layers = self.rng.below(thickest + 1) as u8;
                self.level.ice[cell] = layers;
                self.level.ice[mirrored(cell)] = layers;
            }
        }
        self.level.set_goal(Goal::Ice, Some(self.level.supply(Goal::Ice).max(1)));
    }
}
