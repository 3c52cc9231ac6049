//! Teaching the game: the help screen, and a first word on what a number means.

use super::board::{self, Painter};
use crate::mines::{Action, Kind, Minesweeper, Position, Setup, Tile, formats};
use crate::puzzle::text::counted;
use crate::puzzle::{Cell, Rules};
use crate::ui::{BoardView, Guide, Rect, Topic, Ui};

const TOPICS: [Topic; 3] = [
    Topic {
        draw: |ui, area| picture(ui, area, "*..\n...\n..*", &["1,1"]),
        words: "Open every cell that has no mine. A number counts the mines in the eight cells around it.",
    },
    Topic {
        draw: |ui, area| picture(ui, area, "*...\n....\n...*\n..*.", &["3,0", "0,3", "f 0,0"]),
        words: "Flag the mines that you are sure of. Once a number has all its flags, pressing it opens the rest around it: that is a chord.",
    },
    Topic {
        draw: |ui, area| picture(ui, area, "*.*\n...\n...", &["1,2"]),
        words: "Unless you choose a classic board, you never have to guess. If you are stuck, Hint shows where to look, and why.",
    },
];

const CONTROLS: [[&str; 4]; 8] = [
    ["Move", "", "", "Arrows; with Shift, five cells"],
    ["Open", "Click", "Tap", "Enter or Space"],
    ["Flag", "Right button", "Long press, or switch to Flag", "F"],
    [
        "Chord",
        "Click the number, or use the middle button or both",
        "Tap the number",
        "Enter on the number",
    ],
    ["Zoom", "Ctrl and the wheel", "Pinch", "+ and -"],
    ["Pan", "Drag with Shift", "Drag", ""],
    ["Help", "", "", "H for a hint, O for the odds"],
    [
        "Game",
        "The face deals a new board",
        "The face deals a new board",
        "P pauses, F2 deals a new board, Tab reaches the buttons",
    ],
];

pub fn page() -> Guide {
    Guide::new("Minesweeper", &TOPICS, &CONTROLS)
}

/// A board after some actions, as large as it fits.
pub fn picture(ui: &mut Ui, area: Rect, rows: &str, actions: &[&str]) {
    let Ok(layout) = formats::read(rows.as_bytes()) else { return };
    let mut game = Minesweeper::start(&Setup::laid(layout, Kind::Known));
    for action in actions.iter().flat_map(|action| action.parse::<Action>()) {
        game.play(0, &action).ok();
    }
    let view = BoardView::fitted(ui, game.spec().size(), area);
    Painter::default().draw(ui, &view, &game, &[]);
}

/// The plainest number that still touches a covered cell.
pub fn telling_number(position: &Position, near: Cell) -> Option<Cell> {
    let numbers = position.iter().filter_map(|(cell, &tile)| {
        let Tile::Open(number @ 1..) = tile else { return None };
        let around = position.size().around(cell).map(|other| position[other]);
        let closed = around.clone().filter(|tile| !tile.is_open()).count();
        around.into_iter().any(Tile::can_open).then(|| (number, closed, cell.steps_to(near), cell))
    });
    numbers.min().map(|(.., cell)| cell)
}

pub fn explain(number: Tile, touch: bool) -> String {
    let mines = if let Tile::Open(count) = number { count } else { 0 };
    let flag = if touch { "A long press" } else { "Right-click" };
    format!(
        "The marked {mines} has exactly {} in the frame around it. {flag} flags a mine.",
        counted(mines, "mine")
    )
}

/// Marks a number, and frames the cells that it counts.
pub fn draw_reach(ui: &mut Ui, view: &BoardView, number: Cell) {
    let (rect, radius) = board::tile_rect(ui, view, number);
    ui.outline(rect, radius, 3.0, ui.theme.attention);
    ui.outline(
        view.square(number).scaled(3.0).intersection(view.rect).inset(-1.0),
        radius,
        2.0,
        ui.theme.attention,
    );
}
