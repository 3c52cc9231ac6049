//! From a level file to a valid level, or to a message that names the key and the cause.

use serde::{Deserialize, Deserializer, de};
use serde_json::value::RawValue;

use super::fields::{Fields, Value, suggestion};
use super::{FORMAT, Level, Slot, UNTITLED};
use crate::dots::{Color, Goal};
use crate::puzzle::text::{self, Limit, excerpt};
use crate::puzzle::{Grid, Size, json};

pub(super) const KEYS: [&str; 16] = [
    "format",
    "name",
    "tip",
    "width",
    "height",
    "layout",
    "ice",
    "colors",
    "moves",
    "seconds",
    "goals",
    "stars",
    "loops",
    "diagonals",
    "seeds",
    "$schema",
];
pub const SIDES: std::ops::RangeInclusive<u32> = 3..=16;
pub const LONGEST_LIMIT: u32 = 9_999;
pub const LARGEST_GOAL: u32 = 1_000_000_000;

impl Level {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let level = Self::read_draft(bytes)?;
        level.check().map(|()| level)
    }

    /// Reads a level that may not be playable yet, as the editor keeps one.
    pub fn read_draft(bytes: &[u8]) -> Result<Self, String> {
        Limit::PUZZLE.check(bytes.len())?;
        let text = text::decode(bytes)?;
        // A newer format may nest a little deeper, and should be named as newer.
        json::check_depth(&text, 10)?;
        let fields: Fields = json::parse(&text)?;
        fields.get("format", |value| {
            json::check_format(value.number(0..=u32::MAX)?.into(), FORMAT)
                .map_err(|error| error.to_string())
        })?;
        fields.check_keys(&KEYS)?;

        let layout = read_layout(&fields)?;
        let ice = fields.get("ice", |value| read_ice(value, &layout))?;
        let words =
            |key| fields.get(key, Value::word).map(|text| text.filter(|t| !t.trim().is_empty()));
        let mut level = Self {
            name: words("name")?.unwrap_or_else(|| UNTITLED.into()),
            tip: words("tip")?,
            ice: ice.unwrap_or_else(|| Grid::filled(layout.size(), 0)),
            layout,
            colors: fields.get("colors", read_colors)?.unwrap_or_else(|| Color::ALL[..4].to_vec()),
            moves: fields.get("moves", |value| value.number(1..=LONGEST_LIMIT))?,
            seconds: fields.get("seconds", |value| value.number(1..=LONGEST_LIMIT))?,
            goals: Vec::new(),
            stars: None,
            loops: fields.get("loops", Value::switch)?.unwrap_or(false),
            diagonals: fields.get("diagonals", Value::switch)?.unwrap_or(false),
            seeds: fields.get("seeds", |value| value.list(Value::word))?.unwrap_or_default(),
        };
        level.goals = fields.get("goals", |value| read_goals(value, &level))?.unwrap_or_default();
        level.stars = fields.get("stars", read_stars)?;
        Ok(level)
    }
}

/// Inside a record, a level passes the same checks as in a file of its own.
impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let text = <&RawValue>::deserialize(from)?.get();
        Self::read_draft(text.as_bytes())
            .and_then(|level| level.check_open_ended().map(|()| level))
            .map_err(|cause| de::Error::custom(format!("level: {cause}")))
    }
}

fn read_layout(fields: &Fields) -> Result<Grid<Slot>, String> {
    let side = |key| fields.get(key, |value| value.number(SIDES).map(|side| side as u16));
    let (width, height) = (side("width")?, side("height")?);
    let layout = fields.get("layout", |value| {
        let mut letters: Vec<String> = Slot::all().map(|slot| slot.letter().into()).collect();
        let last = letters.pop().unwrap_or_default();
        let advice = format!("use {} or {last}", letters.join(" "));
        let layout = read_rows(value, &advice, Slot::from_letter)?;
        let size = layout.size();
        if ![size.width, size.height].iter().all(|&side| SIDES.contains(&side.into())) {
            return Err(format!("it is {size}, but each side must be 3 to 16 cells"));
        }
        Ok(layout)
    })?;
    let random = || Grid::filled(Size::new(width.unwrap_or(9), height.unwrap_or(9)), Slot::Random);
    let layout = layout.unwrap_or_else(random);
    let size = layout.size();
    for (key, given, actual) in [("width", width, size.width), ("height", height, size.height)] {
        if let Some(given) = given.filter(|&given| given != actual) {
            return Err(format!("{key}: it is {given}, but the layout's is {actual}"));
        }
    }
    Ok(layout)
}

fn read_rows<T>(
    value: Value,
    advice: &str,
    read: impl Fn(char) -> Option<T>,
) -> Result<Grid<T>, String> {
    let rows = value.list(|row| Ok(row.text()?.trim().to_owned()))?;
    Grid::from_rows(&rows, |letter| {
        read(letter)
            .ok_or_else(|| format!("unknown letter {}; {advice}", excerpt(&letter.to_string())))
    })
    .map_err(|error| error.to_string())
}

fn read_ice(value: Value, layout: &Grid<Slot>) -> Result<Grid<u8>, String> {
    let layers = |letter| ".123".find(letter).map(|layers| layers as u8);
    let ice = read_rows(value, "use . or the layers, 1 to 3", layers)?;
    if ice.size() != layout.size() {
        return Err(format!("it is {}, but the board is {}", ice.size(), layout.size()));
    }
    match ice.size().cells().find(|&cell| ice[cell] > 0 && layout[cell] == Slot::Hole) {
        Some(cell) => {
            Err(format!("there is ice under the hole at {cell}, where no dot can crack it"))
        }
        None => Ok(ice),
    }
}

fn read_colors(value: Value) -> Result<Vec<Color>, String> {
    if !value.is_list() {
        return Ok(Color::ALL[..value.number(2..=5)? as usize].to_vec());
    }
    let colors = value.list(|item| {
        let name = item.text()?;
        Color::from_key(&name).ok_or_else(|| {
            let advice = suggestion(&name, &Color::ALL.map(Color::key));
            format!("unknown colour {}{advice}", excerpt(&name))
        })
    })?;
    let repeated = |color: &&Color| colors.iter().filter(|other| other == color).count() > 1;
    match Color::ALL.iter().find(repeated) {
        Some(color) => Err(format!("{} is repeated", color.key())),
        None if colors.len() < 2 => Err("a level needs 2 to 5 colours".into()),
        None => Ok(colors),
    }
}

fn read_goals(value: Value, level: &Level) -> Result<Vec<(Goal, u32)>, String> {
    let fields = value.object()?;
    fields.check_keys(&Goal::all().map(Goal::key).collect::<Vec<_>>())?;
    let mut goals = Vec::new();
    for goal in Goal::all() {
        let target = fields.get(goal.key(), |value| read_target(goal, value, level))?;
        goals.extend(target.map(|target| (goal, target)));
    }
    Ok(goals)
}

fn read_target(goal: Goal, value: Value, level: &Level) -> Result<u32, String> {
    match goal.all_of() {
        Some(piece) if value.text().is_ok_and(|text| text.trim().eq_ignore_ascii_case("all")) => {
            Ok(level.placed(piece))
        }
        Some(_) => Err(value.mismatch("\"all\"")),
        None => value.number(1..=LARGEST_GOAL),
    }
}

fn read_stars(value: Value) -> Result<[u32; 2], String> {
    let spare = value.list(|item| item.number(0..=LONGEST_LIMIT))?;
    spare.try_into().map_err(|_| value.mismatch("two numbers, for the second star and the third"))
}
