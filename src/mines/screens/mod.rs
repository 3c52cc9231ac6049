//! Minesweeper's screens, and its card in the launcher.

mod board;
mod footer;
mod guide;
mod help;
mod laying;
mod lesson;
mod menus;
mod modes;
mod play;
mod records;
mod status;

pub use play::Play;

use super::progress::{Choices, daily_slot};
use super::{Kind, Minesweeper, Spec, daily};
use crate::puzzle::daily::Dailies;
use crate::puzzle::text::clock;
use crate::puzzle::{Date, Millis, Record, Rules};
use crate::store::{Archive, Journal, Saved};
use crate::ui::{Card, Env, Game, Rect, Replay, Screen, Ui};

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
        let rows = ".*........\n**........\n*.........\n..........\n*..*..**.*";
        let actions = ["f 1,0", "f 1,1", "f 3,4", "f 6,4", "f 7,4", "9,0", "4,4", "5,4"];
        guide::picture(ui, area, rows, &actions);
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

    fn dailies(&self, env: &mut Env) -> Dailies<String> {
        Archive::<Minesweeper>::load(&mut env.store)
            .summary()
            .dailies
            .map(|win| crate::text::Catalogue::english().words(&(win).into()))
    }

    fn daily_card(&self, env: &mut Env, date: Date) -> Card {
        let (size, logic) = (daily::spec(date).size(), daily::logic(date).name());
        let in_progress =
            Journal::<Minesweeper>::new(&daily_slot(date)).holds_game_under_way(&mut env.store);
        Card { status: format!("{}×{}, {logic} logic", size.width, size.height), in_progress }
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
    spec.preset().map_or_else(
        || format!("{}×{}, {}", size.width, size.height, spec.mines()),
        |preset| crate::text::Catalogue::english().words(&(&preset).into()),
    )
}

fn mode_name(spec: Spec, kind: Kind) -> String {
    format!("{} · {}", size_name(spec), crate::text::Catalogue::english().words(&(&kind).into()))
}

/// `12.345 s`
fn precise(time: Millis) -> String {
    format!("{}.{:03} s", time / 1000, time % 1000)
}
