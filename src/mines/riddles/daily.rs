//! The riddle of the day, on the days that are Minesweeper's. The table holds each in full, so a
//! change to the generator cannot change one.

use super::endless::Kind::{self, Blanks, Hexagons, Lines, Zones};
use super::endless::Strength;
use super::file::{Riddle, StartCell};
use super::{Generator, Mode, Setup, Tiling, check};
use crate::puzzle::{Date, Grid, Job, Size, daily, digest};

/// A word is the grid's first letter and the width, the rows and the columns whose count is shown,
/// and the cells, as in `s6,14,23,_.o*…`.
const TABLE: &str = include_str!("../../../levels/daily-mines-riddles.txt");
/// Four letters for the cells of no zone, then four for each zone's, in the order of [`STARTS`].
const LETTERS: &str = "*.-oABCDEFGHIJKLMNOPQRST";
const STARTS: [StartCell; 4] =
    [StartCell::Mine, StartCell::Safe, StartCell::Blank, StartCell::Open];
const ZONES: [Option<char>; 6] = [None, Some('a'), Some('b'), Some('c'), Some('d'), Some('e')];

/// From Monday to Sunday: the strength, and the kinds of clue that take turns on that day.
/// No day has all four, since the words under a riddle have room to explain three.
const WEEK: [(Strength, [&[Kind]; 2]); 7] = [
    (Strength::Gentle, [&[], &[Blanks]]),
    (Strength::Gentle, [&[Hexagons], &[Blanks, Hexagons]]),
    (Strength::Medium, [&[Lines], &[Blanks, Lines]]),
    (Strength::Medium, [&[Blanks, Zones], &[Zones]]),
    (Strength::Medium, [&[Blanks, Hexagons, Lines], &[Blanks, Hexagons, Zones]]),
    (Strength::Hard, [&[Blanks], &[Blanks, Lines]]),
    (Strength::Hard, [&[Blanks, Lines, Zones], &[Hexagons, Lines, Zones]]),
];

pub fn has_riddle(date: Date) -> bool {
    !daily::index(date).is_multiple_of(2)
}

pub fn strength(date: Date) -> Strength {
    WEEK[date.weekday()].0
}

pub fn riddle(date: Date) -> Option<Riddle> {
    has_riddle(date).then(|| read(daily::riddle_entry(TABLE, date)).expect("the table is sound"))
}

pub fn setup(date: Date) -> Option<Setup> {
    Some(Setup { mode: Mode::Daily(date), riddle: riddle(date)?.into() })
}

/// The latest day, up to today, whose riddle this is.
pub fn day_of(riddle: &Riddle, today: Date) -> Option<Date> {
    daily::day_of_riddle(TABLE, &write(riddle), has_riddle, today)
}

fn read(word: &str) -> Option<Riddle> {
    let (grid, word) = word.split_at_checked(1)?;
    let [width, rows, columns, cells] = Vec::from_iter(word.split(',')).try_into().ok()?;
    let width: u16 = width.parse().ok()?;
    let size = Size::new(width, cells.len() as u16 / width);
    let places = Grid::from_fn(size, |cell| LETTERS.find(&cells[size.index(cell)..][..1]));
    let lines = |digits: &str| digits.bytes().map(|digit| u16::from(digit - b'0')).collect();
    let tiling = if grid == "h" { Tiling::Hex } else { Tiling::Square };
    let layout = places.map(|place| place.map_or(StartCell::Hole, |place| STARTS[place % 4]));
    Some(Riddle {
        rows: lines(rows),
        columns: lines(columns),
        zones: places.map(|&place| ZONES[place? / 4]),
        ..Riddle::plain(tiling, layout)
    })
}

fn write(riddle: &Riddle) -> String {
    let letter = |cell| {
        let start = STARTS.iter().position(|&start| start == riddle.layout[cell])?;
        let zone = ZONES.iter().position(|&zone| zone == riddle.zones[cell])?;
        LETTERS.chars().nth(4 * zone + start)
    };
    let size = riddle.layout.size();
    let cells: String = size.cells().map(|cell| letter(cell).unwrap_or('_')).collect();
    let digits = |lines: &[u16]| lines.iter().map(u16::to_string).collect::<String>();
    let grid = if riddle.tiling == Tiling::Hex { 'h' } else { 's' };
    format!("{grid}{},{},{},{cells}", size.width, digits(&riddle.rows), digits(&riddle.columns))
}

/// Whether the day's riddle, if it has one, is valid.
pub fn is_proven(date: Date) -> bool {
    riddle(date).is_none_or(|riddle| check(&riddle).is_ok())
}

/// A date's entry for the table.
pub fn propose(date: Date) -> Option<String> {
    let (day, (strength, kinds)) = (daily::index(date), WEEK[date.weekday()]);
    let seed = digest(format!("daily mines riddle {day}").as_bytes());
    // A weekday is Minesweeper's once in a fortnight.
    let riddle = Generator::endless(strength, kinds[day / 14 % 2], seed).finish().ok()?;
    Some(write(&riddle))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::json;

    #[test]
    fn every_days_riddle_is_pinned_and_is_known_again_but_not_before_its_day() {
        let days = (0..daily::DAYS as i32).map(|day| daily::FIRST.plus(day));
        let riddles: Vec<(Date, Riddle)> =
            days.filter_map(|day| Some((day, riddle(day)?))).collect();
        assert_eq!(digest(json::compact(&riddles).as_bytes()), 4_170_748_959_350_281_031);
        for (day, riddle) in riddles.iter().step_by(50) {
            assert_eq!(day_of(riddle, day.plus(9)), Some(*day));
            assert_eq!(day_of(riddle, day.plus(-1)), None);
        }
    }
}
