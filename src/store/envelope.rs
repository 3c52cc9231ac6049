//! The format version and the checksum around each document.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::notice::SaveError;
use crate::puzzle::{digest, json, short_name, text};

const FORMAT: u32 = 1;
/// The bytes that sealing adds to a document.
pub const ENVELOPE: usize = r#"{"format":1,"sum":"1234567","data":}"#.len();

pub enum Unsealed<T> {
    Nothing,
    Good(T, Vec<u8>),
    Damaged(Vec<u8>),
    /// Newer, or unreadable for now: not ours to replace.
    Untouchable(SaveError),
}

fn checksum(data: &str) -> String {
    short_name(digest(data.as_bytes()), 7)
}

pub fn seal(data: &str) -> String {
    format!(r#"{{"format":{FORMAT},"sum":"{}","data":{data}}}"#, checksum(data))
}

pub fn unseal<T: DeserializeOwned>(bytes: Vec<u8>) -> Unsealed<T> {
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
        Ok(Envelope { format, .. }) if format > FORMAT.into() => {
            return Unsealed::Untouchable(SaveError::Newer);
        }
        Ok(Envelope { format: 1.., sum: Some(sum), data: Some(data) })
            if sum.get().trim_matches('"') == checksum(data.get()) =>
        {
            json::parse(data.get()).ok()
        }
        _ => None,
    };
    match value {
        Some(value) => Unsealed::Good(value, bytes),
        None => Unsealed::Damaged(bytes),
    }
}
