//! Dots as the arcade knows it.

use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Deserializer};

use super::pack::Pack;
use super::progress::{shelf, slot};
use super::screens::{BestResults, BoardPainter, Library, Map, Origin, draw_example};
use super::{Dots, Level, Setup, daily};
use crate::play::{
    Brought, Card, Claim, Counts, Destination, Game, Games, Merge, Reader, RecordsPage, Refusal,
    Section, read_replay,
};
use crate::puzzle::daily::Dailies;
use crate::puzzle::json::JsonError;
use crate::puzzle::{Date, Rules, code, json, typed};
use crate::store::{Archive, Bound, Bundle, Journal, Missing, Saved, Store};
use crate::text::{Message, ToMessage, msg};
use crate::ui::{Canvas, Env, Rect};

/// In a backup, the text of each file in My levels.
const LEVELS_KEY: &str = Bound::LEVELS.key;

#[derive(Clone)]
pub struct DotsGame {
    pack: Rc<Pack>,
}

impl DotsGame {
    pub fn new(pack: Pack) -> Self {
        Self { pack: Rc::new(pack) }
    }

    /// A level of the campaign, counted from 0, on a deal if one is given.
    pub fn campaign_level(&self, index: usize, seed: Option<String>) -> Destination {
        let pack = self.pack.clone();
        Destination::new(move |cx| {
            cx.push(Map::new(pack.clone()));
            cx.push(Origin::Campaign(pack, index).on_deal(seed));
        })
    }

    /// A level to play without keeping it, on a deal if one is given.
    pub fn lone_level(level: Arc<Level>, seed: Option<String>) -> Destination {
        Destination::new(move |cx| cx.push(Origin::Single(None, level).on_deal(seed)))
    }

    fn kept_level(&self, level: Level) -> Destination {
        let pack = self.pack.clone();
        Destination::new(move |cx| {
            if shelf::import(&mut cx.env.store, &[level.to_file()]) > 0 {
                cx.notice(msg!("dots-level-kept"));
            }
            cx.push(Library::new(pack));
            cx.push(Origin::own(level.into()));
        })
    }

    fn read_level(&self, brought: &Brought) -> Claim {
        let is_json = typed::holds_json(&brought.text);
        let bytes = brought.unpacked(code::Kind::Level).map(str::as_bytes);
        let level = Level::read(bytes.or(is_json.then_some(brought.bytes))?);
        Some(level.map(|level| self.kept_level(level)).map_err(Into::into))
    }

    /// The game last played, if it is still under way.
    fn unfinished(&self, env: &mut Env) -> Option<Origin> {
        let last = Archive::<Dots>::choices(&mut env.store).slot?;
        let session = Journal::<Dots>::new(&last).load(&mut env.store)?.session;
        session.state().resignation()?;
        let setup = session.setup();
        if setup.id.as_ref().is_some_and(|id| self.pack.is_foreign(id)) {
            return None;
        }
        Some(match self.pack.levels.iter().position(|level| slot(Some(&level.id)) == last) {
            Some(index) => Origin::Campaign(self.pack.clone(), index),
            None => Origin::Single(setup.id.clone(), setup.level.clone()),
        })
    }
}

fn parse_deal(text: &str) -> Result<Setup, JsonError> {
    json::check_depth(text, 3)?;
    json::parse(text)
}

fn read_deal(brought: &Brought) -> Claim {
    let deal = parse_deal(brought.unpacked(code::Kind::Deal)?);
    Some(deal.map(|deal| DotsGame::lone_level(deal.level, Some(deal.seed))).map_err(Into::into))
}

fn bounded_levels<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    Bound::LEVELS.read(from)
}

impl Game for DotsGame {
    fn name(&self) -> &'static str {
        Dots::NAME
    }

    fn title(&self) -> Message {
        msg!("dots-title")
    }

    fn card(&self, env: &mut Env) -> Card {
        let archive = Archive::<Dots>::load(&mut env.store);
        let stars = msg!("count-stars", count = archive.summary().total_stars(&self.pack));
        let unfinished = self.unfinished(env);
        let place = match &unfinished {
            Some(Origin::Campaign(_, index)) => {
                msg!("dots-in-progress", level = msg!("dots-level", number = index + 1))
            }
            Some(origin) => msg!("dots-in-progress", level = origin.title()),
            None => {
                let number = archive.summary().next_up(&self.pack) + 1;
                msg!("dots-level-of", number, count = self.pack.levels.len())
            }
        };
        Card { status: Message::facts([place, stars]), in_progress: unfinished.is_some() }
    }

    fn draw_preview(&self, canvas: &mut Canvas, area: Rect) {
        draw_example(
            canvas,
            area,
            &["YYGBRRBG", "YGBRRRYB", "GYRRBYGR", "YRGBGBBB"],
            "2,2 3,2 3,1 4,1 5,1",
        );
    }

    fn home(&self) -> Destination {
        let game = self.clone();
        Destination::new(move |cx| {
            cx.push(Map::new(game.pack.clone()));
            if let Some(origin) = game.unfinished(cx.env) {
                cx.push(origin);
            }
        })
    }

    fn records(&self, games: Games) -> Destination {
        let book = BestResults::new(self.pack.clone());
        Destination::new(|cx| {
            let page = RecordsPage::new(book, games, &mut cx.env.store);
            cx.push(page);
        })
    }

    fn dailies(&self, env: &mut Env) -> Dailies<Message> {
        Archive::<Dots>::load(&mut env.store).summary().dailies.map(ToMessage::to_message)
    }

    fn daily_card(&self, env: &mut Env, date: Date) -> Card {
        let journal = Journal::<Dots>::new(&slot(Some(&daily::id(date))));
        Card {
            status: Origin::daily(date).title(),
            in_progress: journal.holds_game_under_way(&mut env.store),
        }
    }

    fn daily(&self, date: Date) -> Destination {
        Destination::new(move |cx| cx.push(Origin::daily(date)))
    }

    fn readers(&self) -> Vec<Reader<'_>> {
        vec![
            Box::new(read_replay::<BoardPainter>),
            Box::new(read_deal),
            Box::new(|it| self.read_level(it)),
        ]
    }

    fn backup_keys(&self) -> &'static [&'static str] {
        &[Dots::NAME, LEVELS_KEY]
    }

    fn export(&self, store: &mut Store, missing: &mut Vec<Missing>) -> Vec<Section> {
        vec![
            (Dots::NAME, json::raw(&Bundle::<Dots>::export(store, missing))),
            (LEVELS_KEY, json::raw(&shelf::export(store, missing))),
        ]
    }

    fn read_backup(&self, backup: &str) -> Result<Merge, Refusal> {
        #[derive(Deserialize)]
        struct Own {
            dots: Bundle<Dots>,
            #[serde(default, deserialize_with = "bounded_levels")]
            levels: Vec<String>,
        }
        let Own { dots, levels } = json::parse(backup)?;
        dots.check()?;
        Ok(Box::new(move |store, added| {
            added.levels += shelf::import(store, &levels);
            dots.merge_into(store, added);
        }))
    }

    fn count(&self, store: &mut Store) -> Counts {
        let archive = Archive::<Dots>::load(store);
        let records = archive.summary();
        Counts {
            played: records.played,
            won: records.won,
            stars: Some(records.total_stars(&self.pack)),
        }
    }
}
