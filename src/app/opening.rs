//! Opening whatever a player brings, by one ordered list of readers.

use thiserror::Error;

use super::backup::Backup;
use crate::play::{Destination, Games, Incoming, OpenError, Opened, Reader};
use crate::puzzle::text::{DecodeError, Excerpt, Limit, decode, excerpt};
use crate::puzzle::{game_of_record, json};
use crate::text::{Message, ToMessage, msg};

#[derive(Debug, Error)]
pub enum UnknownInput {
    #[error("this is a record of {0}, a game that this arcade lacks")]
    OtherGame(Excerpt),
    #[error("there is no share code, board or level in it")]
    Nothing,
}

impl ToMessage for UnknownInput {
    fn to_message(&self) -> Message {
        match self {
            Self::OtherGame(game) => msg!("open-other-game", game = Message::verbatim(game)),
            Self::Nothing => msg!("open-nothing"),
        }
    }
}

/// The first reader that can open it does. If none can, the first that knew it for its own says why.
pub fn read(name: &str, bytes: &[u8], games: &Games) -> Result<Destination, OpenError> {
    Limit::ARCHIVE.check(bytes.len())?;
    let incoming = Incoming::new(name, bytes);
    let mut readers: Vec<Reader> = vec![
        Box::new(|incoming| read_backup(incoming, games)),
        Box::new(|incoming| refuse_foreign_record(incoming, games)),
        Box::new(refuse_broken_code),
    ];
    readers.extend(games.iter().flat_map(|game| game.readers()));
    let mut refusal = None;
    for claim in readers.iter().filter_map(|reader| reader(&incoming)) {
        match claim {
            Ok(destination) => return Ok(destination),
            Err(cause) => refusal = refusal.or(Some(cause)),
        }
    }
    Err(refusal.unwrap_or_else(|| match decode(bytes) {
        Ok(_) | Err(DecodeError::Binary) => UnknownInput::Nothing.into(),
        Err(cause) => cause.into(),
    }))
}

fn read_backup(incoming: &Incoming, games: &Games) -> Opened {
    json::has_key(&incoming.text, "backup")
        .then(|| Ok(Backup::read(&incoming.text, games)?.importing()))
}

/// A record that is no game's here, or is too damaged to tell whose.
fn refuse_foreign_record(incoming: &Incoming, games: &Games) -> Opened {
    match json::has_key(&incoming.text, "game").then(|| game_of_record(&incoming.text))? {
        Ok(name) if games.iter().any(|game| game.name() == name) => None,
        Ok(name) => Some(Err(UnknownInput::OtherGame(excerpt(&name)).into())),
        Err(cause) => Some(Err(cause.into())),
    }
}

fn refuse_broken_code(incoming: &Incoming) -> Opened {
    let cause = incoming.code.as_ref()?.as_ref().err()?;
    Some(Err((*cause).into()))
}
