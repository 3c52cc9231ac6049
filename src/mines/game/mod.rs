//! How Minesweeper registers with the arcade: its card, screens, readers, daily and saves.

mod card;
mod riddles;

use super::lessons::{DRILLED, Notebook, Topic, drill_key};
use super::progress::library::LibraryGame;
use super::progress::{History, Mode};
use super::replays::{self, GameSet, Recording, ReplayError};
use super::screens::riddles::RiddleJourney;
use super::screens::{
    AddReplays, BoardPainter, BoardPicker, GameSetPage, LessonList, OpenLesson, Progress, Source,
    drawings, drills, guide, mode_name, replay_of,
};
use super::{Layout, Minesweeper, Setup, daily, formats};
use crate::play::{
    Card, CardStatus, Daily, DailyResults, Description, Destination, Extra, FileFeed, Game,
    Incoming, Map, Merge, OpenError, Opened, Reader, Saves, dates, read_bundle, read_replay,
};
use crate::puzzle::text::clock;
use crate::puzzle::{Date, Rules, Session, code, json};
use crate::store::{Archive, Bundle, Snapshot, read_section};
use crate::text::{Message, msg};
use crate::ui::{Address, Canvas, Env, Place, Point};

pub use riddles::MinesRiddles;

/// A backup has this key only if there is something in it.
const LESSONS: Extra = Extra {
    key: "lessons",
    export: |store, _| {
        Some(Notebook::load(store)).filter(|it| !it.is_empty()).map(|it| json::raw(&it))
    },
    read: read_lessons,
};

const LIBRARY: Extra = Extra {
    key: LibraryGame::NAME,
    export: |store, missing| {
        Some(Bundle::<LibraryGame>::export(store, missing))
            .filter(|it| !it.is_empty())
            .map(|it| json::raw(&it))
    },
    read: read_bundle::<LibraryGame>,
};

pub struct MinesGame;

impl MinesGame {
    /// The game last played, or a new board like it.
    pub fn latest() -> Destination {
        Destination::new(|cx| {
            let preferences = Archive::<Minesweeper>::preferences(&mut cx.env.store);
            match preferences.waiting(&mut cx.env.store) {
                Some((slot, _)) => cx.push(Source::Slot(slot)),
                None => cx.push(Source::Mode(preferences.mode(), None)),
            }
        })
    }

    pub fn board(layout: Layout) -> Destination {
        Destination::to(Source::Mode(Mode::Loaded(layout), None))
    }

    pub fn progress() -> Address {
        Address::of(Minesweeper::NAME, Place::Records)
    }

    /// Whether a single file that is brought to this screen goes into the library.
    pub fn collects_at(address: &Address) -> bool {
        [Self::progress(), Address::of(Minesweeper::NAME, Place::Adding)].contains(address)
    }

    /// Takes replays into the library, on a screen that leads back to Progress.
    pub fn adding(files: Box<dyn FileFeed>) -> Destination {
        Destination::new(|cx| {
            cx.go(Self::progress());
            cx.push(AddReplays::new(files));
        })
    }
}

/// A damaged replay is reported as such, and is not opened as the board that it holds.
fn read_foreign_replay_or_board(incoming: &Incoming) -> Opened {
    if !replays::is_foreign(incoming.bytes) {
        return read_board(incoming);
    }
    let recording = match GameSet::read(incoming.bytes) {
        Some(set) if set.count() > 1 => return Some(Ok(Destination::to(GameSetPage::new(set)))),
        Some(set) => set.game(0),
        None => Recording::read(incoming.bytes),
    };
    Some(recording.map(|it| Destination::to(replay_of(it))).map_err(Into::into))
}

fn read_board(incoming: &Incoming) -> Opened {
    let bytes = incoming.unpacked(code::CodeKind::Board).map(str::as_bytes);
    let bytes = bytes.or(formats::resembles(incoming.bytes).then_some(incoming.bytes))?;
    Some(formats::read(bytes).map(MinesGame::board).map_err(Into::into))
}

/// Whoever sent a position has seen its board, so it sets no record.
fn read_position(incoming: &Incoming) -> Opened {
    let session = Session::<Minesweeper>::from_file(incoming.unpacked(code::CodeKind::Position)?);
    let source = session.and_then(|it| Source::branch(it.record(), it.record().actions.len()));
    Some(source.map(Destination::to).map_err(Into::into))
}

fn read_lessons(backup: &str) -> Result<Merge, OpenError> {
    let lessons: Notebook = read_section(backup, LESSONS.key)?.unwrap_or_default();
    lessons.check()?;
    Ok(Box::new(move |store, added| {
        let before = Notebook::load(store);
        Notebook::change(store, |notebook| notebook.merge(&lessons));
        let is_new = Notebook::load(store) != before;
        added.add_extra(LESSONS.key, is_new.into(), msg!("store-added-lessons"));
    }))
}

fn title_of(setup: &Setup) -> Message {
    setup.kind().day().map_or_else(|| mode_name(setup.spec(), setup.kind()), dates::day)
}

fn time_of(game: &Snapshot<Minesweeper>) -> Message {
    Message::verbatim(clock(game.clock / 1000))
}

impl Game for MinesGame {
    fn title(&self) -> Message {
        msg!("mines-title")
    }

    fn card(&self, env: &mut Env) -> Option<Card> {
        Some(card::of(env))
    }

    fn find(&self, place: Place, env: &mut Env) -> Option<Destination> {
        let preferences = Archive::<Minesweeper>::preferences(&mut env.store);
        Some(match place {
            Place::Boards => Destination::to(BoardPicker::new(preferences)),
            Place::Daily(date) => Destination::to(Source::Mode(Mode::Daily(date), None)),
            Place::Drill(key) => {
                let pattern = DRILLED.into_iter().find(|&it| drill_key(it) == key)?;
                // The address names no series, so it is the one with most to cut positions from.
                let series = History::load(&mut env.store).unwrap_or_default().series;
                let games = series.iter().map(|it| it.games_with(pattern)).max_by_key(Vec::len);
                Destination::to(drills::open(pattern, games.unwrap_or_default()))
            }
            Place::Help => Destination::to(guide()),
            Place::Lesson(key) => {
                Destination::to(OpenLesson(Topic::ALL.into_iter().find(|it| it.key() == key)?))
            }
            Place::Lessons => Destination::to(LessonList::default()),
            Place::Records => Destination::to(Progress::default()),
            // They cannot be reopened, but a saved game may follow them in the address.
            Place::Adding | Place::Replay | Place::Review => Destination::new(|_| {}),
            Place::Riddle(number) => MinesRiddles::unlocked(number, env)?,
            Place::Riddles => Destination::to(Map::open(RiddleJourney)),
            Place::Saved(slot) => Destination::to(Source::Slot(slot)),
            _ => return None,
        })
    }

    fn dailies(&self) -> &'static [&'static dyn Daily] {
        &[&DailyBoard]
    }

    fn readers(&self) -> Vec<Reader<'_>> {
        vec![
            Box::new(|it| Some(Err(ReplayError::by_name(it.name)?.into()))),
            Box::new(read_replay::<BoardPainter>),
            Box::new(read_position),
            Box::new(read_foreign_replay_or_board),
        ]
    }
}

struct DailyBoard;

impl Daily for DailyBoard {
    fn draw(&self, canvas: &mut Canvas, center: Point, size: f32) {
        drawings::board(canvas, center, size);
    }

    fn title(&self) -> Message {
        msg!("mines-title")
    }

    fn address(&self, date: Date) -> Option<Address> {
        Some(Address::of(Minesweeper::NAME, Place::Daily(date)))
    }

    fn results(&self, env: &mut Env) -> Box<dyn DailyResults> {
        Box::new(Archive::<Minesweeper>::load(&mut env.store).summary().dailies.clone())
    }

    fn outline(&self, date: Date) -> Message {
        let size = daily::spec(date).size();
        msg!("board-size", width = size.width, height = size.height)
    }

    fn status(&self, env: &mut Env, date: Date) -> CardStatus {
        let (size, logic) = (daily::spec(date).size(), &daily::logic(date));
        CardStatus {
            words: msg!("mines-daily", width = size.width, height = size.height, logic),
            in_progress: Mode::Daily(date).slot().is_in_progress::<Minesweeper>(&mut env.store),
        }
    }
}

impl Saves for MinesGame {
    type Rules = Minesweeper;

    const EXTRAS: &[Extra] = &[LESSONS, LIBRARY];

    fn describe(&self, game: &Snapshot<Minesweeper>) -> Description {
        let cells = game.session.state().tiles().count(|tile| tile.is_open());
        let percent = 100 * cells / game.session.setup().spec().safe_cells();
        let detail = Message::facts([time_of(game), msg!("mines-open-share", percent)]);
        Description { title: title_of(game.session.setup()), detail, order: None }
    }
}
