//! A pack: a folder of levels in order, with an optional `pack.json` and translations. The campaign
//! and the built-in riddles are packs.

#[cfg(test)]
mod campaign_tests;
mod manifest;
mod translations;

use std::ops::Range;
use std::sync::{Arc, LazyLock};
use thiserror::Error;

use self::manifest::World;
use super::level::FormatError;
use super::{Level, LevelError};
use crate::puzzle::{Scene, digest, short_name};
use crate::text::Language;

pub use self::manifest::Manifest;
pub use self::translations::Translations;

const BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));
const RIDDLES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/riddles.rs"));
const RIDDLE_PREFIX: &str = "riddles/";
const ID_PREFIX: &str = "pack/";

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum PackError {
    #[error("the pack holds no levels")]
    Empty,
    #[error("{}", .0.iter().map(BadFile::to_string).collect::<Vec<_>>().join("\n"))]
    BadFiles(Vec<BadFile>),
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{name}: {cause}")]
pub struct BadFile {
    pub name: String,
    pub cause: PackFileError,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum PackFileError {
    #[error(transparent)]
    Manifest(#[from] FormatError),
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error("an earlier file has the id \"{0}\" too: rename one of them")]
    RepeatedId(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum NoSuchLevel {
    #[error("there is no level {number}: the campaign has 1 to {count}")]
    InCampaign { number: usize, count: usize },
    #[error("there is no riddle r{number}: there are r1 to r{count}")]
    InRiddles { number: usize, count: usize },
}

#[derive(Clone, Debug)]
pub struct PackLevel {
    /// The file's name without its number: what stars are kept under.
    pub id: String,
    pub level: Arc<Level>,
}

#[derive(Clone, Debug, Default)]
pub struct Pack {
    pub manifest: Manifest,
    pub levels: Vec<PackLevel>,
    pub translations: Translations,
    /// What its levels' ids begin with; nothing for the built-in campaign.
    prefix: String,
}

impl Pack {
    pub fn built_in_files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
        BUILT_IN.iter().copied()
    }

    pub fn built_in() -> Result<Self, PackError> {
        Self::read(Self::built_in_files().collect())
    }

    pub fn riddles() -> Self {
        static READ: LazyLock<Pack> = LazyLock::new(|| {
            let pack = Pack::read(RIDDLES.to_vec()).expect("the built-in riddles are valid");
            pack.with_prefix(RIDDLE_PREFIX.into())
        });
        READ.clone()
    }

    /// The translations of the campaign, the dailies and the riddles. It parses no level.
    pub fn built_in_translations(language: Language) -> impl Iterator<Item = (String, String)> {
        let files = BUILT_IN.iter().chain(RIDDLES).copied();
        let own = files.filter(|(name, _)| Translations::tag_of(name) == Some(language.tag()));
        let pack = Self::read(own.collect()).expect("the built-in translations are valid");
        pack.translations.to(language).into_iter()
    }

    /// Whether a file of a pack is neither its manifest nor a translation.
    pub fn is_level(file: &str) -> bool {
        !Manifest::is_named(file) && Translations::tag_of(file).is_none()
    }

    pub fn is_riddles(&self) -> bool {
        self.prefix == RIDDLE_PREFIX
    }

    /// Reads a pack from each file's name and text, as a site bundles them.
    pub fn of_texts(texts: &[(String, String)]) -> Result<Self, PackError> {
        let files = texts.iter().map(|(name, text)| (name.as_str(), text.as_bytes()));
        let pack = Self::read(files.collect())?;
        if pack.levels.is_empty() { Err(PackError::Empty) } else { Ok(pack) }
    }

    /// Reads a pack from each file's name and bytes. The error lists every bad file.
    pub fn read(mut files: Vec<(&str, &[u8])>) -> Result<Self, PackError> {
        files.sort_by_key(|&(name, _)| sort_key(name));
        let mut pack = Self::default();
        let mut bad = Vec::new();
        for (name, bytes) in files {
            if let Err(cause) = pack.add(name, bytes) {
                bad.push(BadFile { name: name.into(), cause });
            }
        }
        if bad.is_empty() { Ok(pack) } else { Err(PackError::BadFiles(bad)) }
    }

    /// Adds the manifest, a translation or the next level.
    pub fn add(&mut self, file: &str, bytes: &[u8]) -> Result<(), PackFileError> {
        if Manifest::is_named(file) {
            self.manifest = Manifest::read(bytes)?;
            return Ok(());
        }
        if let Some(tag) = Translations::tag_of(file) {
            return Ok(self.translations.add(tag, bytes)?);
        }
        let id = id_of(file);
        let level = Level::read(bytes)?.into();
        if self.levels.iter().any(|earlier| earlier.id == id) {
            return Err(PackFileError::RepeatedId(id.into()));
        }
        self.levels.push(PackLevel { id: id.into(), level });
        Ok(())
    }

    /// Prefixes its levels' ids, so that its stars are stored apart from other packs'. The prefix
    /// comes from the manifest's id, or from `place` if there is none.
    pub fn with_own_progress(self, place: &str) -> Self {
        let name = self.manifest.id.as_deref().unwrap_or(place);
        let prefix = format!("{ID_PREFIX}{}/", short_name(digest(name.as_bytes()), 8));
        self.with_prefix(prefix)
    }

    fn with_prefix(mut self, prefix: String) -> Self {
        self.prefix = prefix;
        for level in &mut self.levels {
            level.id.insert_str(0, &self.prefix);
        }
        self
    }

    /// Whether results under this id belong to some other pack, or to the campaign while a pack is played.
    pub fn is_foreign(&self, id: &str) -> bool {
        let pack = id.rsplit_once('/').map_or("", |(pack, _)| pack);
        (pack.is_empty() || id.starts_with(ID_PREFIX)) && pack != self.prefix.trim_end_matches('/')
    }

    /// The level with this number, counted from 1.
    pub fn numbered(&self, number: usize) -> Result<&PackLevel, NoSuchLevel> {
        let count = self.levels.len();
        self.levels.get(number.wrapping_sub(1)).ok_or(match self.is_riddles() {
            true => NoSuchLevel::InRiddles { number, count },
            false => NoSuchLevel::InCampaign { number, count },
        })
    }

    /// Each world's name and levels. Those that no world claims come last, with no name.
    pub fn worlds(&self) -> Vec<(Option<&str>, Range<usize>)> {
        let spans = self.spans().into_iter();
        spans.map(|(world, levels)| (world.map(|world| world.name.as_str()), levels)).collect()
    }

    /// The scene of the level at this index: its own, or else its world's.
    pub fn scene_of(&self, index: usize) -> Scene {
        let own = self.levels.get(index).and_then(|entry| entry.level.scene);
        own.unwrap_or_else(|| {
            self.scene_of_world(self.spans().partition_point(|(_, levels)| levels.end <= index))
        })
    }

    /// The scene of the world at this index in [`Self::worlds`]. Worlds that name none cycle
    /// through the first scenes.
    pub fn scene_of_world(&self, place: usize) -> Scene {
        let named = self.spans().get(place).and_then(|&(world, _)| world?.scene);
        named.unwrap_or(Scene::in_turn(place))
    }

    fn spans(&self) -> Vec<(Option<&World>, Range<usize>)> {
        let mut spans = Vec::new();
        let mut start = 0usize;
        for world in &self.manifest.worlds {
            let end = start.saturating_add(world.levels).min(self.levels.len());
            spans.push((Some(world), start..end));
            start = end;
        }
        spans.push((None, start..self.levels.len()));
        spans.retain(|(_, levels)| !levels.is_empty());
        spans
    }
}

/// A run of digits, or of anything else, in a file's name.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum NamePart {
    Number(u64),
    Words(Vec<u8>),
}

/// Orders files as people count, so that `level 2` comes before `Level 10`.
pub fn sort_key(file: &str) -> impl Ord + use<> {
    let runs = stem(file).as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let runs = runs.map(|run| match String::from_utf8_lossy(run).parse() {
        Ok(number) => NamePart::Number(number),
        Err(_) => NamePart::Words(run.to_ascii_lowercase()),
    });
    (runs.collect::<Vec<_>>(), file.to_owned())
}

/// `07-two-shores.json` has the id `two-shores`. Stars are kept under it, so this is frozen.
fn id_of(file: &str) -> &str {
    match stem(file).split_once('-') {
        Some((number, id)) if number.parse::<u64>().is_ok() => id,
        _ => stem(file),
    }
}

fn stem(file: &str) -> &str {
    file.rsplit_once('.').map_or(file, |(stem, _)| stem)
}

#[cfg(test)]
mod tests {
    use super::*;

    const MANIFEST: &str = "Pack.json";
    const LEVEL: &[u8] = br#"{"moves": 5, "goals": {"score": 1}}"#;

    #[test]
    fn levels_go_by_number_and_keep_their_ids() {
        let files = [("100-late.json", LEVEL), ("99-early.json", LEVEL)];
        let pack = Pack::read(files.into()).unwrap();
        assert_eq!(pack.levels.iter().map(|s| &s.id).collect::<Vec<_>>(), ["early", "late"]);
    }

    #[test]
    fn any_numbers_in_names_are_counted_and_the_ids_stay_whole() {
        let ids = ["1_level", "02 level", "10_level", "level2", "Level10"];
        let names = ids.map(|id| format!("{id}.json"));
        let pack =
            Pack::read(names.iter().rev().map(|name| (name.as_str(), LEVEL)).collect()).unwrap();
        assert_eq!(pack.levels.iter().map(|level| &level.id).collect::<Vec<_>>(), ids);
    }

    #[test]
    fn each_pack_keeps_its_own_progress_wherever_it_is_moved_if_it_has_an_id() {
        let pack = |manifest: &[u8], place| {
            Pack::read(vec![("1-a.json", LEVEL), (MANIFEST, manifest)])
                .unwrap()
                .with_own_progress(place)
        };
        let id = |manifest, place| pack(manifest, place).levels.remove(0).id;
        assert_eq!(id(br#"{"id": "x"}"#, "here"), id(br#"{"id": "x"}"#, "there"));
        let (own, other) = (id(b"{}", "here"), id(b"{}", "there"));
        let foreign =
            |pack: Pack| [&own, &other, "a", "free/endless"].map(|id| pack.is_foreign(id));
        assert_eq!(foreign(pack(b"{}", "here")), [false, true, true, false]);
        assert_eq!(foreign(Pack::default()), [true, true, false, false]);
    }

    #[test]
    fn levels_that_no_world_claims_come_last_and_have_no_name() {
        let manifest =
            br#"{"worlds": [{"name": "Shore", "levels": 1}, {"name": "Sea", "levels": 0}]}"#;
        let files = [("1-a.json", LEVEL), ("2-b.json", LEVEL), (MANIFEST, manifest)];
        let pack = Pack::read(files.into()).unwrap();
        assert_eq!(pack.worlds(), [(Some("Shore"), 0..1), (None, 1..2)]);
    }

    #[test]
    fn a_scene_is_the_levels_own_or_its_worlds_or_the_next_in_turn() {
        use Scene::*;
        let plain = r#"{"name": "Plain", "levels": 1},"#.repeat(6);
        let manifest =
            format!(r#"{{"worlds": [{{"name": "A", "levels": 2, "scene": "sea"}}, {plain}]}}"#);
        let mut pack = Pack::default();
        pack.add(MANIFEST, manifest.as_bytes()).unwrap();
        pack.add("own.json", br#"{"scene": "peaks", "moves": 5, "goals": {"red": 1}}"#).unwrap();
        for number in 0..8 {
            pack.add(&format!("{number}.json"), LEVEL).unwrap();
        }
        let scenes: Vec<Scene> = (0..9).map(|index| pack.scene_of(index)).collect();
        assert_eq!(scenes, [Peaks, Sea, Mesas, Peaks, Sea, Volcano, Summit, Hills, Mesas]);
    }

    #[test]
    fn every_bad_file_is_reported() {
        let files = [("1-a.json", LEVEL), ("2-a.json", LEVEL), ("3-b.json", b"{")];
        let faults = Pack::read(files.into()).unwrap_err().to_string();
        assert!(
            faults.starts_with("2-a.json: an earlier file")
                && faults.contains("\n3-b.json: line 1")
        );
    }
}
