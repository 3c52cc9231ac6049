//! Text helpers: limits on size, decoding files, and formatting for messages and file names.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};
use infer::MatcherType;
use thiserror::Error;

/// How large an input may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub mebibytes: usize,
    of: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("too large: {} is at most {} MiB", .0.of, .0.mebibytes)]
pub struct TooLarge(pub Limit);

impl Limit {
    pub const PUZZLE: Self = Self { mebibytes: 1, of: "a level or a board" };
    pub const ARCHIVE: Self = Self { mebibytes: 64, of: "a record" };
    pub const BACKUP: Self = Self { mebibytes: 600, of: "a backup" };
    /// How much of a file `for_start` looks at.
    pub const START: usize = 256;

    /// Where a record may be read, so may a far larger file that starts as a backup does.
    pub fn for_start(self, bytes: &[u8]) -> Self {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(Self::START)]);
        if self == Self::ARCHIVE && start.contains("\"backup\"") { Self::BACKUP } else { self }
    }

    pub fn bytes(self) -> usize {
        self.mebibytes << 20
    }

    pub fn check(self, length: usize) -> Result<(), TooLarge> {
        if length > self.bytes() { Err(TooLarge(self)) } else { Ok(()) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum DecodeError {
    #[error("line {line} is not UTF-8 or UTF-16 text: save the file as UTF-8")]
    NotText { line: usize },
    #[error("the UTF-16 text is cut off or damaged")]
    BrokenUtf16,
    #[error("this is {}, not a file of a puzzle", .0)]
    OtherKind(FileKind),
    #[error("this is not a text file")]
    Binary,
}

/// The type of another program's file, with its usual extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum FileKind {
    #[error("a picture ({})", .0.to_uppercase())]
    Picture(&'static str),
    #[error("a file of the type {}", .0.to_uppercase())]
    Other(&'static str),
}

impl FileKind {
    fn of(bytes: &[u8]) -> Option<Self> {
        let kind = infer::get(bytes)?;
        Some(match kind.matcher_type() {
            MatcherType::Image => Self::Picture(kind.extension()),
            MatcherType::Text => return None,
            _ => Self::Other(kind.extension()),
        })
    }
}

impl DecodeError {
    /// Says why these bytes are not UTF-8.
    fn not_utf8(bytes: &[u8]) -> Self {
        match FileKind::of(bytes) {
            Some(kind) => Self::OtherKind(kind),
            None if bytes.contains(&0) => Self::Binary,
            None => {
                let valid = &bytes[..Encoding::utf8_valid_up_to(bytes)];
                Self::NotText { line: valid.split(|&byte| byte == b'\n').count() }
            }
        }
    }
}

/// Reads text in the encoding that its byte-order mark names, which is UTF-8 if it has none.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, DecodeError> {
    // `Encoding::decode` does both steps, but replaces bad bytes in a copy of up to three times
    // the size, and a 64 MiB replay would then exceed the limit on memory.
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let bytes = &bytes[mark_length..];
    match encoding.decode_without_bom_handling_and_without_replacement(bytes) {
        Some(text) => refuse_other_kinds(text),
        None if encoding == UTF_8 => Err(DecodeError::not_utf8(bytes)),
        None => Err(DecodeError::BrokenUtf16),
    }
}

/// Another program's file can be valid UTF-8. Its signature alone proves little, since some are
/// two letters that could also begin a sentence.
fn refuse_other_kinds(text: Cow<'_, str>) -> Result<Cow<'_, str>, DecodeError> {
    match FileKind::of(text.as_bytes()) {
        Some(kind) if text.contains('\0') || matches!(kind, FileKind::Other("pdf" | "rtf")) => {
            Err(DecodeError::OtherKind(kind))
        }
        _ => Ok(text),
    }
}

/// Someone's text, quoted for a message: short, and with no control characters.
pub type Excerpt = String;

pub fn excerpt(text: &str) -> Excerpt {
    const LONGEST: usize = 40;
    let mut letters = text.chars().map(|letter| if letter.is_control() { '�' } else { letter });
    let start: String = letters.by_ref().take(LONGEST).collect();
    format!("\"{start}{}\"", if letters.next().is_some() { "…" } else { "" })
}

/// Escapes control characters, so that the text cannot steer a terminal. The escapes are JSON's, so
/// JSON keeps its meaning.
pub fn printable(text: &str) -> String {
    let mut printed = String::with_capacity(text.len());
    for letter in text.chars() {
        let turns_text = matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        if turns_text || letter.is_control() && letter != '\n' {
            printed += &format!("\\u{:04x}", u32::from(letter));
        } else {
            printed.push(letter);
        }
    }
    printed
}

/// `12345` as `12,345`.
pub fn grouped(number: impl Into<u64>) -> String {
    let number = number.into();
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// `1 move`, `2 moves`.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(0);
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// `01:12`, or `1:01:12` from an hour on.
pub fn clock(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes:02}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Turns text into a file name of letters and digits in any script, and hyphens. It is never empty.
pub fn slug(text: &str) -> String {
    let start = text.chars().take(40).collect::<String>().to_lowercase();
    // An accent or a vowel sign may be a character of its own.
    let is_mark = |letter: char| !letter.is_ascii() && unicode_ident::is_xid_continue(letter);
    let words: Vec<&str> = start
        .split(|letter: char| !letter.is_alphanumeric() && !is_mark(letter))
        .filter(|word| word.contains(char::is_alphanumeric))
        .collect();
    match words[..] {
        [] => "untitled".into(),
        [word] if is_windows_device(word) => format!("{word}-1"),
        _ => words.join("-"),
    }
}

/// Windows treats these names as devices, whatever their extension.
fn is_windows_device(name: &str) -> bool {
    let is_port = matches!(name.strip_suffix(char::is_numeric), Some("com" | "lpt"));
    is_port || matches!(name, "con" | "prn" | "aux" | "nul")
}

/// Stores a type in JSON as the text that its `Display` writes and its `FromStr` reads.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                <String as serde::Deserialize>::deserialize(from)?
                    .parse()
                    .map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;

#[cfg(test)]
pub mod tests {
    use super::*;

    /// The same text as various editors would save it.
    pub fn encodings(text: &str) -> Vec<Vec<u8>> {
        let marked = format!("\u{FEFF}{text}");
        vec![
            marked.clone().into_bytes(),
            text.replace('\n', "\r\n").into_bytes(),
            format!("\n  \n{text} \n\n").into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ]
    }

    #[test]
    fn every_encoding_reads_the_same() {
        for bytes in encodings("{ \"name\": \"Été\" }") {
            assert_eq!(decode(&bytes).unwrap().trim(), "{ \"name\": \"Été\" }");
        }
        assert!(decode(b"ok\n\xE9t\xE9").unwrap_err().to_string().starts_with("line 2"));
        assert!(decode(b"\xFF\xFEa\0b").unwrap_err().to_string().contains("cut off"));
    }

    #[test]
    fn a_slug_holds_nothing_that_a_path_could_act_on() {
        assert_eq!(
            ["../Two  Shores!", "C:\\a.b", "❤\u{FE0F} ..", "NUL", "com1.", "a／b\u{202E}c\0"]
                .map(slug),
            ["two-shores", "c-a-b", "untitled", "nul-1", "com1-1", "a-b-c"]
        );
    }

    #[test]
    fn a_slug_keeps_the_letters_of_any_script() {
        assert_eq!(
            ["雪山 Снег", "Łódź, E\u{301}té", "नमस्ते"].map(slug),
            ["雪山-снег", "łódź-e\u{301}té", "नमस्ते"]
        );
    }

    #[test]
    fn a_file_of_another_kind_is_named() {
        let kind = |bytes: &[u8]| decode(bytes).unwrap_err().to_string();
        assert!(kind(include_bytes!("../../assets/icon-192.png")).contains("a picture (PNG)"));
        assert!(kind(b"%PDF-1.4\n1 0 obj").contains("PDF"));
        assert!(kind(b"PK\x03\x04\x14\0\0\0").contains("ZIP"));
        assert_eq!(decode(b"\x07\0\0\xA1\xA1"), Err(DecodeError::Binary));
        assert_eq!(decode(b"BMX track").unwrap(), "BMX track");
    }

    #[test]
    fn nothing_printable_can_steer_a_terminal() {
        assert_eq!(printable("é\x1B[2J\r\u{9B}\u{202E}\n"), "é\\u001b[2J\\u000d\\u009b\\u202e\n");
    }

    #[test]
    fn figures_read_well() {
        assert_eq!(grouped(1_002_030u32), "1,002,030");
        assert_eq!([counted(1, "move"), counted(2, "move")], ["1 move", "2 moves"]);
        assert_eq!([clock(72), clock(3672)], ["01:12", "1:01:12"]);
    }
}
