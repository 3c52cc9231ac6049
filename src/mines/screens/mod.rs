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

use std::collections::BTreeMap;

pub use play::Play;

use super::progress::{Choices, Row};
use super::{Action, Kind, Minesweeper, Setup, Spec, daily, formats};
use crate::puzzle::text::clock;
use crate::puzzle::{Cell, Date, Millis, Record, Rules};
use crate::store::{Archive, Journal, Saved};
use crate::ui::{Attempts, BoardView, Card, Env, Game, Rect, Replay, Screen, Ui};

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
        // A loaded board holds the table only until it is finished.
        let choices = Archive::<Minesweeper>::choices(&mut env.store);
        let saved = Journal::<Minesweeper>::new(&choices.slot()).load(&mut env.store);
        if choices.loaded && saved.is_none_or(|game| game.session.state().is_over()) {
            Archive::<Minesweeper>::choose(
                &mut env.store,
                env.date,
                Choices { loaded: false, ..choices },
            );
        }
        vec![Box::new(Play::new(env))]
    }

    fn records(&self) -> Box<dyn Screen> {
        Box::new(records::RecordsPage::default())
    }

    fn dailies(&self, env: &mut Env) -> BTreeMap<Date, Attempts> {
        let words = |win: &Row| {
            format!(
                "{}{}",
                clock(win.time / 1000),
                if win.helped || win.taken_back { " with help" } else { "" }
            )
        };
        let archive = Archive::<Minesweeper>::load(&mut env.store);
        let days = archive.summary().dailies.iter();
        days.map(|(&date, (count, win))| {
            (date, Attempts { count: *count, win: win.as_ref().map(words) })
        })
        .collect()
    }

    fn describe_daily(&self, date: Date) -> String {
        let size = daily::spec(date).size();
        format!("{}×{}, {} logic", size.width, size.height, daily::logic(date).name())
    }

    fn open_daily(&self, env: &mut Env, date: Date) -> Box<dyn Screen> {
        Box::new(Play::daily(env, date))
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
