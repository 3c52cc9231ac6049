//! The help screen, and the instructions that a new player is shown during play.

use super::board::BoardPainter;
use crate::mines::{Action, Kind, Minesweeper, Setup, formats};
use crate::play::{ControlHelp, Guide, GuideTopic};
use crate::puzzle::Rules;
use crate::text::{Message, msg};
use crate::ui::{BoardView, Canvas, Device, Rect};

pub fn page() -> Guide {
    let topic = |words, rows, actions: &'static [&str]| {
        GuideTopic::new(words, move |canvas, area| draw_example(canvas, area, rows, actions))
    };
    Guide {
        game: Minesweeper::NAME,
        title: msg!("mines-title"),
        topics: vec![
            topic(msg!("mines-guide-numbers"), "*..\n...\n..*", &["1,1"]),
            topic(msg!("mines-guide-flags"), "*...\n....\n...*\n..*.", &["3,0", "0,3", "f 0,0"]),
            topic(msg!("mines-guide-hints"), "*.*\n...\n...", &["1,2"]),
        ],
        mouse: vec![
            ControlHelp::new(msg!("mines-to-open"), msg!("mines-mouse-open")),
            ControlHelp::new(msg!("mines-to-flag"), msg!("mines-mouse-flag")),
            ControlHelp::new(msg!("mines-to-chord"), msg!("mines-mouse-chord")),
            ControlHelp::new(msg!("mines-to-zoom"), msg!("mines-mouse-zoom")),
            ControlHelp::new(msg!("mines-to-pan"), msg!("mines-mouse-pan")),
            ControlHelp::new(msg!("guide-game"), msg!("mines-pointer-game")),
        ],
        touch: vec![
            ControlHelp::new(msg!("mines-to-open"), msg!("mines-touch-open")),
            ControlHelp::new(msg!("mines-to-flag"), msg!("mines-touch-flag")),
            ControlHelp::new(msg!("mines-to-chord"), msg!("mines-touch-chord")),
            ControlHelp::new(msg!("mines-to-zoom"), msg!("mines-touch-zoom")),
            ControlHelp::new(msg!("mines-to-pan"), msg!("mines-touch-pan")),
            ControlHelp::new(msg!("guide-game"), msg!("mines-pointer-game")),
        ],
        keyboard: vec![
            ControlHelp::new(msg!("mines-to-move"), msg!("mines-keys-move")),
            ControlHelp::new(msg!("mines-to-open"), msg!("mines-keys-open")),
            ControlHelp::new(msg!("mines-to-flag"), msg!("mines-keys-flag")),
            ControlHelp::new(msg!("mines-to-chord"), msg!("mines-keys-chord")),
            ControlHelp::new(msg!("mines-to-zoom"), msg!("mines-keys-zoom")),
            ControlHelp::new(msg!("mines-to-get-help"), msg!("mines-keys-help")),
            ControlHelp::new(msg!("guide-game"), msg!("mines-keys-game")),
        ],
    }
}

/// A board after some actions.
pub fn example(rows: &str, actions: &[&str]) -> Minesweeper {
    let layout = formats::read(rows.as_bytes()).expect("an example is a board");
    let mut game = Minesweeper::start(&Setup::laid(layout, Kind::Known));
    for action in actions.iter().flat_map(|action| action.parse::<Action>()) {
        game.play(0, &action).ok();
    }
    game
}

/// As large as it fits.
pub fn draw_example(canvas: &mut Canvas, area: Rect, rows: &str, actions: &[&str]) {
    let game = example(rows, actions);
    let view = BoardView::fitted(game.spec().size(), area.scaled(0.9), canvas.scale);
    BoardPainter::default().draw_picture(canvas, &view, &game);
}

pub fn how_to_flag(device: Device) -> Message {
    match device {
        Device::Mouse => msg!("mines-flag-by-mouse"),
        Device::Touch => msg!("mines-flag-by-touch"),
        Device::Keyboard => msg!("mines-flag-by-key"),
    }
}
