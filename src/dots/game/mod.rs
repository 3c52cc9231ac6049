//! Dots as the arcade knows it.

mod card;
pub mod dailies;

use serde::{Deserialize, Deserializer};
use std::rc::Rc;
use std::sync::Arc;

use super::pack::Pack;
use super::progress::{Mode, Preferences, Records, my_levels};
use super::screens::{
    BestResults, BoardPainter, BuiltInLevels, DotsJourney, Editor, EndlessPage, FreePlayPage,
    Library, Source, guide,
};
use super::{Dots, Level, Setup, daily};
use crate::pack::WorldStanding;
use crate::play::{
    Card, Daily, Description, Destination, Extra, Game, Incoming, Map, Merge, OpenError, Opened,
    Reader, RecordsPage, Saves, dates, read_replay,
};
use crate::puzzle::json::{self, JsonError};
use crate::puzzle::{code, typed};
use crate::store::{Archive, Bound, Journal, Snapshot, read_section};
use crate::text::{Language, Message, msg};
use crate::ui::{Context, Env, Place};
use dailies::{DailyLevel, DailyRiddle};

/// In a backup, the text of each file in My levels.
const LEVELS: Extra = Extra {
    key: Bound::LEVELS.key,
    export: |store, missing| Some(json::raw(&my_levels::export(store, missing))),
    read: read_levels,
};

#[derive(Clone)]
pub struct DotsGame {
    pack: Rc<Pack>,
}

impl DotsGame {
    pub fn new(pack: Pack) -> Self {
        Self { pack: Rc::new(pack) }
    }

    /// The map, with the game last played over it if that is in progress.
    pub fn home(&self) -> Destination {
        let game = self.clone();
        Destination::new(move |cx| {
            let latest = game.latest(cx.env);
            cx.push(Map::open(DotsJourney(match &latest {
                Some((Source::Pack(pack, _), ..)) => pack.clone(),
                _ => game.pack.clone(),
            })));
            if let Some((source, slot, _)) = latest {
                cx.push(source.resumed(slot));
            }
        })
    }

    /// A level of the campaign, counted from 0, on a deal if one is given.
    pub fn campaign_level(&self, index: usize, seed: Option<String>) -> Destination {
        Self::over_map(self.pack.clone(), index, seed)
    }

    /// A built-in riddle, counted from 0.
    pub fn riddle(index: usize) -> Destination {
        Self::over_map(Pack::riddles().into(), index, None)
    }

    /// A level of a pack, with the pack's map to go back to.
    fn over_map(pack: Rc<Pack>, index: usize, seed: Option<String>) -> Destination {
        let map = Map::open(DotsJourney(pack.clone()));
        Destination::new(move |cx| {
            cx.push(map);
            cx.push(Source::Pack(pack, index).on_deal(seed));
        })
    }

    /// A level to play without keeping it, on a deal if one is given.
    pub fn lone_level(level: Arc<Level>, seed: Option<String>) -> Destination {
        Destination::to(Source::Single(Mode::File, level).on_deal(seed))
    }

    /// It joins My levels, and is played. A draft that cannot be played yet opens in the editor.
    fn received_level(&self, level: Level) -> Destination {
        let pack = self.pack.clone();
        Destination::new(move |cx| {
            let file = keep(&level, cx);
            cx.push(Library::new(pack));
            match level.check() {
                Ok(()) => cx.push(Source::own(level.into())),
                Err(_) => cx.push(Editor::new(file, level)),
            }
        })
    }

    fn read_level(&self, incoming: &Incoming) -> Opened {
        let is_json = typed::holds_json(&incoming.text);
        let code = incoming.unpacked(code::CodeKind::Level).map(str::as_bytes);
        let bytes = code.or(is_json.then_some(incoming.bytes))?;
        // The editor always writes these keys. Without them even `{}` would pass for a draft.
        let may_be_draft =
            ["format", "name", "goals"].iter().all(|key| json::has_key(&incoming.text, key));
        let level = if may_be_draft { Level::read_draft(bytes) } else { Level::read(bytes) };
        Some(level.map(|level| self.received_level(level)).map_err(Into::into))
    }

    /// A friend's level is added to My levels, unless it is there already or is built in.
    /// A daily that the calendar offers is played as that daily.
    fn received_deal(&self, Setup { level, seed, .. }: Setup) -> Destination {
        let riddles = Pack::riddles();
        let mut built_in = self.pack.levels.iter().chain(&riddles.levels);
        let is_built_in =
            level.is_free_play() || built_in.any(|it| my_levels::is_same(&it.level, &level));
        Destination::new(move |cx| {
            if is_built_in {
                return Self::lone_level(level, Some(seed)).go(cx);
            }
            let today = cx.env.today();
            let daily = match level.is_riddle() {
                true => daily::riddle::day_of(&level, today).and_then(Source::daily_riddle),
                false => daily::day_of(&seed, today).map(Source::daily),
            };
            if let Some(daily) = daily.filter(|it| my_levels::is_same(it.level(), &level)) {
                return cx.push(daily);
            }
            let kept =
                my_levels::playable(&mut cx.env.store).find(|it| my_levels::is_copy(it, &level));
            if kept.is_none() {
                keep(&level, cx);
            }
            cx.push(Source::own(kept.map_or(level, Arc::new)).on_deal(Some(seed)));
        })
    }

    fn read_deal(&self, incoming: &Incoming) -> Opened {
        let deal = parse_deal(incoming.unpacked(code::CodeKind::Deal)?);
        Some(deal.map(|deal| self.received_deal(deal)).map_err(Into::into))
    }

    /// The game last played and its slot, if it is still in progress and its level is still here.
    fn latest(&self, env: &mut Env) -> Option<(Source, String, Snapshot<Dots>)> {
        let preferences = Preferences::load(&mut env.store);
        let slot = preferences.slot.clone()?;
        let game =
            Journal::<Dots>::new(&slot).load(&mut env.store).filter(Snapshot::is_in_progress)?;
        let is_here = match Mode::of(game.session.setup()) {
            mode @ Mode::Own(_) => my_levels::playable(&mut env.store)
                .any(|level| my_levels::ids(&level, &preferences).contains(&mode.id())),
            Mode::Pack(id) => !self.pack.is_foreign(&id),
            _ => true,
        };
        is_here.then(|| (Source::of_saved(game.session.setup(), &self.pack), slot, game))
    }

    /// The level with this number, counted from 1, if the player has reached it.
    fn unlocked(pack: Rc<Pack>, number: usize, env: &mut Env) -> Option<Destination> {
        let unlocked = pack.unlocked(Archive::<Dots>::load(&mut env.store).summary());
        (1..=unlocked).contains(&number).then(|| Destination::to(Source::Pack(pack, number - 1)))
    }
}

/// Adds a level to My levels, and says so if it is new there. Returns its file.
fn keep(level: &Level, cx: &mut Context) -> String {
    let (file, is_new) = my_levels::add(&mut cx.env.store, level);
    if is_new {
        cx.notice(msg!("dots-level-kept"));
    }
    file
}

fn parse_deal(text: &str) -> Result<Setup, JsonError> {
    json::check_depth(text, 3)?;
    json::parse(text)
}

fn bounded_levels<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    Bound::LEVELS.read(from)
}

fn read_levels(backup: &str) -> Result<Merge, OpenError> {
    #[derive(Default, Deserialize)]
    struct Texts(#[serde(deserialize_with = "bounded_levels")] Vec<String>);

    let Texts(texts) = read_section(backup, LEVELS.key)?.unwrap_or_default();
    Ok(Box::new(move |store, added| {
        let count = my_levels::import(store, &texts);
        added.add_extra(LEVELS.key, count, msg!("store-added-levels", count));
    }))
}

impl Game for DotsGame {
    fn title(&self) -> Message {
        msg!("dots-title")
    }

    /// The campaign's are among them whatever pack is played, since they cover the dailies.
    fn translations(&self, language: Language) -> Vec<(String, String)> {
        let built_in = Pack::built_in_translations(language);
        built_in.chain(self.pack.translations.to(language)).collect()
    }

    fn card(&self, env: &mut Env) -> Option<Card> {
        Some(card::of(self, env))
    }

    fn find(&self, place: Place, env: &mut Env) -> Option<Destination> {
        let pack = self.pack.clone();
        Some(match place {
            Place::BuiltInLevels => Destination::to(BuiltInLevels(pack)),
            Place::Daily(date) => Destination::to(Source::daily(date)),
            Place::DailyRiddle(date) => Destination::to(Source::daily_riddle(date)?),
            Place::Editor(file) => {
                let entry =
                    my_levels::list(&mut env.store).into_iter().find(|entry| entry.file == file)?;
                Destination::to(Editor::new(entry.file, entry.draft.ok()?))
            }
            Place::Endless => Destination::to(EndlessPage::default()),
            Place::FreePlay => Destination::to(FreePlayPage::default()),
            Place::Help => Destination::to(guide()),
            Place::Level(number) => Self::unlocked(pack, number, env)?,
            Place::Map => Destination::to(Map::open(DotsJourney(pack))),
            Place::MyLevels => Destination::to(Library::new(pack)),
            Place::Records => {
                let best = BestResults(pack);
                Destination::to(RecordsPage::new(best, &mut env.store))
            }
            Place::Riddle(number) => Self::unlocked(Pack::riddles().into(), number, env)?,
            Place::Riddles => Destination::to(Map::open(DotsJourney(Pack::riddles().into()))),
            Place::Saved(slot) => {
                let game = Journal::<Dots>::new(&slot).load(&mut env.store)?;
                Destination::to(Source::of_saved(game.session.setup(), &pack).resumed(slot))
            }
            _ => return None,
        })
    }

    /// The campaign's are among them whatever pack is played.
    fn worlds(&self, env: &mut Env) -> Vec<WorldStanding> {
        let archive = Archive::<Dots>::load(&mut env.store);
        let campaign = (!self.pack.prefix().is_empty()).then(Pack::built_in).and_then(Result::ok);
        let riddles = Pack::riddles();
        let packs = [&*self.pack, &riddles].into_iter().chain(&campaign);
        packs.flat_map(|pack| pack.world_standings(archive.summary())).collect()
    }

    fn dailies(&self) -> &'static [&'static dyn Daily] {
        &[&DailyLevel, &DailyRiddle]
    }

    fn readers(&self) -> Vec<Reader<'_>> {
        vec![
            Box::new(read_replay::<BoardPainter>),
            Box::new(|it| self.read_deal(it)),
            Box::new(|it| self.read_level(it)),
        ]
    }
}

impl Saves for DotsGame {
    type Rules = Dots;

    const EXTRAS: &[Extra] = &[LEVELS];

    fn describe(&self, game: &Snapshot<Dots>) -> Description {
        let (setup, state) = (game.session.setup(), game.session.state());
        let source = Source::of_saved(setup, &self.pack);
        let made = msg!("dots-moves-made", count = state.moves_made());
        let points =
            state.level().shows_score().then(|| msg!("dots-points", count = state.score()));
        let lead = source.day().map(dates::day).or(points);
        Description {
            title: source.title(),
            detail: Message::facts(lead.into_iter().chain([made])),
            order: self.pack.levels.iter().position(|it| Some(&it.id) == setup.id.as_ref()),
        }
    }

    fn stars(&self, records: &Records) -> Option<u32> {
        Some(self.pack.total_stars(records))
    }
}
