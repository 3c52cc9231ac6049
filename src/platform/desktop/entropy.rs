//! Chance for fresh seeds.

use std::hash::{BuildHasher, RandomState};

/// A number that differs on every call, from the system's source of chance.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(std::process::id())
}
