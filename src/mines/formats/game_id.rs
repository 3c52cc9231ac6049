//! Game IDs of Simon Tatham's Mines: `WxH:X,Y,u` or `m`, then a bit per cell in hex.

use percent_encoding::percent_decode_str;
use sha1_smol::Sha1;
use std::fmt;
use std::str::FromStr;

use super::decode_hex;
use super::error::GameIdError;
use crate::mines::{Layout, Spec};
use crate::puzzle::text::{excerpt, serde_as_text};
use crate::puzzle::{Grid, NotASize, Size};

/// Bounds the work that a text full of near misses can cause.
const MOST_CANDIDATES: usize = 16;

/// Finds an ID in a message or a link. Returns the first valid one, or else the first one's error.
pub fn find(lines: &[String]) -> Option<Result<Layout, GameIdError>> {
    if let Some(Ok(layout)) = read_whole_text(lines) {
        return Some(Ok(layout));
    }
    let text = percent_decode_str(&lines.join("\n")).decode_utf8_lossy().to_ascii_lowercase();
    let begins_word = |&at: &usize| !text[..at].ends_with(is_in_size);
    let starts = text.match_indices(is_digit).map(|(at, _)| at).filter(begins_word);
    let outcomes = starts.filter_map(|at| read_leading(&text[at..])).take(MOST_CANDIDATES);
    outcomes.reduce(|first, next| if first.is_err() && next.is_ok() { next } else { first })
}

/// Reads all the text as one ID, if it begins in a way that only an ID does.
pub fn read_whole_text(lines: &[String]) -> Option<Result<Layout, GameIdError>> {
    let words: Vec<&str> = lines.iter().flat_map(|line| line.split_whitespace()).collect();
    let text = words.concat();
    let (head, rest) = split_while(&text, is_in_size);
    let is_id = rest.starts_with(':') || rest.is_empty() && words.len() == 1;
    (is_id && has_both_sides(head)).then(|| read(&text))
}

/// `None` if what the text begins with could as well be a time, a score or a title.
fn read_leading(text: &str) -> Option<Result<Layout, GameIdError>> {
    let (head, rest) = split_while(text, is_in_size);
    if rest.starts_with('#') && has_both_sides(head) {
        return Some(Err(GameIdError::OnlyASeed));
    }
    let rest = rest.strip_prefix(':')?;
    let body = unwrapped(rest, read_head(head).ok()?.0);
    let is_marked = body.strip_prefix(['u', 'm']).is_some_and(is_hex);
    let is_sure = is_marked || body.matches(',').count() == 2;
    if !is_sure && !has_both_sides(head) {
        return None;
    }
    Some(read(&format!("{head}:{body}"))).filter(|board| is_sure || board.is_ok())
}

/// The text after an ID's colon, joined over as many lines as a board of this size needs.
fn unwrapped(text: &str, size: Size) -> String {
    let (first, mut rest) = split_while(text, |it| it.is_ascii_alphanumeric() || it == ',');
    let mut body = first.to_owned();
    let digits = first.rsplit(',').next().unwrap_or_default().trim_start_matches(['u', 'm']);
    let whole = first.len() - digits.len() + size.area().div_ceil(4);
    while let Some(line) = rest.strip_prefix('\n').filter(|_| body.len() < whole) {
        let (more, after) = split_while(line, |it| it.is_ascii_alphanumeric());
        if !is_hex(more) {
            break;
        }
        body += more;
        rest = after;
    }
    body.trim_end_matches(',').into()
}

fn split_while(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|letter| !belongs(letter)).unwrap_or(text.len()))
}

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

fn is_in_size(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '×'
}

fn is_hex(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|letter| letter.is_ascii_hexdigit())
}

fn has_both_sides(head: &str) -> bool {
    let (width, rest) = split_while(head, is_digit);
    let height = rest.strip_prefix(['x', 'X', '×']).unwrap_or_default();
    !width.is_empty() && height.starts_with(is_digit)
}

/// Reads the size and returns it with the parameters after it. A single number means a square.
fn read_head(head: &str) -> Result<(Size, &str), NotASize> {
    let (width, rest) = split_while(head, is_digit);
    let (height, parameters) = match rest.strip_prefix(['x', '×']) {
        Some(rest) => split_while(rest, is_digit),
        None => (width, rest),
    };
    match (width.parse(), height.parse()) {
        (Ok(width), Ok(height)) => Ok((Size::new(width, height), parameters)),
        _ => Err(NotASize(excerpt(head))),
    }
}

pub fn read(text: &str) -> Result<Layout, GameIdError> {
    // Mail and chat programs wrap long IDs.
    let text = text.split_whitespace().collect::<String>().to_ascii_lowercase();
    if text.contains('#') {
        return Err(GameIdError::OnlyASeed);
    }
    let (head, body) = text.split_once(':').ok_or(GameIdError::NoColon)?;
    if body.starts_with('r') {
        return Err(GameIdError::OnlyASeed);
    }
    let (size, parameters) = read_head(head)?;
    Spec::check_size(size)?;
    let (start, bits) = body.rsplit_once(',').map_or((None, body), |(at, bits)| (Some(at), bits));
    let layout = Layout::new(read_bits(size, bits)?)?;
    let mines = layout.spec().mines();
    // The other parameters only steer that program's generator.
    let count = parameters.split_once('n').map(|(_, rest)| split_while(rest, is_digit).0);
    if let Some(count) = count.filter(|count| count.parse() != Ok(mines)) {
        return Err(GameIdError::MineCount { said: excerpt(count), found: mines });
    }
    match start {
        Some(start) => Ok(layout.starting_at(start.parse()?)?),
        None => Ok(layout),
    }
}

fn read_bits(size: Size, text: &str) -> Result<Grid<bool>, GameIdError> {
    let digits = text.strip_prefix(['u', 'm']).unwrap_or(text);
    if digits.is_empty() {
        return Err(GameIdError::NoDigits);
    }
    let mut bytes =
        decode_hex(digits).map_err(|letter| GameIdError::NotHex(excerpt(&letter.to_string())))?;
    let needed = size.area().div_ceil(4);
    if digits.len() != needed {
        return Err(GameIdError::Length { size, needed, found: digits.len() });
    }
    if text.starts_with('m') {
        unmask(&mut bytes, size.area());
    }
    Ok(Grid::from_fn(size, |cell| {
        let index = size.index(cell);
        bytes[index / 8] & (0x80 >> (index % 8)) != 0
    }))
}

fn unmask(bytes: &mut [u8], bits: usize) {
    let padding = bytes.len() * 8 - bits;
    let (first, second) = bytes.split_at_mut(bytes.len() / 2);
    apply_mask(second, first);
    if let Some(last) = second.last_mut() {
        *last &= 0xFF << padding;
    }
    apply_mask(first, second);
}

fn apply_mask(target: &mut [u8], seed: &[u8]) {
    let seeded = Sha1::from(seed);
    for (number, block) in target.chunks_mut(20).enumerate() {
        let mut hash = seeded.clone();
        hash.update(number.to_string().as_bytes());
        for (byte, mask) in block.iter_mut().zip(hash.digest().bytes()) {
            *byte ^= mask;
        }
    }
}

/// The unmasked game ID, which is also how a board is stored.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let digit = |cells: &[bool]| {
            let value = cells.iter().zip([8, 4, 2, 1]).map(|(&mine, bit)| usize::from(mine) * bit);
            char::from(b"0123456789abcdef"[value.sum::<usize>()])
        };
        let digits: String = self.mines().values().chunks(4).map(digit).collect();
        match self.start() {
            Some(start) => write!(f, "{}:{start},u{digits}", self.spec().size()),
            None => write!(f, "{}:u{digits}", self.spec().size()),
        }
    }
}

impl FromStr for Layout {
    type Err = GameIdError;

    fn from_str(text: &str) -> Result<Self, GameIdError> {
        read(text)
    }
}

serde_as_text!(Layout);
