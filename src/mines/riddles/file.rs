//! A riddle, and its file.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::value::RawValue;
use thiserror::Error;

use crate::puzzle::text::{Excerpt, excerpt};
use crate::puzzle::{Cell, Grid, Scene, Size, Tiling, fields};

const FORMAT: u32 = 1;
const SIDES: RangeInclusive<u16> = 1..=16;
/// A set of cells is one `u128`.
const MOST_CELLS: usize = 128;
const ZONES: RangeInclusive<char> = 'a'..='e';
pub(super) const KEYS: [&str; 11] = [
    "format", "name", "tip", "insight", "scene", "grid", "layout", "rows", "columns", "zones",
    "$schema",
];

type FormatError = crate::puzzle::FormatError<RiddleFault>;
type Fields<'a> = fields::Fields<'a, RiddleFault>;
type Value<'a> = fields::Value<'a, RiddleFault>;

#[derive(Clone, Debug, PartialEq)]
pub struct Riddle {
    pub name: Option<String>,
    pub tip: Option<String>,
    /// The idea that it turns on.
    pub insight: Option<String>,
    pub scene: Option<Scene>,
    pub tiling: Tiling,
    pub layout: Grid<StartCell>,
    /// The rows and the columns whose count is shown, in order.
    pub rows: Vec<u16>,
    pub columns: Vec<u16>,
    /// The letter of each cell's zone.
    pub zones: Grid<Option<char>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartCell {
    Mine,
    Safe,
    /// Safe, but it shows no number once it is open.
    Blank,
    Open,
    Hole,
}

/// Some cells whose count of mines is always in sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    All,
    Row(u16),
    Column(u16),
    Zone(char),
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::All => f.write_str("all"),
            Self::Row(y) => write!(f, "row {y}"),
            Self::Column(x) => write!(f, "column {x}"),
            Self::Zone(letter) => write!(f, "zone {letter}"),
        }
    }
}

/// A mistake in a value that only a riddle's file can have.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum RiddleFault {
    #[error("unknown grid {0}; use square or hex")]
    Tiling(Excerpt),
    #[error("unknown letter {0}; use * . - o or _")]
    LayoutLetter(Excerpt),
    #[error("unknown letter {0}; use . or a to e")]
    ZoneLetter(Excerpt),
    #[error("it is {0}, but each side must be {least} to {most} cells", least = SIDES.start(), most = SIDES.end())]
    Size(Size),
    #[error("it has {0} cells that are not holes, but a riddle has 1 to {MOST_CELLS}")]
    Cells(usize),
    #[error("hexagons have no columns")]
    HexColumns,
    #[error("{0} is a hole, so it can be in no zone")]
    ZoneInHole(Cell),
}

impl Tiling {
    fn key(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Hex => "hex",
        }
    }
}

impl FromStr for Tiling {
    type Err = RiddleFault;

    fn from_str(text: &str) -> Result<Self, RiddleFault> {
        let is_named = |tiling: &Self| tiling.key().eq_ignore_ascii_case(text.trim());
        [Self::Square, Self::Hex]
            .into_iter()
            .find(is_named)
            .ok_or_else(|| RiddleFault::Tiling(excerpt(text)))
    }
}

impl StartCell {
    pub const ALL: [Self; 5] = [Self::Mine, Self::Safe, Self::Blank, Self::Open, Self::Hole];

    pub fn letter(self) -> char {
        match self {
            Self::Mine => '*',
            Self::Safe => '.',
            Self::Blank => '-',
            Self::Open => 'o',
            Self::Hole => '_',
        }
    }
}

impl Riddle {
    /// With no words, and no clues but its numbers and the total.
    pub fn plain(tiling: Tiling, layout: Grid<StartCell>) -> Self {
        let zones = Grid::filled(layout.size(), None);
        let (rows, columns) = (Vec::new(), Vec::new());
        Self {
            name: None,
            tip: None,
            insight: None,
            scene: None,
            tiling,
            layout,
            rows,
            columns,
            zones,
        }
    }

    pub fn regions(&self) -> impl Iterator<Item = Region> {
        let rows = self.rows.iter().copied().map(Region::Row);
        let columns = self.columns.iter().copied().map(Region::Column);
        let zones =
            ZONES.filter(|&letter| self.zones.values().contains(&Some(letter))).map(Region::Zone);
        [Region::All].into_iter().chain(rows).chain(columns).chain(zones)
    }

    pub fn is_in(&self, cell: Cell, region: Region) -> bool {
        match region {
            Region::All => true,
            Region::Row(y) => cell.y == y,
            Region::Column(x) => cell.x == x,
            Region::Zone(letter) => self.zones[cell] == Some(letter),
        }
    }

    pub fn mines_in(&self, region: Region) -> usize {
        self.layout
            .iter()
            .filter(|&(cell, &start)| start == StartCell::Mine && self.is_in(cell, region))
            .count()
    }

    /// It may still need a guess: [`check`](super::check) tells.
    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        Fields::of_file(bytes, FORMAT, read_fields)
    }
}

/// Whether a board of this size, with so many cells that are not holes, can be a riddle's.
pub fn check_size(size: Size, cells: usize) -> Result<(), RiddleFault> {
    if !SIDES.contains(&size.width) || !SIDES.contains(&size.height) {
        Err(RiddleFault::Size(size))
    } else if !(1..=MOST_CELLS).contains(&cells) {
        Err(RiddleFault::Cells(cells))
    } else {
        Ok(())
    }
}

fn read_fields(fields: &Fields) -> Result<Riddle, FormatError> {
    // First, since a Dots level lacks it, and that says more than any of its own keys would.
    let tiling = fields.get("grid", |value| value.text()?.parse().map_err(FormatError::Fault))?;
    let tiling = tiling.ok_or(FormatError::MissingKey("grid"))?;
    fields.check_keys(&KEYS)?;
    let layout = fields.get("layout", read_layout)?.ok_or(FormatError::MissingKey("layout"))?;
    let size = layout.size();
    let columns = fields.get("columns", |value| match read_lines(value, size.width)? {
        lines if tiling == Tiling::Hex && !lines.is_empty() => {
            Err(FormatError::Fault(RiddleFault::HexColumns))
        }
        lines => Ok(lines),
    })?;
    let zones = fields.get("zones", |value| read_zones(value, &layout))?;
    Ok(Riddle {
        name: fields.get("name", Value::word)?,
        tip: fields.get("tip", Value::word)?,
        insight: fields.get("insight", Value::word)?,
        scene: fields.get("scene", Value::scene)?,
        rows: fields.get("rows", |value| read_lines(value, size.height))?.unwrap_or_default(),
        columns: columns.unwrap_or_default(),
        zones: zones.unwrap_or_else(|| Grid::filled(size, None)),
        tiling,
        layout,
    })
}

fn read_layout(value: Value) -> Result<Grid<StartCell>, FormatError> {
    let start = |letter: char| {
        StartCell::ALL.into_iter().find(|start| start.letter() == letter.to_ascii_lowercase())
    };
    let layout = value.rows(start, RiddleFault::LayoutLetter)?;
    let cells = layout.count(|&start| start != StartCell::Hole);
    check_size(layout.size(), cells).map_err(FormatError::Fault)?;
    Ok(layout)
}

fn read_lines(value: Value, count: u16) -> Result<Vec<u16>, FormatError> {
    let listed = value.list(|item| item.number(0..=u32::from(count) - 1))?;
    Ok((0..count).filter(|&line| listed.contains(&line.into())).collect())
}

fn read_zones(value: Value, layout: &Grid<StartCell>) -> Result<Grid<Option<char>>, FormatError> {
    let zone = |letter: char| match letter.to_ascii_lowercase() {
        // Zones are often typed over a copy of the layout, with its holes left in.
        '.' | '_' => Some(None),
        letter => ZONES.contains(&letter).then_some(Some(letter)),
    };
    let zones = value.rows_over(layout.size(), zone, RiddleFault::ZoneLetter)?;
    match layout
        .size()
        .cells()
        .find(|&cell| zones[cell].is_some() && layout[cell] == StartCell::Hole)
    {
        Some(cell) => Err(FormatError::Fault(RiddleFault::ZoneInHole(cell))),
        None => Ok(zones),
    }
}

impl<'de> Deserialize<'de> for Riddle {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::read(<&RawValue>::deserialize(from)?.get().as_bytes()).map_err(de::Error::custom)
    }
}

/// Keys in a fixed order, with defaults left out.
impl Serialize for Riddle {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut map = to.serialize_map(None)?;
        map.serialize_entry("format", &FORMAT)?;
        for (key, words) in [
            ("name", self.name.as_deref()),
            ("tip", self.tip.as_deref()),
            ("insight", self.insight.as_deref()),
            ("scene", self.scene.map(Scene::key)),
        ] {
            if let Some(words) = words {
                map.serialize_entry(key, words)?;
            }
        }
        map.serialize_entry("grid", self.tiling.key())?;
        map.serialize_entry("layout", &self.layout.rows(|start| start.letter()))?;
        for (key, lines) in [("rows", &self.rows), ("columns", &self.columns)] {
            if !lines.is_empty() {
                map.serialize_entry(key, lines)?;
            }
        }
        if self.zones.count(Option::is_some) > 0 {
            map.serialize_entry("zones", &self.zones.rows(|zone| zone.unwrap_or('.')))?;
        }
        map.end()
    }
}
