//! The landscapes that a puzzle can be set in.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scene {
    #[default]
    Hills,
    Mesas,
    Peaks,
    Sea,
    Volcano,
    Summit,
}

impl Scene {
    pub const ALL: [Self; 6] =
        [Self::Hills, Self::Mesas, Self::Peaks, Self::Sea, Self::Volcano, Self::Summit];

    /// Its name in files.
    pub fn key(self) -> &'static str {
        match self {
            Self::Hills => "hills",
            Self::Mesas => "mesas",
            Self::Peaks => "peaks",
            Self::Sea => "sea",
            Self::Volcano => "volcano",
            Self::Summit => "summit",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|scene| scene.key() == key)
    }
}
