//! Game IDs of Simon Tatham's Mines: `WxH:X,Y,u` or `m`, then a bit per cell in hex.

use std::fmt;
use std::str::FromStr;

use sha1_smol::Sha1;

use super::error::GameIdError;
use super::hex;
use crate::mines::{Layout, Spec};
use crate::puzzle::text::{excerpt, serde_as_text};
use crate::puzzle::{Grid, Size};

/// Whether the text starts with a size, as an ID does and no other format can.
pub fn resembles(text: &str) -> bool {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let height = rest.strip_prefix(['x', 'X']).unwrap_or_default();
    rest.len() < text.len() && height.starts_with(|letter: char| letter.is_ascii_digit())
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
    let (size, count) = head.split_once('n').map_or((head, None), |(size, n)| (size, Some(n)));
    let size: Size = size.parse()?;
    Spec::check_size(size)?;
    let (start, bits) = body.rsplit_once(',').map_or((None, body), |(at, bits)| (Some(at), bits));
    let layout = Layout::new(read_bits(size, bits)?)?;
    let mines = layout.spec().mines();
    // A trailing "a" only tells that program's generator to allow guessing.
    if let Some(count) = count.filter(|count| count.trim_end_matches('a').parse() != Ok(mines)) {
        return Err(GameIdError::MineCount { said: excerpt(count), found: mines });
    }
    match start {
        Some(start) => Ok(layout.starting_at(start.parse()?)?),
        None => Ok(layout),
    }
}

fn read_bits(size: Size, text: &str) -> Result<Grid<bool>, GameIdError> {
    let digits = text.strip_prefix(['u', 'm']).ok_or(GameIdError::NoDigits)?;
    let mut bytes =
        hex::decode(digits).map_err(|letter| GameIdError::NotHex(excerpt(&letter.to_string())))?;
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

/// The plain game ID, which is a board's lasting name.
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
