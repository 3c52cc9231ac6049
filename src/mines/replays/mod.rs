//! Reading games to watch and review: our own records, and the replays of other programs.
//!
//! Each format's reader turns its file into mouse events. `mouse` turns those into clicks, and
//! `playback` plays them through our rules, so the time and result in a header are never trusted.

mod avf;
mod bytes;
mod error;
mod evf;
mod mouse;
mod playback;
mod rawvf;
mod recording;
mod rmv;
#[cfg(test)]
pub mod tests;

use super::Minesweeper;
use super::formats::mbf;
use crate::puzzle::text::{DecodeError, Limit, decode, excerpt};
use crate::puzzle::{Record, RecordError, Rules, Session, game_of_record, typed};
use playback::Playback;

pub use error::{ReplayError, ReplayFault};
pub use recording::{Clicks, Format, Recording, TrailPoint};

const MVF_SIGNATURE: &[u8] = b"\x11Minesweeper Clone";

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

/// Whether the input is meant as another program's replay, however faulty.
pub fn is_foreign(bytes: &[u8]) -> bool {
    bytes.starts_with(MVF_SIGNATURE) || reader_for(bytes).is_some()
}

impl Recording {
    pub fn read(bytes: &[u8]) -> Result<Self, ReplayError> {
        Limit::ARCHIVE.check(bytes.len())?;
        if bytes.starts_with(MVF_SIGNATURE) {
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
