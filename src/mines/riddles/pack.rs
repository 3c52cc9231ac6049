//! The built-in riddles, in `levels/mines/`.

use std::sync::LazyLock;

use super::file::{Riddle, RiddleFault};
use crate::pack::{Pack, Packed, Standing, count_won};
use crate::puzzle::{FormatError, Scene};
use crate::text::Language;

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/mines.rs"));

impl Packed for Riddle {
    type Error = FormatError<RiddleFault>;

    fn read(bytes: &[u8]) -> Result<Self, Self::Error> {
        Riddle::read(bytes)
    }

    fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    fn scene(&self) -> Option<Scene> {
        self.scene
    }
}

pub fn pack() -> &'static Pack<Riddle> {
    static READ: LazyLock<Pack<Riddle>> =
        LazyLock::new(|| Pack::read(FILES.to_vec()).expect("the built-in riddles are valid"));
    &READ
}

/// It parses no riddle, since every start asks for it.
pub fn translations(language: Language) -> Vec<(String, String)> {
    Pack::<Riddle>::translations_in(FILES, language)
}

/// How many of them are solved, and how many there are.
pub fn count_solved(standing: &impl Standing) -> (usize, usize) {
    count_won(FILES, "", standing)
}
