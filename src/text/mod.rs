//! Meaning into words. Code makes a [`Message`]; a [`Catalogue`] words it, at the last moment.

mod catalogue;
mod language;
mod message;
#[cfg(test)]
mod pseudo;
mod reading;
#[cfg(test)]
mod tests;

pub use catalogue::Catalogue;
pub use language::Language;
pub(crate) use message::msg;
pub use message::{Message, ToMessage};
