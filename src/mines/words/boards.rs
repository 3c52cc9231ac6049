//! The messages for a board that is impossible or cannot be read.

use crate::mines::formats::{
    BoardError, GameIdError, LinkError, MbfError, NeitherMineNorSafe, TathamSaveError,
};
use crate::mines::{SpecError, StartError};
use crate::text::{Message, ToMessage, msg};

impl ToMessage for SpecError {
    fn to_message(&self) -> Message {
        match *self {
            Self::Size(size) => msg!("mines-bad-size", size = Message::verbatim(size)),
            Self::NoMines => msg!("mines-bad-no-mines"),
            Self::TooManyMines { size, most } => {
                msg!("mines-bad-too-many", size = Message::verbatim(size), most)
            }
        }
    }
}

impl ToMessage for StartError {
    fn to_message(&self) -> Message {
        match self {
            Self::OffBoard(cause) => cause.into(),
            Self::OnMine(cell) => msg!("mines-bad-start", cell = Message::verbatim(cell)),
        }
    }
}

impl ToMessage for BoardError {
    fn to_message(&self) -> Message {
        match self {
            Self::TooLarge(cause) => cause.into(),
            Self::Decode(cause) => cause.into(),
            Self::Empty => msg!("mines-bad-empty"),
            Self::NoBoard => msg!("mines-bad-no-board"),
            Self::Position => msg!("mines-bad-position"),
            Self::Link(cause) => cause.into(),
            Self::Save(cause) => cause.into(),
            Self::Rows(cause) => cause.into(),
            Self::Impossible(cause) => cause.into(),
            Self::GameId(cause) => cause.into(),
            Self::Mbf(cause) => cause.into(),
        }
    }
}

impl ToMessage for NeitherMineNorSafe {
    fn to_message(&self) -> Message {
        let [mine, safe] = [self.mine, self.safe].map(Message::verbatim);
        msg!("mines-bad-letter", letter = Message::verbatim(&self.letter), mine, safe)
    }
}

impl ToMessage for GameIdError {
    fn to_message(&self) -> Message {
        match self {
            Self::OnlyASeed => msg!("mines-id-only-a-seed"),
            Self::Length { needed, found, .. } if found > needed => msg!("mines-id-too-long"),
            Self::NoColon => msg!("mines-id-only-a-size"),
            Self::NoDigits | Self::Length { .. } => msg!("mines-id-cut-off"),
            Self::NotHex(letter) => msg!("mines-id-not-hex", letter = Message::verbatim(letter)),
            Self::MineCount { said, found } => {
                msg!("mines-id-mine-count", said = Message::verbatim(said), found = *found)
            }
            Self::Size(cause) => cause.into(),
            Self::Cell(cause) => cause.into(),
            Self::Start(cause) => cause.into(),
            Self::Impossible(cause) => cause.into(),
        }
    }
}

impl ToMessage for MbfError {
    fn to_message(&self) -> Message {
        match self {
            Self::Length { needed, found } if found > needed => msg!("mines-mbf-too-long"),
            Self::NoHeader | Self::OddDigits | Self::Length { .. } => msg!("mines-mbf-cut-off"),
            Self::Impossible(cause) => Message::sentences([msg!("mines-mbf-read"), cause.into()]),
            Self::OffBoard(cause) => Message::sentences([msg!("mines-mbf-read"), cause.into()]),
            Self::Twice(cell) => msg!("mines-mbf-twice", cell = Message::verbatim(cell)),
        }
    }
}

impl ToMessage for LinkError {
    fn to_message(&self) -> Message {
        match self {
            Self::Size(size) => msg!("mines-link-size", size = Message::verbatim(size)),
            Self::NotADigit(letter) => {
                msg!("mines-link-letter", letter = Message::verbatim(letter))
            }
            Self::Length { needed, found, .. } if found > needed => msg!("mines-link-too-long"),
            Self::Length { .. } => msg!("mines-link-cut-off"),
            Self::Impossible(cause) => cause.into(),
        }
    }
}

impl ToMessage for TathamSaveError {
    fn to_message(&self) -> Message {
        match self {
            Self::OtherGame(game) => msg!("mines-save-other-game", game = Message::verbatim(game)),
            Self::CutOff => msg!("mines-save-cut-off"),
            Self::NoMinesYet => msg!("mines-save-no-mines-yet"),
            Self::GameId(cause) => cause.into(),
        }
    }
}
