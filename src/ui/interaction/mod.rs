//! What a screen's controls remember from frame to frame, and how input reaches them.

mod access;
mod board;
mod editing;
mod focus;
mod pressing;
mod reaction;
mod router;
mod scrolling;

pub use reaction::Reaction;
pub use router::Interaction;
