//! Versioned documents over a small [`Storage`] trait, and what games keep in them.

mod archive;
mod documents;
mod journal;
mod ledger;
#[cfg(test)]
pub mod memory;
mod outbox;
mod preference;
#[cfg(test)]
mod tests;

pub use archive::{Archive, Bundle, Imported, Saved, Summary};
pub use documents::Store;
pub use journal::{Journal, Snapshot};
pub use outbox::{Outbox, Storage};
pub use preference::Preference;
