//! A pack: a folder of levels in order, with an optional `pack.json` and translations. Dots'
//! campaign and each game's built-in riddles are packs.

mod error;
mod manifest;
mod standing;
mod translations;

use std::error::Error;
use std::ops::Range;
use std::sync::Arc;

use self::manifest::World;
use crate::puzzle::{Scene, digest, short_name};
use crate::text::Language;

pub use self::error::{BadFile, PackError, PackFileError};
pub use self::manifest::Manifest;
pub use self::standing::{Standing, WorldStanding, count_won};
pub use self::translations::Translations;

const ID_PREFIX: &str = "pack/";

/// A kind of level that packs are made of.
pub trait Packed: Sized {
    type Error: Error;

    fn read(bytes: &[u8]) -> Result<Self, Self::Error>;

    fn name(&self) -> Option<&str>;

    /// What is drawn behind it, in place of its world's scene.
    fn scene(&self) -> Option<Scene>;
}

#[derive(Clone, Debug)]
pub struct PackLevel<L> {
    /// The file's name without its number: what stars are kept under.
    pub id: String,
    pub level: Arc<L>,
}

#[derive(Clone, Debug)]
pub struct Pack<L> {
    pub manifest: Manifest,
    pub levels: Vec<PackLevel<L>>,
    pub translations: Translations,
    /// What its levels' ids begin with; nothing for a game's own campaign.
    prefix: String,
}

// Deriving it would ask the same of `L`.
impl<L> Default for Pack<L> {
    fn default() -> Self {
        let (manifest, translations) = Default::default();
        Self { manifest, levels: Vec::new(), translations, prefix: String::new() }
    }
}

impl<L: Packed> Pack<L> {
    /// The translations among the files of built-in packs. It parses no level.
    pub fn translations_in(files: &[(&str, &[u8])], language: Language) -> Vec<(String, String)> {
        let is_own = |(name, _): &(&str, _)| Translations::tag_of(name) == Some(language.tag());
        let pack = Self::read(files.iter().copied().filter(is_own).collect());
        pack.expect("the built-in translations are valid").translations.to(language)
    }

    /// Reads a pack from each file's name and text, as a site bundles them.
    pub fn of_texts(texts: &[(String, String)]) -> Result<Self, PackError<L::Error>> {
        let files = texts.iter().map(|(name, text)| (name.as_str(), text.as_bytes()));
        let pack = Self::read(files.collect())?;
        if pack.levels.is_empty() { Err(PackError::Empty) } else { Ok(pack) }
    }

    /// Reads a pack from each file's name and bytes. The error lists every bad file.
    pub fn read(mut files: Vec<(&str, &[u8])>) -> Result<Self, PackError<L::Error>> {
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
    pub fn add(&mut self, file: &str, bytes: &[u8]) -> Result<(), PackFileError<L::Error>> {
        if Manifest::is_named(file) {
            self.manifest = Manifest::read(bytes)?;
            return Ok(());
        }
        if let Some(tag) = Translations::tag_of(file) {
            return Ok(self.translations.add(tag, bytes)?);
        }
        let id = id_of(file);
        let level = L::read(bytes).map_err(PackFileError::Level)?.into();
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

    pub fn prefix(&self) -> &str {
        &self.prefix
    }

    pub fn with_prefix(mut self, prefix: String) -> Self {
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

    /// Each world's name and levels. Those that no world claims come last, with no name.
    pub fn worlds(&self) -> Vec<(Option<&str>, Range<usize>)> {
        let spans = self.spans().into_iter();
        spans.map(|(world, levels)| (world.map(|world| world.name.as_str()), levels)).collect()
    }

    /// The scene of the level at this index: its own, or else its world's.
    pub fn scene_of(&self, index: usize) -> Scene {
        let own = self.levels.get(index).and_then(|entry| entry.level.scene());
        own.unwrap_or_else(|| self.scene_of_world(self.world_of(index)))
    }

    /// The index in [`Self::worlds`] of the world that has the level at this index.
    pub fn world_of(&self, index: usize) -> usize {
        self.spans().partition_point(|(_, levels)| levels.end <= index)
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

/// Whether a file of a pack is neither its manifest nor a translation.
pub fn is_level(file: &str) -> bool {
    !Manifest::is_named(file) && Translations::tag_of(file).is_none()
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
