//! What the store has to tell, in a player's words.

use std::io::ErrorKind;

use super::{BundleError, Imported, Missing, MissingCause, Notice, SaveError, StorageError};
use crate::puzzle::text::Limit;
use crate::text::{Message, ToMessage, msg};

impl ToMessage for StorageError {
    fn to_message(&self) -> Message {
        match self {
            Self::Pending => msg!("store-pending"),
            Self::NoFolder => msg!("store-no-folder"),
            Self::BadKey => msg!("store-bad-key"),
            Self::TooLarge(_) => msg!("store-too-large"),
            Self::System { kind, detail } => match kind {
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => msg!("store-full"),
                ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => msg!("store-denied"),
                _ => msg!("store-system", detail = Message::verbatim(detail)),
            },
        }
    }
}

impl ToMessage for SaveError {
    fn to_message(&self) -> Message {
        match self {
            Self::Newer => msg!("store-newer"),
            Self::Unreadable(cause) => Message::sentences([msg!("store-unreadable"), cause.into()]),
            Self::Unwritable(cause) => cause.into(),
        }
    }
}

impl ToMessage for Notice {
    fn to_message(&self) -> Message {
        match self {
            Self::Restored => msg!("store-restored"),
            Self::Lost => msg!("store-lost"),
            Self::Unsaved(cause) => cause.into(),
        }
    }
}

impl ToMessage for BundleError {
    fn to_message(&self) -> Message {
        match self {
            Self::Id(id) => msg!("store-bad-id", id = Message::verbatim(&id.0)),
            Self::Game { cause, .. } => Message::sentences([msg!("store-bad-game"), cause.into()]),
            Self::Replay { cause, .. } => {
                Message::sentences([msg!("store-bad-replay"), cause.into()])
            }
        }
    }
}

impl ToMessage for Missing {
    fn to_message(&self) -> Message {
        let name = Message::verbatim(&self.key);
        let unreadable = msg!("store-lacks-unreadable", name = name.clone());
        match &self.cause {
            MissingCause::Damaged => msg!("store-lacks-damaged", name),
            MissingCause::Newer => msg!("store-lacks-newer", name),
            MissingCause::Unreachable => unreadable,
            MissingCause::Unreadable(cause) => Message::sentences([unreadable, cause.into()]),
            MissingCause::NotText(cause) => Message::sentences([unreadable, cause.into()]),
            MissingCause::TooLarge => {
                msg!("store-lacks-large", name, mebibytes = Limit::PUZZLE.mebibytes)
            }
            MissingCause::NoRoom(bound) => {
                msg!("store-lacks-room", name, count = bound.entries, mebibytes = bound.mebibytes)
            }
        }
    }
}

impl ToMessage for Imported {
    fn to_message(&self) -> Message {
        let Self { results, replays, games, skipped, settings, ref extras } = *self;
        let counted = [
            (results > 0).then(|| msg!("store-added-results", count = results)),
            (replays > 0).then(|| msg!("store-added-replays", count = replays)),
            (games > 0).then(|| msg!("store-added-games", count = games)),
        ];
        let extras = extras.values().map(|(_, words)| words.clone());
        let settings = settings.then(|| msg!("store-added-settings"));
        let parts: Vec<Message> =
            counted.into_iter().flatten().chain(extras).chain(settings).collect();
        let added = if parts.is_empty() {
            msg!("store-added-nothing")
        } else {
            msg!("store-added", list = Message::list(parts))
        };
        match skipped {
            0 => added,
            count => Message::sentences([added, msg!("store-left-out", count)]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Catalogue;

    #[test]
    fn an_import_lists_what_it_added_and_what_it_left_out() {
        let words = |imported: Imported| Catalogue::english().words(&imported.to_message());
        let nothing = Imported::default();
        assert_eq!(words(nothing.clone()), "The backup adds nothing new.");
        assert_eq!(
            words(Imported {
                results: 1,
                extras: [("levels", (2, msg!("store-added-levels", count = 2)))].into(),
                settings: true,
                skipped: 1,
                ..nothing
            }),
            "Imported 1 result, 2 levels, settings. \
             Left out 1 unfinished game: finish the one under way here, then import again."
        );
    }
}
