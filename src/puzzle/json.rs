//! Reading JSON that may be damaged, hostile, or from a later version.

use std::fmt;

use serde::de::{self, DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Deserializer};
use serde_json::error::Category;
use serde_json::value::RawValue;
use thiserror::Error;

use super::text::grouped;

/// Parsers and error messages copy a string several times, so this limit bounds their memory.
const LONGEST_STRING: usize = 1 << 20;

/// A `detail` is in serde's words, or in those of a `Deserialize` impl.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum JsonError {
    #[error("line {line}: too large: a string is at most 1 MiB")]
    LongString { line: usize },
    #[error("line {line}: nested too deeply for this format")]
    TooDeep { line: usize },
    #[error("line {line}, column {column}: the text is empty or cut off: {detail}")]
    CutOff { line: usize, column: usize, detail: String },
    #[error("line {line}, column {column}: this is not valid JSON: {detail}")]
    Syntax { line: usize, column: usize, detail: String },
    #[error("line {line}, column {column}: {detail}")]
    Content { line: usize, column: usize, detail: String },
    #[error(transparent)]
    Version(#[from] VersionError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum VersionError {
    #[error("there is no format 0")]
    Zero,
    #[error(
        "format {found} is from a newer version of Puzzle Arcade, and this one reads up to \
         format {known}: update the game"
    )]
    Newer { found: u64, known: u32 },
}

/// Refuses text nested deeper than its format can be, or with a longer string than any format has.
pub fn check_depth(text: &str, deepest: usize) -> Result<(), JsonError> {
    let mut depth = 0usize;
    let mut line = 1;
    let mut quoted = false;
    let mut escaped = false;
    let mut length = 0;
    for byte in text.bytes() {
        match byte {
            b'\n' => {
                line += 1;
                quoted = false;
                escaped = false;
            }
            _ if escaped => escaped = false,
            b'\\' if quoted => escaped = true,
            b'"' => quoted = !quoted,
            b'[' | b'{' if !quoted => depth += 1,
            b']' | b'}' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        length = if quoted { length + 1 } else { 0 };
        if length > LONGEST_STRING {
            return Err(JsonError::LongString { line });
        }
        if depth > deepest {
            return Err(JsonError::TooDeep { line });
        }
    }
    Ok(())
}

pub fn check_format(found: u64, known: u32) -> Result<(), VersionError> {
    match found {
        0 => Err(VersionError::Zero),
        _ if found > u64::from(known) => Err(VersionError::Newer { found, known }),
        _ => Ok(()),
    }
}

/// serde's message without its line and column, and cut short because it may quote the input.
fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    // serde's wording would puzzle someone who wrote a bare word, or used single quotes.
    let cause = cause.replace("key must be a string", "expected a key in double quotes");
    cause.chars().take(300).collect()
}

impl From<serde_json::Error> for JsonError {
    fn from(error: serde_json::Error) -> Self {
        let (line, column, detail) = (error.line(), error.column(), cause(&error));
        match error.classify() {
            Category::Eof => Self::CutOff { line, column, detail },
            Category::Syntax => Self::Syntax { line, column, detail },
            Category::Data | Category::Io => Self::Content { line, column, detail },
        }
    }
}

pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, JsonError> {
    Ok(serde_json::from_str(text)?)
}

/// Reads a document with a top-level `format`. A newer one is reported before anything else.
pub fn parse_versioned<'a, T: Deserialize<'a>>(
    text: &'a str,
    known: u32,
    deepest: usize,
) -> Result<T, JsonError> {
    #[derive(Deserialize)]
    #[serde(expecting = "a JSON object")]
    struct Header {
        format: u64,
    }
    // A newer format may nest a little deeper, and should be named as newer.
    check_depth(text, deepest + 8)?;
    check_format(parse::<Header>(text)?.format, known)?;
    check_depth(text, deepest)?;
    parse(text)
}

/// Reads a list or an object, once it is known to be within a number of entries and a size.
pub fn bounded<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    from: D,
    key: &str,
    most: u32,
    mebibytes: usize,
) -> Result<T, D::Error> {
    let text = <&RawValue>::deserialize(from)?.get();
    let refuse = |cause: String| de::Error::custom(format!("{key}: {cause}"));
    let entries = || serde_json::from_str(text).map_err(|error| refuse(cause(&error)));
    if text.len() > mebibytes << 20 || entries().map(|Entries(count)| count > most)? {
        return Err(refuse(format!(
            "too large: at most {} entries in {mebibytes} MiB",
            grouped(most)
        )));
    }
    serde_json::from_str(text).map_err(|error| refuse(cause(&error)))
}

/// How many entries a list or an object has, found without keeping any.
struct Entries(u32);

impl<'de> Deserialize<'de> for Entries {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Self(0))
    }
}

impl<'de> de::Visitor<'de> for Entries {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<S: de::SeqAccess<'de>>(mut self, mut list: S) -> Result<Self, S::Error> {
        while list.next_element::<IgnoredAny>()?.is_some() {
            self.0 += 1;
        }
        Ok(self)
    }

    fn visit_map<M: de::MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while map.next_entry::<IgnoredAny, IgnoredAny>()?.is_some() {
            self.0 += 1;
        }
        Ok(self)
    }
}

/// Whether the text mentions a key, which tells formats apart even when a file is cut off.
pub fn has_key(text: &str, key: &str) -> bool {
    let quoted = format!("\"{key}\"");
    text.split(&quoted).skip(1).any(|after| after.trim_start().starts_with(':'))
}

/// Compact JSON of one of our own types, which always have a JSON form.
pub fn compact(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("our types have text keys and no failing fields")
}

/// The same as [`compact`], for embedding in other JSON.
pub fn raw(value: &impl serde::Serialize) -> Box<RawValue> {
    RawValue::from_string(compact(value)).expect("what serde_json writes is JSON")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_in_strings_are_not_nesting() {
        assert_eq!(check_depth(r#"{"a": "[[[\"[[", "b": [1]}"#, 2), Ok(()));
        assert!(check_depth("{\n\"a\": [[1]]}", 2).unwrap_err().to_string().starts_with("line 2"));
    }

    #[test]
    fn bad_syntax_is_called_so() {
        let fault = parse::<IgnoredAny>("// a note\n{}").unwrap_err().to_string();
        assert!(fault.starts_with("line 1, column 1: this is not valid JSON"), "{fault}");
    }
}
