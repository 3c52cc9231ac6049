//! Minesweeper's screens, and its card in the launcher.

mod board;
mod footer;
mod help;
mod laying;
mod lesson;
mod menus;
mod modes;
mod play;
mod records;
mod status;

pub use play::Play;

use super::{Action, Kind, Minesweeper, Setup, Spec, formats};
use crate::puzzle::text::clock;
use crate::puzzle::{Cell, Millis, Record, Rules};
use crate::store::{Archive, Journal, Saved};
use crate::ui::{BoardView, Card, Env, Game, Rect, Replay, Screen, Ui};

pub struct Mines;

impl Game for Mines {
    fn title(&self) -> &'static str {
        "Minesweeper"
    }

    fn card(&self, env: &mut Env) -> Card {
        let choices = Archive::<Minesweeper>::choices(&mut env.store);
        let saved = Journal::<Minesweeper>::new(&choices.slot()).load(&mut env.store);
        match saved.filter(|game| game.session.state().resignation().is_some()) {
            Some(game) => {
                let (name, time) =
                    (size_name(game.session.setup().spec()), clock(game.clock / 1000));
                Card { status: format!("{name} in progress · {time}"), in_progress: true }
            }
            None => Card { status: mode_name(choices.spec, choices.kind), in_progress: false },
        }
    }

    fn draw_preview(&self, ui: &mut Ui, area: Rect) {
        let picture = b".*........\n**........\n*.........\n.*........\n...*..**.*";
        let Ok(layout) = formats::read(picture) else { return };
        let mut game = Minesweeper::start(&Setup::laid(layout, Kind::Known));
        let flags = [(1, 0), (1, 1), (3, 4), (6, 4), (7, 4)].map(|cell| Action::Flag(cell.into()));
        for action in flags
            .into_iter()
            .chain([(9, 0), (4, 4), (5, 4)].map(|cell| Action::Open(Cell::from(cell))))
        {
            game.play(0, &action).ok();
        }
        let view = BoardView::fitted(ui, game.spec().size(), area);
        board::Painter::default().draw(ui, &view, &game, &[]);
    }

    fn open(&self, env: &mut Env) -> Vec<Box<dyn Screen>> {
        vec![Box::new(Play::new(env))]
    }

    fn records(&self) -> Box<dyn Screen> {
        Box::new(records::RecordsPage::default())
    }
}

pub fn replay(record: Record<Minesweeper>, now: f64) -> impl Screen {
    Replay::<Minesweeper, board::Painter>::new(record, now)
}

fn size_name(spec: Spec) -> String {
    let size = spec.size();
    spec.preset_name()
        .map_or_else(|| format!("{}×{}, {}", size.width, size.height, spec.mines()), Into::into)
}

fn mode_name(spec: Spec, kind: Kind) -> String {
    format!("{} · {}", size_name(spec), kind.describe())
}

/// `12.345 s`
fn precise(time: Millis) -> String {
    format!("{}.{:03} s", time / 1000, time % 1000)
}
