//! Ids from a backup become keys, so they may hold nothing that a path could act on.

use thiserror::Error;

use crate::puzzle::text::{Excerpt, excerpt};

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0} is not a valid id")]
pub struct BadId(pub Excerpt);

pub fn check_id(id: &str) -> Result<(), BadId> {
    let plain = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
    if (1..=64).contains(&id.len()) && id.bytes().all(plain) {
        return Ok(());
    }
    Err(BadId(excerpt(id)))
}
