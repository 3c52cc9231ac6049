//! Messages for the errors of `puzzle/`, which is a lower layer and cannot use the catalogue
//! itself.

use std::convert::Infallible;
use std::fmt::Display;

use super::{Message, ToMessage, msg};
use crate::puzzle::code::CodeError;
use crate::puzzle::json::{JsonError, VersionError};
use crate::puzzle::text::{DecodeError, FileKind, TooLarge};
use crate::puzzle::{
    Expected, FormatError, NotACell, NotASize, OffBoard, RecordError, RowsError, Suggestion,
};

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

impl ToMessage for Infallible {
    fn to_message(&self) -> Message {
        match *self {}
    }
}

impl<F: Display + ToMessage> ToMessage for FormatError<F> {
    fn to_message(&self) -> Message {
        match self {
            Self::TooLarge(cause) => cause.to_message(),
            Self::Decode(cause) => cause.to_message(),
            Self::Json(cause) => cause.to_message(),
            Self::Version(cause) => cause.to_message(),
            Self::Rows(cause) => cause.to_message(),
            Self::InKey { key, cause } => in_key(key, cause),
            Self::UnknownKey { key, suggestion } => Message::sentences([
                msg!("reading-unknown-key", key = Message::verbatim(key)),
                suggestion.to_message(),
            ]),
            Self::RepeatedKey(key) => msg!("reading-repeated-key", key = Message::verbatim(key)),
            Self::MissingKey(key) => msg!("reading-missing-key", key = Message::verbatim(key)),
            Self::Mismatch { expected, found } => mismatch(*expected, Message::verbatim(found)),
            Self::OffBoard(cause) => cause.to_message(),
            Self::Fault(cause) => cause.to_message(),
            Self::SizeDiffers { given, board } => msg!(
                "reading-other-size",
                given = Message::verbatim(given),
                board = Message::verbatim(board)
            ),
            Self::UnknownScene { name, suggestion } => Message::sentences([
                msg!("reading-unknown-scene", name = Message::verbatim(name)),
                suggestion.to_message(),
            ]),
        }
    }
}

fn in_key<F: Display + ToMessage>(key: &str, cause: &FormatError<F>) -> Message {
    match cause {
        FormatError::InKey { key: inner, cause } => in_key(&format!("{key}.{inner}"), cause),
        // A newer format is nobody's mistake.
        FormatError::Version(cause) => cause.to_message(),
        _ => Message::sentences([
            msg!("reading-in-key", key = Message::verbatim(key)),
            cause.to_message(),
        ]),
    }
}

fn mismatch(expected: Expected, found: Message) -> Message {
    match expected {
        Expected::Text => msg!("reading-not-quoted", found),
        Expected::Switch => msg!("reading-not-switch", found),
        Expected::Object => msg!("reading-not-object", found),
        Expected::List => msg!("reading-not-list", found),
        Expected::Number { least, most } => msg!("reading-not-number", least, most, found),
        Expected::Cell => msg!("reading-not-a-pair", found),
    }
}

impl ToMessage for Suggestion {
    fn to_message(&self) -> Message {
        match self {
            Self::Nearest(name) => msg!("reading-nearest", name = Message::verbatim(name)),
            Self::OneOf(names) => {
                msg!("reading-choices", names = Message::list(names.iter().map(Message::verbatim)))
            }
        }
    }
}
