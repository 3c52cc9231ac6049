//! Reading JSON that may be damaged, hostile, or from a later version.

use std::fmt;

use serde::de::{self, DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Deserializer};
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::text::grouped;

/// Readers and their messages copy a string several times over, so its length bounds their memory.
const LONGEST_STRING: usize = 1 << 20;

/// Refuses text nested deeper than its format can be, or with a longer string than any format has.
pub fn check_depth(text: &str, deepest: usize) -> Result<(), String> {
    let (mut depth, mut line) = (0usize, 1);
    let (mut quoted, mut escaped) = (false, false);
    let mut length = 0;
    for byte in text.bytes() {
        match byte {
            b'\n' => (line, quoted, escaped) = (line + 1, false, false),
            _ if escaped => escaped = false,
            b'\\' if quoted => escaped = true,
            b'"' => quoted = !quoted,
            b'[' | b'{' if !quoted => depth += 1,
            b']' | b'}' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        length = if quoted { length + 1 } else { 0 };
        if length > LONGEST_STRING {
            return Err(format!("line {line}: too large: a string is at most 1 MiB"));
        }
        if depth > deepest {
            return Err(format!("line {line}: nested too deeply for this format"));
        }
    }
    Ok(())
}

pub fn check_format(found: u64, known: u32) -> Result<(), String> {
    match found {
        0 => Err("there is no format 0".into()),
        _ if found > u64::from(known) => Err(format!(
            "format {found} is from a newer version of Puzzle Arcade, and this one reads up to \
             format {known}: update the game"
        )),
        _ => Ok(()),
    }
}

/// Without its place, and short: it may quote the input.
fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    cause.chars().take(300).collect()
}

pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|error| {
        let cause = cause(&error);
        let kind = match error.classify() {
            Category::Eof => "the text is empty or cut off: ",
            Category::Syntax => "this is not valid JSON: ",
            Category::Data | Category::Io => "",
        };
        format!("line {}, column {}: {kind}{cause}", error.line(), error.column())
    })
}

/// Reads a document with a top-level `format`. A newer one is reported before anything else.
pub fn parse_versioned<'a, T: Deserialize<'a>>(
    text: &'a str,
    known: u32,
    deepest: usize,
) -> Result<T, String> {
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
        assert!(check_depth("{\n\"a\": [[1]]}", 2).unwrap_err().starts_with("line 2"));
    }

    #[test]
    fn bad_syntax_is_called_so() {
        let fault = parse::<IgnoredAny>("// a note\n{}").unwrap_err();
        assert!(fault.starts_with("line 1, column 1: this is not valid JSON"), "{fault}");
    }
}
