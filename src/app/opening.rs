//! Opening whatever a player brings: a board, a level, a replay or a backup.

use std::sync::Arc;

use super::App;
use super::backup::Backup;
use crate::dots::progress::shelf;
use crate::dots::screens::{self as dots_screens, Origin};
use crate::dots::{Dots, Level, Setup};
use crate::mines::formats::game_id;
use crate::mines::screens::{self as mines_screens, Mines};
use crate::mines::{Layout, Minesweeper, formats};
use crate::puzzle::text::{self, Limit, excerpt};
use crate::puzzle::{Rules, Session, code, game_of_record, json};
use crate::ui::{Effect, Game, Screen};

pub enum Opened {
    Board(Layout),
    /// One to keep in My levels.
    Level(Arc<Level>),
    /// One to play without keeping, on a deal if one is given.
    Deal(Arc<Level>, Option<String>),
    MinesReplay(Box<Session<Minesweeper>>),
    DotsReplay(Box<Session<Dots>>),
    Backup(Box<Backup>),
}

impl Opened {
    /// The content decides what it is.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        Limit::ARCHIVE.check(bytes.len())?;
        let board = formats::read(bytes);
        let text = text::decode(bytes).unwrap_or_default();
        // A link that a chat program has marked up begins with a bracket too.
        let is_json = text.trim_start().starts_with(['{', '[']);
        if board.is_err()
            && let Some(found) =
                (!text.trim_start().starts_with('{')).then(|| code::find(&text)).flatten()
        {
            return Self::read_code(found?);
        }
        let is_prose = !text.contains(['*', '\0'])
            && !game_id::resembles(text.trim())
            && text.contains(|letter: char| {
                letter.is_ascii_alphabetic() && !letter.is_ascii_hexdigit()
            });
        if board.is_err() && is_prose && !is_json {
            return Err("there is no share code, board or level in it".into());
        }
        if board.is_ok() || !is_json {
            return board.map(Self::Board).map_err(|error| error.to_string());
        }
        if json::has_key(&text, "backup") {
            Backup::read(&text).map(|backup| Self::Backup(backup.into()))
        } else if json::has_key(&text, "game") {
            Self::read_record(&text)
        } else {
            Level::read(bytes)
                .map(|level| Self::Level(level.into()))
                .map_err(|error| error.to_string())
        }
    }

    fn read_code((kind, text): (code::Kind, String)) -> Result<Self, String> {
        match kind {
            code::Kind::Board => {
                formats::read(text.as_bytes()).map(Self::Board).map_err(|error| error.to_string())
            }
            code::Kind::Level => Level::read(text.as_bytes())
                .map(|level| Self::Level(level.into()))
                .map_err(|error| error.to_string()),
            code::Kind::Deal => {
                json::check_depth(&text, 3)?;
                json::parse(&text)
                    .map(|Setup { level, seed, .. }| Self::Deal(level, Some(seed)))
                    .map_err(|error| error.to_string())
            }
        }
    }

    pub fn read_record(text: &str) -> Result<Self, String> {
        match game_of_record(text)?.as_str() {
            Minesweeper::NAME => Session::from_file(text)
                .map(|session| Self::MinesReplay(session.into()))
                .map_err(|error| error.to_string()),
            Dots::NAME => Session::from_file(text)
                .map(|session| Self::DotsReplay(session.into()))
                .map_err(|error| error.to_string()),
            other => Err(format!(
                "this is a record of {}, a game that this arcade lacks",
                excerpt(other)
            )),
        }
    }
}

/// Where the window can go straight to.
pub enum Destination {
    Mines,
    Dots,
    /// A level of the campaign, counted from 0, on a deal if one is given.
    Stage(usize, Option<String>),
    Opened(Opened),
}

impl App {
    pub(super) fn open(&mut self, name: &str, bytes: &[u8]) {
        match Opened::read(bytes) {
            Ok(opened) => self.go(Destination::Opened(opened)),
            Err(cause) => self.refuse(format!("{name} cannot be opened: {cause}")),
        }
    }

    pub fn refuse(&mut self, why: String) {
        self.notices.refuse(Some(why), self.env.now);
    }

    pub fn go(&mut self, destination: Destination) {
        // What is on the table is saved before anything new reads its slot.
        self.restack(1, Vec::new());
        self.notices.refuse(None, self.env.now);
        let env = &mut self.env;
        let screens: Vec<Box<dyn Screen>> = match destination {
            Destination::Mines => Mines.open(env),
            Destination::Dots => self.dots.open(env),
            Destination::Stage(index, seed) => {
                let origin = Origin::Campaign(self.dots.pack.clone(), index);
                vec![
                    Box::new(self.dots.map()),
                    Box::new(dots_screens::Play::new(env, origin, seed)),
                ]
            }
            Destination::Opened(Opened::Board(layout)) => {
                vec![Box::new(mines_screens::Play::loaded(env, layout))]
            }
            Destination::Opened(Opened::Level(level)) => {
                if shelf::import(&mut env.store, &[level.to_file()]) > 0 {
                    self.notices.add("This level is now in My levels.".into(), env.now);
                }
                let library = dots_screens::Library::new(self.dots.pack.clone());
                vec![
                    Box::new(library),
                    Box::new(dots_screens::Play::new(env, Origin::own(level), None)),
                ]
            }
            Destination::Opened(Opened::Deal(level, seed)) => {
                vec![Box::new(dots_screens::Play::new(env, Origin::Single(None, level), seed))]
            }
            Destination::Opened(Opened::MinesReplay(session)) => {
                vec![Box::new(mines_screens::replay(session.record().clone(), env.now))]
            }
            Destination::Opened(Opened::DotsReplay(session)) => {
                vec![Box::new(dots_screens::replay(session.record().clone(), env.now))]
            }
            Destination::Opened(Opened::Backup(backup)) => return self.import(&backup),
        };
        self.restack(1, screens);
    }

    fn import(&mut self, backup: &Backup) {
        let notice = backup.import(&mut self.env.store).map_or_else(
            |cause| format!("Nothing was imported, because it could not be saved: {cause}"),
            |added| crate::text::Catalogue::english().words(&(&added).into()),
        );
        self.env.reload_settings();
        self.restack(1, Vec::new());
        self.apply(Effect::Notice(notice));
    }
}
