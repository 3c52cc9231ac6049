//! Translatable messages for errors in a level's or a pack's file. They name the file's keys,
//! because the player has to edit it.

use crate::dots::LONGEST_QUEUE;
use crate::dots::level::{
    Expected, FormatError, LevelError, SIDES, StartCell, Suggestion, UnknownLetter,
};
use crate::dots::pack::{BadFile, PackError, PackFileError};
use crate::puzzle::OffBoard;
use crate::text::{Message, ToMessage, msg};

impl ToMessage for LevelError {
    fn to_message(&self) -> Message {
        match self {
            Self::Format(cause) => cause.to_message(),
            Self::Problem(cause) => cause.to_message(),
        }
    }
}

impl ToMessage for FormatError {
    fn to_message(&self) -> Message {
        match self {
            Self::TooLarge(cause) => cause.to_message(),
            Self::Decode(cause) => cause.to_message(),
            Self::Json(cause) => cause.to_message(),
            Self::Version(cause) => cause.to_message(),
            Self::Rows(cause) => cause.to_message(),
            Self::InKey { key, cause } => in_key(key, cause),
            Self::UnknownKey { key, suggestion } => Message::sentences([
                msg!("dots-file-unknown-key", key = Message::verbatim(key)),
                suggestion.to_message(),
            ]),
            Self::RepeatedKey(key) => msg!("dots-file-repeated-key", key = Message::verbatim(key)),
            Self::MissingKey(key) => msg!("dots-file-missing-key", key = Message::verbatim(key)),
            Self::Mismatch { expected, found } => mismatch(*expected, Message::verbatim(found)),
            Self::BadSize(size) => msg!(
                "dots-file-size",
                size = Message::verbatim(size),
                least = *SIDES.start(),
                most = *SIDES.end()
            ),
            Self::SideDiffers { given, actual } => {
                msg!("dots-file-side", given = *given, actual = *actual)
            }
            Self::OffBoard(OffBoard { cell, last }) => msg!(
                "dots-file-off-board",
                cell = Message::verbatim(cell),
                last = Message::verbatim(last)
            ),
            Self::SizeDiffers { given, board } => msg!(
                "dots-file-other-size",
                given = Message::verbatim(given),
                board = Message::verbatim(board)
            ),
            Self::UnknownColor { name, suggestion } => Message::sentences([
                msg!("dots-file-unknown-color", name = Message::verbatim(name)),
                suggestion.to_message(),
            ]),
            Self::QueueTooLong(rows) => {
                msg!("riddle-file-long-queue", rows = *rows, most = LONGEST_QUEUE)
            }
            Self::QueueDiffers { queue, board } => {
                msg!("riddle-file-queue-width", queue = *queue, board = *board)
            }
            Self::OnlyInRiddles => msg!("riddle-file-only"),
            Self::ChanceInRiddle => msg!("riddle-file-chance"),
            Self::ClockInRiddle => msg!("riddle-file-clock"),
            Self::StarsInRiddle => msg!("riddle-file-stars"),
            Self::UnknownScene { name, suggestion } => Message::sentences([
                msg!("dots-file-unknown-scene", name = Message::verbatim(name)),
                suggestion.to_message(),
            ]),
            Self::RepeatedColor(color) => {
                msg!("dots-file-repeated-color", name = Message::verbatim(color.key()))
            }
        }
    }
}

fn in_key(key: &str, cause: &FormatError) -> Message {
    match cause {
        FormatError::InKey { key: inner, cause } => in_key(&format!("{key}.{inner}"), cause),
        // A newer format is nobody's mistake.
        FormatError::Version(cause) => cause.to_message(),
        _ => Message::sentences([
            msg!("dots-file-in-key", key = Message::verbatim(key)),
            cause.to_message(),
        ]),
    }
}

fn mismatch(expected: Expected, found: Message) -> Message {
    match expected {
        Expected::Text => msg!("dots-file-not-text", found),
        Expected::Switch => msg!("dots-file-not-switch", found),
        Expected::Object => msg!("dots-file-not-object", found),
        Expected::List => msg!("dots-file-not-list", found),
        Expected::Number { least, most } => msg!("dots-file-not-number", least, most, found),
        Expected::All => msg!("dots-file-not-all", found),
        Expected::NumberOrAll => msg!("dots-file-not-number-or-all", found),
        Expected::Cell => msg!("dots-file-not-cell", found),
        Expected::TwoStars => msg!("dots-file-not-stars", found),
    }
}

impl ToMessage for UnknownLetter {
    fn to_message(&self) -> Message {
        match self {
            Self::Layout(letter) => {
                let known =
                    Message::list(StartCell::all().map(|start| Message::verbatim(start.letter())));
                msg!("dots-file-layout-letter", letter = Message::verbatim(letter), known)
            }
            Self::Queue(letter) => {
                msg!("riddle-file-queue-letter", letter = Message::verbatim(letter))
            }
            Self::Mark(letter) => msg!("dots-file-mark-letter", letter = Message::verbatim(letter)),
            Self::Ice(letter) => msg!("dots-file-ice-letter", letter = Message::verbatim(letter)),
        }
    }
}

impl ToMessage for Suggestion {
    fn to_message(&self) -> Message {
        match self {
            Self::Nearest(name) => msg!("dots-file-nearest", name = Message::verbatim(name)),
            Self::OneOf(names) => msg!(
                "dots-file-choices",
                names = Message::list(names.iter().map(Message::verbatim))
            ),
        }
    }
}

impl ToMessage for PackError {
    fn to_message(&self) -> Message {
        match self {
            Self::Empty => msg!("dots-pack-empty"),
            Self::BadFiles(files) => Message::sentences(files.iter().map(ToMessage::to_message)),
        }
    }
}

impl ToMessage for BadFile {
    fn to_message(&self) -> Message {
        let cause = match &self.cause {
            PackFileError::Manifest(cause) => cause.to_message(),
            PackFileError::Level(cause) => cause.to_message(),
            PackFileError::RepeatedId(id) => {
                msg!("dots-pack-repeated-id", id = Message::verbatim(id))
            }
        };
        Message::sentences([
            msg!("dots-pack-bad-file", name = Message::verbatim(&self.name)),
            cause,
        ])
    }
}
