//! The languages: one for each folder of `assets/languages/`.

use serde::{Deserialize, Deserializer, Serialize};

/// Each file's path under `assets/languages/`, and its text.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Language(&'static str);

impl Language {
    pub const ENGLISH: Self = Self("en");

    pub fn all() -> Vec<Self> {
        let mut all: Vec<Self> = FILES.iter().map(|(path, _)| Self::of_file(path)).collect();
        all.dedup();
        all
    }

    fn of_file(path: &'static str) -> Self {
        Self(path.split_once('/').map_or(path, |(folder, _)| folder))
    }

    /// The one with this tag, or else the same language as another region writes it.
    pub fn nearest(tag: &str) -> Option<Self> {
        let tag = tag.trim().replace('_', "-");
        let exact = Self::all().into_iter().find(|own| own.0.eq_ignore_ascii_case(&tag));
        let is_same_language =
            |own: &Self| without_region(own.0).eq_ignore_ascii_case(without_region(&tag));
        exact.or_else(|| Self::all().into_iter().find(is_same_language))
    }

    /// The first of someone's languages that the arcade speaks.
    pub fn preferred(tags: impl IntoIterator<Item = String>) -> Self {
        tags.into_iter().find_map(|tag| Self::nearest(&tag)).unwrap_or(Self::ENGLISH)
    }

    /// Such as `zh-CN`.
    pub fn tag(self) -> &'static str {
        self.0
    }

    /// The language's name in that language.
    pub fn name(self) -> &'static str {
        let mut lines = self.sources().flat_map(str::lines);
        lines.find_map(|line| line.strip_prefix("language-name = ")).unwrap_or(self.0)
    }

    /// The text of each of its files.
    pub(super) fn sources(self) -> impl Iterator<Item = &'static str> {
        FILES.iter().filter(move |(path, _)| Self::of_file(path) == self).map(|&(_, text)| text)
    }
}

fn without_region(tag: &str) -> &str {
    tag.split(['-', '.']).next().unwrap_or(tag)
}

/// A later release's settings may name a language that this one lacks.
impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(Self::preferred([String::deserialize(from)?]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_language_that_the_arcade_speaks_is_chosen_however_its_tag_is_written() {
        for (tags, chosen) in [
            ("zh-CN en", "zh-CN"),
            ("zh_cn.UTF-8", "zh-CN"),
            ("zh-Hans-SG", "zh-CN"),
            ("xx zh en", "zh-CN"),
            ("en-GB zh-CN", "en"),
            ("C", "en"),
            ("", "en"),
        ] {
            assert_eq!(
                Language::preferred(tags.split(' ').map(Into::into)).tag(),
                chosen,
                "{tags}"
            );
        }
    }

    #[test]
    fn each_language_names_itself() {
        assert!(Language::all().iter().all(|language| language.name() != language.tag()));
        assert_eq!(Language::nearest("zh").unwrap().name(), "简体中文");
    }
}
