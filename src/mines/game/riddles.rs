//! How Minesweeper's riddles register with the arcade. Their rules differ, so they are a game of
//! their own.

use crate::mines::progress::riddles::{Records, slot_of};
use crate::mines::riddles::{self, ClueName, Kind, Region, Riddle, RiddleGame, Setup, daily, pack};
use crate::mines::screens::drawings;
use crate::mines::screens::riddles::{
    EndlessPage, RiddleJourney, RiddlePainter, SolvedRiddles, Source, guide, title,
};
use crate::pack::WorldStanding;
use crate::play::{
    CardStatus, Daily, DailyResults, Description, Destination, Game, Incoming, Map, OpenError,
    Opened, Reader, RecordsPage, Saves, dates, read_replay,
};
use crate::puzzle::code::CodeKind;
use crate::puzzle::{Date, Rules, json, typed};
use crate::store::{Archive, Journal, Snapshot};
use crate::text::{Language, Message, msg};
use crate::ui::{Address, Canvas, Env, Place, Point};

pub struct MinesRiddles;

impl MinesRiddles {
    /// The built-in riddle at this index, with the map to go back to.
    pub fn over_map(index: usize) -> Destination {
        Destination::new(move |cx| {
            cx.push(Map::open(RiddleJourney));
            cx.push(Source::new(Setup::built_in(index)));
        })
    }

    /// A riddle that earns no stars on the map.
    pub fn lone(riddle: Riddle) -> Destination {
        Destination::to(Source::new(riddle.into()))
    }

    /// The built-in riddle with this number, counted from 1, if the player has reached it.
    pub fn unlocked(number: usize, env: &mut Env) -> Option<Destination> {
        (1..=reached(env))
            .contains(&number)
            .then(|| Destination::to(Source::new(Setup::built_in(number - 1))))
    }
}

/// How many of the built-in riddles are open.
fn reached(env: &mut Env) -> usize {
    pack().unlocked(Archive::<RiddleGame>::load(&mut env.store).summary())
}

fn read_riddle(incoming: &Incoming) -> Opened {
    let is_own = typed::holds_json(&incoming.text)
        && json::has_key(&incoming.text.to_ascii_lowercase(), "grid");
    let code = incoming.unpacked(CodeKind::Riddle).map(str::as_bytes);
    Some(received(code.or(is_own.then_some(incoming.bytes))?))
}

/// A built-in riddle that the player has reached is played for its stars, and a daily that the
/// calendar offers as that daily.
fn received(bytes: &[u8]) -> Result<Destination, OpenError> {
    let riddle = Riddle::read(bytes)?;
    riddles::check(&riddle)?;
    let index = pack().levels.iter().position(|entry| *entry.level == riddle);
    Ok(Destination::new(move |cx| match index.filter(|&index| index < reached(cx.env)) {
        Some(index) => MinesRiddles::over_map(index).go(cx),
        None => match daily::day_of(&riddle, cx.env.today()).and_then(daily::setup) {
            Some(daily) => cx.push(Source::new(daily)),
            None => MinesRiddles::lone(riddle).go(cx),
        },
    }))
}

impl Game for MinesRiddles {
    fn title(&self) -> Message {
        msg!("deduce-title")
    }

    fn translations(&self, language: Language) -> Vec<(String, String)> {
        riddles::translations(language)
    }

    fn find(&self, place: Place, env: &mut Env) -> Option<Destination> {
        Some(match place {
            Place::Daily(day) => Destination::to(Source::new(daily::setup(day)?)),
            Place::Endless => Destination::to(EndlessPage::default()),
            Place::Help => Destination::to(guide()),
            Place::Records => Destination::to(RecordsPage::new(SolvedRiddles, &mut env.store)),
            Place::Saved(slot) => {
                let game = Journal::<RiddleGame>::new(&slot).load(&mut env.store)?;
                Destination::to(Source::resumed(game.session.setup().clone(), slot))
            }
            _ => return None,
        })
    }

    fn worlds(&self, env: &mut Env) -> Vec<WorldStanding> {
        pack().world_standings(Archive::<RiddleGame>::load(&mut env.store).summary())
    }

    fn dailies(&self) -> &'static [&'static dyn Daily] {
        &[&DailyRiddle]
    }

    fn readers(&self) -> Vec<Reader<'_>> {
        vec![Box::new(read_replay::<RiddlePainter>), Box::new(read_riddle)]
    }
}

struct DailyRiddle;

impl Daily for DailyRiddle {
    fn draw(&self, canvas: &mut Canvas, center: Point, size: f32) {
        drawings::hexagons(canvas, center, size);
    }

    fn title(&self) -> Message {
        msg!("deduce-daily-short")
    }

    fn address(&self, date: Date) -> Option<Address> {
        daily::has_riddle(date).then(|| Address::of(RiddleGame::NAME, Place::Daily(date)))
    }

    fn results(&self, env: &mut Env) -> Box<dyn DailyResults> {
        Box::new(Archive::<RiddleGame>::load(&mut env.store).summary().dailies.clone())
    }

    /// Its most striking kind of clue, if it has one.
    fn outline(&self, date: Date) -> Message {
        let kinds = [Kind::Hexagons, Kind::Zones, Kind::Lines];
        let kind =
            daily::riddle(date).and_then(|it| kinds.into_iter().find(|kind| kind.is_in(&it)));
        kind.map_or(msg!("mines-title"), |kind| (&kind).into())
    }

    fn status(&self, env: &mut Env, date: Date) -> CardStatus {
        let slot = daily::setup(date).map(|setup| slot_of(&setup));
        CardStatus {
            words: Message::facts([msg!("mines-title"), (&daily::strength(date)).into()]),
            in_progress: slot.is_some_and(|it| it.is_in_progress::<RiddleGame>(&mut env.store)),
        }
    }

    fn is_riddle(&self) -> bool {
        true
    }
}

impl Saves for MinesRiddles {
    type Rules = RiddleGame;

    fn describe(&self, game: &Snapshot<RiddleGame>) -> Description {
        let setup = game.session.setup();
        let count = game.session.state().figure(ClueName::Region(Region::All));
        let detail =
            setup.mode.day().map(dates::day).into_iter().chain([msg!("deduce-to-find", count)]);
        Description {
            title: title(setup),
            detail: Message::facts(detail),
            order: setup.mode.index(),
        }
    }

    fn stars(&self, records: &Records) -> Option<u32> {
        Some(pack().total_stars(records))
    }
}
