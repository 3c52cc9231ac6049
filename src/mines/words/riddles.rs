//! Why a riddle's file cannot be played. They name the file's keys and cells, as it has to be edited.

use crate::mines::riddles::{Invalid, Kind, RiddleFault, Strength};
use crate::text::{Message, ToMessage, msg};

impl ToMessage for RiddleFault {
    fn to_message(&self) -> Message {
        match self {
            Self::Tiling(name) => msg!("deduce-file-grid", name = Message::verbatim(name)),
            Self::LayoutLetter(letter) => {
                msg!("deduce-file-layout-letter", letter = Message::verbatim(letter))
            }
            Self::ZoneLetter(letter) => {
                msg!("deduce-file-zone-letter", letter = Message::verbatim(letter))
            }
            Self::Size(size) => msg!("deduce-file-size", size = Message::verbatim(size)),
            Self::Cells(count) => msg!("deduce-file-cells", count = *count),
            Self::HexColumns => msg!("deduce-file-hex-columns"),
            Self::ZoneInHole(cell) => {
                msg!("deduce-file-zone-in-hole", cell = Message::verbatim(cell))
            }
        }
    }
}

impl ToMessage for Invalid {
    fn to_message(&self) -> Message {
        match *self {
            Self::NeedsGuess { round, cell } => {
                msg!("deduce-file-guess", round, row = cell.y + 1, column = cell.x + 1)
            }
            Self::TooDeep { round, cell } => {
                msg!("deduce-file-too-deep", round, row = cell.y + 1, column = cell.x + 1)
            }
            Self::TooLarge => msg!("deduce-file-too-large"),
        }
    }
}

impl ToMessage for Strength {
    fn to_message(&self) -> Message {
        match self {
            Self::Gentle => msg!("deduce-gentle"),
            Self::Medium => msg!("deduce-medium"),
            Self::Hard => msg!("deduce-hard"),
        }
    }
}

impl ToMessage for Kind {
    fn to_message(&self) -> Message {
        match self {
            Self::Blanks => msg!("deduce-kind-blanks"),
            Self::Hexagons => msg!("deduce-kind-hexagons"),
            Self::Lines => msg!("deduce-kind-lines"),
            Self::Zones => msg!("deduce-kind-zones"),
        }
    }
}
