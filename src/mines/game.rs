//! Minesweeper as the arcade knows it.

use serde::Deserialize;

use super::progress::{Choices, daily_slot};
use super::screens::{BestTimes, BoardPainter, Source, draw_example, mode_name, size_name};
use super::{Layout, Minesweeper, daily, formats};
use crate::play::{
    Brought, Card, Claim, Counts, Destination, Game, Games, Merge, Reader, RecordsPage, Refusal,
    Section, read_replay,
};
use crate::puzzle::daily::Dailies;
use crate::puzzle::text::clock;
use crate::puzzle::{Date, Rules, code, json};
use crate::store::{Archive, Bundle, Journal, Missing, Saved, Store};
use crate::text::{Message, ToMessage, msg};
use crate::ui::{Canvas, Env, Rect};

pub struct MinesGame;

impl MinesGame {
    pub fn board(layout: Layout) -> Destination {
        Destination::new(|cx| cx.push(Source::Loaded(layout)))
    }
}

fn read_board(brought: &Brought) -> Claim {
    let bytes = brought.unpacked(code::Kind::Board).map(str::as_bytes);
    let bytes = bytes.or(formats::resembles(brought.bytes).then_some(brought.bytes))?;
    Some(formats::read(bytes).map(MinesGame::board).map_err(Into::into))
}

impl Game for MinesGame {
    fn name(&self) -> &'static str {
        Minesweeper::NAME
    }

    fn title(&self) -> Message {
        msg!("mines-title")
    }

    fn card(&self, env: &mut Env) -> Card {
        let choices = Archive::<Minesweeper>::choices(&mut env.store);
        let saved = Journal::<Minesweeper>::new(&choices.slot()).load(&mut env.store);
        let Some(game) = saved.filter(|game| game.session.state().resignation().is_some()) else {
            return Card { status: mode_name(choices.spec, choices.kind), in_progress: false };
        };
        let (size, time) = (size_name(game.session.setup().spec()), clock(game.clock / 1000));
        Card {
            status: msg!("mines-in-progress", size, time = Message::verbatim(time)),
            in_progress: true,
        }
    }

    fn draw_preview(&self, canvas: &mut Canvas, area: Rect) {
        let rows = ".*........\n**........\n*.........\n..........\n*..*..**.*";
        let actions = ["f 1,0", "f 1,1", "f 3,4", "f 6,4", "f 7,4", "9,0", "4,4", "5,4"];
        draw_example(canvas, area, rows, &actions);
    }

    fn home(&self) -> Destination {
        Destination::new(|cx| {
            let choices = Archive::<Minesweeper>::choices(&mut cx.env.store);
            // A loaded board holds the table only until it is finished.
            let saved = Journal::<Minesweeper>::new(&choices.slot()).load(&mut cx.env.store);
            let unfinished = saved.filter(|game| choices.loaded && !game.session.state().is_over());
            cx.push(match unfinished.and_then(|game| game.session.setup().layout().cloned()) {
                Some(layout) => Source::Loaded(layout),
                None => Source::Mode(Choices { loaded: false, ..choices }, None),
            });
        })
    }

    fn records(&self, games: Games) -> Destination {
        Destination::new(|cx| {
            let book = BestTimes::new(Archive::<Minesweeper>::choices(&mut cx.env.store));
            let page = RecordsPage::new(book, games, &mut cx.env.store);
            cx.push(page);
        })
    }

    fn dailies(&self, env: &mut Env) -> Dailies<Message> {
        Archive::<Minesweeper>::load(&mut env.store).summary().dailies.map(ToMessage::to_message)
    }

    fn daily_card(&self, env: &mut Env, date: Date) -> Card {
        let (size, logic) = (daily::spec(date).size(), &daily::logic(date));
        let journal = Journal::<Minesweeper>::new(&daily_slot(date));
        Card {
            status: msg!("mines-daily", width = size.width, height = size.height, logic),
            in_progress: journal.holds_game_under_way(&mut env.store),
        }
    }

    fn daily(&self, date: Date) -> Destination {
        Destination::new(move |cx| cx.push(Source::Daily(date)))
    }

    fn readers(&self) -> Vec<Reader<'_>> {
        vec![Box::new(read_replay::<BoardPainter>), Box::new(read_board)]
    }

    fn backup_keys(&self) -> &'static [&'static str] {
        &[Minesweeper::NAME]
    }

    fn export(&self, store: &mut Store, missing: &mut Vec<Missing>) -> Vec<Section> {
        vec![(Minesweeper::NAME, json::raw(&Bundle::<Minesweeper>::export(store, missing)))]
    }

    fn read_backup(&self, backup: &str) -> Result<Merge, Refusal> {
        #[derive(Deserialize)]
        struct Own {
            mines: Bundle<Minesweeper>,
        }
        let Own { mines } = json::parse(backup)?;
        mines.check()?;
        Ok(Box::new(move |store, added| mines.merge_into(store, added)))
    }

    fn count(&self, store: &mut Store) -> Counts {
        let archive = Archive::<Minesweeper>::load(store);
        Counts { played: archive.summary().played, won: archive.summary().won, stars: None }
    }
}
