//! The level map: a trail that climbs through the worlds.

mod bars;
mod command;
mod landscape;
mod screen;
mod stops;
mod trail;
mod walk;

pub use screen::Map;
