//! Who played a replay and when, from the many ways in which programs write that.

use std::ops::Range;

use encoding_rs::{GBK, WINDOWS_1252};
use jiff::civil::DateTime;

/// In letters.
const LONGEST_NAME: usize = 40;
/// In bytes. No more of a field is looked at.
const LONGEST_FIELD: usize = 1024;
/// From 1990 to 2100, in seconds since 1970.
const CREDIBLE: Range<i64> = 631_152_000..4_102_444_800;

/// A name in UTF-8, or else in the code page of the player's Windows, which no format states.
pub fn player(bytes: &[u8]) -> Option<String> {
    let bytes = &bytes[..bytes.len().min(LONGEST_FIELD)];
    let is_cut_letter =
        |error: std::str::Utf8Error| bytes.len() == LONGEST_FIELD && error.error_len().is_none();
    // An accent and the letter after it can be valid GBK too, but accents seldom come in pairs.
    let has_wide_letter = bytes.windows(2).any(|pair| pair.iter().all(|byte| !byte.is_ascii()));
    let text = if str::from_utf8(bytes).err().is_none_or(is_cut_letter) {
        String::from_utf8_lossy(bytes)
    } else {
        let chinese = GBK.decode_without_bom_handling_and_without_replacement(bytes);
        let western = || WINDOWS_1252.decode_without_bom_handling(bytes).0;
        chinese.filter(|_| has_wide_letter).unwrap_or_else(western)
    };
    let turns_text = |letter| matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let letters = text.chars().filter(|&letter| !letter.is_control() && !turns_text(letter));
    let name: String = letters.skip_while(|it| it.is_whitespace()).take(LONGEST_NAME).collect();
    Some(name.trim_end().to_owned()).filter(|name| !name.is_empty())
}

/// From a count of seconds, milliseconds or microseconds since 1970. Only one can be credible.
pub fn start_at(count: u64) -> Option<i64> {
    let count = i64::try_from(count).ok()?;
    [1, 1000, 1_000_000].map(|unit| count / unit).into_iter().find(|it| CREDIBLE.contains(it))
}

/// From such a count, `2021-10-16T16:06:24` or Arbiter's `16.10.2021.16:06:24:3338`.
pub fn start_in(text: &[u8]) -> Option<i64> {
    let fields = text.split(|byte| !byte.is_ascii_digit()).filter(|field| !field.is_empty());
    let number = |field| str::from_utf8(field).ok()?.parse().ok();
    let (year, rest) = match fields.take(6).map(number).collect::<Option<Vec<u64>>>()?[..] {
        [count] => return start_at(count),
        [year @ 1000..=9999, month, day, hour, minute, second]
        | [day, month, year, hour, minute, second] => (year, [month, day, hour, minute, second]),
        _ => return None,
    };
    let [month, day, hour, minute, second] = rest.map(|it| i8::try_from(it).unwrap_or(i8::MAX));
    let time = DateTime::new(year.try_into().ok()?, month, day, hour, minute, second, 0).ok()?;
    let seconds = time.duration_since(DateTime::constant(1970, 1, 1, 0, 0, 0, 0)).as_secs();
    CREDIBLE.contains(&seconds).then_some(seconds)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_decoded_and_tidied() {
        let names: [(&[u8], _); 5] = [
            (" 王\u{202E}\x1b明\n".as_bytes(), Some("王明")),
            (b"\xCD\xF5\xC3\xF7 (Wang)", Some("王明 (Wang)")),
            (b"M\xFCller", Some("Müller")),
            (b"Jos\xE9", Some("José")),
            (b" \0\t", None),
        ];
        for (bytes, name) in names {
            assert_eq!(player(bytes).as_deref(), name);
        }
        assert_eq!(player("王".repeat(999).as_bytes()), Some("王".repeat(40)));
    }

    #[test]
    fn a_start_is_read_in_each_form_unless_it_is_absurd() {
        let forms =
            ["2021-10-16T16:06:24", "16.10.2021.16:06:24:3338", "1634400384", "1634400384999999"];
        assert_eq!(forms.map(|it| start_in(it.as_bytes())), [Some(1_634_400_384); 4]);
        for absurd in ["", "0", "W8H11M7", "31.2.2021.1:1:1", "1.1.1980.0:0:0", &"9".repeat(30)] {
            assert_eq!(start_in(absurd.as_bytes()), None, "{absurd}");
        }
    }
}
