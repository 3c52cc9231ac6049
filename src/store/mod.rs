//! Versioned documents over a small [`Storage`] trait, and what games keep in them.

mod archive;
mod bundle;
mod documents;
mod journal;
mod ledger;
#[cfg(test)]
pub mod memory;
mod outbox;
mod preference;
#[cfg(test)]
mod tests;

pub use archive::{Archive, Saved, Summary};
pub use bundle::{Bundle, Imported};
pub use documents::Store;
pub use journal::{Journal, Snapshot};
pub use outbox::{Outbox, Storage};
pub use preference::Preference;
