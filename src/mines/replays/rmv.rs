//! RMV 1 and 2, as Viennasweeper writes them.

use super::bytes::ByteReader;
use super::error::ReplayFault;
use super::mouse::{MouseButton, MouseInput};
use super::origin;
use super::playback::{Playback, PointerSample, check_mode, layout_with_mines};
use crate::mines::{Layout, Spec};
use crate::puzzle::{Cell, Size};

const SIGNATURE: &[u8] = b"*rmv";
const V1_CELL_PIXELS: u8 = 16;
/// Version 1 measures from the window's corner. This is where the board's corner is.
const V1_BOARD_CORNER: (i64, i64) = (12, 56);

#[derive(Clone, Copy, PartialEq)]
enum RmvVersion {
    First,
    Second,
}

/// The sections of the file that are read.
struct Sections<'a> {
    version: RmvVersion,
    player: ByteReader<'a>,
    board: ByteReader<'a>,
    preflags: ByteReader<'a>,
    properties: ByteReader<'a>,
    events: ByteReader<'a>,
}

pub fn resembles(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

pub fn play(bytes: &[u8]) -> Result<Playback, ReplayFault> {
    let Sections { version, player, mut board, mut preflags, mut properties, events } =
        sections(bytes)?;
    let [question_marks, _no_flags, mode, _level] = properties.array()?;
    check_mode(mode.into())?;
    let [_bbbv @ .., cell_pixels] = match version {
        RmvVersion::First => [0, 0, V1_CELL_PIXELS],
        RmvVersion::Second => properties.array()?,
    };
    let date = origin::start_at(board.u32()?.into());
    let mut playback = Playback::new(layout(board)?, cell_pixels.into())?;
    (playback.player, playback.date) = (name(player), date);
    playback.question_marks = question_marks != 0;
    if !preflags.0.is_empty() {
        let count = preflags.u16()?;
        for place in preflags.pairs(count)? {
            playback.preflag(Some(cell_at(place)))?;
        }
    }
    play_events(events, version, &mut playback)?;
    Ok(playback)
}

fn sections(bytes: &[u8]) -> Result<Sections<'_>, ReplayFault> {
    let mut file = ByteReader(bytes);
    file.take(SIGNATURE.len())?;
    let version = match file.u16()? {
        1 => RmvVersion::First,
        2 => RmvVersion::Second,
        other => return Err(ReplayFault::Version(other)),
    };
    let only_in =
        |wanted, file: &mut ByteReader| if version == wanted { file.u16() } else { Ok(0) };
    let _program = only_in(RmvVersion::Second, &mut file)?;
    // Real files misstate it.
    let _file_size = file.u32()?;
    let result = only_in(RmvVersion::First, &mut file)?;
    let [program, player, board] = [file.u16()?, file.u16()?, file.u16()?];
    let [preflags, properties] = [file.u16()?, file.u16()?];
    let extensions = only_in(RmvVersion::Second, &mut file)?;
    let (events, checksum) = (file.u32()?, file.u16()?);

    file.take(usize::from(result) + usize::from(program))?;
    let player = ByteReader(file.take(player.into())?);
    let board = ByteReader(file.take(board.into())?);
    let preflags = ByteReader(file.take(preflags.into())?);
    let properties = ByteReader(file.take(properties.into())?);
    file.take(extensions.into())?;
    let events = ByteReader(file.take(events as usize)?);
    file.take(checksum.into())?;
    Ok(Sections { version, player, board, preflags, properties, events })
}

/// The player's name, or else the nickname that follows it.
fn name(mut player: ByteReader) -> Option<String> {
    (0..player.u16().ok()?.min(2)).find_map(|_| {
        let length = player.u8().ok()?;
        origin::player(player.take(length.into()).ok()?)
    })
}

fn layout(mut board: ByteReader) -> Result<Layout, ReplayFault> {
    let [width, height] = board.array()?.map(u16::from);
    let mines = board.u16()?;
    let spec = Spec::new(Size::new(width, height), mines.into())?;
    layout_with_mines(spec, board.pairs(mines)?.iter().map(cell_at))
}

fn cell_at(&[column, row]: &[u8; 2]) -> Cell {
    Cell::new(column.into(), row.into())
}

fn play_events(
    mut events: ByteReader,
    version: RmvVersion,
    playback: &mut Playback,
) -> Result<(), ReplayFault> {
    let (left, top) = if version == RmvVersion::First { V1_BOARD_CORNER } else { (0, 0) };
    let mut pointer = PointerSample::default();
    // The recording begins with the release of the first click.
    playback.feed(MouseInput::Down(MouseButton::Left), pointer)?;
    loop {
        let code = events.u8()?;
        match (MouseInput::numbered(code), code, version) {
            (Some(input), ..) => {
                let (ms, _buttons) = (events.u24()?.into(), events.u8()?);
                let [x, y] = [events.i16()?, events.i16()?].map(i64::from);
                pointer = PointerSample { ms, x: x - left, y: y - top };
                playback.feed(input, pointer)?;
            }
            // A short move, with dx and dy in the halves of one signed byte.
            (_, 28, RmvVersion::Second) => {
                let (ms, step) = (events.u8()?, events.u8()?.cast_signed());
                pointer.ms += i64::from(ms);
                pointer.x += i64::from(step >> 4);
                pointer.y += i64::from(step << 4 >> 4);
                playback.feed(MouseInput::Move, pointer)?;
            }
            // A change in how a cell is drawn, which our rules work out for themselves.
            (_, 9..=14 | 18..=27, _) => _ = events.take(2)?,
            (_, 0, RmvVersion::First) => _ = events.take(4)?,
            // Lost, won or broken off.
            (_, 15..=17, _) => return Ok(()),
            _ => return Err(ReplayFault::Event(code)),
        }
    }
}
