//! Minesweeper as the arcade knows it.

use serde::Deserialize;

use super::lessons::{Notebook, Topic};
use super::progress::daily_slot;
use super::replays::{self, Recording};
use super::screens::{
    BestTimes, BoardPainter, BoardPicker, LessonList, OpenLesson, Source, draw_example, guide,
    mode_name, replay_of, size_name,
};
use super::{Layout, Minesweeper, Setup, daily, formats};
use crate::play::{
    CardStatus, Counts, Destination, Game, Games, InProgress, Incoming, Merge, OpenError, Opened,
    Reader, RecordsPage, SavedGame, Section, dates, read_replay,
};
use crate::puzzle::daily::Dailies;
use crate::puzzle::text::clock;
use crate::puzzle::{Date, Rules, code, json};
use crate::store::{Archive, Bundle, Journal, Missing, Snapshot, Store};
use crate::text::{Message, ToMessage, msg};
use crate::ui::{Canvas, Env, Rect};

/// In a backup, which has it only if there is something in it.
const LESSONS_KEY: &str = "lessons";

pub struct MinesGame;

impl MinesGame {
    pub fn board(layout: Layout) -> Destination {
        Destination::new(|cx| cx.push(Source::Loaded(layout)))
    }
}

/// What is meant as another program's replay is never taken for the board that it holds.
fn read_foreign_replay_or_board(incoming: &Incoming) -> Opened {
    if !replays::is_foreign(incoming.bytes) {
        return read_board(incoming);
    }
    let watch = |recording| Destination::new(|cx| cx.push(replay_of(recording)));
    Some(Recording::read(incoming.bytes).map(watch).map_err(Into::into))
}

fn read_board(incoming: &Incoming) -> Opened {
    let bytes = incoming.unpacked(code::CodeKind::Board).map(str::as_bytes);
    let bytes = bytes.or(formats::resembles(incoming.bytes).then_some(incoming.bytes))?;
    Some(formats::read(bytes).map(MinesGame::board).map_err(Into::into))
}

fn title_of(setup: &Setup) -> Message {
    setup.kind().day().map_or_else(|| mode_name(setup.spec(), setup.kind()), dates::day)
}

fn time_of(game: &Snapshot<Minesweeper>) -> Message {
    Message::verbatim(clock(game.clock / 1000))
}

impl Game for MinesGame {
    fn name(&self) -> &'static str {
        Minesweeper::NAME
    }

    fn title(&self) -> Message {
        msg!("mines-title")
    }

    fn card(&self, env: &mut Env) -> CardStatus {
        match Source::latest(env) {
            (_, Some((_, game))) if game.is_in_progress() => {
                let size = size_name(game.session.setup().spec());
                CardStatus {
                    status: msg!("mines-in-progress", size, time = time_of(&game)),
                    in_progress: true,
                }
            }
            (_, Some((_, game))) => {
                CardStatus { status: title_of(game.session.setup()), in_progress: false }
            }
            (preferences, None) => CardStatus {
                status: mode_name(preferences.spec, preferences.kind),
                in_progress: false,
            },
        }
    }

    fn draw_preview(&self, canvas: &mut Canvas, area: Rect) {
        let rows = ".*........\n**........\n*.........\n..........\n*..*..**.*";
        let actions = ["f 1,0", "f 1,1", "f 3,4", "f 6,4", "f 7,4", "9,0", "4,4", "5,4"];
        draw_example(canvas, area, rows, &actions);
    }

    fn home(&self) -> Destination {
        Destination::new(|cx| {
            let (preferences, waiting) = Source::latest(cx.env);
            cx.push(
                waiting.map_or(Source::Mode(preferences, None), |(slot, _)| Source::Slot(slot)),
            );
        })
    }

    fn place(&self, address: &str, env: &mut Env) -> Option<Destination> {
        let preferences = Archive::<Minesweeper>::preferences(&mut env.store);
        Some(match address {
            "help" => Destination::new(|cx| cx.push(guide())),
            "lessons" => Destination::new(|cx| cx.push(LessonList::default())),
            _ if address.starts_with("lesson-") => {
                let topic = Topic::ALL
                    .into_iter()
                    .find(|topic| address == format!("lesson-{}", topic.key()))?;
                Destination::new(move |cx| cx.push(OpenLesson(topic)))
            }
            "boards" => Destination::new(move |cx| cx.push(BoardPicker::new(preferences))),
            _ => self.resume(address.strip_prefix("game-")?.into()),
        })
    }

    fn unfinished(&self, env: &mut Env) -> Vec<InProgress> {
        let entry = |(slot, game): (String, Snapshot<Minesweeper>)| {
            let cells = game.session.state().tiles().count(|tile| tile.is_open());
            let percent = 100 * cells / game.session.setup().spec().safe_cells();
            let detail = Message::facts([time_of(&game), msg!("mines-open-share", percent)]);
            InProgress { slot, title: title_of(game.session.setup()), detail }
        };
        Journal::in_progress(&mut env.store).into_iter().map(entry).collect()
    }

    fn resume(&self, slot: String) -> Destination {
        Destination::new(|cx| cx.push(Source::Slot(slot)))
    }

    fn give_up(&self, slot: &str, env: &mut Env) {
        SavedGame::<Minesweeper>::abandon(env, slot);
    }

    fn records(&self, games: Games) -> Destination {
        Destination::new(|cx| {
            let book = BestTimes::new(Archive::<Minesweeper>::preferences(&mut cx.env.store));
            let page = RecordsPage::new(book, games, &mut cx.env.store);
            cx.push(page);
        })
    }

    fn dailies(&self, env: &mut Env) -> Dailies<Message> {
        Archive::<Minesweeper>::load(&mut env.store).summary().dailies.map(ToMessage::to_message)
    }

    fn daily_card(&self, env: &mut Env, date: Date) -> CardStatus {
        let (size, logic) = (daily::spec(date).size(), &daily::logic(date));
        let journal = Journal::<Minesweeper>::new(&daily_slot(date));
        CardStatus {
            status: msg!("mines-daily", width = size.width, height = size.height, logic),
            in_progress: journal.is_in_progress(&mut env.store),
        }
    }

    fn daily(&self, date: Date) -> Destination {
        Destination::new(move |cx| cx.push(Source::Daily(date)))
    }

    fn readers(&self) -> Vec<Reader<'_>> {
        vec![Box::new(read_replay::<BoardPainter>), Box::new(read_foreign_replay_or_board)]
    }

    fn backup_keys(&self) -> &'static [&'static str] {
        &[Minesweeper::NAME, LESSONS_KEY]
    }

    fn export(&self, store: &mut Store, missing: &mut Vec<Missing>) -> Vec<Section> {
        let notebook = Some(Notebook::load(store)).filter(|notebook| !notebook.is_empty());
        let mut sections =
            vec![(Minesweeper::NAME, json::raw(&Bundle::<Minesweeper>::export(store, missing)))];
        sections.extend(notebook.map(|notebook| (LESSONS_KEY, json::raw(&notebook))));
        sections
    }

    fn read_backup(&self, backup: &str) -> Result<Merge, OpenError> {
        #[derive(Deserialize)]
        struct Own {
            mines: Bundle<Minesweeper>,
            #[serde(default)]
            lessons: Notebook,
        }
        let Own { mines, lessons } = json::parse(backup)?;
        mines.check()?;
        lessons.check()?;
        Ok(Box::new(move |store, added| {
            mines.merge_into(store, added);
            let before = Notebook::load(store);
            Notebook::change(store, |notebook| notebook.absorb(&lessons));
            added.lessons = Notebook::load(store) != before;
        }))
    }

    fn count(&self, store: &mut Store) -> Counts {
        let archive = Archive::<Minesweeper>::load(store);
        Counts { played: archive.summary().played, won: archive.summary().won, stars: None }
    }
}
