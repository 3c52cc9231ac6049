//! Messages for the errors of `puzzle/`, which is a lower layer and cannot use the catalogue
//! itself.

use super::{Message, ToMessage, msg};
use crate::puzzle::code::CodeError;
use crate::puzzle::json::{JsonError, VersionError};
use crate::puzzle::text::{DecodeError, FileKind, TooLarge};
use crate::puzzle::{NotACell, NotASize, OffBoard, RecordError, RowsError};

impl ToMessage for TooLarge {
    fn to_message(&self) -> Message {
        msg!("reading-too-large", mebibytes = self.0.mebibytes)
    }
}

impl ToMessage for DecodeError {
    fn to_message(&self) -> Message {
        match *self {
            Self::NotText { line } => msg!("reading-not-text", line),
            Self::BrokenUtf16 => msg!("reading-broken-text"),
            Self::OtherKind(FileKind::Picture(_)) => msg!("reading-picture"),
            Self::OtherKind(FileKind::Other(ending)) => {
                msg!("reading-other-kind", kind = Message::verbatim(ending.to_uppercase()))
            }
            Self::Binary => msg!("reading-binary"),
        }
    }
}

impl ToMessage for NotACell {
    fn to_message(&self) -> Message {
        msg!("reading-not-a-cell", text = Message::verbatim(&self.0))
    }
}

impl ToMessage for NotASize {
    fn to_message(&self) -> Message {
        msg!("reading-not-a-size", text = Message::verbatim(&self.0))
    }
}

impl ToMessage for OffBoard {
    fn to_message(&self) -> Message {
        let [cell, last] = [self.cell, self.last].map(Message::verbatim);
        msg!("reading-off-board", cell, last)
    }
}

impl<E: ToMessage> ToMessage for RowsError<E> {
    fn to_message(&self) -> Message {
        match *self {
            Self::Empty => msg!("reading-no-rows"),
            Self::TooLarge { width, height } => msg!("reading-huge-grid", width, height),
            Self::Letter { row, column, ref cause } => {
                Message::sentences([msg!("reading-bad-letter", row, column), cause.to_message()])
            }
            Self::Ragged { row, length, width } => msg!("reading-ragged", row, length, width),
        }
    }
}

impl ToMessage for VersionError {
    fn to_message(&self) -> Message {
        match self {
            Self::Zero => msg!("reading-format-zero"),
            Self::Newer { .. } => msg!("reading-format-newer"),
        }
    }
}

impl ToMessage for JsonError {
    fn to_message(&self) -> Message {
        match *self {
            Self::LongString { line } => msg!("reading-long-string", line),
            Self::TooDeep { line } => msg!("reading-too-deep", line),
            Self::CutOff { .. } => msg!("reading-cut-off"),
            Self::Syntax { line, column, ref detail } => {
                msg!("reading-not-json", line, column, detail = Message::verbatim(detail))
            }
            Self::Content { line, column, ref detail } => {
                msg!("reading-bad-content", line, column, detail = Message::verbatim(detail))
            }
            Self::Version(cause) => cause.to_message(),
        }
    }
}

impl ToMessage for CodeError {
    fn to_message(&self) -> Message {
        match self {
            Self::CutOff => msg!("reading-code-cut-off"),
            Self::Altered => msg!("reading-code-altered"),
            Self::TooLarge => msg!("reading-code-too-large"),
            Self::Version(cause) => cause.to_message(),
            Self::UnknownKind => msg!("reading-format-newer"),
        }
    }
}

impl ToMessage for RecordError {
    fn to_message(&self) -> Message {
        match self {
            Self::Json(cause) => cause.to_message(),
            Self::NoGame => msg!("reading-not-a-replay"),
            Self::OtherGame { found, .. } => {
                msg!("reading-other-game", game = Message::verbatim(found))
            }
            Self::Action { number, .. } => msg!("reading-illegal-move", number = *number),
        }
    }
}
