//! Boards as other programs write them. The content decides the format.

pub mod game_id;
pub mod mbf;
#[cfg(test)]
mod tests;

use super::Layout;
use crate::puzzle::Grid;
use crate::puzzle::text::{self, Limit, excerpt};

pub fn read(bytes: &[u8]) -> Result<Layout, String> {
    Limit::PUZZLE.check(bytes.len())?;
    let not_mbf = match mbf::read(bytes) {
        Ok(layout) => return Ok(layout),
        Err(cause) => cause,
    };
    let is_binary = |letter: char| letter.is_control() && !letter.is_whitespace();
    match text::decode(bytes) {
        Ok(text) if !text.contains(is_binary) => read_text(text.trim()),
        Err(cause) if bytes.starts_with(b"\xFF\xFE") || bytes.starts_with(b"\xFE\xFF") => {
            Err(cause.into())
        }
        _ => Err(not_mbf),
    }
}

fn read_text(text: &str) -> Result<Layout, String> {
    if text.is_empty() {
        Err("the board is empty".into())
    } else if game_id::resembles(text) {
        game_id::read(text)
    } else if text.chars().all(|letter| letter.is_ascii_hexdigit() || letter.is_whitespace()) {
        let digits: String = text.split_whitespace().collect();
        if !digits.len().is_multiple_of(2) {
            return Err("the MBF is cut off: it has an odd number of hex digits".into());
        }
        mbf::read(&from_hex(&digits)?)
    } else {
        read_rows(text)
    }
}

fn read_rows(text: &str) -> Result<Layout, String> {
    let rows: Vec<&str> =
        text.split(['\n', '\r']).map(str::trim).filter(|row| !row.is_empty()).collect();
    Layout::new(
        Grid::from_rows(&rows, |letter| match letter {
            '*' => Ok(true),
            '.' => Ok(false),
            _ => {
                Err(format!("{} is neither * (a mine) nor . (safe)", excerpt(&letter.to_string())))
            }
        })
        .map_err(|error| error.to_string())?,
    )
}

pub fn rows(layout: &Layout) -> Vec<String> {
    layout.mines().rows(|&mine| if mine { '*' } else { '.' })
}

/// An odd last digit fills the high half of its byte.
fn from_hex(digits: &str) -> Result<Vec<u8>, String> {
    let mut bytes = vec![0; digits.len().div_ceil(2)];
    for (place, digit) in digits.chars().enumerate() {
        let value = digit.to_digit(16);
        let value =
            value.ok_or_else(|| format!("{} is not a hex digit", excerpt(&digit.to_string())))?;
        bytes[place / 2] |= (value as u8) << if place % 2 == 0 { 4 } else { 0 };
    }
    Ok(bytes)
}
