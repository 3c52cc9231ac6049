//! Endless riddles: their strengths, the kinds of clue to choose from, and the empty boards that
//! the generator fills. Shapes, counts and zones are symmetric, so that a board looks deliberate.

use serde::{Deserialize, Serialize};

use super::Tiling;
use super::file::{Riddle, StartCell};
use crate::puzzle::{Cell, Grid, Rng, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    /// No round takes more than two clues.
    #[default]
    Gentle,
    Medium,
    Hard,
}

/// What a riddle may have beyond numbers on squares and the total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// With them come shapes.
    Blanks,
    Hexagons,
    /// Rows and columns.
    Lines,
    Zones,
}

/// A cell's distance in half cells, across and down.
type Distance = (u16, u16);

/// Whether a cell is a hole, by its distance from the board's edges and from its middle.
const SHAPES: [fn(Distance, Distance) -> bool; 6] = [
    |(x, y), _| x + y < 2,
    |(x, y), _| x + y < 3,
    |(x, y), (across, down)| x + y < 2 || across + down <= 2,
    |(x, _), (_, down)| x < 2 && down <= 2,
    |(_, y), (across, _)| y == 0 && across <= 2,
    |(x, y), (across, down)| x < 2 && down <= 1 || y == 0 && across <= 1,
];
/// A larger zone is seldom of use before the very end.
const ZONE_CELLS: std::ops::RangeInclusive<usize> = 4..=7;

impl Strength {
    pub const ALL: [Self; 3] = [Self::Gentle, Self::Medium, Self::Hard];

    /// The fewest rounds of two clues or more, and of three. Hexagons overlap less, so have fewer.
    pub(super) fn insights(self, kinds: &[Kind]) -> (usize, usize) {
        match (self, kinds.contains(&Kind::Hexagons)) {
            (Self::Gentle, _) => (4, 0),
            (Self::Medium, false) => (7, 2),
            (Self::Medium, true) => (6, 2),
            (Self::Hard, false) => (11, 4),
            (Self::Hard, true) => (8, 3),
        }
    }

    /// With its counts it fits a phone: 8 squares or 7 hexagons across, and 9 down.
    fn size(self, tiling: Tiling, has_lines: bool) -> Size {
        let (width, height) = match (tiling, self) {
            (Tiling::Square, Self::Gentle) => (6, 6),
            (Tiling::Square, Self::Medium) => (7, 7),
            (Tiling::Square, Self::Hard) => (8 - u16::from(has_lines), 8),
            (Tiling::Hex, Self::Gentle) => (6, 7),
            (Tiling::Hex, Self::Medium) => (7 - u16::from(has_lines), 7),
            (Tiling::Hex, Self::Hard) => (7 - u16::from(has_lines), 9),
        };
        Size::new(width, height)
    }
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Blanks, Self::Hexagons, Self::Lines, Self::Zones];

    pub fn is_in(self, riddle: &Riddle) -> bool {
        match self {
            Self::Blanks => riddle.layout.values().contains(&StartCell::Blank),
            Self::Hexagons => riddle.tiling == Tiling::Hex,
            Self::Lines => !riddle.rows.is_empty() || !riddle.columns.is_empty(),
            Self::Zones => riddle.zones.count(Option::is_some) > 0,
        }
    }
}

/// A board with its holes, counts and zones, on which every cell is still covered and safe.
pub(super) fn empty_board(strength: Strength, kinds: &[Kind], rng: &mut Rng) -> Riddle {
    let has = |kind| kinds.contains(&kind);
    let tiling = if has(Kind::Hexagons) { Tiling::Hex } else { Tiling::Square };
    let size = strength.size(tiling, has(Kind::Lines));
    let shape = rng.pick(&SHAPES).filter(|_| has(Kind::Blanks));
    let layout = Grid::from_fn(size, |cell| {
        let ((x, y), middle) = (centre(cell, tiling), (size.width - 1, size.height - 1));
        let (across, down) = (x.abs_diff(middle.0), y.abs_diff(middle.1));
        // An odd row of hexagons loses its last, which would stick out on one side only.
        let is_hole = across > middle.0
            || shape.is_some_and(|cuts| cuts((middle.0 - across, middle.1 - down), (across, down)));
        if is_hole { StartCell::Hole } else { StartCell::Safe }
    });
    let mut riddle = Riddle::plain(tiling, layout);
    if has(Kind::Lines) {
        riddle.rows = lines(size.height, rng);
        riddle.columns = if tiling == Tiling::Hex { Vec::new() } else { lines(size.width, rng) };
    }
    if has(Kind::Zones) {
        // A fifth zone's count would take a second line on a phone.
        add_zones(&mut riddle, if strength == Strength::Gentle { "abc" } else { "abcd" }, rng);
    }
    riddle
}

/// In half cells, from the centre of the first.
fn centre(cell: Cell, tiling: Tiling) -> Distance {
    (2 * cell.x + if tiling == Tiling::Hex { cell.y % 2 } else { 0 }, 2 * cell.y)
}

/// Two to four of so many lines, mirrored about the middle.
fn lines(count: u16, rng: &mut Rng) -> Vec<u16> {
    let mut half: Vec<u16> = (0..count.div_ceil(2)).collect();
    let chosen = rng.choose(&mut half, if count > 6 { 2 } else { 1 });
    (0..count).filter(|&line| chosen.contains(&line.min(count - 1 - line))).collect()
}

/// Round patches, each on the middle line or with its mirror image.
fn add_zones(riddle: &mut Riddle, letters: &str, rng: &mut Rng) {
    let size = riddle.layout.size();
    let span = 2 * (size.width - 1);
    let mut letters: Vec<char> = letters.chars().rev().collect();
    // A crowded board may have no room for the last letter.
    for _ in 0..40 {
        let mut anywhere = |most: u16| rng.below(usize::from(most) + 1) as u16;
        let (x, y) = (anywhere(span / 2), anywhere(2 * (size.height - 1)));
        let patch = |x: u16| -> Vec<Cell> {
            let is_near = |&cell: &Cell| {
                let (across, down) = centre(cell, riddle.tiling);
                across.abs_diff(x).pow(2) + down.abs_diff(y).pow(2) <= 5
            };
            size.cells()
                .filter(is_near)
                .filter(|&it| riddle.layout[it] != StartCell::Hole)
                .collect()
        };
        let mut patches = vec![patch(x), patch(span - x)];
        patches.dedup();
        let is_shared = |cell: &Cell| patches[1..].iter().any(|other| other.contains(cell));
        let is_free = |cell: &Cell| riddle.zones[*cell].is_none() && !is_shared(cell);
        if patches.len() <= letters.len()
            && ZONE_CELLS.contains(&patches[0].len())
            && patches[0].iter().all(is_free)
        {
            for patch in patches {
                let letter = letters.pop();
                patch.into_iter().for_each(|cell| riddle.zones[cell] = letter);
            }
        }
    }
}
