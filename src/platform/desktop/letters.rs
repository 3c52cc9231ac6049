//! Which letter a key gives as a command, on any layout. `assets/web/keys.js` has the same rule.

use macroquad::miniquad::KeyCode;

/// `place` is what the key types on a US keyboard. A Latin layout keeps its own letters, wherever
/// it has them. Another script has none, so its keys count by their place.
pub fn for_command(typed: char, place: Option<char>) -> char {
    let is_latin = matches!(typed, '\0'..='\u{2FF}' | '\u{1E00}'..='\u{1EFF}');
    match place {
        Some(place) if !is_latin => place,
        // Greek and Hebrew have punctuation there.
        Some('q') if matches!(typed, ';' | '/') => 'q',
        _ => typed,
    }
}

/// miniquad numbers these keys as ASCII does. On X11 a code follows the first layout, and on other
/// systems it is a place.
pub fn of_code(code: KeyCode) -> Option<char> {
    let ascii = u8::try_from(code as u16).ok().filter(u8::is_ascii_graphic)?;
    Some(ascii.to_ascii_lowercase().into())
}

/// With Ctrl, Windows and macOS type a letter's number in the alphabet.
pub fn with_control(typed: char) -> char {
    match u8::try_from(typed) {
        Ok(number @ 1..=26) => (b'a' + number - 1).into(),
        _ => typed.to_ascii_lowercase(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_script_counts_by_place_and_a_latin_layout_by_letter() {
        let on = |code, typed: &str| -> String {
            typed.chars().map(|typed| for_command(typed, of_code(code))).collect()
        };
        // Russian, Greek, Hebrew and Thai; then German, AZERTY, Dvorak and BÉPO.
        assert_eq!(on(KeyCode::Z, "яЯζזผ"), "zzzzz");
        assert_eq!(on(KeyCode::Z, "yw;à"), "yw;à");
        assert_eq!(on(KeyCode::Q, "й;/a'"), "qqqa'");
        assert_eq!(on(KeyCode::Period, "юv"), ".v");
        assert_eq!(on(KeyCode::Unknown, "я"), "я");
    }
}
