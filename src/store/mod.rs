//! Versioned documents over a small [`Storage`] trait, and what games keep in them.

mod archive;
mod bundle;
mod documents;
mod envelope;
mod id;
mod journal;
mod ledger;
#[cfg(test)]
pub mod memory;
mod missing;
mod notice;
mod outbox;
mod preference;
mod room;
mod saved;
mod snapshot;
mod storage;
#[cfg(test)]
mod tests;
mod words;

pub use archive::Archive;
pub use bundle::{Bundle, BundleError, Imported};
pub use documents::Store;
pub use journal::{Change, Journal};
pub use missing::{Lack, Missing};
pub use notice::{Notice, SaveError};
pub use outbox::Outbox;
pub use preference::Preference;
pub use room::Bound;
pub use saved::{Saved, Summary};
pub use snapshot::Snapshot;
pub use storage::{Storage, StorageError};
