//! Reading JSON that may be damaged, hostile, or from a later version.

use serde::Deserialize;

/// Refuses text nested deeper than its format can be, at the first bracket too many.
pub fn check_depth(text: &str, deepest: usize) -> Result<(), String> {
    let (mut depth, mut line) = (0usize, 1);
    let (mut quoted, mut escaped) = (false, false);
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

pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|error| {
        // The cause may quote the input, which can be megabytes long.
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        let cause: String = cause.chars().take(300).collect();
        let cut_off = if error.is_eof() { "the text is empty or cut off: " } else { "" };
        format!("line {}, column {}: {cut_off}{cause}", error.line(), error.column())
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

/// Whether the text mentions a key, which tells formats apart even when a file is cut off.
pub fn has_key(text: &str, key: &str) -> bool {
    let quoted = format!("\"{key}\"");
    text.split(&quoted).skip(1).any(|after| after.trim_start().starts_with(':'))
}

/// Compact JSON of one of our own types, which always have a JSON form.
pub fn compact(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("our types have text keys and no failing fields")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_in_strings_are_not_nesting() {
        assert_eq!(check_depth(r#"{"a": "[[[\"[[", "b": [1]}"#, 2), Ok(()));
        assert!(check_depth("{\n\"a\": [[1]]}", 2).unwrap_err().starts_with("line 2"));
    }
}
