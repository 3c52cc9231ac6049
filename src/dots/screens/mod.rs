//! The screens of Dots, and its card in the launcher.

mod board;
mod dialogs;
mod editor;
mod footer;
mod free;
mod guide;
mod library;
mod map;
mod motion;
mod origin;
mod pieces;
mod play;
mod records;
mod status;
mod trace;

use std::rc::Rc;

use editor::Editor;
pub use library::Library;
pub use origin::Origin;
pub use play::Play;

use super::pack::Pack;
use super::progress::slot;
use super::{Dots, daily};
use crate::puzzle::daily::Dailies;
use crate::puzzle::text::counted;
use crate::puzzle::{Date, Record};
use crate::store::{Archive, Journal, Saved};
use crate::ui::{Card, Env, Game, Rect, Replay, Screen, Ui};

pub struct DotsGame {
    pub pack: Rc<Pack>,
}

impl DotsGame {
    pub fn map(&self) -> impl Screen + use<> {
        map::Map::new(Rc::clone(&self.pack))
    }

    /// The game last played, if it is still under way.
    fn unfinished(&self, env: &mut Env) -> Option<(Origin, String)> {
        let last = Archive::<Dots>::choices(&mut env.store).slot?;
        let session = Journal::<Dots>::new(&last).load(&mut env.store)?.session;
        session.state().resignation()?;
        let setup = Some(session.setup())
            .filter(|setup| !setup.id.as_ref().is_some_and(|id| self.pack.is_foreign(id)))?;
        Some(match self.pack.levels.iter().position(|stage| slot(Some(&stage.id)) == last) {
            Some(index) => {
                (Origin::Campaign(Rc::clone(&self.pack), index), format!("Level {}", index + 1))
            }
            None => {
                let mode = setup.id.as_deref().and_then(super::free::FreePlay::from_id);
                let name = mode.map_or(setup.level.name.clone(), |mode| {
                    crate::text::Catalogue::english().words(&(&mode).into())
                });
                (Origin::Single(setup.id.clone(), setup.level.clone()), name)
            }
        })
    }
}

impl Game for DotsGame {
    fn title(&self) -> &'static str {
        "Dots"
    }

    fn card(&self, env: &mut Env) -> Card {
        let archive = Archive::<Dots>::load(&mut env.store);
        let stars = counted(archive.summary().total_stars(&self.pack), "star");
        match self.unfinished(env) {
            Some((_, name)) => {
                Card { status: format!("{name} in progress · {stars}"), in_progress: true }
            }
            None => {
                let (next, count) =
                    (archive.summary().next_up(&self.pack) + 1, self.pack.levels.len());
                Card { status: format!("Level {next} of {count} · {stars}"), in_progress: false }
            }
        }
    }

    fn draw_preview(&self, ui: &mut Ui, area: Rect) {
        guide::picture(
            ui,
            area,
            &["YYGBRRBG", "YGBRRRYB", "GYRRBYGR", "YRGBGBBB"],
            "2,2 3,2 3,1 4,1 5,1",
        );
    }

    fn open(&self, env: &mut Env) -> Vec<Box<dyn Screen>> {
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(self.map())];
        if let Some((origin, _)) = self.unfinished(env) {
            screens.push(Box::new(Play::new(env, origin, None)));
        }
        screens
    }

    fn records(&self) -> Box<dyn Screen> {
        Box::new(records::RecordsPage::new(Rc::clone(&self.pack)))
    }

    fn dailies(&self, env: &mut Env) -> Dailies<String> {
        Archive::<Dots>::load(&mut env.store)
            .summary()
            .dailies
            .map(|win| crate::text::Catalogue::english().words(&(win).into()))
    }

    fn daily_card(&self, env: &mut Env, date: Date) -> Card {
        let in_progress = Journal::<Dots>::new(&slot(Some(&daily::id(date))))
            .holds_game_under_way(&mut env.store);
        Card { status: daily::level(date).name, in_progress }
    }

    fn open_daily(&self, env: &mut Env, date: Date) -> Box<dyn Screen> {
        Box::new(Play::new(env, Origin::daily(date), None))
    }
}

pub fn replay(record: Record<Dots>, now: f64) -> impl Screen {
    Replay::<Dots, board::Painter>::new(record, now)
}
