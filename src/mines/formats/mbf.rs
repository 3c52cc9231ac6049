//! MBF and ABF: width, height, a big-endian mine count, then an x and a y for each mine.

use super::decode_hex;
use super::error::MbfError;
use crate::mines::{Layout, Spec};
use crate::puzzle::{Cell, Grid, Size};

const HEADER_LENGTH: usize = 4;

struct RawMbf<'a> {
    size: Size,
    mines: usize,
    places: &'a [u8],
}

impl<'a> RawMbf<'a> {
    fn of(bytes: &'a [u8]) -> Option<Self> {
        let (&[width, height, high, low], places) = bytes.split_first_chunk::<HEADER_LENGTH>()?;
        let size = Size::new(width.into(), height.into());
        Some(Self { size, mines: u16::from_be_bytes([high, low]).into(), places })
    }

    fn is_whole(&self) -> bool {
        self.places.len() == 2 * self.mines
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.places.as_chunks().0.iter().map(|&[x, y]| Cell::new(x.into(), y.into()))
    }
}

/// An MBF has no signature, so this asks whether either its length or its content fits its header.
pub fn resembles(bytes: &[u8]) -> bool {
    RawMbf::of(bytes).is_some_and(|mbf| {
        let is_possible = Spec::new(mbf.size, mbf.mines).is_ok();
        mbf.is_whole() || is_possible && mbf.cells().all(|cell| mbf.size.contains(cell))
    })
}

/// Reads an MBF written as hex digits. `None` if there are none, or they do not resemble an MBF.
pub fn find_in_hex(lines: &[String]) -> Option<Result<Layout, MbfError>> {
    let is_hex =
        |line: &String| line.chars().all(|it| it.is_ascii_hexdigit() || it.is_whitespace());
    let dump = &lines[lines.iter().position(is_hex)?..=lines.iter().rposition(is_hex)?];
    let digits: String = dump.iter().flat_map(|line| line.split_whitespace()).collect();
    let bytes = decode_hex(&digits).ok().filter(|it| it.len() > HEADER_LENGTH && resembles(it))?;
    let board =
        if digits.len().is_multiple_of(2) { read(&bytes) } else { Err(MbfError::OddDigits) };

    // Lines of only 0 and 1 are rows of a board, unless they differ in length and are a valid MBF.
    let are_bits = dump.len() > 1 && dump.concat().chars().all(|it| matches!(it, '0' | '1'));
    let are_even = dump.iter().all(|line| line.len() == dump[0].len());
    (!are_bits || !are_even && board.is_ok()).then_some(board)
}

pub fn read(bytes: &[u8]) -> Result<Layout, MbfError> {
    let mbf = RawMbf::of(bytes).ok_or(MbfError::NoHeader)?;
    Spec::new(mbf.size, mbf.mines)?;
    if !mbf.is_whole() {
        return Err(MbfError::Length { needed: HEADER_LENGTH + 2 * mbf.mines, found: bytes.len() });
    }
    let mut mines = Grid::filled(mbf.size, false);
    for cell in mbf.cells() {
        if mines[mbf.size.check(cell)?] {
            return Err(MbfError::Twice(cell));
        }
        mines[cell] = true;
    }
    Ok(Layout::new(mines)?)
}

pub fn write(layout: &Layout) -> Vec<u8> {
    let size = layout.spec().size();
    let mut bytes = vec![size.width as u8, size.height as u8];
    bytes.extend((layout.spec().mines() as u16).to_be_bytes());
    for cell in size.cells().filter(|&cell| layout.is_mine(cell)) {
        bytes.extend([cell.x as u8, cell.y as u8]);
    }
    bytes
}
