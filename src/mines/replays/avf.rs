//! AVF, as Minesweeper Arbiter and FreeSweeper write it.

use std::ops::RangeInclusive;

use super::bytes::ByteReader;
use super::error::ReplayFault;
use super::mouse::{MouseButton, MouseInput};
use super::origin;
use super::playback::{Playback, PointerSample, layout_with_mines};
use crate::mines::Spec;
use crate::puzzle::{Cell, Size};

const CELL_PIXELS: u16 = 16;
const ARBITER_VERSIONS: RangeInclusive<u8> = 30..=52;
const FREESWEEPER_VERSION: u8 = 0;
const QUESTION_MARKS_ON: u8 = 17;
const CHECKSUM_LENGTH: usize = 17;
/// Far more than ever lies between the mines and the header.
const LONGEST_FILLER: usize = 4096;

struct AvfPreamble<'a> {
    version: u8,
    size: Size,
    mines: u16,
    rest: ByteReader<'a>,
}

impl<'a> AvfPreamble<'a> {
    fn of(bytes: &'a [u8]) -> Option<Self> {
        let mut rest = ByteReader(bytes);
        let [version, _, _, _, _, level] = rest.array().ok()?;
        let (size, mines) = match level {
            3 => (Size::new(8, 8), 10),
            4 => (Size::new(16, 16), 40),
            5 => (Size::new(30, 16), 99),
            6 => {
                let [width, height] = rest.array().ok()?.map(|last| u16::from(last) + 1);
                (Size::new(width, height), rest.u16().ok()?)
            }
            _ => return None,
        };
        Some(Self { version, size, mines, rest })
    }
}

/// AVF has no signature. A file counts if the text header follows the mines, or if it has an
/// Arbiter version and its mines are on the board, as when it is cut off early.
pub fn resembles(bytes: &[u8]) -> bool {
    AvfPreamble::of(bytes).is_some_and(|AvfPreamble { version, size, mines, rest }| {
        let (places, after) = rest.0.split_at(rest.0.len().min(2 * usize::from(mines)));
        let are_mines = places.as_chunks().0.iter().all(|place| size.contains(mine_at(place)));
        find_header(after).is_some() || ARBITER_VERSIONS.contains(&version) && are_mines
    })
}

pub fn play(bytes: &[u8]) -> Result<Playback, ReplayFault> {
    let AvfPreamble { version, size, mines, mut rest } =
        AvfPreamble::of(bytes).ok_or(ReplayFault::CutOff)?;
    let layout =
        layout_with_mines(Spec::new(size, mines.into())?, rest.pairs(mines)?.iter().map(mine_at))?;
    let mut playback = Playback::new(layout, CELL_PIXELS)?;

    let filler = rest.take(find_header(rest.0).ok_or(ReplayFault::CutOff)?)?;
    playback.question_marks = matches!(filler, [.., QUESTION_MARKS_ON, _]);
    playback.date = rest.until(b"]")?.split(|&byte| byte == b'|').find_map(origin::start_in);
    let events = take_events(&mut rest)?;
    rest.until(b"cs=")?;
    let thousandths = if version == FREESWEEPER_VERSION { rest.take(events.len())? } else { &[] };
    rest.take(CHECKSUM_LENGTH)?;
    playback.player = player(rest.0);

    for (index, event) in events.iter().enumerate() {
        let [code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] = *event;
        let number = |high, low| i64::from(u16::from_be_bytes([high, low]));
        let ms = 1000 * number(seconds_high, seconds_low)
            + 10 * i64::from(hundredths)
            + thousandths.get(index).map_or(0, |extra| i64::from(extra & 0xF));
        let pointer = PointerSample { ms, x: number(x_high, x_low), y: number(y_high, y_low) };
        playback.feed(input(code)?, pointer)?;
    }
    Ok(playback)
}

/// The file ends with a line for the player and one for the program.
fn player(ending: &[u8]) -> Option<String> {
    let line = ending.trim_ascii_end().rsplit(|&byte| byte == b'\r').nth(1)?;
    origin::player(line).filter(|it| !it.starts_with("Skin:") && !it.starts_with("RealTime:"))
}

/// Rows and columns count from 1, so a 0 gives a cell off the board.
fn mine_at(&[row, column]: &[u8; 2]) -> Cell {
    Cell::new(u16::from(column).wrapping_sub(1), u16::from(row).wrapping_sub(1))
}

/// Matches three bytes, because the filler before the header may contain a stray bracket.
fn find_header(after_mines: &[u8]) -> Option<usize> {
    let mut starts = after_mines.windows(3).take(LONGEST_FILLER);
    starts.position(|start| matches!(start, [b'[', b'0'..=b'3', b'|']))
}

/// The events follow more filler. The first has 1 in its seconds field, and a 0 there ends the
/// list.
fn take_events<'a>(rest: &mut ByteReader<'a>) -> Result<&'a [[u8; 8]], ReplayFault> {
    let filler = rest.0.windows(3).position(|start| matches!(start, [_, 0 | 1, 1]));
    rest.take(filler.ok_or(ReplayFault::CutOff)?)?;
    let count = rest.0.as_chunks::<8>().0.iter().position(|it| it[2] == 0 && it[6] == 0);
    Ok(rest.take(8 * count.ok_or(ReplayFault::CutOff)?)?.as_chunks().0)
}

fn input(code: u8) -> Result<MouseInput, ReplayFault> {
    Ok(match code {
        1 => MouseInput::Move,
        3 => MouseInput::Down(MouseButton::Left),
        5 | 21 => MouseInput::Up(MouseButton::Left),
        9 => MouseInput::Down(MouseButton::Right),
        17 | 145 => MouseInput::Up(MouseButton::Right),
        33 => MouseInput::Down(MouseButton::Middle),
        65 | 193 => MouseInput::Up(MouseButton::Middle),
        11 => MouseInput::ShiftDown,
        _ => return Err(ReplayFault::Event(code)),
    })
}
