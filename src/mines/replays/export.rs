//! Writing a game as RAWVF, the text that other programs' players and converters share.

use thiserror::Error;

use super::recording::{Format, Recording};
use crate::mines::{Action, Kind, Layout, Measure, Minesweeper, Preset, Status, Tile};
use crate::puzzle::{Cell, Rules, Stamped};

const CELL_PIXELS: u16 = 16;
/// The events of a click with each button.
const LEFT: [&str; 2] = ["lc", "lr"];
const RIGHT: [&str; 2] = ["rc", "rr"];
const MIDDLE: [&str; 2] = ["mc", "mr"];

/// Why the file would not play to the same end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum ExportError {
    #[error("no cell was opened, so there is no game to write")]
    NoOpening,
    #[error("a losing move was taken back in this game, which RAWVF cannot hold")]
    TakenBack,
    #[error("this game was given up, which RAWVF cannot hold")]
    GivenUp,
}

impl Recording {
    /// The pointer goes straight from one click to the next.
    pub fn to_rawvf(&self) -> Result<String, ExportError> {
        let (setup, actions) = (&self.record.setup, &self.record.actions);
        let layout = setup.layout().ok_or(ExportError::NoOpening)?;
        let has_marks = actions.iter().any(|it| matches!(it.action, Action::Question(_)));
        let mut game = Minesweeper::start(setup);
        // The format has no free opening, so that becomes the first click.
        let free = layout.start().filter(|_| game.status() != Status::Ready);
        let mut clicks = Vec::from_iter(free.map(|cell| (0, LEFT, cell)));
        // The first click to open a cell, and its time.
        let mut start = free.map(|_| (0, 0));
        for &Stamped { at, action } in actions {
            let before = action.cell().map(|cell| game.tiles()[cell]);
            // A recording has been played through the rules already.
            game.play(at, &action).ok();
            match action {
                Action::Open(cell) => clicks.push((at, LEFT, cell)),
                Action::Chord(cell) => clicks.push((at, MIDDLE, cell)),
                Action::Flag(cell) | Action::Question(cell) => {
                    let count = right_clicks(before, game.tiles()[cell], has_marks);
                    clicks.extend(std::iter::repeat_n((at, RIGHT, cell), count));
                }
                Action::Hint | Action::Pause => {}
                Action::TakeBack => return Err(ExportError::TakenBack),
                Action::GiveUp => return Err(ExportError::GivenUp),
            }
            if start.is_none() && game.status() != Status::Ready {
                start = Some((clicks.len() - 1, at));
            }
        }
        let (first, started) = start.ok_or(ExportError::NoOpening)?;
        let seconds = |at| format!("{:.3}", (f64::from(at) - f64::from(started)) / 1000.0);
        let time = seconds(self.record.duration());
        let mut lines = self.description(layout, &game, &time, has_marks);
        lines.push("Board:".into());
        lines.extend(layout.mines().rows(|&mine| if mine { '*' } else { '0' }));
        lines.push("Events:".into());
        for (index, &(at, [down, up], cell)) in clicks.iter().enumerate() {
            let event = |word| format!("{} {word} {}", seconds(at), place(cell));
            lines.extend([event("mv"), event(down)]);
            lines.extend((index == first).then(|| "0.000 start".into()));
            lines.push(event(up));
        }
        let end = match game.status() {
            Status::Won => "won",
            Status::Lost => "boom",
            Status::Ready | Status::Playing => "nonstandard",
        };
        Ok(format!("{}\n{time} {end}\n", lines.join("\n")))
    }

    fn description(
        &self,
        layout: &Layout,
        end: &Minesweeper,
        time: &str,
        has_marks: bool,
    ) -> Vec<String> {
        let spec = layout.spec();
        let level = match spec.preset() {
            Some(Preset::Beginner) => "Beginner",
            Some(Preset::Intermediate) => "Intermediate",
            Some(Preset::Expert) => "Expert",
            None => "Custom",
        };
        let mode = match self.record.setup.kind() {
            _ if end.conduct().helped => "cheat",
            Kind::Opening | Kind::Safe => "classic",
            Kind::Easy | Kind::Normal | Kind::Hard | Kind::Daily(_) => "ng",
            Kind::Known => "upk",
        };
        let mut lines = vec![
            "RawVF_Version: Rev7".into(),
            "Program: Puzzle Arcade".into(),
            format!("Version: {}", env!("CARGO_PKG_VERSION")),
            format!("Level: {level}"),
            format!("Width: {}", spec.size().width),
            format!("Height: {}", spec.size().height),
            format!("Mines: {}", spec.mines()),
            format!("Marks: {}", if has_marks { "On" } else { "Off" }),
            format!("SquareSize: {CELL_PIXELS}"),
            format!("Time: {time}"),
            format!("BBBV: {}", Measure::of(layout).bbbv()),
        ];
        // How another program's game was dealt is not kept.
        lines.extend((self.format == Format::Record).then(|| format!("Mode: {mode}")));
        lines
    }
}

/// The right button can only step through the marks, where our actions set either directly.
fn right_clicks(before: Option<Tile>, after: Tile, has_marks: bool) -> usize {
    match (before, after) {
        (Some(Tile::Flag), Tile::Covered) if has_marks => 2,
        (Some(Tile::Covered), Tile::Question) | (Some(Tile::Question), Tile::Flag) => 2,
        _ => 1,
    }
}

/// The column and the row, counted from 1, and the pixels of the cell's middle.
fn place(Cell { x, y }: Cell) -> String {
    let middle = |place| place * CELL_PIXELS + CELL_PIXELS / 2;
    format!("{} {} ({} {})", x + 1, y + 1, middle(x), middle(y))
}
