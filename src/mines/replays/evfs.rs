//! EVFS 0, Metasweeper's set of games: the length of a checksum, and then for each game a name, a
//! length, an EVF and a checksum.

use std::ops::Range;

use super::bytes::ByteReader;
use super::error::ReplayFault;
use super::evf;

/// In bytes. It tells a set from an EVF 0, whose count of mines would be read as a huge length.
const LONGEST_GAME: usize = 1 << 24;

/// There is no signature, so this asks whether it begins with a name, a length and an EVF.
pub fn resembles(bytes: &[u8]) -> bool {
    let mut file = ByteReader(bytes);
    let is_version_0 = file.array().is_ok_and(|[version, _, _]| version == 0);
    is_version_0
        && game_length(&mut file).is_ok_and(|length| length < LONGEST_GAME)
        && evf::resembles(file.0)
}

fn game_length(file: &mut ByteReader) -> Result<usize, ReplayFault> {
    file.skip_strings(1)?;
    Ok(file.u32()? as usize)
}

/// Where each game lies in the file. If the set is cut off, its last game is cut short or empty.
pub fn games(bytes: &[u8]) -> Vec<Range<usize>> {
    let (mut file, mut games) = (ByteReader(bytes.get(1..).unwrap_or_default()), Vec::new());
    let checksum_length = file.u16().unwrap_or(0);
    while !file.0.is_empty() {
        let length = game_length(&mut file).ok().filter(|&length| length > 0);
        let start = bytes.len() - file.0.len();
        games.push(start..start + length.unwrap_or(0).min(file.0.len()));
        if length.is_none_or(|length| file.take(length).is_err())
            || file.take(checksum_length.into()).is_err()
        {
            break;
        }
    }
    games
}
