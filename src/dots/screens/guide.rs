//! Teaching the game: the help screen, and the move that a newcomer is shown.

use super::board::{line, pieces};
use crate::dots::{Color, Dots, Path, Piece};
use crate::play::{ControlHelp, Guide, GuideTopic};
use crate::puzzle::{Grid, Rules};
use crate::text::msg;
use crate::ui::{BoardView, Canvas, Rect, point};

pub fn page() -> Guide {
    let example = |words, rows: &'static [&str], path| {
        GuideTopic::new(words, move |canvas, area| draw_example(canvas, area, rows, path))
    };
    let mut topics = vec![
        example(msg!("dots-guide-chains"), &["BRR", "YRG", "RRB"], "0,2 1,2 1,1 1,0 2,0"),
        example(msg!("dots-guide-loops"), &["BBY", "BBR", "GYB"], "0,0 1,0 1,1 0,1 0,0"),
        example(msg!("dots-guide-diagonals"), &["GBG", "YGR", "BRY"], "0,0 1,1 2,0"),
        GuideTopic::new(msg!("dots-guide-scarce"), |canvas, area| {
            pieces::draw(canvas, Piece::Dot(Color::Purple), area.center(), area.w * 0.8);
            pieces::draw_scarcity(canvas, Color::Purple, area.center(), area.w * 0.8);
        }),
        GuideTopic::new(msg!("dots-guide-ice"), |canvas, area| {
            pieces::draw_ice(canvas, 2, area.scaled(0.8));
            pieces::draw(canvas, Piece::Dot(Color::Yellow), area.center(), area.w * 0.8);
        }),
    ];
    let piece = |words, piece| {
        GuideTopic::new(words, move |canvas, area| {
            pieces::draw(canvas, piece, area.center(), area.w * 0.9)
        })
    };
    topics.extend([
        piece(msg!("dots-guide-anchor"), Piece::Anchor),
        piece(msg!("dots-guide-fire"), Piece::Fire),
        GuideTopic::new(msg!("dots-guide-flowers"), |canvas, area| {
            pieces::draw_bed(canvas, area.scaled(0.85), 1.0);
            pieces::draw_blossoms(canvas, area.scaled(0.85), 1.0);
            pieces::draw(canvas, Piece::Dot(Color::Blue), area.center(), area.w * 0.8);
        }),
        piece(msg!("dots-guide-boulder"), Piece::Boulder(5)),
        piece(msg!("dots-guide-prism"), Piece::Prism),
        GuideTopic::new(msg!("dots-guide-frog"), |canvas, area| {
            let at = |x, y| area.center() + point(x, y) * area.w;
            pieces::draw_frog(canvas, at(-0.1, 0.14), area.w * 0.72);
            pieces::draw_firefly(canvas, at(0.3, -0.3), area.w * 0.44);
        }),
    ]);
    topics.push(example(msg!("riddle-guide"), &["YBY", "RBB", "RRY"], "1,0 1,1 2,1"));
    let dragging = |clear| {
        vec![
            ControlHelp::new(msg!("dots-to-join"), msg!("dots-pointer-join")),
            ControlHelp::new(msg!("dots-to-undo"), msg!("dots-pointer-undo")),
            ControlHelp::new(msg!("dots-to-clear"), clear),
        ]
    };
    Guide {
        game: Dots::NAME,
        title: msg!("dots-title"),
        topics,
        mouse: dragging(msg!("dots-mouse-clear")),
        touch: dragging(msg!("dots-touch-clear")),
        keyboard: vec![
            ControlHelp::new(msg!("dots-to-join"), msg!("dots-keys-join")),
            ControlHelp::new(msg!("dots-to-go-diagonally"), msg!("dots-keys-diagonal")),
            ControlHelp::new(msg!("dots-to-undo"), msg!("dots-keys-undo")),
            ControlHelp::new(msg!("dots-to-clear"), msg!("dots-keys-clear")),
            ControlHelp::new(msg!("guide-game"), msg!("dots-keys-game")),
            ControlHelp::new(msg!("riddles-title"), msg!("riddle-keys")),
            ControlHelp::new(msg!("map-title"), msg!("map-keys")),
        ],
    }
}

/// Rows of colours' letters with a path through them, as large as they fit.
fn draw_example(canvas: &mut Canvas, area: Rect, rows: &[&str], path: &str) {
    let color =
        |letter| Color::ALL.into_iter().find(|color| color.letter() == letter).ok_or(letter);
    let (Ok(colors), Ok(path)) = (Grid::from_rows(rows, color), path.parse::<Path>()) else {
        return;
    };
    let view = BoardView::fitted(colors.size(), area, canvas.scale);
    line::draw_line(canvas, &view, &path, |cell| Some(colors[cell]), None);
    for (cell, &color) in colors.iter() {
        pieces::draw(canvas, Piece::Dot(color), view.center(cell), view.cell);
    }
}
