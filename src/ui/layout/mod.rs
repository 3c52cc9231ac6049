//! From a view to a scene. Widths are measured first, then heights for those widths.

mod arrange;
mod measure;
mod place;
mod span;
#[cfg(test)]
mod tests;
mod typeset;

pub use place::lay_out;
