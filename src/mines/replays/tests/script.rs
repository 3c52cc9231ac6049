//! A game at the mouse, for the writers to put into each format.

use crate::mines::replays::Recording;
use crate::mines::{Layout, formats};

/// In the order in which RMV and EVF number them, from 1.
pub const WORDS: [&str; 7] = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"];

/// A wall of mines parts an opening from a strip of numbers.
pub const BOARD: &str = "...*.\n.....\n...*.";
/// Opens, flags, chords with two buttons and with the middle one, and wins in 2.2 seconds.
pub const WIN: &str = "lc 0,0; lr; mv 3,0; rc; rr; rc 3,2; rr; lc 2,1; rc; rr; lr; mc 3,1; mr";
pub const WIN_ACTIONS: &str = "0 0,0; 400 f 3,0; 800 f 3,2; 1600 c 2,1; 2200 c 3,1";

#[derive(Clone, Copy)]
pub struct Event {
    pub word: &'static str,
    pub ms: u32,
    pub x: i16,
    pub y: i16,
}

impl Event {
    pub fn code(self) -> u8 {
        match self.word {
            "early" => 8,
            "both" => 9,
            "left" => 10,
            "right" => 11,
            "middle" => 12,
            word => 1 + WORDS.iter().position(|own| *own == word).unwrap() as u8,
        }
    }
}

#[derive(Clone)]
pub struct Script {
    pub layout: Layout,
    pub events: Vec<Event>,
    pub cell_pixels: u8,
    pub question_marks: bool,
    pub mode: u8,
}

impl Script {
    /// Steps such as `lc 3,0; lr` come 200 ms apart, and one with no cell leaves the pointer be.
    pub fn new(board: &str, steps: &'static str) -> Self {
        let mut place = (0, 0);
        let event = |(step, ms): (&'static str, u32)| {
            let (word, cell) = step.split_once(' ').unwrap_or((step, ""));
            if let Some((x, y)) = cell.split_once(',') {
                let middle = |cell: &str| 16 * cell.parse::<i16>().unwrap() + 8;
                place = (middle(x), middle(y));
            }
            Event { word, ms, x: place.0, y: place.1 }
        };
        let events = steps.split("; ").zip((0..).step_by(200)).map(event).collect();
        let layout = formats::read(board.as_bytes()).unwrap();
        Self { layout, events, cell_pixels: 16, question_marks: false, mode: 0 }
    }

    pub fn win() -> Self {
        Self::new(BOARD, WIN)
    }

    /// Columns, rows and mines.
    pub fn figures(&self) -> (u8, u8, u16) {
        let spec = self.layout.spec();
        (spec.size().width as u8, spec.size().height as u8, spec.mines() as u16)
    }

    /// Each as its column and row.
    pub fn mines(&self) -> impl Iterator<Item = [u8; 2]> {
        let mines = self.layout.mines().iter().filter(|&(_, &mine)| mine);
        mines.map(|(cell, _)| [cell.x as u8, cell.y as u8])
    }
}

#[track_caller]
pub fn read(file: &[u8]) -> Recording {
    Recording::read(file).unwrap()
}

/// As `0 0,0; 400 f 3,0`.
pub fn actions(recording: &Recording) -> String {
    let each = recording.record.actions.iter().map(|it| format!("{} {}", it.at, it.action));
    each.collect::<Vec<_>>().join("; ")
}
