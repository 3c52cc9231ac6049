//! The messages for replay formats, and for a replay that cannot be read.

use crate::mines::replays::{ExportError, Format, ReplayError, ReplayFault};
use crate::puzzle::MOST_ACTIONS;
use crate::text::{Message, ToMessage, msg};

impl ToMessage for Format {
    fn to_message(&self) -> Message {
        match self {
            Self::Record => msg!("replay"),
            Self::Avf => msg!("mines-format-avf"),
            Self::Rmv => msg!("mines-format-rmv"),
            Self::Evf => msg!("mines-format-evf"),
            Self::Rawvf => msg!("mines-format-rawvf"),
        }
    }
}

impl ToMessage for ReplayError {
    fn to_message(&self) -> Message {
        match self {
            Self::TooLarge(cause) => cause.into(),
            Self::Decode(cause) => cause.into(),
            Self::Record(cause) => cause.into(),
            Self::NoGame => msg!("mines-replay-no-game"),
            Self::Mvf => msg!("mines-replay-mvf"),
            Self::Mvr => msg!("mines-replay-mvr"),
            Self::Foreign(format, fault) => fault_of(*format, fault),
        }
    }
}

fn fault_of(format: Format, fault: &ReplayFault) -> Message {
    let format = format.to_message();
    match *fault {
        ReplayFault::CutOff => msg!("mines-replay-cut-off", format),
        ReplayFault::Version(version) => msg!("mines-replay-version", format, version),
        ReplayFault::Mode(mode) => msg!("mines-replay-mode", format, mode),
        ReplayFault::Setting(ref line) => {
            msg!("mines-replay-setting", format, setting = Message::verbatim(line))
        }
        ReplayFault::Board(ref cause) => {
            Message::sentences([msg!("mines-replay-board", format), cause.into()])
        }
        ReplayFault::OffBoard => msg!("mines-replay-off-board", format),
        ReplayFault::MineCount { said, found } => {
            msg!("mines-replay-mine-count", format, said, found)
        }
        ReplayFault::NoSize => msg!("mines-replay-no-size", format),
        ReplayFault::CellSize => msg!("mines-replay-cell-size", format),
        ReplayFault::Event(_) => msg!("mines-replay-event", format),
        ReplayFault::Time => msg!("mines-replay-time", format),
        ReplayFault::Line { number, .. } => msg!("mines-replay-line", format, line = number),
        ReplayFault::NoOpening => msg!("mines-replay-no-opening", format),
        ReplayFault::TooLong => msg!("mines-replay-too-long", format, most = MOST_ACTIONS),
    }
}

impl ToMessage for ExportError {
    fn to_message(&self) -> Message {
        match self {
            Self::NoOpening => msg!("mines-rawvf-no-opening"),
            Self::TakenBack => msg!("mines-rawvf-taken-back"),
            Self::GivenUp => msg!("mines-rawvf-given-up"),
        }
    }
}
