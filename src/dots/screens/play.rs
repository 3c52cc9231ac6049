//! The game itself: from gestures to paths.

use super::board::{self, Painter};
use super::dialogs::Dialog;
use super::motion::sounds;
use super::{Origin, guide, status, trace};
use crate::dots::path::SHORTEST;
use crate::dots::progress::{Choices, slot};
use crate::dots::{Action, Dots, Event, Path};
use crate::puzzle::text::grouped;
use crate::puzzle::{Cell, Rules, Session};
use crate::store::Archive;
use crate::ui::{
    BoardView, Env, Gesture, Gestures, Handling, Icon, Key, Look, PlayArea, ROW, Rect, Screen,
    Sound, Stage, Table, Ui, point,
};

pub struct Play {
    pub(super) origin: Origin,
    pub(super) table: Table<Dots>,
    pub(super) painter: Painter,
    gestures: Gestures,
    path: Path,
    /// What the game is paused for, and since when.
    pub(super) paused: Option<(Dialog, f64)>,
    /// When the last move was made; the result waits for its motion.
    pub(super) moved: f64,
    /// A few words over the board, and when they appeared.
    remark: Option<(&'static str, f64)>,
}

impl Play {
    /// Goes on with the level's game in progress, unless that is on another deal than `seed`.
    pub fn new(env: &mut Env, origin: Origin, seed: Option<String>) -> Self {
        let slot = slot(origin.id());
        let wanted = |saved: &Session<Dots>| {
            let setup = saved.setup();
            // A campaign game goes on under its own rules even if an update has changed the level.
            let same_level = origin.id().is_some() || setup.level == *origin.level();
            same_level
                && !saved.state().is_over()
                && seed.as_ref().is_none_or(|seed| *seed == setup.seed)
        };
        let table = Table::open(env, &slot, wanted, |env, archive| {
            let attempt = origin.id().map_or(0, |id| archive.summary().attempts(id));
            let vetted = origin.level().deal(attempt).map(Into::into);
            origin.setup(seed.clone().or(vetted).unwrap_or_else(|| env.rng.name()))
        });
        // The calendar leads back to a daily, so the game's own card keeps its place.
        if origin.day().is_none() {
            Archive::<Dots>::choose(&mut env.store, env.date, Choices { slot: Some(slot) });
        }
        let (mut painter, gestures) = (Painter::dealing(env.now), Gestures::new(Handling::Tracing));
        if table.archive().summary().played == 0 && table.state().moves_made() == 0 {
            painter.demonstration =
                guide::first_move(table.state()).map(|path| (path, env.now + 600.0));
        }
        Self {
            origin,
            table,
            painter,
            gestures,
            path: Path::default(),
            paused: None,
            moved: f64::MIN,
            remark: None,
        }
    }

    pub(super) fn game(&self) -> &Dots {
        self.table.state()
    }

    /// Starts again on the same deal, or on the level's next one.
    pub(super) fn restart(&mut self, env: &mut Env, same_deal: bool) {
        let (level, current) = (self.origin.level(), &self.table.session().setup().seed);
        let next = level.seeds.iter().position(|seed| seed == current).map_or(0, |place| place + 1);
        let seed = if same_deal { Some(current.as_str()) } else { level.deal(next) };
        let setup = self.origin.setup(seed.map_or_else(|| env.rng.name(), Into::into));
        self.table.deal(env, setup);
        (self.painter, self.path) = (Painter::dealing(env.now), Path::default());
        (self.paused, self.remark) = (None, None);
    }

    pub(super) fn open_dialog(&mut self, env: &mut Env, dialog: Dialog) {
        self.table.stop_clock(env);
        self.path = Path::default();
        self.paused.get_or_insert((dialog, env.now));
    }

    /// The clock starts at the first touch; after that it runs whenever the board is in sight.
    pub(super) fn resume(&mut self, env: &mut Env) {
        self.paused = None;
        if self.table.time(env.now) > 0 {
            self.table.start_clock(env.now);
        }
    }

    pub(super) fn act(&mut self, ui: &mut Ui, action: Action) {
        let time =
            self.table.time(ui.now()).min(self.game().level().time_limit().unwrap_or(u32::MAX));
        match self.table.play_at(ui.env, time, action.clone()) {
            Ok(events) => {
                self.painter.animate(ui.now(), &action, &events, self.table.state());
                self.moved = ui.now();
                sounds(&events, self.game()).for_each(|sound| ui.play(sound));
                self.remark = events
                    .contains(&Event::Shuffled)
                    .then_some(("No path left: shuffled for free", ui.now()));
            }
            Err(cause) => ui.notice(cause.to_string()),
        }
        self.path = Path::default();
    }

    fn follow(&mut self, ui: &mut Ui, cell: Cell) {
        self.table.start_clock(ui.now());
        let (game, before) = (self.table.state(), self.path.cells().len());
        if !self.path.follow(cell, game.board(), game.level()) {
            return;
        }
        let step = self.path.length() - 1;
        ui.play(if self.path.ring().is_some() {
            Sound::Chord(step % 5)
        } else {
            Sound::Note(step)
        });
        if self.path.cells().len() > before {
            self.painter.pulse(cell, ui.now());
        }
    }

    fn release(&mut self, ui: &mut Ui) {
        let path = std::mem::take(&mut self.path);
        if path.length() >= SHORTEST {
            self.act(ui, Action::Clear(path));
        } else if path.length() > 1 {
            self.painter.refuse(path, ui.now());
            ui.play(Sound::Refuse);
            self.remark = Some(("Connect 3 or more", ui.now()));
        }
    }

    fn answer(&mut self, ui: &mut Ui, gesture: Gesture) {
        let drawing = !self.path.cells().is_empty();
        match gesture {
            Gesture::Press(cell) => {
                self.path = Path::default();
                cell.into_iter().for_each(|cell| self.follow(ui, cell));
            }
            Gesture::Drag(from, to) => {
                trace::crossed(self.game(), from, to)
                    .into_iter()
                    .for_each(|cell| self.follow(ui, cell));
            }
            Gesture::Release(_) => self.release(ui),
            Gesture::Activate(_) if drawing => self.release(ui),
            Gesture::Activate(cell) => self.follow(ui, cell),
            Gesture::Step(cell) if drawing => self.follow(ui, cell),
            Gesture::Cancel => self.path = Path::default(),
            Gesture::Step(_) | Gesture::Secondary(_) | Gesture::Both(_) => {}
        }
    }

    fn show_board(&mut self, ui: &mut Ui, room: Rect) {
        let mut view = BoardView::fitted(ui, self.game().board().size(), room);
        ui.describe("hint", || self.painter.hint.as_ref().map(|(path, _)| path.cells()));
        if let Some(gesture) = self.gestures.read(ui, &mut view, true) {
            self.answer(ui, gesture);
        }
        if !self.path.cells().is_empty() && ui.key(Key::Escape) {
            self.path = Path::default();
        }
        // Looking at a timed board must cost time.
        if self.paused.is_some() && self.game().level().seconds.is_some() {
            return;
        }
        let game = self.table.state();
        let cursor = self.gestures.cursor(ui).map(|cell| view.center(cell));
        let pointer = self.gestures.held().map(|(_, at)| at).or(cursor);
        self.painter.draw(ui, &view, game, &self.path, pointer);
        self.gestures.draw_cursor(ui, &view, 0.5);
        if let Some(&last) = self.path.cells().last().filter(|_| self.path.length() >= SHORTEST) {
            // Between four dots it hides none, and higher up no finger hides it.
            let side = if 2 * last.x < view.size().width { 0.5 } else { -0.5 };
            let lift = point(side, if ui.env.system.touch { -1.5 } else { -0.5 }) * view.cell;
            let points = format!("+{}", grouped(self.path.sweep(game.board()).points));
            board::draw_bubble(ui, &points, view.center(last) + lift, 1.0);
        }
        if let Some((words, _)) = self.remark.filter(|&(_, at)| ui.until(at + 1600.0)) {
            board::draw_bubble(ui, words, point(view.rect.center().x, view.rect.y + 4.0), 1.0);
        }
        ui.describe("board", || game.board().rows());
    }

    fn title(&self) -> String {
        let name = &self.game().level().name;
        match self.origin {
            Origin::Campaign(_, index) => format!("{} · {name}", index + 1),
            Origin::Single(..) => name.clone(),
        }
    }
}

impl Screen for Play {
    fn show(&mut self, ui: &mut Ui) {
        self.table.tick(ui);
        let time = self.table.time(ui.now());
        if !self.game().is_over() && self.game().seconds_left_at(time) == Some(0) {
            self.act(ui, Action::TimeUp);
        }
        if ui.lost_focus() && self.table.is_running() {
            self.path = Path::default();
            if self.game().level().seconds.is_some() {
                self.open_dialog(ui.env, Dialog::Pause)
            } else {
                self.table.stop_clock(ui.env)
            }
        }
        if ui.key(Key::F1) {
            ui.push(guide::page());
        }
        if ui.key(Key::F2) {
            self.restart(ui.env, false);
        }
        let area = PlayArea::new(ui.area, status::HEIGHT, 64.0);
        ui.beneath(self.paused.is_some() || self.game().is_over(), |ui| {
            let drawn = Some(&self.path).filter(|path| path.length() >= SHORTEST);
            status::draw(ui, &area, self.table.state(), self.table.time(ui.now()), drawn);
            if !self.game().is_over() {
                self.show_footer(ui, &area);
            }
            self.show_board(ui, area.board);
            let end = ui.title_bar(&self.title(), area.bar, ROW + 12.0);
            if ui.icon_button("Pause", Icon::Pause, end, Look::Bare) || ui.key(Key::Letter('p')) {
                self.open_dialog(ui.env, Dialog::Pause);
            }
        });
        self.show_dialog(ui);
        ui.describe("screen", || "dots");
        ui.describe("score", || self.game().score());
        ui.describe("moves", || self.game().moves_made());
        ui.describe("path", || self.path.cells());
        ui.describe("status", || self.game().status().key());
    }

    fn enter(&mut self, env: &mut Env) {
        if self.paused.is_none() {
            self.resume(env);
        }
    }

    fn leave(&mut self, env: &mut Env) {
        self.table.stop_clock(env);
        if self.game().is_over() {
            self.table.clear(env);
        }
    }
}
