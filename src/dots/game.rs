//! Dots as the arcade knows it.

use serde::{Deserialize, Deserializer};
use std::rc::Rc;
use std::sync::Arc;

use super::pack::Pack;
use super::progress::{my_levels, slot};
use super::screens::{
    BestResults, BoardPainter, BuiltInLevels, Editor, FreePage, Library, Map, Mode, Resumed,
    draw_example, guide,
};
use super::{Dots, Level, Setup, daily};
use crate::play::{
    CardStatus, Counts, Destination, Game, Games, InProgress, Incoming, Merge, OpenError, Opened,
    Reader, RecordsPage, SavedGame, Section, dates, read_replay,
};
use crate::puzzle::daily::Dailies;
use crate::puzzle::json::{self, JsonError};
use crate::puzzle::{Date, Rules, code, typed};
use crate::scenery::Backdrop;
use crate::store::{Archive, Bound, Bundle, Journal, Missing, Snapshot, Store};
use crate::text::{Language, Message, ToMessage, msg};
use crate::ui::{Canvas, Env, Rect, Route};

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
            let map = Map::new(pack.clone(), cx.env);
            cx.push(map);
            cx.push(Mode::Campaign(pack, index).on_deal(seed));
        })
    }

    /// A built-in riddle, counted from 0.
    pub fn riddle(&self, index: usize) -> Destination {
        let campaign = self.pack.clone();
        Destination::new(move |cx| {
            let map = Map::of_riddles(campaign, cx.env);
            cx.push(map);
            cx.push(Mode::Campaign(Pack::riddles().into(), index));
        })
    }

    /// A level to play without keeping it, on a deal if one is given.
    pub fn lone_level(level: Arc<Level>, seed: Option<String>) -> Destination {
        Destination::new(move |cx| cx.push(Mode::Single(None, level).on_deal(seed)))
    }

    fn kept_level(&self, level: Level) -> Destination {
        let pack = self.pack.clone();
        Destination::new(move |cx| {
            if my_levels::import(&mut cx.env.store, &[level.to_file()]) > 0 {
                cx.notice(msg!("dots-level-kept"));
            }
            cx.push(Library::new(pack));
            cx.push(Mode::own(level.into()));
        })
    }

    fn read_level(&self, incoming: &Incoming) -> Opened {
        let is_json = typed::holds_json(&incoming.text);
        let bytes = incoming.unpacked(code::CodeKind::Level).map(str::as_bytes);
        let level = Level::read(bytes.or(is_json.then_some(incoming.bytes))?);
        Some(level.map(|level| self.kept_level(level)).map_err(Into::into))
    }

    /// Someone's own level joins My levels; one that is here already, or is no level to keep, does not.
    fn received_deal(&self, Setup { level, seed, .. }: Setup) -> Destination {
        let is_built_in = level.is_free_play()
            || self
                .pack
                .levels
                .iter()
                .chain(&Pack::riddles().levels)
                .any(|it| my_levels::is_same(&it.level, &level));
        Destination::new(move |cx| {
            if is_built_in {
                return Self::lone_level(level, Some(seed)).go(cx);
            }
            let kept = own_levels(cx.env).into_iter().find(|kept| my_levels::is_same(kept, &level));
            if kept.is_none() && my_levels::import(&mut cx.env.store, &[level.to_file()]) > 0 {
                cx.notice(msg!("dots-level-kept"));
            }
            cx.push(
                Mode::Single(Some(my_levels::id(kept.as_ref().unwrap_or(&level))), level)
                    .on_deal(Some(seed)),
            );
        })
    }

    fn read_deal(&self, incoming: &Incoming) -> Opened {
        let deal = parse_deal(incoming.unpacked(code::CodeKind::Deal)?);
        Some(deal.map(|deal| self.received_deal(deal)).map_err(Into::into))
    }

    fn saved_in(&self, slot: &str, env: &mut Env) -> Option<(Resumed, bool)> {
        let game = Journal::<Dots>::new(slot).load(&mut env.store)?;
        Some((
            Resumed(Mode::of_saved(game.session.setup(), &self.pack), slot.into()),
            game.is_in_progress(),
        ))
    }

    /// The game last played, if it is still under way and its level is still here.
    fn latest(&self, env: &mut Env) -> Option<Resumed> {
        let preferences = Archive::<Dots>::preferences(&mut env.store);
        let (resumed, is_in_progress) = self.saved_in(preferences.slot.as_ref()?, env)?;
        let is_here = match resumed.0.id() {
            Some(id) if my_levels::is_own(id) => own_levels(env)
                .iter()
                .any(|level| my_levels::ids(level, &preferences).iter().any(|own| own == id)),
            Some(id) => !self.pack.is_foreign(id),
            None => true,
        };
        (is_in_progress && is_here).then_some(resumed)
    }
}

fn own_levels(env: &mut Env) -> Vec<Level> {
    my_levels::list(&mut env.store)
        .into_iter()
        .filter_map(|entry| entry.draft.ok()?.playable().ok())
        .collect()
}

fn parse_deal(text: &str) -> Result<Setup, JsonError> {
    json::check_depth(text, 3)?;
    json::parse(text)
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

    /// The campaign's are among them whatever pack is played, since they cover the dailies.
    fn translations(&self, language: Language) -> Vec<(String, String)> {
        let built_in = Pack::built_in_translations(language);
        built_in.chain(self.pack.translations.to(language)).collect()
    }

    fn card(&self, env: &mut Env) -> CardStatus {
        let archive = Archive::<Dots>::load(&mut env.store);
        let stars = msg!("count-stars", count = archive.summary().total_stars(&self.pack));
        let unfinished = self.latest(env).map(|Resumed(mode, _)| mode);
        let place = match &unfinished {
            Some(Mode::Campaign(pack, index)) if !pack.is_riddles() => {
                msg!("dots-in-progress", level = msg!("dots-level", number = index + 1))
            }
            Some(mode) => msg!("dots-in-progress", level = mode.title()),
            None => {
                let number = archive.summary().next_up(&self.pack) + 1;
                msg!("dots-level-of", number, count = self.pack.levels.len())
            }
        };
        CardStatus { status: Message::facts([place, stars]), in_progress: unfinished.is_some() }
    }

    fn draw_preview(&self, canvas: &mut Canvas, area: Rect) {
        draw_example(
            canvas,
            area,
            &["YYGBRRBG", "YGBRRRYB", "GYRRBYGR", "YRGBGBBB"],
            "2,2 3,2 3,1 4,1 5,1",
        );
    }

    fn backdrop(&self, env: &mut Env) -> Option<Backdrop> {
        let next = Archive::<Dots>::load(&mut env.store).summary().next_up(&self.pack);
        Some(Backdrop::still(self.pack.scene_of(next), 0))
    }

    fn home(&self) -> Destination {
        let game = self.clone();
        Destination::new(move |cx| {
            let latest = game.latest(cx.env);
            let map = match &latest {
                Some(Resumed(Mode::Campaign(pack, _), _)) if pack.is_riddles() => {
                    Map::of_riddles(game.pack.clone(), cx.env)
                }
                _ => Map::new(game.pack.clone(), cx.env),
            };
            cx.push(map);
            if let Some(resumed) = latest {
                cx.push(resumed);
            }
        })
    }

    fn place(&self, address: &str, env: &mut Env) -> Option<Destination> {
        fn to(route: impl Route) -> Option<Destination> {
            Some(Destination::new(|cx| cx.push(route)))
        }
        let pack = self.pack.clone();
        match address.split_once('-').unwrap_or((address, "")) {
            ("map", "") => to(Map::new(pack, env)),
            ("riddles", "") => to(Map::of_riddles(pack, env)),
            ("free", "") => to(FreePage::default()),
            ("mine", "") => to(Library::new(pack)),
            ("originals", "") => to(BuiltInLevels(pack)),
            ("help", "") => to(guide()),
            ("game", slot) => to(self.saved_in(slot, env)?.0),
            ("editor", file) => {
                let entry =
                    my_levels::list(&mut env.store).into_iter().find(|entry| entry.file == file)?;
                to(Editor::new(entry.file, entry.draft.ok()?))
            }
            (kind @ ("level" | "riddle"), number) => {
                let pack = if kind == "riddle" { Pack::riddles().into() } else { pack };
                let unlocked = Archive::<Dots>::load(&mut env.store).summary().unlocked(&pack);
                let index = number
                    .parse::<usize>()
                    .ok()?
                    .checked_sub(1)
                    .filter(|&index| index < unlocked)?;
                to(Mode::Campaign(pack, index))
            }
            _ => None,
        }
    }

    fn unfinished(&self, env: &mut Env) -> Vec<InProgress> {
        let mut games = Journal::<Dots>::in_progress(&mut env.store);
        games.sort_by_cached_key(|(_, game)| {
            self.pack.levels.iter().position(|it| Some(&it.id) == game.session.setup().id.as_ref())
        });
        let entry = |(slot, game): (String, Snapshot<Dots>)| {
            let (mode, state) =
                (Mode::of_saved(game.session.setup(), &self.pack), game.session.state());
            let made = msg!("dots-moves-made", count = state.moves_made());
            let points =
                state.level().shows_score().then(|| msg!("dots-points", count = state.score()));
            let lead = mode.day().map(dates::day).or(points);
            InProgress {
                slot,
                title: mode.title(),
                detail: Message::facts(lead.into_iter().chain([made])),
            }
        };
        games.into_iter().map(entry).collect()
    }

    fn resume(&self, slot: String) -> Destination {
        let game = self.clone();
        Destination::new(move |cx| match game.saved_in(&slot, cx.env) {
            Some((resumed, _)) => cx.push(resumed),
            None => cx.notice(msg!("gone-elsewhere")),
        })
    }

    fn give_up(&self, slot: &str, env: &mut Env) {
        SavedGame::<Dots>::abandon(env, slot);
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

    fn daily_card(&self, env: &mut Env, date: Date) -> CardStatus {
        let journal = Journal::<Dots>::new(&slot(Some(&daily::id(date))));
        CardStatus {
            status: Mode::daily(date).title(),
            in_progress: journal.is_in_progress(&mut env.store),
        }
    }

    fn daily(&self, date: Date) -> Destination {
        Destination::new(move |cx| cx.push(Mode::daily(date)))
    }

    fn readers(&self) -> Vec<Reader<'_>> {
        vec![
            Box::new(read_replay::<BoardPainter>),
            Box::new(|it| self.read_deal(it)),
            Box::new(|it| self.read_level(it)),
        ]
    }

    fn backup_keys(&self) -> &'static [&'static str] {
        &[Dots::NAME, LEVELS_KEY]
    }

    fn export(&self, store: &mut Store, missing: &mut Vec<Missing>) -> Vec<Section> {
        vec![
            (Dots::NAME, json::raw(&Bundle::<Dots>::export(store, missing))),
            (LEVELS_KEY, json::raw(&my_levels::export(store, missing))),
        ]
    }

    fn read_backup(&self, backup: &str) -> Result<Merge, OpenError> {
        #[derive(Deserialize)]
        struct Own {
            dots: Bundle<Dots>,
            #[serde(default, deserialize_with = "bounded_levels")]
            levels: Vec<String>,
        }
        let Own { dots, levels } = json::parse(backup)?;
        dots.check()?;
        Ok(Box::new(move |store, added| {
            added.levels += my_levels::import(store, &levels);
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
