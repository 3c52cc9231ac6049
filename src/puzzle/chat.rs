//! Cleans up text that was pasted from a chat or an email, with its quoting marks and code fences.

/// The message's lines, trimmed, without quoting marks, backticks, invisible characters or blank
/// lines.
pub fn lines(message: &str) -> Vec<String> {
    let plain = |line: &str| {
        let line = line.replace(is_invisible, "").replace(['`', '\0', '\u{1A}'], " ");
        line.trim_start_matches(|letter: char| letter == '>' || letter.is_whitespace())
            .trim_end()
            .to_owned()
    };
    message.split(['\n', '\r']).map(plain).filter(|line| !line.is_empty()).collect()
}

/// Characters that programs insert so that a long word can wrap, and a stray byte-order mark.
pub fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_was_written_is_left() {
        assert_eq!(lines("> > Look:\r\n```\n\n>  `a\u{200B}b` \rc```"), ["Look:", "ab", "c"]);
    }
}
