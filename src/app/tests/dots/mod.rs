//! Dots, played with no window.

mod campaign;
mod credit;
mod editor;
mod map;
mod my_levels;
mod pieces;
mod play;
mod review;
mod riddles;

use super::harness::Player;
use crate::dots::Path;
use crate::ui::Request;

/// The top row of a [`level`].
const REDS: [(u16, u16); 2] = [(0, 0), (4, 0)];

/// A small level with these further keys.
fn level(keys: &str) -> String {
    format!(r#"{{"layout": ["RRRRR", "YRRYG", "GYBGY", "BBBYG"], {keys}}}"#)
}

impl Player {
    fn play_path(&mut self, path: &Path) {
        self.swipe(&path.cells().iter().map(|&cell| cell.into()).collect::<Vec<_>>());
    }

    /// The name and the content of the file that was last saved.
    fn saved_file(&mut self) -> (String, Vec<u8>) {
        let Request::SaveFile { name, bytes } = self.request() else { panic!("no file") };
        (name, bytes)
    }
}
