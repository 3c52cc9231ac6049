//! The words of one language, from the Fluent files in its folder of `assets/languages/`.

use std::collections::HashMap;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::{Language, Message};
use crate::puzzle::text::grouped;

/// These carry a pen through Fluent, which knows only text. Unicode keeps them for such inner use.
const PENS: [char; 6] = ['\u{FDD0}', '\u{FDD1}', '\u{FDD2}', '\u{FDD3}', '\u{FDD4}', '\u{FDD5}'];

pub struct Catalogue {
    pub language: Language,
    /// Authors' words in this language, by what they wrote.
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
            bundle.add_resource_overriding(resource.unwrap_or_else(|(sound_part, _)| sound_part));
        }
        Self { language, translations: HashMap::new(), bundle }
    }

    pub fn words(&self, message: &Message) -> String {
        self.penned(message).0
    }

    /// The words, and for each penned digit, how many letters other than spaces come before it.
    pub fn penned(&self, message: &Message) -> (String, Vec<(usize, u8)>) {
        let marked = self.marked(message);
        if !marked.contains(|letter| PENS.contains(&letter)) {
            return (marked, Vec::new());
        }
        let (mut words, mut pens) = (String::new(), Vec::new());
        for letter in marked.chars() {
            match PENS.iter().position(|&mark| mark == letter) {
                Some(pen) => {
                    pens.push((words.chars().filter(|it| !it.is_whitespace()).count(), pen as u8))
                }
                None => words.push(letter),
            }
        }
        (words, pens)
    }

    fn marked(&self, message: &Message) -> String {
        let (id, arguments) = match message {
            Message::Entry { id, arguments } => (*id, arguments),
            Message::Number(number) => return signed_and_grouped(*number),
            Message::Verbatim(text) => return text.clone(),
            Message::Authored(text) => return self.translations.get(text).unwrap_or(text).clone(),
            Message::Penned { digit, pen } => {
                return format!("{}{digit}", PENS[usize::from(*pen) % PENS.len()]);
            }
        };
        let Some(pattern) = self.bundle.get_message(id).and_then(|entry| entry.value()) else {
            return id.into();
        };
        let variables: FluentArgs =
            arguments.iter().map(|(name, argument)| (*name, self.value(argument))).collect();
        // A fault shows in the words themselves, and the tests allow none.
        self.bundle.format_pattern(pattern, Some(&variables), &mut Vec::new()).into_owned()
    }

    fn value(&self, argument: &Message) -> FluentValue<'static> {
        match argument {
            Message::Number(number) => (*number).into(),
            other => self.marked(other).into(),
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
