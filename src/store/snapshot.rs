//! A game in progress, as one value.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::Saved;
use super::bundle::{BadId, check_id};
use crate::puzzle::{Millis, Record, RecordError, Rules, Session};

/// A game, with all that is needed to go on with it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "", try_from = "Unchecked<R>", into = "Unchecked<R>")]
pub struct Snapshot<R: Rules> {
    pub id: String,
    pub clock: Millis,
    pub session: Session<R>,
}

#[derive(Debug, Error)]
pub enum SnapshotError {
    #[error(transparent)]
    Id(#[from] BadId),
    #[error(transparent)]
    Record(#[from] RecordError),
}

impl<R: Rules> Snapshot<R> {
    pub(super) fn replay(
        id: String,
        clock: Millis,
        record: Record<R>,
    ) -> Result<Self, SnapshotError> {
        check_id(&id)?;
        Ok(Self { id, clock: clock.max(record.duration()), session: Session::replay(record)? })
    }
}

impl<R: Saved> Snapshot<R> {
    pub fn is_in_progress(&self) -> bool {
        self.session.state().is_in_progress()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct Unchecked<R: Rules> {
    id: String,
    clock: Millis,
    record: Record<R>,
}

impl<R: Rules> From<Snapshot<R>> for Unchecked<R> {
    fn from(Snapshot { id, clock, session }: Snapshot<R>) -> Self {
        Self { id, clock, record: session.record().clone() }
    }
}

impl<R: Rules> TryFrom<Unchecked<R>> for Snapshot<R> {
    type Error = SnapshotError;

    fn try_from(Unchecked { id, clock, record }: Unchecked<R>) -> Result<Self, SnapshotError> {
        Self::replay(id, clock, record)
    }
}
