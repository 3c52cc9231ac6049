//! A pack's `pack.json`: its id, title and worlds. It forgives the same slips as a level's file.

use super::error::FormatError;
use crate::puzzle::Scene;
use crate::puzzle::fields::{Fields, Value};

const FORMAT: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    pub name: String,
    /// How many levels it has, after those of the worlds before it.
    pub levels: usize,
    pub scene: Option<Scene>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Manifest {
    pub id: Option<String>,
    pub title: Option<String>,
    pub worlds: Vec<World>,
}

impl Manifest {
    pub fn is_named(file: &str) -> bool {
        file.eq_ignore_ascii_case("pack.json")
    }

    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        Fields::of_file(bytes, FORMAT, |fields| {
            fields.check_keys(&["format", "id", "title", "worlds", "$schema"])?;
            Ok(Self {
                id: fields.get("id", Value::word)?,
                title: fields.get("title", Value::word)?,
                worlds: fields.get("worlds", |value| value.list(read_world))?.unwrap_or_default(),
            })
        })
    }
}

fn read_world(value: Value) -> Result<World, FormatError> {
    let fields = value.object()?;
    fields.check_keys(&["name", "levels", "scene"])?;
    let name = fields.get("name", Value::word)?;
    let levels = fields.get("levels", |value| value.number(0..=u32::MAX))?;
    Ok(World {
        name: name.ok_or(FormatError::MissingKey("name"))?,
        levels: levels.ok_or(FormatError::MissingKey("levels"))? as usize,
        scene: fields.get("scene", Value::scene)?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::mutations;

    const PLAIN: &str =
        r#"{"id": "7", "title": "Isles", "worlds": [{"name": "Sea", "levels": 2}]}"#;

    #[test]
    fn a_manifest_reads_the_same_however_it_was_typed() {
        let typed = r#"// mine
            {"$schema": "x", "Format": "1", "ID": 7, “Title”: “Isles”,
             "worlds": [{"Name": "Sea", "levels": "2"},]}"#;
        let plain = Manifest::read(PLAIN.as_bytes()).unwrap();
        assert_eq!(plain.worlds, [World { name: "Sea".into(), levels: 2, scene: None }]);
        assert_eq!(Manifest::read(typed.as_bytes()), Ok(plain));
    }

    #[test]
    fn every_scene_reads_in_the_format_that_brought_it() {
        for scene in Scene::ALL {
            let (format, key) = (scene.format(), scene.key());
            let world = format!(r#"{{"name": "A", "levels": 1, "scene": "{key}"}}"#);
            let file = format!(r#"{{"format": {format}, "worlds": [{world}]}}"#);
            assert_eq!(Manifest::read(file.as_bytes()).unwrap().worlds[0].scene, Some(scene));
        }
    }

    #[test]
    fn a_bad_manifest_is_refused_with_the_key_and_the_cause() {
        for (good, bad, cause) in [
            ("title", "titel", "did you mean \"title\"?"),
            (", \"levels\": 2", "", "worlds: the key \"levels\" is missing"),
            ("\"id\": \"7\"", "\"format\": 4", "newer version"),
            ("2}", "2, \"scene\": \"moon\"}", "worlds: scene: unknown scene \"moon\"; the choices"),
        ] {
            let fault = Manifest::read(PLAIN.replace(good, bad).as_bytes()).unwrap_err();
            assert!(fault.to_string().contains(cause), "{fault}");
        }
    }

    #[test]
    fn damage_is_refused_or_invents_no_world() {
        let read = mutations(PLAIN.as_bytes(), 3000).filter_map(|it| Manifest::read(&it).ok());
        assert_eq!(read.map(|manifest| manifest.worlds.len()).max(), Some(1));
    }
}
