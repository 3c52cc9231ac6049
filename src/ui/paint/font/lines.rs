//! Text measured, cut short and broken into lines.

use std::borrow::Cow;

use super::letters::advance;

pub fn width(text: &str, size: f32) -> f32 {
    text.chars().map(|letter| advance(letter, size)).sum()
}

/// Where the text must be cut to fit, or `None` if it fits whole.
fn overflow(text: &str, size: f32, room: f32) -> Option<usize> {
    let mut used = 0.0;
    let too_far = |&(_, letter): &(usize, char)| {
        used += advance(letter, size);
        used > room + 0.01
    };
    text.char_indices().find(too_far).map(|(place, _)| place)
}

pub fn shortened(text: &str, size: f32, room: f32) -> Cow<'_, str> {
    match overflow(text, size, room).and(overflow(text, size, room - advance('…', size))) {
        Some(end) => format!("{}…", text[..end].trim_end()).into(),
        None => text.into(),
    }
}

/// Breaks where Unicode allows, and inside a word only if it is longer than a line.
pub fn wrap(text: &str, size: f32, room: f32) -> impl Iterator<Item = &str> {
    text.lines().flat_map(move |mut rest| {
        std::iter::from_fn(move || {
            let first_letter = rest.chars().next()?.len_utf8();
            let (line, after) = rest.split_at(line_end(rest, size, room).max(first_letter));
            rest = after.trim_start();
            Some(line.trim_end())
        })
    })
}

/// The narrowest width that needs no extra line, so that the lines come out about equally long.
pub fn even_room(text: &str, size: f32, room: f32) -> f32 {
    let count = wrap(text, size, room).count();
    let (mut too_narrow, mut enough) = (widest_word(text, size).min(room), room);
    while count > 1 && enough - too_narrow > size / 2.0 {
        let middle = (too_narrow + enough) / 2.0;
        match wrap(text, size, middle).nth(count) {
            Some(_) => too_narrow = middle,
            None => enough = middle,
        }
    }
    enough
}

fn line_end(text: &str, size: f32, room: f32) -> usize {
    let Some(edge) = overflow(text, size, room) else { return text.len() };
    // Spaces may hang over the edge.
    let reach = text.len() - text[edge..].trim_start_matches(' ').len();
    breaks(text).take_while(|&place| place <= reach).last().unwrap_or(edge)
}

/// The least room in which [`wrap`] breaks no word.
pub fn widest_word(text: &str, size: f32) -> f32 {
    let mut start = 0;
    let mut widest = 0.0f32;
    for end in breaks(text) {
        widest = widest.max(width(text[start..end].trim_end(), size));
        start = end;
    }
    widest
}

/// Each place where a line may end, the text's own end among them.
fn breaks(text: &str) -> impl Iterator<Item = usize> {
    let splits_a_unit = |place: usize| {
        let letters = text[place..].chars().take(2).take_while(char::is_ascii_alphabetic);
        text[..place].ends_with('/') && letters.count() == 1
    };
    let allowed = unicode_linebreak::linebreaks(text).map(|(place, _)| place);
    allowed.filter(move |&place| !splits_a_unit(place))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_wraps_at_spaces_and_long_words_are_cut() {
        let room = width("one two", 16.0);
        assert_eq!(
            wrap("one two six\nten", 16.0, room).collect::<Vec<_>>(),
            ["one two", "six", "ten"]
        );
        assert_eq!(wrap("wide", 16.0, 0.0).count(), 4);
        assert_eq!(shortened("one two six", 16.0, room), "one t…");
    }

    #[test]
    fn lines_break_after_a_hyphen_and_never_at_a_no_break_space() {
        let lines = |text| wrap(text, 16.0, width("no-guess 1", 16.0)).collect::<Vec<_>>();
        assert_eq!(lines("a big no-guess"), ["a big no-", "guess"]);
        assert_eq!(lines("no-guess 1\u{A0}s"), ["no-guess", "1\u{A0}s"]);
    }

    #[test]
    fn chinese_breaks_between_any_letters_but_no_line_starts_with_a_stop() {
        let lines = |text| wrap(text, 10.0, 40.0).collect::<Vec<_>>();
        assert_eq!(lines("这个格子是安全的。"), ["这个格子", "是安全", "的。"]);
    }

    #[test]
    fn a_path_breaks_at_a_slash_but_a_unit_does_not() {
        assert_eq!(widest_word("3BV/s", 16.0), width("3BV/s", 16.0));
        assert_eq!(widest_word("home/me", 16.0), width("home/", 16.0));
    }

    #[test]
    fn even_lines_are_no_more_in_number() {
        let text = "拖过三个同色的点再松手";
        let lines: Vec<_> = wrap(text, 10.0, even_room(text, 10.0, 100.0)).collect();
        assert_eq!(lines, ["拖过三个同色", "的点再松手"]);
    }

    #[test]
    fn the_widest_word_is_the_least_room_that_breaks_no_word() {
        let text = "a well-measured word\nand more";
        let room = widest_word(text, 16.0);
        assert_eq!(room, width("measured", 16.0));
        assert!(wrap(text, 16.0, room).any(|line| line == "measured"));
        assert!(wrap(text, 16.0, room - 1.0).all(|line| line != "measured"));
        assert_eq!(widest_word("", 16.0), 0.0);
    }
}
