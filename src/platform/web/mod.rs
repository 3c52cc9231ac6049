//! The web: the arcade in a page, whose other half is in `assets/web/`.

mod fonts;
mod host;
mod mirror;
mod notice;
mod page;

pub use host::run;
