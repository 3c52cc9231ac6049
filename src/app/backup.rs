//! Everything a player has, as one file that moves between desktop and web.

use serde::{Deserialize, Deserializer, Serialize};

use crate::dots::Dots;
use crate::dots::progress::shelf;
use crate::mines::Minesweeper;
use crate::puzzle::json;
use crate::store::{Bundle, Imported, Preference, Store};
use crate::ui::Settings;

const FORMAT: u32 = 1;
const DEEPEST: usize = 8;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Backup {
    format: u32,
    /// Names the program, and tells a backup from other JSON.
    backup: String,
    settings: Preference<Settings>,
    mines: Bundle<Minesweeper>,
    dots: Bundle<Dots>,
    /// The text of each file in My levels.
    #[serde(default, deserialize_with = "levels")]
    levels: Vec<String>,
}

fn levels<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    json::bounded(from, "levels", 5000, 16)
}

impl Backup {
    pub fn export(store: &mut Store) -> String {
        let backup = Self {
            format: FORMAT,
            backup: "puzzle-arcade".into(),
            settings: Preference::load(store, Settings::KEY),
            mines: Bundle::export(store),
            dots: Bundle::export(store),
            levels: shelf::export(store),
        };
        json::compact(&backup) + "\n"
    }

    pub fn read(text: &str) -> Result<Self, String> {
        let backup: Self = json::parse_versioned(text, FORMAT, DEEPEST).map_err(|cause| {
            if json::has_key(text, "backup") {
                cause.to_string()
            } else {
                format!("this is not a backup: {cause}")
            }
        })?;
        backup.mines.check().map_err(|cause| format!("mines: {cause}"))?;
        backup.dots.check().map_err(|cause| format!("dots: {cause}"))?;
        Ok(backup)
    }

    /// Merges all of it in or, if it does not fit, none.
    pub fn import(&self, store: &mut Store) -> Result<Imported, crate::store::SaveError> {
        store.transaction(|store| {
            let mut added = Imported {
                settings: self.settings.merge_into(store, Settings::KEY),
                levels: shelf::import(store, &self.levels),
                ..Imported::default()
            };
            self.mines.merge_into(store, &mut added);
            self.dots.merge_into(store, &mut added);
            added
        })
    }
}
