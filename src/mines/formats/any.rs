//! A board in whichever format: MBF as bytes or in hex, a game ID, or rows of `*` and `.`.

use super::error::{BoardError, MbfError, NeitherMineNorSafe};
use super::{game_id, hex, mbf};
use crate::mines::Layout;
use crate::puzzle::Grid;
use crate::puzzle::text::{self, Limit, excerpt};

/// Whether the input is meant as a board, however faulty, rather than prose, JSON or a picture.
pub fn resembles(bytes: &[u8]) -> bool {
    match text::decode(bytes) {
        Ok(text) if !text.contains(is_binary) => {
            resembles_text(text.trim()) || mbf::read(bytes).is_ok()
        }
        _ => mbf::resembles(bytes),
    }
}

fn resembles_text(text: &str) -> bool {
    let letters = || text.chars().filter(|letter| !letter.is_whitespace());
    // Some words, such as "faded", are all hex digits.
    let is_hex = letters().all(|letter| letter.is_ascii_hexdigit())
        && letters().any(|letter| letter.is_ascii_digit());
    let cells = letters().filter(|letter| matches!(letter, '*' | '.')).count();
    game_id::resembles(text) || is_hex || 2 * cells > letters().count()
}

fn is_binary(letter: char) -> bool {
    letter.is_control() && !letter.is_whitespace()
}

pub fn read(bytes: &[u8]) -> Result<Layout, BoardError> {
    Limit::PUZZLE.check(bytes.len())?;
    let not_mbf = match mbf::read(bytes) {
        Ok(layout) => return Ok(layout),
        Err(cause) => cause,
    };
    match text::decode(bytes) {
        Ok(text) if !text.contains(is_binary) => read_text(text.trim()),
        Err(cause) if bytes.starts_with(b"\xFF\xFE") || bytes.starts_with(b"\xFE\xFF") => {
            Err(cause.into())
        }
        _ => Err(not_mbf.into()),
    }
}

fn read_text(text: &str) -> Result<Layout, BoardError> {
    if text.is_empty() {
        return Err(BoardError::Empty);
    }
    if game_id::resembles(text) {
        return Ok(game_id::read(text)?);
    }
    let digits: String = text.split_whitespace().collect();
    match hex::decode(&digits) {
        Ok(bytes) if digits.len().is_multiple_of(2) => Ok(mbf::read(&bytes)?),
        Ok(_) => Err(MbfError::OddDigits.into()),
        Err(_) => read_rows(text),
    }
}

fn read_rows(text: &str) -> Result<Layout, BoardError> {
    let rows: Vec<&str> =
        text.split(['\n', '\r']).map(str::trim).filter(|row| !row.is_empty()).collect();
    let mines = Grid::from_rows(&rows, |letter| match letter {
        '*' => Ok(true),
        '.' => Ok(false),
        _ => Err(NeitherMineNorSafe(excerpt(&letter.to_string()))),
    })?;
    Ok(Layout::new(mines)?)
}

pub fn rows(layout: &Layout) -> Vec<String> {
    layout.mines().rows(|&mine| if mine { '*' } else { '.' })
}
