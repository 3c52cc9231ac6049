//! A pack's names and tips in other languages: `translations/TAG.json`, beside its levels.

use std::collections::BTreeMap;

use super::error::FormatError;
use crate::puzzle::text::{self, Limit};
use crate::puzzle::{json, typed};
use crate::text::Language;

#[derive(Clone, Debug, Default)]
pub struct Translations(Vec<(Language, BTreeMap<String, String>)>);

impl Translations {
    pub const FOLDER: &str = "translations";

    /// The tag that a pack's file is named after, if it is a translation.
    pub fn tag_of(file: &str) -> Option<&str> {
        Some(file.strip_prefix(Self::FOLDER)?.strip_prefix('/')?.rsplit_once('.')?.0)
    }

    /// Adds a file. One in a language that the arcade lacks is checked, and then dropped.
    pub fn add(&mut self, tag: &str, bytes: &[u8]) -> Result<(), FormatError> {
        Limit::PUZZLE.check(bytes.len())?;
        let pairs = json::parse(&typed::strict(&text::decode(bytes)?))?;
        if let Some(language) = Language::nearest(tag) {
            // The one made for exactly this language comes last, and so wins over another region's.
            let place = if language.tag().eq_ignore_ascii_case(tag) { self.0.len() } else { 0 };
            self.0.insert(place, (language, pairs));
        }
        Ok(())
    }

    /// Each text with its translation. A blank one has not been translated yet.
    pub fn to(&self, language: Language) -> Vec<(String, String)> {
        let files = self.0.iter().filter(|(own, _)| *own == language);
        let pairs = files.flat_map(|(_, pairs)| pairs.clone());
        pairs.filter(|(_, translation)| !translation.trim().is_empty()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_translation_reads_as_it_was_typed_and_the_languages_own_region_wins() {
        let mut all = Translations::default();
        all.add("zh-cn", "\u{FEFF}// mine\n{“Sea”: “海”, \"Sky\": \"\",}".as_bytes()).unwrap();
        all.add("zh-TW", r#"{"Sea": "海洋"}"#.as_bytes()).unwrap();
        all.add("xx", br#"{"Sea": "See"}"#).unwrap();
        let chinese = BTreeMap::from_iter(all.to(Language::nearest("zh").unwrap()));
        assert_eq!(chinese, [("Sea".into(), "海".into())].into());
        assert_eq!(all.to(Language::ENGLISH), []);
    }

    #[test]
    fn anything_but_pairs_of_texts_is_refused_with_its_line() {
        let fault = Translations::default().add("xx", b"{\n\"Sea\": 3}").unwrap_err();
        assert!(fault.to_string().contains("line 2"), "{fault}");
    }
}
