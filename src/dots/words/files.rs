//! Translatable messages for errors in a level's file. They name the file's keys,
//! because the player has to edit it.

use crate::dots::LONGEST_QUEUE;
use crate::dots::level::{LevelError, LevelFault, SIDES, StartCell};
use crate::text::{Message, ToMessage, msg};

impl ToMessage for LevelError {
    fn to_message(&self) -> Message {
        match self {
            Self::Format(cause) => cause.to_message(),
            Self::Problem(cause) => cause.to_message(),
        }
    }
}

impl ToMessage for LevelFault {
    fn to_message(&self) -> Message {
        match self {
            Self::LayoutLetter(letter) => {
                let known =
                    Message::list(StartCell::all().map(|start| Message::verbatim(start.letter())));
                msg!("dots-file-layout-letter", letter = Message::verbatim(letter), known)
            }
            Self::QueueLetter(letter) => {
                msg!("riddle-file-queue-letter", letter = Message::verbatim(letter))
            }
            Self::MarkLetter(letter) => {
                msg!("dots-file-mark-letter", letter = Message::verbatim(letter))
            }
            Self::IceLetter(letter) => {
                msg!("dots-file-ice-letter", letter = Message::verbatim(letter))
            }
            Self::NotAll(found) => msg!("dots-file-not-all", found = Message::verbatim(found)),
            Self::NotNumberOrAll(found) => {
                msg!("dots-file-not-number-or-all", found = Message::verbatim(found))
            }
            Self::NotTwoStars(found) => {
                msg!("dots-file-not-stars", found = Message::verbatim(found))
            }
            Self::BadSize(size) => msg!(
                "dots-file-size",
                size = Message::verbatim(size),
                least = *SIDES.start(),
                most = *SIDES.end()
            ),
            Self::SideDiffers { given, actual } => {
                msg!("dots-file-side", given = *given, actual = *actual)
            }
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
            Self::RepeatedColor(color) => {
                msg!("dots-file-repeated-color", name = Message::verbatim(color.key()))
            }
        }
    }
}
