//! Writes a level as JSON that reads back the same.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Fields, Level, StartCell, Value};
use crate::dots::{Goal, ice_letter};
use crate::puzzle::{Scene, json};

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
        if self.supply(Goal::Ice) > 0 {
            let rows = self.ice.rows(|&layers| ice_letter(layers));
            map.serialize_entry("ice", &rows)?;
        }
        for (key, marks) in [("flowers", self.flowers), ("fireflies", self.fireflies)] {
            if !marks.is_empty() {
                map.serialize_entry(key, &marks.rows(self.layout.size()))?;
            }
        }
        if let Some(frog) = self.frog {
            map.serialize_entry("frog", &frog)?;
        }
        if let Some(length) = self.prism_at {
            map.serialize_entry("prism_at", &length)?;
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
        map.serialize_entry("goals", &Goals(self))?;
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
    /// The oldest format that holds it. Stars are kept under a hash of a level's text, so the text
    /// of an older level must not change.
    fn format(&self) -> u32 {
        let new_goals = [Goal::Flowers, Goal::Boulders, Goal::Prisms, Goal::Fireflies];
        let has_new_piece = self.has_prisms()
            || self.supply(Goal::Boulders) > 0
            || self.frog.is_some()
            || !(self.flowers | self.fireflies).is_empty()
            || new_goals.into_iter().any(|goal| self.has_goal(goal));
        let for_rules = if has_new_piece { 3 } else { 1 + u32::from(self.is_riddle()) };
        for_rules.max(self.scene.map_or(1, Scene::format))
    }

    /// The level as its file in `levels/`: a key to a line, and a line to each row.
    pub fn to_file(&self) -> String {
        let compact = json::compact(self);
        let fields: Fields = json::parse(&compact).expect("a level is written as an object");
        let line = |(key, value): (&str, Value)| {
            let value = value.written();
            let value = match key {
                "queue" | "layout" | "ice" | "flowers" | "fireflies" if value != "[]" => {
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

struct Goals<'a>(&'a Level);

impl Serialize for Goals<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut map = to.serialize_map(None)?;
        for &(goal, target) in &self.0.goals {
            match goal.is_all() || goal == Goal::Flowers && target == self.0.supply(goal) {
                true => map.serialize_entry(goal.key(), "all")?,
                false => map.serialize_entry(goal.key(), &target)?,
            }
        }
        map.end()
    }
}
