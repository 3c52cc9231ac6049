//! EVF 0 to 4, as Metasweeper writes them.

use super::bytes::ByteReader;
use super::error::ReplayFault;
use super::mouse::{MouseButton, MouseInput};
use super::origin;
use super::playback::{Playback, PointerSample, check_mode, layout_with_mines};
use crate::mines::formats::mbf;
use crate::mines::{Layout, Spec, Status};
use crate::puzzle::Size;

const NEWEST: u8 = 4;
/// A bit of the summary byte.
const CONVERTED: u8 = 0x08;
/// A bit of the settings byte.
const QUESTION_MARKS: u8 = 0x80;
const OLD_CHECKSUM_LENGTH: usize = 32;

struct EvfHeader {
    version: u8,
    summary: u8,
    settings: u8,
    size: Size,
}

impl EvfHeader {
    fn read(file: &mut ByteReader) -> Result<Self, ReplayFault> {
        let [version, summary] = file.array()?;
        let settings = if version >= 3 { file.u8()? } else { 0 };
        let [height, width] = file.array()?.map(u16::from);
        Ok(Self { version, summary, settings, size: Size::new(width, height) })
    }
}

/// There is no signature, and a narrow MBF begins in the same way.
pub fn resembles(bytes: &[u8]) -> bool {
    let mut file = ByteReader(bytes);
    let mut is_likely = || {
        let header = EvfHeader::read(&mut file).ok()?;
        let (mines, _cell_pixels, mode) = (file.u16().ok()?, file.u8().ok()?, file.u16().ok()?);
        Spec::new(header.size, mines.into()).ok()?;
        // Modes are numbered from 0, and fewer than twenty exist.
        Some(header.version <= NEWEST && mode <= u8::MAX.into())
    };
    is_likely() == Some(true) && (!mbf::resembles(bytes) || play(bytes).is_ok())
}

/// One bit means "question marks off" to the specification and "on" to ms_toollib. Where it is set
/// they are on, unless the game is won only without them.
pub fn play(bytes: &[u8]) -> Result<Playback, ReplayFault> {
    let plain = play_with(bytes, false)?;
    let header = EvfHeader::read(&mut ByteReader(bytes))?;
    if header.settings & QUESTION_MARKS == 0 {
        return Ok(plain);
    }
    let marked = play_with(bytes, true)?;
    let is_won = |playback: &Playback| playback.game().status() == Status::Won;
    Ok(if is_won(&plain) && !is_won(&marked) { plain } else { marked })
}

fn play_with(bytes: &[u8], question_marks: bool) -> Result<Playback, ReplayFault> {
    let mut file = ByteReader(bytes);
    let header = EvfHeader::read(&mut file)?;
    if header.version > NEWEST {
        return Err(ReplayFault::Version(header.version.into()));
    }
    let spec = Spec::new(header.size, file.u16()?.into())?;
    let cell_pixels = file.u8()?;
    check_mode(file.u16()?)?;
    let (player, date) = description(&mut file, &header)?;
    let mut playback = Playback::new(layout(&mut file, spec)?, cell_pixels.into())?;
    playback.question_marks = question_marks;
    (playback.player, playback.date) = (player, date);
    match header.version {
        NEWEST => play_relative_events(file, &mut playback)?,
        _ => play_absolute_events(file, &mut playback)?,
    }
    Ok(playback)
}

/// The player and the start. The other details are skipped.
fn description(
    file: &mut ByteReader,
    header: &EvfHeader,
) -> Result<(Option<String>, Option<i64>), ReplayFault> {
    let _bbbv = file.u16()?;
    if header.version < NEWEST {
        let (_time, _program, player) = (file.u24()?, file.string()?, file.string()?);
        let (_contest, _unique_name, start) = (file.string()?, file.string()?, file.string()?);
        file.skip_strings(if header.version < 2 { 2 } else { 3 })?;
        return Ok((origin::player(player), origin::start_in(start)));
    }
    let (_time, _country, start, _end) = (file.u32()?, file.take(2)?, file.u64()?, file.u64()?);
    file.skip_strings(if header.summary & CONVERTED == 0 { 1 } else { 3 })?;
    let (player, _contest, _unique_name) = (file.string()?, file.string()?, file.string()?);
    file.skip_length_prefixed()?;
    Ok((origin::player(player), origin::start_at(start)))
}

fn layout(file: &mut ByteReader, spec: Spec) -> Result<Layout, ReplayFault> {
    let size = spec.size();
    let bits = file.take(size.area().div_ceil(8))?;
    let mines = (0..size.area()).filter(|index| bits[index / 8] & 0x80 >> (index % 8) != 0);
    layout_with_mines(spec, mines.map(|index| size.cell(index)))
}

/// Up to version 3, each event has an absolute time and position.
fn play_absolute_events(mut file: ByteReader, playback: &mut Playback) -> Result<(), ReplayFault> {
    loop {
        match file.u8()? {
            0 => return file.take(OLD_CHECKSUM_LENGTH).map(drop),
            255 => return Ok(()),
            code => {
                let (ms, x, y) = (file.u24()?.into(), file.u16()?.into(), file.u16()?.into());
                feed(code, PointerSample { ms, x, y }, playback)?;
            }
        }
    }
}

/// In version 4, each event's time and position are relative to the one before.
fn play_relative_events(mut file: ByteReader, playback: &mut Playback) -> Result<(), ReplayFault> {
    let figure_names = file.u16()?;
    file.skip_strings(figure_names)?;
    let mut pointer = PointerSample::default();
    loop {
        let code = file.u8()?;
        pointer.ms += match code {
            0 => return file.skip_length_prefixed(),
            255 => i64::from(file.u16()?),
            _ => i64::from(file.u8()?),
        };
        match code {
            // A long wait, or a change of the game's state.
            255 | 81..=83 | 99 => {}
            // A change in how a cell is drawn.
            100..=121 => _ = file.take(4)?,
            // An extra figure's index, then its number or its text.
            200 => _ = file.take(2 + 8)?,
            201 => file.take(2).and_then(|_| file.skip_strings(1))?,
            _ => {
                pointer.x += i64::from(file.i16()?);
                pointer.y += i64::from(file.i16()?);
                feed(code, pointer, playback)?;
            }
        }
    }
}

fn feed(code: u8, pointer: PointerSample, playback: &mut Playback) -> Result<(), ReplayFault> {
    let input = match code {
        8 => return playback.preflag(playback.cell_at(pointer)),
        9 => MouseInput::BothDown,
        10 => MouseInput::Toggle(MouseButton::Left),
        11 => MouseInput::Toggle(MouseButton::Right),
        12 => MouseInput::Toggle(MouseButton::Middle),
        _ => MouseInput::numbered(code).ok_or(ReplayFault::Event(code))?,
    };
    playback.feed(input, pointer)
}
