//! Reads a level's file, giving a valid level or an error that names the key and the cause.

use serde::{Deserialize, Deserializer, de};
use serde_json::value::RawValue;

use super::{
    FORMAT, Fields, FormatError, LARGEST_GOAL, LONGEST_LIMIT, Level, LevelError, LevelFault,
    PRISM_LENGTHS, Riddle, SIDES, StartCell, UNTITLED, Value,
};
use crate::dots::{CellSet, Color, Goal, LONGEST_QUEUE, Queue};
use crate::puzzle::text::excerpt;
use crate::puzzle::{Grid, Size, Suggestion};

pub(super) const KEYS: [&str; 24] = [
    "format",
    "name",
    "tip",
    "scene",
    "width",
    "height",
    "queue",
    "layout",
    "ice",
    "flowers",
    "fireflies",
    "frog",
    "prism_at",
    "colors",
    "moves",
    "seconds",
    "goals",
    "stars",
    "par",
    "insight",
    "loops",
    "diagonals",
    "seeds",
    "$schema",
];

impl Level {
    pub fn read(bytes: &[u8]) -> Result<Self, LevelError> {
        let level = Fields::of_file(bytes, FORMAT, read_fields)?;
        level.check()?;
        Ok(level)
    }

    /// Reads a level that may not be playable yet, as the editor keeps one.
    pub fn read_draft(bytes: &[u8]) -> Result<Self, LevelError> {
        let level = Fields::of_file(bytes, FORMAT, read_fields)?;
        level.check_draft()?;
        Ok(level)
    }
}

/// Inside a record, a level passes the same checks as in a file of its own.
impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let text = <&RawValue>::deserialize(from)?.get();
        let refuse = |cause: LevelError| de::Error::custom(format!("level: {cause}"));
        let level = Self::read_draft(text.as_bytes()).map_err(refuse)?;
        level.check_allowing_free_play().map_err(|problem| refuse(problem.into()))?;
        Ok(level)
    }
}

fn read_fields(fields: &Fields) -> Result<Level, FormatError> {
    fields.check_keys(&KEYS)?;

    let layout = read_layout(fields)?;
    let size = layout.size();
    let ice = fields.get("ice", |value| read_ice(value, size))?;
    let level = Level {
        riddle: read_riddle(fields, size)?,
        name: fields.get("name", Value::word)?.unwrap_or_else(|| UNTITLED.into()),
        tip: fields.get("tip", Value::word)?,
        scene: fields.get("scene", Value::scene)?,
        ice: ice.unwrap_or_else(|| Grid::filled(size, 0)),
        flowers: fields.get("flowers", |value| read_marks(value, size))?.unwrap_or_default(),
        fireflies: fields.get("fireflies", |value| read_marks(value, size))?.unwrap_or_default(),
        frog: fields.get("frog", |value| value.cell(size))?,
        prism_at: fields.get("prism_at", |value| value.number(PRISM_LENGTHS))?,
        layout,
        colors: fields.get("colors", read_colors)?.unwrap_or_else(|| Color::ALL[..4].to_vec()),
        moves: fields.get("moves", |value| value.number(1..=LONGEST_LIMIT))?,
        seconds: fields.get("seconds", |value| value.number(1..=LONGEST_LIMIT))?,
        loops: fields.get("loops", Value::switch)?.unwrap_or(false),
        diagonals: fields.get("diagonals", Value::switch)?.unwrap_or(false),
        seeds: fields.get("seeds", |value| value.list(Value::word))?.unwrap_or_default(),
        goals: fields.get("goals", read_goals)?.unwrap_or_default(),
        stars: fields.get("stars", read_stars)?,
    };
    Ok(level.normalized())
}

fn read_riddle(fields: &Fields, board: Size) -> Result<Option<Riddle>, FormatError> {
    let refuse = |keys: &[&'static str], fault: LevelFault| {
        keys.iter()
            .try_for_each(|key| fields.get(key, |_| Err::<(), _>(fault.clone().into())).map(drop))
    };
    let Some(queue) = fields.get("queue", |value| read_queue(value, board))? else {
        refuse(&["par", "insight"], LevelFault::OnlyInRiddles)?;
        return Ok(None);
    };
    refuse(&["colors", "seeds"], LevelFault::ChanceInRiddle)?;
    refuse(&["seconds"], LevelFault::ClockInRiddle)?;
    refuse(&["stars"], LevelFault::StarsInRiddle)?;
    fields.get("layout", |_| Ok(()))?.ok_or(FormatError::MissingKey("layout"))?;
    let par = fields.get("par", |value| value.number(0..=LONGEST_LIMIT))?;
    Ok(Some(Riddle { queue, par, insight: fields.get("insight", Value::word)? }))
}

fn read_queue(value: Value, board: Size) -> Result<Queue, FormatError> {
    let count = value.list(|_| Ok(()))?.len();
    if count == 0 {
        return Ok(Queue::default());
    } else if count > LONGEST_QUEUE {
        return Err(LevelFault::QueueTooLong(count).into());
    }
    let piece =
        |letter| match StartCell::from_letter(letter).filter(|start| start.is_allowed(true))? {
            StartCell::Fixed(piece) => Some(Some(piece)),
            StartCell::Empty => Some(None),
            StartCell::Hole | StartCell::Random => None,
        };
    let queue = value.rows(piece, LevelFault::QueueLetter)?;
    if queue.size().width != board.width {
        return Err(
            LevelFault::QueueDiffers { queue: queue.size().width, board: board.width }.into()
        );
    }
    Ok(Queue::from_rows(queue.values().chunks(board.width.into()).map(Vec::from).collect()))
}

fn read_layout(fields: &Fields) -> Result<Grid<StartCell>, FormatError> {
    let side = |key| fields.get(key, |value| value.number(SIDES).map(|side| side as u16));
    let width = side("width")?;
    let height = side("height")?;
    let layout = fields.get("layout", |value| {
        let layout = value.rows(StartCell::from_letter, LevelFault::LayoutLetter)?;
        let size = layout.size();
        if ![size.width, size.height].iter().all(|&side| SIDES.contains(&side.into())) {
            return Err(LevelFault::BadSize(size).into());
        }
        Ok(layout)
    })?;
    let random =
        || Grid::filled(Size::new(width.unwrap_or(9), height.unwrap_or(9)), StartCell::Random);
    let layout = layout.unwrap_or_else(random);
    let size = layout.size();
    for (key, given, actual) in [("width", width, size.width), ("height", height, size.height)] {
        if let Some(given) = given.filter(|&given| given != actual) {
            return Err(FormatError::from(LevelFault::SideDiffers { given, actual }).in_key(key));
        }
    }
    Ok(layout)
}

fn read_ice(value: Value, board: Size) -> Result<Grid<u8>, FormatError> {
    let layers = |letter| ".123".find(letter).map(|layers| layers as u8);
    value.rows_over(board, layers, LevelFault::IceLetter)
}

/// The cells that rows of `.` and `*` mark.
fn read_marks(value: Value, board: Size) -> Result<CellSet, FormatError> {
    let is_mark = |letter| ".*".contains(letter).then_some(letter == '*');
    let marks = value.rows_over(board, is_mark, LevelFault::MarkLetter)?;
    Ok(board.cells().filter(|&cell| marks[cell]).collect())
}

fn read_colors(value: Value) -> Result<Vec<Color>, FormatError> {
    if !value.is_list() {
        return Ok(Color::ALL[..value.number(2..=5)? as usize].to_vec());
    }
    let colors = value.list(|item| {
        let name = item.text()?;
        Color::from_key(&name).ok_or_else(|| {
            LevelFault::UnknownColor {
                name: excerpt(&name),
                suggestion: Suggestion::for_word(&name, &Color::ALL.map(Color::key)),
            }
            .into()
        })
    })?;
    let is_repeated = |color: &Color| colors.iter().filter(|&other| other == color).count() > 1;
    match Color::ALL.into_iter().find(is_repeated) {
        Some(color) => Err(LevelFault::RepeatedColor(color).into()),
        None => Ok(colors),
    }
}

fn read_goals(value: Value) -> Result<Vec<(Goal, u32)>, FormatError> {
    let fields = value.object()?;
    fields.check_keys(&Goal::all().map(Goal::key).collect::<Vec<_>>())?;
    let mut goals = Vec::new();
    for goal in Goal::all() {
        if let Some(target) = fields.get(goal.key(), |value| read_target(goal, value))? {
            goals.push((goal, target));
        }
    }
    Ok(goals)
}

/// `"all"` is 0 until [`Level::normalized`] counts the layout.
fn read_target(goal: Goal, value: Value) -> Result<u32, FormatError> {
    let is_all = value.text().is_ok_and(|text| text.trim().eq_ignore_ascii_case("all"));
    let number = || value.number(1..=LARGEST_GOAL);
    match goal {
        Goal::Flowers if is_all => Ok(0),
        Goal::Flowers => number().map_err(|_| LevelFault::NotNumberOrAll(value.excerpt()).into()),
        _ if goal.is_all() => {
            is_all.then_some(0).ok_or_else(|| LevelFault::NotAll(value.excerpt()).into())
        }
        _ => number(),
    }
}

fn read_stars(value: Value) -> Result<[u32; 2], FormatError> {
    let spare = value.list(|item| item.number(0..=LONGEST_LIMIT))?;
    spare.try_into().map_err(|_| LevelFault::NotTwoStars(value.excerpt()).into())
}
