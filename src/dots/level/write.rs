//! Writes a level as JSON that reads back the same.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::fields::{Fields, Value};
use super::{Level, StartCell};
use crate::dots::{Goal, ice_letter};
use crate::puzzle::json;

/// Keys in a fixed order, with defaults left out.
impl Serialize for Level {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut map = to.serialize_map(None)?;
        map.serialize_entry("format", &self.format())?;
        map.serialize_entry("name", &self.name)?;
        if let Some(tip) = &self.tip {
            map.serialize_entry("tip", tip)?;
        }
        if let Some(scene) = self.scene {
            map.serialize_entry("scene", scene.key())?;
        }
        if let Some(riddle) = &self.riddle {
            map.serialize_entry("queue", &riddle.queue.letters())?;
        }
        if self.layout.values().iter().all(|&start| start == StartCell::Random) {
            map.serialize_entry("width", &self.layout.size().width)?;
            map.serialize_entry("height", &self.layout.size().height)?;
        } else {
            map.serialize_entry("layout", &self.layout.rows(|start| start.letter()))?;
        }
        if self.ice_layers() > 0 {
            let rows = self.ice.rows(|&layers| ice_letter(layers));
            map.serialize_entry("ice", &rows)?;
        }
        if !self.is_riddle() {
            map.serialize_entry(
                "colors",
                &self.colors.iter().map(|c| c.key()).collect::<Vec<_>>(),
            )?;
        }
        for (key, is_on) in [("loops", self.loops), ("diagonals", self.diagonals)] {
            if is_on {
                map.serialize_entry(key, &true)?;
            }
        }
        for (key, limit) in [("moves", self.moves), ("seconds", self.seconds)] {
            if let Some(limit) = limit {
                map.serialize_entry(key, &limit)?;
            }
        }
        map.serialize_entry("goals", &Goals(&self.goals))?;
        if let Some(stars) = self.stars {
            map.serialize_entry("stars", &stars)?;
        }
        if let Some(par) = self.par() {
            map.serialize_entry("par", &par)?;
        }
        if let Some(insight) = self.riddle.as_ref().and_then(|riddle| riddle.insight.as_ref()) {
            map.serialize_entry("insight", insight)?;
        }
        if !self.seeds.is_empty() {
            map.serialize_entry("seeds", &self.seeds)?;
        }
        map.end()
    }
}

impl Level {
    /// The oldest format that holds it, so that every release that can read it does.
    fn format(&self) -> u32 {
        if self.scene.is_some() || self.is_riddle() { 2 } else { 1 }
    }

    /// The level as its file in `levels/`: a key to a line, and a line to each row.
    pub fn to_file(&self) -> String {
        let compact = json::compact(self);
        let fields: Fields = json::parse(&compact).expect("a level is written as an object");
        let line = |(key, value): (&str, Value)| {
            let value = value.written();
            let value = match key {
                "queue" | "layout" | "ice" if value != "[]" => {
                    value.replace('[', "[\n    ").replace(',', ",\n    ").replace(']', "\n  ]")
                }
                "seeds" => format!(
                    "[{}]",
                    self.seeds.iter().map(json::compact).collect::<Vec<_>>().join(", ")
                ),
                "name" | "tip" | "insight" => value.into(),
                _ => value.replace(',', ", ").replace(':', ": "),
            };
            format!("  \"{key}\": {value}")
        };
        format!("{{\n{}\n}}\n", fields.entries().map(line).collect::<Vec<_>>().join(",\n"))
    }
}

struct Goals<'a>(&'a [(Goal, u32)]);

impl Serialize for Goals<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut map = to.serialize_map(None)?;
        for &(goal, target) in self.0 {
            match goal.is_all() {
                true => map.serialize_entry(goal.key(), "all")?,
                false => map.serialize_entry(goal.key(), &target)?,
            }
        }
        map.end()
    }
}
