//! The format version and the checksum around each document.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::notice::SaveError;
use crate::puzzle::{digest, json, short_name, text};

/// The format that each kind of document is written in. The kind is the second part of its key.
/// A change to one kind raises only its own number, so an earlier release still reads the others.
const FORMATS: [(&str, u32); 7] = [
    ("settings", 2),
    ("choices", 2),
    ("lessons", 1),
    ("games", 1),
    ("parts", 1),
    ("results", 2),
    ("replays", 1),
];

fn format_of(key: &str) -> u32 {
    let kind = key.split(['/', '.']).nth(1);
    FORMATS.into_iter().find(|&(own, _)| Some(own) == kind).map_or(1, |(_, format)| format)
}

pub enum Unsealed<T> {
    Nothing,
    /// Storage has yet to fetch it.
    Pending,
    Good(T, Vec<u8>),
    Damaged(Vec<u8>),
    /// Newer, or unreadable for now: not ours to replace.
    Untouchable(SaveError),
}

fn checksum(data: &str) -> String {
    short_name(digest(data.as_bytes()), 7)
}

pub fn seal(key: &str, data: &str) -> String {
    format!(r#"{{"format":{},"sum":"{}","data":{data}}}"#, format_of(key), checksum(data))
}

pub fn unseal<T: DeserializeOwned>(key: &str, bytes: Vec<u8>) -> Unsealed<T> {
    #[derive(Deserialize)]
    struct Envelope<'a> {
        format: u64,
        #[serde(borrow)]
        sum: Option<&'a RawValue>,
        #[serde(borrow)]
        data: Option<&'a RawValue>,
    }
    let text = text::decode(&bytes).unwrap_or_default();
    let value = match json::parse(&text) {
        Ok(Envelope { format, .. }) if format > format_of(key).into() => None,
        Ok(Envelope { format: 1.., sum: Some(sum), data: Some(data) })
            if sum.get().trim_matches('"') == checksum(data.get()) =>
        {
            // It is just as it was written, so what cannot be read in it is a later release's.
            json::parse(data.get()).ok()
        }
        _ => return Unsealed::Damaged(bytes),
    };
    value.map_or(Unsealed::Untouchable(SaveError::Newer), |value| Unsealed::Good(value, bytes))
}
