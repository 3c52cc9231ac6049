//! The web host. Its JavaScript half is in `assets/web/`.

mod feed;
mod fonts;
mod host;
mod mirror;
mod notice;
mod page;
mod speaker;

pub use host::run;
