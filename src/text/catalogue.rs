//! The words of one language, from the Fluent files in its folder of `assets/languages/`.

use std::collections::HashMap;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::{Language, Message};
use crate::puzzle::text::grouped;

/// Fluent passes only text, so a digit's pen goes through it as one of these markers. They are
/// Unicode noncharacters, which are reserved for internal use.
const PEN_MARKERS: [char; 6] =
    ['\u{FDD0}', '\u{FDD1}', '\u{FDD2}', '\u{FDD3}', '\u{FDD4}', '\u{FDD5}'];

pub struct Catalogue {
    pub language: Language,
    /// Translations of the names and tips of levels, keyed by the original text.
    pub translations: HashMap<String, String>,
    pub(super) bundle: FluentBundle<FluentResource>,
}

impl Catalogue {
    pub fn english() -> Self {
        Self::of(Language::ENGLISH)
    }

    pub fn of(language: Language) -> Self {
        let locale = language.tag().parse().expect("a language's folder is named by its tag");
        let mut bundle = FluentBundle::new(vec![locale]);
        // The marks that isolate a variable's direction have no glyph in the font.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| group_digits(value)));
        for source in language.sources() {
            let resource = FluentResource::try_new(source.into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(valid_part, _)| valid_part));
        }
        Self { language, translations: HashMap::new(), bundle }
    }

    pub fn words(&self, message: &Message) -> String {
        self.penned(message).0
    }

    /// The text, and the position and pen of each digit that has one. A position counts the
    /// characters before it, apart from white space.
    pub fn penned(&self, message: &Message) -> (String, Vec<(usize, u8)>) {
        let with_markers = self.with_markers(message);
        if !with_markers.contains(|letter| PEN_MARKERS.contains(&letter)) {
            return (with_markers, Vec::new());
        }
        let (mut words, mut pens) = (String::new(), Vec::new());
        for letter in with_markers.chars() {
            match PEN_MARKERS.iter().position(|&mark| mark == letter) {
                Some(pen) => {
                    pens.push((words.chars().filter(|it| !it.is_whitespace()).count(), pen as u8))
                }
                None => words.push(letter),
            }
        }
        (words, pens)
    }

    fn with_markers(&self, message: &Message) -> String {
        let (id, arguments) = match message {
            Message::Entry { id, arguments } => (*id, arguments),
            Message::Number(number) => return signed_and_grouped(*number),
            Message::Verbatim(text) => return text.clone(),
            Message::Authored(text) => return self.translations.get(text).unwrap_or(text).clone(),
            Message::Penned { digit, pen } => {
                let marker = PEN_MARKERS[usize::from(*pen) % PEN_MARKERS.len()];
                return digit.to_string().chars().flat_map(|digit| [marker, digit]).collect();
            }
        };
        let Some(pattern) = self.bundle.get_message(id).and_then(|entry| entry.value()) else {
            return id.into();
        };
        let variables: FluentArgs =
            arguments.iter().map(|(name, argument)| (*name, self.value(argument))).collect();
        // Errors are ignored: Fluent shows them in the text, and the tests check that there are
        // none.
        self.bundle.format_pattern(pattern, Some(&variables), &mut Vec::new()).into_owned()
    }

    fn value(&self, argument: &Message) -> FluentValue<'static> {
        match argument {
            Message::Number(number) => (*number).into(),
            other => self.with_markers(other).into(),
        }
    }
}

fn group_digits(value: &FluentValue) -> Option<String> {
    match value {
        FluentValue::Number(number) => Some(signed_and_grouped(number.value as i64)),
        _ => None,
    }
}

fn signed_and_grouped(number: i64) -> String {
    let sign = if number < 0 { "-" } else { "" };
    format!("{sign}{}", grouped(number.unsigned_abs()))
}
