//! A campaign: a folder of levels in order, with an optional `pack.json`.

use std::sync::Arc;

use serde::Deserialize;

use super::Level;
use crate::puzzle::{digest, json, short_name, text};

const BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));
const ID_PREFIX: &str = "pack/";
pub const MANIFEST: &str = "pack.json";

#[derive(Clone, Debug)]
pub struct Stage {
    /// The file's name without its number: what stars are kept under.
    pub id: String,
    pub level: Arc<Level>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct World {
    pub name: String,
    /// How many levels it has, after those of the worlds before it.
    pub levels: usize,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Manifest {
    #[serde(rename = "format")]
    _format: Option<u64>,
    pub id: Option<String>,
    pub title: Option<String>,
    pub worlds: Vec<World>,
}

impl Manifest {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let text = text::decode(bytes)?;
        let manifest = if json::has_key(&text, "format") {
            json::parse_versioned(&text, 1, 3)?
        } else {
            json::parse(&text)?
        };
        Ok(manifest)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Pack {
    pub manifest: Manifest,
    pub stages: Vec<Stage>,
    /// What its stages' ids begin with; nothing for the built-in campaign.
    prefix: String,
}

impl Pack {
    pub fn built_in_files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
        BUILT_IN.iter().copied()
    }

    pub fn built_in() -> Result<Self, String> {
        Self::read(Self::built_in_files())
    }

    /// From the text of each file by its name, as a site ships a pack.
    pub fn of_texts(texts: &[(String, String)]) -> Result<Self, String> {
        let pack = Self::read(texts.iter().map(|(name, text)| (name.as_str(), text.as_bytes())))?;
        if pack.stages.is_empty() { Err("the pack holds no levels".into()) } else { Ok(pack) }
    }

    /// Reads named files, or gives a line for each bad one.
    pub fn read<'a>(files: impl Iterator<Item = (&'a str, &'a [u8])>) -> Result<Self, String> {
        let mut files: Vec<_> = files.collect();
        files.sort_by_key(|&(name, _)| (number_and_id(name).0, name));
        let mut pack = Self::default();
        let added = files
            .into_iter()
            .map(|(name, bytes)| pack.add(name, bytes).map_err(|cause| format!("{name}: {cause}")));
        let faults: Vec<String> = added.filter_map(Result::err).collect();
        if faults.is_empty() { Ok(pack) } else { Err(faults.join("\n")) }
    }

    /// Adds the manifest or the next level.
    pub fn add(&mut self, file: &str, bytes: &[u8]) -> Result<(), String> {
        if file == MANIFEST {
            self.manifest = Manifest::read(bytes)?;
            return Ok(());
        }
        let id = number_and_id(file).1;
        let level = Level::read(bytes)?.into();
        if self.stages.iter().any(|stage| stage.id == id) {
            return Err(format!("an earlier file has the id \"{id}\" too: rename one of them"));
        }
        self.stages.push(Stage { id: id.into(), level });
        Ok(())
    }

    /// Keeps its stars apart from every other pack's. `place` stands in for a missing id.
    pub fn apart(mut self, place: &str) -> Self {
        let name = self.manifest.id.as_deref().unwrap_or(place);
        self.prefix = format!("{ID_PREFIX}{}/", short_name(digest(name.as_bytes()), 8));
        self.stages.iter_mut().for_each(|stage| stage.id.insert_str(0, &self.prefix));
        self
    }

    /// Whether results under this id belong to some other pack, or to the campaign while a pack is played.
    pub fn is_foreign(&self, id: &str) -> bool {
        let pack = id.rsplit_once('/').map_or("", |(pack, _)| pack);
        (pack.is_empty() || id.starts_with(ID_PREFIX)) && pack != self.prefix.trim_end_matches('/')
    }

    /// The stage with this number, counted from 1.
    pub fn numbered(&self, number: usize) -> Result<&Stage, String> {
        self.stages.get(number.wrapping_sub(1)).ok_or_else(|| {
            format!("there is no level {number}: the campaign has 1 to {}", self.stages.len())
        })
    }

    /// Each world's name and stages. Levels that no world claims come last.
    pub fn worlds(&self) -> Vec<(&str, std::ops::Range<usize>)> {
        let named = self.manifest.worlds.iter().map(|world| (world.name.as_str(), world.levels));
        let rest = if self.manifest.worlds.is_empty() { "Levels" } else { "More" };
        let mut end = 0usize;
        let worlds = named.chain([(rest, usize::MAX)]).map(|(name, levels)| {
            let start = end;
            end = start.saturating_add(levels).min(self.stages.len());
            (name, start..end)
        });
        worlds.filter(|(_, stages)| !stages.is_empty()).collect()
    }
}

/// `07-two-shores.json` is number 7 with the id `two-shores`.
fn number_and_id(file: &str) -> (u64, &str) {
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    let numbered = stem.split_once('-').and_then(|(number, id)| Some((number.parse().ok()?, id)));
    numbered.unwrap_or((stem.parse().unwrap_or(u64::MAX), stem))
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEVEL: &[u8] = br#"{"moves": 5, "goals": {"score": 1}}"#;

    #[test]
    fn levels_go_by_number_and_keep_their_ids() {
        let files = [("100-late.json", LEVEL), ("99-early.json", LEVEL)];
        let pack = Pack::read(files.into_iter()).unwrap();
        assert_eq!(pack.stages.iter().map(|s| &s.id).collect::<Vec<_>>(), ["early", "late"]);
    }

    #[test]
    fn each_pack_keeps_its_own_progress_wherever_it_is_moved_if_it_has_an_id() {
        let pack = |manifest: &[u8], place| {
            Pack::read([("1-a.json", LEVEL), (MANIFEST, manifest)].into_iter())
                .unwrap()
                .apart(place)
        };
        let id = |manifest, place| pack(manifest, place).stages.remove(0).id;
        assert_eq!(id(br#"{"id": "x"}"#, "here"), id(br#"{"id": "x"}"#, "there"));
        let (own, other) = (id(b"{}", "here"), id(b"{}", "there"));
        let foreign =
            |pack: Pack| [&own, &other, "a", "free/endless"].map(|id| pack.is_foreign(id));
        assert_eq!(foreign(pack(b"{}", "here")), [false, true, true, false]);
        assert_eq!(foreign(Pack::default()), [true, true, false, false]);
    }

    #[test]
    fn every_bad_file_is_reported() {
        let files = [("1-a.json", LEVEL), ("2-a.json", LEVEL), ("3-b.json", b"{")];
        let faults = Pack::read(files.into_iter()).unwrap_err();
        assert!(
            faults.starts_with("2-a.json: an earlier file")
                && faults.contains("\n3-b.json: line 1")
        );
    }
}
