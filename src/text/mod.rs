//! Translation. Code builds a [`Message`], and a [`Catalogue`] turns it into text when it is shown.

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
