//! Why a pack cannot be read. `E` is the error of one level's file.

use std::convert::Infallible;
use std::fmt::Display;

use thiserror::Error;

use crate::text::{Message, ToMessage, msg};

/// A mistake in a manifest or a translation, which have no faults of their own.
pub type FormatError = crate::puzzle::FormatError<Infallible>;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum PackError<E: Display> {
    #[error("the pack holds no levels")]
    Empty,
    #[error("{}", .0.iter().map(BadFile::to_string).collect::<Vec<_>>().join("\n"))]
    BadFiles(Vec<BadFile<E>>),
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{name}: {cause}")]
pub struct BadFile<E> {
    pub name: String,
    pub cause: PackFileError<E>,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum PackFileError<E> {
    #[error(transparent)]
    Manifest(#[from] FormatError),
    #[error("{0}")]
    Level(E),
    #[error("an earlier file has the id \"{0}\" too: rename one of them")]
    RepeatedId(String),
}

impl<E: Display + ToMessage> ToMessage for PackError<E> {
    fn to_message(&self) -> Message {
        match self {
            Self::Empty => msg!("reading-pack-empty"),
            Self::BadFiles(files) => Message::sentences(files.iter().map(ToMessage::to_message)),
        }
    }
}

impl<E: ToMessage> ToMessage for BadFile<E> {
    fn to_message(&self) -> Message {
        let cause = match &self.cause {
            PackFileError::Manifest(cause) => cause.to_message(),
            PackFileError::Level(cause) => cause.to_message(),
            PackFileError::RepeatedId(id) => {
                msg!("reading-pack-repeated-id", id = Message::verbatim(id))
            }
        };
        Message::sentences([
            msg!("reading-pack-bad-file", name = Message::verbatim(&self.name)),
            cause,
        ])
    }
}
