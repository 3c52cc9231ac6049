//! Typing into a field.

use crate::text::{Message, msg};
use crate::ui::layout::control::{Caret, FieldKind, TextField};
use crate::ui::{Key, Modifiers, Shortcut};

/// No number that a field takes is longer.
const MOST_DIGITS: usize = 9;

/// The text and the caret after a key, or `None` if a field has no use for the key.
pub fn type_key(
    field: &TextField,
    caret: Caret,
    key: Key,
    held: Modifiers,
) -> Option<(String, Caret)> {
    if Shortcut::of(key, held) == Shortcut::Control('a') {
        return Some((field.text.clone(), Caret::All));
    }
    let mut letters: Vec<char> = field.text.chars().collect();
    let mut at = match caret {
        Caret::All if key == Key::Left => 0,
        Caret::All => letters.len(),
        Caret::Before(rest) => letters.len().saturating_sub(rest),
    };
    let (longest, takes): (usize, fn(&char) -> bool) = match field.holds {
        FieldKind::Digits => (MOST_DIGITS, char::is_ascii_digit),
        FieldKind::Letters(longest) => (longest, |letter| !letter.is_control()),
    };
    match key {
        Key::Letter(_) if held.control => return None,
        Key::Letter(letter) if !takes(&letter) => return Some((field.text.clone(), caret)),
        Key::Letter(letter) if caret == Caret::All => {
            return Some((letter.into(), Caret::Before(0)));
        }
        Key::Backspace | Key::Delete if caret == Caret::All => {
            return Some((String::new(), Caret::Before(0)));
        }
        Key::Letter(letter) if letters.len() < longest => {
            letters.insert(at, letter);
            at += 1;
        }
        Key::Backspace if at > 0 => {
            at -= 1;
            letters.remove(at);
        }
        Key::Delete if at < letters.len() => drop(letters.remove(at)),
        Key::Letter(_) | Key::Backspace | Key::Delete => {}
        // In a number field these keys move the focus to the buttons on either side.
        Key::Left | Key::Right if field.holds == FieldKind::Digits => return None,
        Key::Left => at = at.saturating_sub(1),
        Key::Right => at = (at + 1).min(letters.len()),
        Key::Home => at = 0,
        Key::End => at = letters.len(),
        _ => return None,
    }
    Some((letters.iter().collect(), Caret::Before(letters.len() - at)))
}

/// The part of a text that a field accepts, and a message if that is not all of it.
pub fn accept_text(
    field: &TextField,
    label: Message,
    answer: &str,
) -> (Option<String>, Option<Message>) {
    match field.holds {
        FieldKind::Digits if answer.is_empty() => (Some(String::new()), None),
        FieldKind::Digits => match answer.replace([',', ' '], "").parse::<u32>() {
            Ok(number) => (Some(number.to_string()), None),
            Err(_) => (None, Some(msg!("field-takes-number", label))),
        },
        FieldKind::Letters(longest) => {
            let mut letters = answer.chars().filter(|letter| !letter.is_control());
            let taken = letters.by_ref().take(longest).collect();
            (Some(taken), letters.next().map(|_| msg!("field-takes-letters", label, longest)))
        }
    }
}
