//! Layout: turns a `View` into a `LaidOut`. Widths are measured first, then the heights for those
//! widths.

mod arrange;
pub mod control;
pub mod laid_out;
mod measure;
mod place;
mod span;
#[cfg(test)]
mod tests;
mod typeset;
pub mod view;

pub use place::lay_out;
