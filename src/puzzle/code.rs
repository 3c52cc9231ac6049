//! Share codes: a text, packed into letters and digits that survive a chat program.
//!
//! A code is `pa`, the format's digit, a letter for the kind, the length of the body, the body (the
//! text, deflated) and a check, the last three in base 32. Since it says where it ends, whatever
//! follows it is ignored.

use std::cmp::Reverse;
use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use thiserror::Error;

use super::Rng;
use super::json::{self, VersionError};
use super::text::Limit;

const PREFIX: &str = "pa";
const FORMAT: u32 = 1;
const LENGTH_DIGITS: usize = 4;
const HEADER_LENGTH: usize = PREFIX.len() + 2 + LENGTH_DIGITS;
const CHECKSUM_DIGITS: usize = 6;
/// The longest message that can hold a code, allowing for other text around it.
const LONGEST: usize = 2 << 20;
const MOST_CANDIDATES: usize = 8;

/// Crockford's digits, in lower case and with no padding.
static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut base = Specification::new();
    base.symbols.push_str("0123456789abcdefghjkmnpqrstvwxyz");
    base.encoding().expect("there are 32 different digits")
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum CodeError {
    #[error("the share code is cut off: copy all of it")]
    CutOff,
    #[error("the share code has been altered or cut: copy it again")]
    Altered,
    #[error("the share code is too large: it may hold at most 1 MiB")]
    TooLarge,
    #[error("the share code: {0}")]
    Version(#[from] VersionError),
    #[error("the share code is of a kind that this version lacks: update the game")]
    UnknownKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum CodeKind {
    /// A Minesweeper game ID.
    Board = b'b',
    /// A Dots setup: a level and a seed.
    Deal = b'd',
    Level = b'v',
    /// A Minesweeper riddle's file.
    Riddle = b'r',
    /// A Minesweeper record, which ends in the position that is shared.
    Position = b'p',
}

pub fn pack(kind: CodeKind, text: &str) -> String {
    let body = BASE_32.encode(&compress_to_vec(text.as_bytes(), 9));
    let length = to_base_32(body.len() as u64, LENGTH_DIGITS);
    let checked = format!("{PREFIX}{FORMAT}{}{length}{body}", char::from(kind as u8));
    format!("{checked}{}", checksum(&checked))
}

/// The code in a link or a message; `None` if nothing in it looks like one.
pub fn find(message: &str) -> Option<Result<(CodeKind, String), CodeError>> {
    let letters = strip_separators(message);
    let begins = |at: usize| at == 0 || letters[..at].ends_with('#');
    let mut starts: Vec<usize> = letters
        .match_indices(PREFIX)
        .map(|(at, _)| at)
        .filter(|&at| {
            let rest = &letters.as_bytes()[at + PREFIX.len()..];
            rest.first().is_some_and(u8::is_ascii_digit)
                && (begins(at) || rest.len() > 2 * HEADER_LENGTH)
        })
        .collect();
    starts.sort_by_cached_key(|&at| Reverse(begins(at)));
    let outcomes = starts.into_iter().take(MOST_CANDIDATES).map(|at| {
        if message.len() > LONGEST { Err(CodeError::TooLarge) } else { unpack(&letters[at..]) }
    });
    outcomes.reduce(|first, next| if first.is_err() && next.is_ok() { next } else { first })
}

/// Without the spaces, marks and `%20` that may have come between a code's letters.
fn strip_separators(message: &str) -> String {
    let mut bytes = message.bytes().take(LONGEST);
    let mut letters = String::new();
    while let Some(byte) = bytes.next() {
        if byte == b'%' && bytes.clone().take(2).all(|digit| digit.is_ascii_hexdigit()) {
            bytes.nth(1);
        } else if byte.is_ascii_alphanumeric() || byte == b'#' {
            letters.push(byte.to_ascii_lowercase().into());
        }
    }
    letters
}

fn unpack(letters: &str) -> Result<(CodeKind, String), CodeError> {
    let header = letters.as_bytes().get(..HEADER_LENGTH).ok_or(CodeError::CutOff)?;
    json::check_format((header[PREFIX.len()] - b'0').into(), FORMAT)?;
    let end = HEADER_LENGTH + read_length(&letters[HEADER_LENGTH - LENGTH_DIGITS..HEADER_LENGTH])?;
    if letters.get(end..end + CHECKSUM_DIGITS).ok_or(CodeError::CutOff)?
        != checksum(&letters[..end])
    {
        return Err(CodeError::Altered);
    }
    let mut kinds =
        [CodeKind::Board, CodeKind::Deal, CodeKind::Level, CodeKind::Riddle, CodeKind::Position]
            .into_iter();
    let kind = kinds.find(|&kind| kind as u8 == header[PREFIX.len() + 1]);
    let kind = kind.ok_or(CodeError::UnknownKind)?;
    let bytes = decode(&letters[HEADER_LENGTH..end])?;
    match decompress_to_vec_with_limit(&bytes, Limit::PUZZLE.bytes()) {
        Ok(text) => Ok((kind, String::from_utf8(text).map_err(|_| CodeError::Altered)?)),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(CodeError::TooLarge),
        Err(_) => Err(CodeError::Altered),
    }
}

fn checksum(letters: &str) -> String {
    to_base_32(Rng::from_text(letters).bits(), CHECKSUM_DIGITS)
}

/// The number's lowest digits. There are at most eight, from its lowest five bytes.
fn to_base_32(number: u64, digits: usize) -> String {
    BASE_32.encode(&number.to_be_bytes()[3..]).split_off(8 - digits)
}

fn read_length(digits: &str) -> Result<usize, CodeError> {
    let bytes = decode(&format!("{digits:0>8}"))?;
    Ok(bytes.into_iter().fold(0, |length, byte| length << 8 | usize::from(byte)))
}

fn decode(digits: &str) -> Result<Vec<u8>, CodeError> {
    BASE_32.decode(digits.as_bytes()).map_err(|_| CodeError::Altered)
}

#[cfg(test)]
mod tests {
    use proptest::{prop_assert_eq, proptest};

    use super::*;
    use crate::puzzle::testing::{mutations, seeded};

    const TEXT: &str = "9x9:4,4,uc108004010000004120200";

    fn whole() -> Option<Result<(CodeKind, String), CodeError>> {
        Some(Ok((CodeKind::Board, TEXT.into())))
    }

    #[test]
    fn a_code_survives_what_chat_programs_do() {
        let code = pack(CodeKind::Board, TEXT);
        for message in [
            format!("{code}."),
            code.to_uppercase(),
            format!("Try <https://example.org/pa1/#{code}>, it is good"),
        ] {
            assert_eq!(find(&message), whole(), "{message}");
        }
        for (at, gap) in
            (0..code.len()).zip([" ", "\r\n> ", "\u{200B}", "%20", "-\n"].into_iter().cycle())
        {
            assert_eq!(find(&format!("Look: {}{gap}{}", &code[..at], &code[at..])), whole());
        }
    }

    #[test]
    fn a_cut_altered_newer_or_oversized_code_is_refused_with_the_cause() {
        let (code, refusal) =
            (pack(CodeKind::Board, TEXT), |code: &str| find(code).unwrap().unwrap_err());
        (3..code.len()).for_each(|length| assert_eq!(refusal(&code[..length]), CodeError::CutOff));
        for at in HEADER_LENGTH..code.len() {
            let other = if code.as_bytes()[at] == b'0' { '1' } else { '0' };
            assert_eq!(
                refusal(&format!("{}{other}{}", &code[..at], &code[at + 1..])),
                CodeError::Altered
            );
        }
        assert!(refusal(&code.replacen('1', "2", 1)).to_string().contains("newer version"));
        assert_eq!(refusal(&pack(CodeKind::Level, &" ".repeat(2 << 20))), CodeError::TooLarge);
        assert_eq!(refusal(&(code + &"0".repeat(LONGEST))), CodeError::TooLarge);
    }

    #[test]
    fn damage_never_makes_another_puzzle() {
        for bytes in mutations(pack(CodeKind::Board, TEXT).as_bytes(), 20_000) {
            let found = find(&String::from_utf8_lossy(&bytes));
            assert!(!matches!(found, Some(Ok(_))) || found == whole());
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn any_text_comes_back(text in "\\PC{0,300}") {
            prop_assert_eq!(find(&pack(CodeKind::Level, &text)), Some(Ok((CodeKind::Level, text))));
        }
    }
}
