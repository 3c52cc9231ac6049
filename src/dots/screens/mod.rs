//! The screens of Dots, and its card in the launcher.

mod board;
mod dialogs;
mod footer;
mod free;
mod map;
mod motion;
mod pieces;
mod play;
mod records;
mod status;
mod trace;

use std::rc::Rc;

pub use play::{Origin, Play};

use super::pack::Pack;
use super::progress::slot;
use super::{Color, Dots, Path, Piece};
use crate::puzzle::text::counted;
use crate::puzzle::{Cell, Grid, Record};
use crate::store::{Archive, Journal, Saved};
use crate::ui::{BoardView, Card, Env, Game, Rect, Replay, Screen, Ui, point};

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
        let setup = session.setup();
        Some(match self.pack.stages.iter().position(|stage| slot(Some(&stage.id)) == last) {
            Some(index) => {
                (Origin::Campaign(Rc::clone(&self.pack), index), format!("Level {}", index + 1))
            }
            None => {
                (Origin::Single(setup.id.clone(), setup.level.clone()), setup.level.name.clone())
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
                    (archive.summary().next_up(&self.pack) + 1, self.pack.stages.len());
                Card { status: format!("Level {next} of {count} · {stars}"), in_progress: false }
            }
        }
    }

    fn draw_preview(&self, ui: &mut Ui, area: Rect) {
        let rows = ["YYGBRRBG", "YGBRRRYB", "GYRRBYGR", "YRGBGBBB"];
        let color = |letter| {
            Color::ALL.into_iter().find(|color| color.letter() == letter).ok_or_else(String::new)
        };
        let Ok(colors) = Grid::from_rows(&rows, color) else { return };
        let view = BoardView::fitted(ui, colors.size(), area);
        let path = Path::new([(2, 2), (3, 2), (3, 1), (4, 1), (5, 1)].map(Cell::from).into());
        let end = view.center(Cell::new(5, 1)) + point(0.45, 0.24) * view.cell;
        trace::draw_line(ui, &view, &path, Color::Red, Some(end));
        for (cell, &color) in colors.iter() {
            pieces::draw(ui, Piece::Dot(color), view.center(cell), view.cell);
        }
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
}

pub fn replay(record: Record<Dots>, now: f64) -> impl Screen {
    Replay::<Dots, board::Painter>::new(record, now)
}
