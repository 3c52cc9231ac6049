//! Reading games to watch and review: our own records, and the replays of other programs.
//!
//! Each format's reader turns its file into mouse events. `mouse` turns those into clicks, and
//! `playback` plays them through our rules, so the time and result in a header are never trusted.

mod avf;
mod bytes;
mod error;
mod evf;
mod evfs;
mod export;
mod file;
mod mouse;
mod origin;
mod playback;
mod rawvf;
mod recording;
mod rmv;
#[cfg(test)]
pub mod tests;

use std::ops::Range;

use super::formats::mbf;
use super::{Minesweeper, Spec};
use crate::puzzle::text::{DecodeError, Limit, decode, excerpt};
use crate::puzzle::{Record, RecordError, Rules, Session, Size, game_of_record, typed};
use playback::Playback;

pub use error::{ReplayError, ReplayFault};
pub use export::ExportError;
pub use file::{ENDINGS, ReplayFile};
pub use recording::{Clicks, Format, Recording, TrailPoint};

const MVF_SIGNATURE: &[u8] = b"\x11Minesweeper Clone";
/// Before version 0.97 an MVF had no signature, and only these sizes.
const OLD_MVF_SIZES: [Size; 3] = [Size::new(8, 8), Size::new(16, 16), Size::new(30, 16)];
/// In bytes, what follows the mines in the shortest of those: settings, one event and the ending.
const SHORTEST_OLD_MVF_GAME: usize = 23;

struct FormatReader {
    format: Format,
    resembles: fn(&[u8]) -> bool,
    play: fn(&[u8]) -> Result<Playback, ReplayFault>,
}

/// In the order in which they are tried: the most reliably recognised format first.
const READERS: [FormatReader; 4] = [
    FormatReader { format: Format::Rmv, resembles: rmv::resembles, play: rmv::play },
    FormatReader { format: Format::Rawvf, resembles: rawvf::resembles, play: rawvf::play },
    FormatReader { format: Format::Avf, resembles: avf::resembles, play: avf::play },
    FormatReader { format: Format::Evf, resembles: evf::resembles, play: evf::play },
];

fn reader_for(bytes: &[u8]) -> Option<FormatReader> {
    // A valid MBF is a board, even if it also resembles a replay.
    let is_board = mbf::read(bytes).is_ok();
    READERS.into_iter().find(|reader| !is_board && (reader.resembles)(bytes))
}

/// An old MVF begins as an MBF does, and goes on with the game.
fn is_mvf(bytes: &[u8]) -> bool {
    let is_old = |(&[width, height, high, low], rest): (&[u8; 4], &[u8])| {
        let (size, mines) =
            (Size::new(width.into(), height.into()), u16::from_be_bytes([high, low]).into());
        OLD_MVF_SIZES.contains(&size)
            && Spec::new(size, mines).is_ok()
            && rest.len() >= 2 * mines + SHORTEST_OLD_MVF_GAME
            && rest[..2 * mines].iter().all(|&place| place <= width)
    };
    bytes.starts_with(MVF_SIGNATURE) || bytes.split_first_chunk().is_some_and(is_old)
}

/// Whether the input is meant as another program's replay, however faulty.
pub fn is_foreign(bytes: &[u8]) -> bool {
    is_mvf(bytes) || evfs::resembles(bytes) || reader_for(bytes).is_some()
}

/// A file of many games. Each is read only when it is wanted, and one bad game spoils no other.
pub struct GameSet {
    bytes: Vec<u8>,
    games: Vec<Range<usize>>,
}

impl GameSet {
    /// `None` if it is not a set.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        evfs::resembles(bytes).then(|| Self { games: evfs::games(bytes), bytes: bytes.into() })
    }

    /// At least 1.
    pub fn count(&self) -> usize {
        self.games.len()
    }

    pub fn game(&self, index: usize) -> Result<Recording, ReplayError> {
        let recording =
            evf::play(&self.bytes[self.games[index].clone()]).and_then(|it| it.finish(Format::Evf));
        recording.map_err(|fault| ReplayError::Foreign(Format::Evf, fault))
    }
}

impl Recording {
    /// Reads a file of one game. [`GameSet::read`] comes first.
    pub fn read(bytes: &[u8]) -> Result<Self, ReplayError> {
        Limit::ARCHIVE.check(bytes.len())?;
        if is_mvf(bytes) {
            return Err(ReplayError::Mvf);
        }
        if let Some(FormatReader { format, play, .. }) = reader_for(bytes) {
            let recording = play(bytes).and_then(|playback| playback.finish(format));
            return recording.map_err(|fault| ReplayError::Foreign(format, fault));
        }
        match decode(bytes) {
            Ok(text) if text.contains('{') => Ok(Self::of(own_record(&typed::strict(&text))?)),
            Ok(_) | Err(DecodeError::Binary) => Err(ReplayError::NoGame),
            Err(cause) => Err(cause.into()),
        }
    }
}

/// Checks which game the record is of first. Otherwise a Dots record would be reported as damaged.
fn own_record(text: &str) -> Result<Record<Minesweeper>, RecordError> {
    match game_of_record(text)? {
        game if game == Minesweeper::NAME => Ok(Session::from_file(text)?.record().clone()),
        game => Err(RecordError::OtherGame { found: excerpt(&game), wanted: Minesweeper::NAME }),
    }
}
