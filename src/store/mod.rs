//! Versioned documents over a small [`Storage`] trait, and what games keep in them.

mod archive;
mod bundle;
mod checkpoint;
mod documents;
mod envelope;
mod index;
mod journal;
pub mod ledger;
mod limits;
#[cfg(test)]
pub mod memory;
mod notice;
mod outbox;
mod preference;
pub mod replays;
mod snapshot;
mod storage;
#[cfg(test)]
mod tests;
mod words;

pub use archive::{Archive, Saved, Summary};
pub use bundle::{Bundle, BundleError, Imported, Missing, MissingCause, read_section};
pub use documents::Store;
pub use index::{Index, load_index};
pub use journal::{Journal, SlotChange};
pub use limits::Bound;
pub use notice::{Notice, SaveError};
pub use outbox::Outbox;
pub use preference::Preference;
pub use snapshot::Snapshot;
pub use storage::{Storage, StorageError};
