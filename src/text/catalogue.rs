//! The words of one language, from the Fluent files in its folder of `assets/languages/`.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::Message;
use crate::puzzle::text::grouped;

/// Each file's path under `assets/languages/`, and its text.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
const ENGLISH: &str = "en";

pub struct Catalogue {
    pub(super) bundle: FluentBundle<FluentResource>,
}

impl Catalogue {
    pub fn english() -> Self {
        let language = ENGLISH.parse().expect("the tag is well formed");
        let mut bundle = FluentBundle::new(vec![language]);
        // The marks that isolate a variable's direction have no glyph in the font.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| group_digits(value)));
        for source in sources(ENGLISH) {
            let resource = FluentResource::try_new(source.into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(sound_part, _)| sound_part));
        }
        Self { bundle }
    }

    pub fn words(&self, message: &Message) -> String {
        let (id, arguments) = match message {
            Message::Entry { id, arguments } => (*id, arguments),
            Message::Number(number) => return signed_and_grouped(*number),
            Message::Verbatim(text) => return text.clone(),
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
            other => self.words(other).into(),
        }
    }
}

/// The text of each of a language's files.
pub(super) fn sources(language: &str) -> impl Iterator<Item = &'static str> {
    let is_own = move |path: &str| path.split('/').next() == Some(language);
    FILES.iter().filter(move |(path, _)| is_own(path)).map(|&(_, source)| source)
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
