//! The help screen, and the reminder of the rules that stands under a riddle.

use super::board::draw_example;
use crate::mines::riddles::{Kind, Mode, Riddle, RiddleGame, Setup};
use crate::play::{ControlHelp, Guide, GuideTopic, names};
use crate::puzzle::Rules;
use crate::text::{Message, msg};
use crate::ui::Device;

pub fn page() -> Guide {
    let topic = |words, keys: &str, actions: &'static [&str]| {
        let riddle =
            Riddle::read(format!("{{{keys}}}").as_bytes()).expect("the examples are sound");
        let setup = Setup::from(riddle);
        GuideTopic::new(words, move |canvas, area| draw_example(canvas, area, &setup, actions))
    };
    Guide {
        game: RiddleGame::NAME,
        title: msg!("deduce-title"),
        topics: vec![
            topic(
                msg!("deduce-guide-proof"),
                r#""grid": "square", "layout": ["*.*", "ooo"]"#,
                &["f 0,0"],
            ),
            topic(
                msg!("deduce-guide-slips"),
                r#""grid": "square", "layout": [".*", "oo"]"#,
                &["0,0"],
            ),
            topic(
                msg!("deduce-about-blanks"),
                r#""grid": "square", "layout": ["-*", "oo"], "columns": [0]"#,
                &["0,0"],
            ),
            topic(
                msg!("deduce-about-hexagons"),
                r#""grid": "hex", "layout": ["_*.", ".o*", "_.."]"#,
                &[],
            ),
            topic(
                msg!("deduce-about-lines"),
                r#""grid": "square", "layout": ["*.", "**"], "rows": [0], "columns": [0]"#,
                &[],
            ),
            topic(
                msg!("deduce-about-zones"),
                r#""grid": "square", "layout": ["*.", ".*"], "zones": ["ab", "ba"]"#,
                &[],
            ),
            topic(
                msg!("deduce-about-pencil"),
                r#""grid": "square", "layout": [".*", "oo"]"#,
                &["mine 0,0", "safe 1,0"],
            ),
        ],
        mouse: vec![
            ControlHelp::new(msg!("mines-to-open"), msg!("mines-mouse-open")),
            ControlHelp::new(msg!("mines-to-flag"), msg!("mines-mouse-flag")),
            ControlHelp::new(msg!("mines-to-chord"), msg!("mines-mouse-chord")),
            ControlHelp::new(msg!("deduce-pencil"), msg!("deduce-pointer-pencil")),
        ],
        touch: vec![
            ControlHelp::new(msg!("mines-to-open"), msg!("mines-touch-open")),
            ControlHelp::new(msg!("mines-to-flag"), msg!("mines-touch-flag")),
            ControlHelp::new(msg!("mines-to-chord"), msg!("mines-touch-chord")),
            ControlHelp::new(msg!("deduce-pencil"), msg!("deduce-pointer-pencil")),
        ],
        keyboard: vec![
            ControlHelp::new(msg!("mines-to-move"), msg!("deduce-keys-move")),
            ControlHelp::new(msg!("mines-to-open"), msg!("mines-keys-open")),
            ControlHelp::new(msg!("mines-to-flag"), msg!("mines-keys-flag")),
            ControlHelp::new(msg!("mines-to-chord"), msg!("mines-keys-chord")),
            ControlHelp::new(msg!("deduce-pencil"), msg!("deduce-keys-pencil")),
            ControlHelp::new(msg!("guide-game"), msg!("deduce-keys-game")),
            ControlHelp::new(msg!("map-title"), msg!("map-keys")),
        ],
    }
}

/// The author's tip. Without one, a riddle that may be anyone's first explains its kinds of clue.
pub fn advice(Setup { mode, riddle }: &Setup, device: Device) -> Message {
    let kinds = [
        (Kind::Zones.is_in(riddle), msg!("deduce-about-zones")),
        (Kind::Lines.is_in(riddle), msg!("deduce-about-lines")),
        (Kind::Blanks.is_in(riddle), msg!("deduce-about-blanks")),
        (Kind::Hexagons.is_in(riddle), msg!("deduce-about-hexagons")),
    ];
    let mut kinds: Vec<Message> =
        kinds.into_iter().filter_map(|(has, words)| has.then_some(words)).take(3).collect();
    if kinds.len() < 2 {
        kinds.push(msg!("deduce-about-proof"));
    }
    match (&riddle.tip, mode, device) {
        (Some(tip), ..) => names::tip(tip),
        (_, Mode::Pack(_), Device::Touch) => msg!("deduce-light-by-touch"),
        (_, Mode::Pack(_), _) => msg!("deduce-light-by-pointing"),
        _ => Message::sentences(kinds),
    }
}
