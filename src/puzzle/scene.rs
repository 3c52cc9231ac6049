//! The landscapes that a puzzle can be set in.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scene {
    #[default]
    Hills,
    Mesas,
    Peaks,
    Sea,
    Volcano,
    Summit,
    Garden,
    Quarry,
    Cave,
    Pond,
}

impl Scene {
    pub const ALL: [Self; 10] = [
        Self::Hills,
        Self::Mesas,
        Self::Peaks,
        Self::Sea,
        Self::Volcano,
        Self::Summit,
        Self::Garden,
        Self::Quarry,
        Self::Cave,
        Self::Pond,
    ];

    /// The first format of a level or a pack that may name it.
    pub fn format(self) -> u32 {
        match self {
            Self::Hills | Self::Mesas | Self::Peaks | Self::Sea | Self::Volcano | Self::Summit => 2,
            Self::Garden | Self::Quarry | Self::Cave | Self::Pond => 3,
        }
    }

    /// Its name in files.
    pub fn key(self) -> &'static str {
        match self {
            Self::Hills => "hills",
            Self::Mesas => "mesas",
            Self::Peaks => "peaks",
            Self::Sea => "sea",
            Self::Volcano => "volcano",
            Self::Summit => "summit",
            Self::Garden => "garden",
            Self::Quarry => "quarry",
            Self::Cave => "cave",
            Self::Pond => "pond",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|scene| scene.key() == key)
    }

    /// The scene for a world or a day that names none. Only the first six take turns, so that a new
    /// scene changes no pack and no daily.
    pub fn in_turn(place: usize) -> Self {
        Self::ALL[place % 6]
    }
}
