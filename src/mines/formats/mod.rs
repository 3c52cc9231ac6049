//! Reading boards in the formats of other programs. The format is detected from the content.

mod error;
mod game_id;
mod link;
pub mod mbf;
mod rows;
mod tatham_save;
#[cfg(test)]
mod tests;

use super::Layout;
use crate::puzzle::text::{self, DecodeError, Limit};
use crate::puzzle::{chat, code, typed};

pub use error::{
    BoardError, GameIdError, LinkError, MbfError, NeitherMineNorSafe, TathamSaveError,
};
pub use rows::write as rows;

/// Whether the input is meant as a board, however faulty, rather than prose, JSON or a picture.
pub fn resembles(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(Limit::PUZZLE.bytes())];
    !matches!(read(start), Err(BoardError::Empty | BoardError::NoBoard | BoardError::Decode(_)))
}

pub fn read(bytes: &[u8]) -> Result<Layout, BoardError> {
    Limit::PUZZLE.check(bytes.len())?;
    let not_mbf = match mbf::read(bytes) {
        Ok(layout) => return Ok(layout),
        Err(cause) => cause,
    };
    match text::decode(bytes) {
        Ok(text) if !text.contains(is_binary) => read_text(&text),
        Err(cause @ DecodeError::OtherKind(_)) => Err(cause.into()),
        _ if mbf::resembles(bytes) => Err(not_mbf.into()),
        Ok(text) => read_text(&text),
        Err(DecodeError::Binary) => Err(BoardError::NoBoard),
        Err(cause) => Err(cause.into()),
    }
}

fn is_binary(letter: char) -> bool {
    letter.is_control() && !letter.is_whitespace()
}

fn read_text(text: &str) -> Result<Layout, BoardError> {
    if text.trim().is_empty() {
        return Err(BoardError::Empty);
    }
    // A Dots level's layout and its tip may look like a board.
    if typed::holds_json(text) {
        return Err(BoardError::NoBoard);
    }
    if let Some(Ok((code::CodeKind::Board, id))) = code::find(text) {
        return Ok(game_id::read(&id)?);
    }
    let lines = chat::lines(text);
    with_board_error(tatham_save::find(&lines))
        .or_else(|| with_board_error(link::find(&lines)))
        .or_else(|| with_board_error(game_id::find(&lines)))
        .or_else(|| with_board_error(mbf::find_in_hex(&lines)))
        .or_else(|| rows::find(&lines))
        // A title may begin with a size too, so this comes last.
        .or_else(|| with_board_error(game_id::read_whole_text(&lines)))
        .unwrap_or(Err(BoardError::NoBoard))
}

fn with_board_error<E: Into<BoardError>>(
    found: Option<Result<Layout, E>>,
) -> Option<Result<Layout, BoardError>> {
    Some(found?.map_err(Into::into))
}

/// An odd last digit fills the high half of its byte. The error is the first character that is not
/// a hex digit.
fn decode_hex(digits: &str) -> Result<Vec<u8>, char> {
    let mut bytes = vec![0; digits.len().div_ceil(2)];
    for (place, digit) in digits.chars().enumerate() {
        let value = digit.to_digit(16).ok_or(digit)? as u8;
        bytes[place / 2] |= if place % 2 == 0 { value << 4 } else { value };
    }
    Ok(bytes)
}
