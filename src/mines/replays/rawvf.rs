//! RAWVF: lines of `Key: value`, then the board, then a line for each event.

use std::borrow::Cow;

use super::error::ReplayFault;
use super::mouse::{MouseButton, MouseInput};
use super::origin;
use super::playback::{Playback, PointerSample};
use crate::mines::{Layout, Spec};
use crate::puzzle::text::{decode, excerpt};
use crate::puzzle::{Grid, Rules, Size};

/// Far more than any header takes.
const LONGEST_HEADER: usize = 64 * 1024;
/// Settings under which a click does more than ours do.
const OTHER_RULES: [&str; 5] =
    ["superflag", "autoflag", "lawnmower", "elmartechnique", "nonomouse"];

#[derive(Clone, Copy)]
struct NumberedLine<'a> {
    number: usize,
    text: &'a str,
}

impl<'a> NumberedLine<'a> {
    fn all(text: &'a str) -> impl Iterator<Item = Self> {
        let ending = if text.contains('\n') { '\n' } else { '\r' };
        let lines = (1..).zip(text.split(ending));
        lines
            .map(|(number, text)| Self { number, text: text.trim() })
            .filter(|it| !it.text.is_empty())
    }

    /// The key in lower case, and the value.
    fn entry(self) -> Option<(String, &'a str)> {
        let (key, value) = self.text.split_once(':')?;
        Some((keyword(key.trim()), value.trim()))
    }

    fn fault(self) -> ReplayFault {
        ReplayFault::Line { number: self.number, text: excerpt(self.text) }
    }
}

/// The word in lower case, cut to a length that no keyword reaches.
fn keyword(word: &str) -> String {
    word.chars().take(32).map(|letter| letter.to_ascii_lowercase()).collect()
}

/// Only a player's name can be outside ASCII, and it may be in any encoding.
fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    let ascii = |&byte: &u8| if byte.is_ascii() { char::from(byte) } else { '?' };
    decode(bytes).unwrap_or_else(|_| bytes.iter().map(ascii).collect())
}

/// The name from the file's own bytes, since `text_of` loses one that is not in Unicode.
fn undecoded_player(bytes: &[u8]) -> Option<String> {
    let mut lines = bytes[..bytes.len().min(LONGEST_HEADER)].split(|byte| b"\r\n".contains(byte));
    origin::player(lines.find_map(|line| line.strip_prefix(b"Player:"))?)
}

/// A message may say "Board:" above a plain board, so that line is not enough.
pub fn resembles(bytes: &[u8]) -> bool {
    let start = text_of(&bytes[..bytes.len().min(LONGEST_HEADER)]);
    let keys: Vec<String> =
        NumberedLine::all(&start).filter_map(|line| Some(line.entry()?.0)).collect();
    let has = |wanted| keys.iter().any(|key| key == wanted);
    has("rawvf_version") || has("board") && (has("width") || has("events"))
}

pub fn play(bytes: &[u8]) -> Result<Playback, ReplayFault> {
    let text = text_of(bytes);
    let mut lines = NumberedLine::all(&text).peekable();
    let header = RawvfHeader::read(&mut lines)?;
    let layout = header.layout(&mut lines)?;
    let mut playback = Playback::new(layout, header.square_size.unwrap_or(16))?;
    playback.question_marks = header.marks;
    playback.left_chords = header.super_click;
    playback.player = undecoded_player(bytes).or(header.player);
    playback.date = header.date;

    // The format has no end marker. But a program that logs each opened cell also logs the game's
    // end, so a file with the first and not the second is cut off.
    let mut awaits_end = false;
    while let Some(line) = lines.next() {
        let is_cut_off = lines.peek().is_none() && !text.ends_with(['\n', '\r']);
        match event(line.text) {
            Some(RawvfEvent::Mouse(input, pointer)) => playback.feed(input, pointer)?,
            Some(RawvfEvent::ToggleMarks) => playback.question_marks ^= true,
            Some(RawvfEvent::Opened) => awaits_end = true,
            Some(RawvfEvent::End) => awaits_end = false,
            Some(RawvfEvent::Other) => awaits_end |= is_cut_off,
            None if is_cut_off => return Err(ReplayFault::CutOff),
            None => return Err(line.fault()),
        }
    }
    if awaits_end && !playback.game().is_over() { Err(ReplayFault::CutOff) } else { Ok(playback) }
}

#[derive(Default)]
struct RawvfHeader {
    width: Option<u16>,
    height: Option<u16>,
    mines: Option<u16>,
    square_size: Option<u16>,
    marks: bool,
    super_click: bool,
    player: Option<String>,
    date: Option<i64>,
}

impl RawvfHeader {
    /// Reads up to the line `Board:`.
    fn read<'a>(lines: impl Iterator<Item = NumberedLine<'a>>) -> Result<Self, ReplayFault> {
        let mut header = Self::default();
        for line in lines {
            let Some((key, value)) = line.entry() else { continue };
            let number = || value.parse().map(Some).map_err(|_| line.fault());
            let is_on = value.eq_ignore_ascii_case("on");
            let has_other_rules = match key.as_str() {
                "mode" => value.to_ascii_lowercase().contains("recurs"),
                key => is_on && OTHER_RULES.contains(&key),
            };
            match key.as_str() {
                _ if has_other_rules => return Err(ReplayFault::Setting(excerpt(line.text))),
                "width" => header.width = number()?,
                "height" => header.height = number()?,
                "mines" => header.mines = number()?,
                "squaresize" => header.square_size = number()?,
                "marks" | "questionmarks" => header.marks = is_on,
                "superclick" => header.super_click = is_on,
                "player" => header.player = origin::player(value.as_bytes()),
                "timestamp" => header.date = origin::start_in(value.as_bytes()),
                "board" => return Ok(header),
                _ => {}
            }
        }
        Err(ReplayFault::CutOff)
    }

    fn layout<'a>(
        &self,
        lines: &mut impl Iterator<Item = NumberedLine<'a>>,
    ) -> Result<Layout, ReplayFault> {
        let (width, height) = self.width.zip(self.height).ok_or(ReplayFault::NoSize)?;
        let size = Size::new(width, height);
        Spec::check_size(size)?;
        let rows: Vec<NumberedLine> = lines.take(height.into()).collect();
        let is_row = |text: &str| {
            text.len() == usize::from(width) && text.bytes().all(|it| matches!(it, b'*' | b'0'))
        };
        match rows.iter().find(|row| !is_row(row.text)) {
            Some(row) if lines.next().is_some() => return Err(row.fault()),
            None if rows.len() == usize::from(height) => {}
            _ => return Err(ReplayFault::CutOff),
        }
        let letter = |x: u16, y: u16| rows[usize::from(y)].text.as_bytes()[usize::from(x)];
        let layout = Layout::new(Grid::from_fn(size, |cell| letter(cell.x, cell.y) == b'*'))?;
        match (self.mines.map(usize::from), layout.spec().mines()) {
            (Some(said), found) if said != found => Err(ReplayFault::MineCount { said, found }),
            _ => Ok(layout),
        }
    }
}

enum RawvfEvent {
    Mouse(MouseInput, PointerSample),
    ToggleMarks,
    Opened,
    End,
    Other,
}

/// `None` for a mouse event whose time or place cannot be read.
fn event(line: &str) -> Option<RawvfEvent> {
    let mut words = line.split_whitespace();
    let first = words.next()?;
    let word =
        if first.starts_with(char::is_alphabetic) { first } else { words.next().unwrap_or("") };
    let input = match keyword(word).as_str() {
        "mv" => MouseInput::Move,
        "lc" => MouseInput::Down(MouseButton::Left),
        "lr" => MouseInput::Up(MouseButton::Left),
        "rc" => MouseInput::Down(MouseButton::Right),
        "rr" => MouseInput::Up(MouseButton::Right),
        "mc" => MouseInput::Down(MouseButton::Middle),
        "mr" => MouseInput::Up(MouseButton::Middle),
        "sc" => MouseInput::ShiftDown,
        "mt" => return Some(RawvfEvent::ToggleMarks),
        "won" | "boom" | "blast" | "lost" | "nonstandard" => return Some(RawvfEvent::End),
        word if word.starts_with("number") => return Some(RawvfEvent::Opened),
        _ => return Some(RawvfEvent::Other),
    };
    // Programs disagree on where the column and the row count from, so only the pixels are read.
    let (x, y) =
        line.split_once('(')?.1.split_once(')')?.0.trim().split_once(char::is_whitespace)?;
    let [seconds, x, y] = [number(first)?, number(x)?, number(y)?];
    let ms = (1000.0 * seconds).round() as i64;
    Some(RawvfEvent::Mouse(input, PointerSample { ms, x: x.floor() as i64, y: y.floor() as i64 }))
}

fn number(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.abs() < 1e9)
}
