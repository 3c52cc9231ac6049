//! Teaching the game: the help screen, and the move that a newcomer is shown.

use super::{pieces, trace};
use crate::dots::{Color, Dots, Path, Piece, triples};
use crate::puzzle::Grid;
use crate::ui::{BoardView, Guide, Rect, Topic, Ui};

const TOPICS: [Topic; 5] = [
    Topic {
        draw: |ui, area| picture(ui, area, &["BRR", "YRG", "RRB"], "0,2 1,2 1,1 1,0 2,0"),
        words: "Join three or more dots of one colour to clear them. Long chains score far more. Meet every goal in time; what you have to spare earns stars.",
    },
    Topic {
        draw: |ui, area| picture(ui, area, &["BBY", "BBR", "GYB"], "0,0 1,0 1,1 0,1 0,0"),
        words: "Where a level allows loops, closing a ring clears every dot of its colour, and everything inside the ring.",
    },
    Topic {
        draw: |ui, area| {
            pieces::draw_ice(ui, 2, area.inset(8.0), 1.0);
            pieces::draw(ui, Piece::Dot(Color::Yellow), area.center(), area.w * 0.8);
        },
        words: "Ice cracks a layer each time that you clear the dot on it.",
    },
    Topic {
        draw: |ui, area| pieces::draw(ui, Piece::Anchor, area.center(), area.w * 0.9),
        words: "Clear the dots under an anchor to sink it to the bottom.",
    },
    Topic {
        draw: |ui, area| pieces::draw(ui, Piece::Fire, area.center(), area.w * 0.9),
        words: "A clear beside fire puts it out. After a move that put none out, it spreads.",
    },
];

const CONTROLS: [[&str; 4]; 5] = [
    ["Join", "Drag through the dots", "Drag through the dots", "Enter on a dot, then the arrows"],
    ["Diagonal", "", "", "Q, E, Z and C, where the level allows it"],
    ["Undo a step", "Drag back", "Drag back", "Step back; Esc drops the path"],
    ["Clear", "Let go", "Lift your finger", "Enter again"],
    ["Game", "", "", "H for a hint, P pauses, F2 deals a new board, Tab reaches the buttons"],
];

pub fn page() -> Guide {
    Guide::new("Dots", &TOPICS, &CONTROLS)
}

/// Rows of colours' letters with a path through them, as large as they fit.
pub fn picture(ui: &mut Ui, area: Rect, rows: &[&str], path: &str) {
    let color = |letter| {
        Color::ALL.into_iter().find(|color| color.letter() == letter).ok_or_else(String::new)
    };
    let (Ok(colors), Ok(path)) = (Grid::from_rows(rows, color), path.parse::<Path>()) else {
        return;
    };
    let view = BoardView::fitted(ui, colors.size(), area);
    trace::draw_line(ui, &view, &path, colors[path.cells()[0]], None);
    for (cell, &color) in colors.iter() {
        pieces::draw(ui, Piece::Dot(color), view.center(cell), view.cell);
    }
}

/// Three dots near the middle. It shows the gesture and is no hint, so no bot chooses it.
pub fn first_move(game: &Dots) -> Option<Path> {
    let size = game.board().size();
    let middle = (size.width / 2, size.height / 2).into();
    let paths = triples(size, false, |cell| game.board().color(cell));
    paths.min_by_key(|path| path[1].steps_to(middle)).map(|path| Path::new(path.into()))
}
