//! Turns JSON as people type or paste it into strict JSON. Line numbers are kept, for error
//! messages.

use std::borrow::Cow;

use super::chat;
use super::text::Limit;

const CURLY_QUOTES: [char; 3] = ['“', '”', '„'];

/// Whether the text looks like JSON, or has a JSON object somewhere in it.
pub fn holds_json(text: &str) -> bool {
    let listed = text.trim_start().strip_prefix('[').map(str::trim_start);
    listed.is_some_and(|rest| rest.starts_with(['[', ']', '"'])) || start_of_object(text).is_some()
}

/// Removes comments, trailing commas, curly quotes, and any text or code fence around an object.
/// Strict JSON keeps its meaning, and other mistakes are left for the parser to report.
pub fn strict(text: &str) -> Cow<'_, str> {
    // Nobody types more than this, and a copy of a large backup would double its memory.
    let is_typed = Limit::PUZZLE.check(text.len()).is_ok();
    let Some(start) = start_of_object(text).filter(|_| is_typed) else { return text.into() };
    let (before, mut rest) = text.split_at(start);
    // The object is nested in other JSON, which must not be cut away.
    if before.trim_end().ends_with('[') || before.trim_end().ends_with("\":") {
        return text.into();
    }
    let mut json = blank(before);
    let mut depth = 0;
    while let Some(letter) = rest.chars().next() {
        let mut length = letter.len_utf8();
        if let Some(comment) = comment(rest) {
            length = comment.len();
            json += &blank(comment);
        } else if letter == '"' || CURLY_QUOTES.contains(&letter) {
            length += copy_string(letter, &rest[length..], &mut json);
        } else if letter.is_whitespace() || letter == '>' || chat::is_invisible(letter) {
            json += &blank(&rest[..length]);
        } else {
            if matches!(letter, '}' | ']') {
                drop_trailing_comma(&mut json);
            }
            json.push(letter);
        }
        rest = &rest[length..];
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        // A later brace means a second object, or one that was closed too soon.
        if letter == '}' && depth == 0 && !has_closing_brace(rest) {
            break;
        }
    }
    json.into()
}

/// The first brace that begins the text or a line, or has a key after it.
fn start_of_object(text: &str) -> Option<usize> {
    let mut rest = text.trim_start();
    while let Some(comment) = comment(rest) {
        rest = rest[comment.len()..].trim_start();
    }
    let opens = |&at: &usize| {
        let next = rest[at + 1..].trim_start().chars().next();
        at == 0
            || rest[..at].ends_with('\n')
            || next.is_some_and(|next| "\"/>".contains(next) || CURLY_QUOTES.contains(&next))
    };
    let at = rest.match_indices('{').map(|(at, _)| at).find(opens)?;
    Some(text.len() - rest.len() + at)
}

/// The comment that the text begins with. One that is never closed runs to the end.
fn comment(text: &str) -> Option<&str> {
    let end = if text.starts_with("//") || text.starts_with("# ") {
        text.find(['\n', '\r'])
    } else {
        text.strip_prefix("/*")?.find("*/").map(|inside| inside + "/**/".len())
    };
    Some(&text[..end.unwrap_or(text.len())])
}

fn has_closing_brace(mut text: &str) -> bool {
    while let Some(comment) = comment(text.trim_start()) {
        text = &text.trim_start()[comment.len()..];
    }
    text.contains('}')
}

fn blank(text: &str) -> String {
    text.chars().map(|letter| if letter == '\n' { '\n' } else { ' ' }).collect()
}

/// Copies the string that `opener` began, and says how much of the text it took.
fn copy_string(opener: char, text: &str, json: &mut String) -> usize {
    json.push('"');
    let mut escaped = false;
    for (at, letter) in text.char_indices() {
        let end = at + letter.len_utf8();
        // Curly quotes may also stand inside a text, around a word.
        let closes_curly = opener != '"'
            && CURLY_QUOTES.contains(&letter)
            && text[end..].trim_start().starts_with([':', ',', '}', ']', '/']);
        if !escaped && (letter == '"' || closes_curly) {
            json.push('"');
            return end;
        }
        escaped = !escaped && letter == '\\';
        json.push(letter);
    }
    text.len()
}

fn drop_trailing_comma(json: &mut String) {
    if let Some(before) = json.trim_end().strip_suffix(',') {
        let at = before.len();
        json.replace_range(at..=at, " ");
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::puzzle::json::parse;
    use crate::puzzle::testing::mutations;

    const PLAIN: &str = r#"{"a": "say “hi” // \" {,}", "b": [1, {"c": 2}]}"#;

    #[test]
    fn an_object_is_read_however_it_was_typed_or_sent() {
        for text in [
            "{“a”: “say “hi” twice”, „b“: [1]}",
            "// {\"old\": 1}\n{\"a\": \"say “hi” twice\", /* } */ \"b\": [1,], # why\n} // {}",
            "[12:30] Ana {away}: try\n```json\n{\"a\":\u{A0}\"say “hi” twice\",\"b\":[1]}\n```\nIt's \"fun\"",
            "> {\n>   \"a\": \"say “hi” twice\",\n>   \"b\": [1]\n> }",
        ] {
            assert!(holds_json(text), "{text}");
            assert_eq!(
                parse(&strict(text)),
                Ok(json!({"a": "say “hi” twice", "b": [1]})),
                "{text}"
            );
        }
    }

    #[test]
    fn no_part_of_the_json_is_taken_for_words_and_a_mistake_keeps_its_line() {
        for (text, line) in [
            ("{\"a\": 1}\n{\"a\": 2}", 2),
            ("{\"a\": 1},\n\"b\": 2}", 1),
            ("\"a\": {\"b\": 1}", 1),
            ("Look:\n/* one\ntwo */\n{\"a\" 1}", 4),
        ] {
            let fault = parse::<Value>(&strict(text)).unwrap_err().to_string();
            assert!(fault.starts_with(&format!("line {line},")), "{text}: {fault}");
        }
    }

    #[test]
    fn strict_json_keeps_its_meaning() {
        let mut objects = 0;
        for bytes in mutations(PLAIN.as_bytes(), 5000) {
            let text = String::from_utf8_lossy(&bytes);
            let tolerant = parse::<Value>(&strict(&text));
            if let Ok(object @ Value::Object(_)) = parse(&text) {
                assert_eq!(tolerant, Ok(object), "{text}");
                objects += 1;
            }
        }
        assert!(objects > 100);
    }
}
