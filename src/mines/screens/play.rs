//! The game itself: from gestures to actions.

use super::board::{self, Painter};
use super::help::Coach;
use super::menus::Menu;
use super::{guide, mode_name, modes, status};
use crate::mines::generator::Generator;
use crate::mines::progress::{Choices, Row, daily_slot};
use crate::mines::{Action, Event, Kind, Layout, Minesweeper, Setup, Status, Tile, daily};
use crate::puzzle::{Cell, Date, Rules, Session};
use crate::store::{Archive, Saved};
use crate::ui::{
    BoardView, Color, Env, Gesture, Gestures, Grip, Handling, Icon, Key, Look, PlayArea, ROW, Rect,
    Screen, Stage, Style, Table, Ui, font, point,
};

/// From this width the footer is one row, and the mode's name stands in the bar.
pub(super) const WIDE: f32 = 760.0;

pub struct Play {
    pub(super) choices: Choices,
    pub(super) table: Table<Minesweeper>,
    pub(super) painter: Painter,
    gestures: Gestures,
    /// The open menu, and when it opened. It hides a game under way.
    pub(super) menu: Option<(Menu, f64)>,
    /// On a touch screen, a tap flags and a long press opens.
    pub(super) flagging: bool,
    /// A cell to bring into sight on a board that is larger than the window.
    pub(super) sought: Option<Cell>,
    /// A no-guess board in the making, and the cell that was clicked.
    pub(super) laying: Option<(Box<Generator>, Cell)>,
    pub(super) coach: Coach,
    /// The figures of a game that is over, whether or not it counts.
    pub(super) result: Option<Row>,
}

impl Play {
    /// Goes on with the mode last played.
    pub fn new(env: &mut Env) -> Self {
        let choices = Archive::<Minesweeper>::choices(&mut env.store);
        let fits =
            |saved: &Session<Minesweeper>| choices.loaded || saved.setup().spec() == choices.spec;
        let table = Table::open(env, &choices.slot(), fits, |_, _| choices.setup());
        Self::at(choices, table)
    }

    /// Each day has a game in progress of its own.
    pub fn daily(env: &mut Env, date: Date) -> Self {
        let setup = Setup::laid(daily::board(date), Kind::Daily(date));
        let table = Table::open(
            env,
            &daily_slot(date),
            |saved: &Session<Minesweeper>| !saved.state().is_over(),
            |_, _| setup,
        );
        Self::at(Archive::<Minesweeper>::choices(&mut env.store), table)
    }

    /// The date, if this is a daily puzzle.
    pub(super) fn day(&self) -> Option<Date> {
        self.table.session().setup().kind().day()
    }

    /// Plays a given board, going on with it if it is already under way.
    pub fn loaded(env: &mut Env, layout: Layout) -> Self {
        let choices = Choices { loaded: true, ..Archive::<Minesweeper>::choices(&mut env.store) };
        Archive::<Minesweeper>::choose(&mut env.store, env.date, choices);
        let setup = Setup::laid(layout, Kind::Known);
        let same =
            |saved: &Session<Minesweeper>| *saved.setup() == setup && !saved.state().is_over();
        let mut table = Table::open(env, &choices.slot(), same, |_, _| setup.clone());
        table.save(env);
        Self::at(choices, table)
    }

    fn at(choices: Choices, table: Table<Minesweeper>) -> Self {
        let gestures = Gestures::new(Handling::Pressing);
        let (painter, coach) = (Painter::default(), Coach::default());
        let mut play = Self {
            choices,
            table,
            painter,
            gestures,
            menu: None,
            flagging: false,
            sought: None,
            laying: None,
            coach,
            result: None,
        };
        play.sought = play.latest_cell();
        play.conclude(f64::MIN);
        play
    }

    pub(super) fn game(&self) -> &Minesweeper {
        self.table.state()
    }

    pub(super) fn mode_name(&self) -> String {
        mode_name(self.game().spec(), self.table.session().setup().kind())
    }

    pub(super) fn change_board(&self, ui: &mut Ui) {
        // The keys should come back to the board, not to the button.
        ui.set_focus(None);
        ui.push(modes::Modes::new(self.choices));
    }

    /// Whether the player has begun and not finished.
    pub(super) fn is_under_way(&self) -> bool {
        self.game().resignation().is_some()
    }

    /// A fresh board of the same mode; a loaded board starts again.
    pub(super) fn restart(&mut self, env: &mut Env) {
        let setup = self.table.session().setup();
        if self.choices.loaded && setup.kind() == Kind::Known || self.day().is_some() {
            return self.retry(env);
        }
        self.deal(env, self.choices.setup());
    }

    pub(super) fn retry(&mut self, env: &mut Env) {
        if let Some(layout) = self.table.session().setup().layout() {
            self.deal(
                env,
                Setup::laid(layout.clone(), self.day().map_or(Kind::Known, Kind::Daily)),
            );
        }
    }

    fn deal(&mut self, env: &mut Env, setup: Setup) {
        self.table.deal(env, setup);
        (self.painter, self.menu, self.flagging) = (Painter::default(), None, false);
        (self.laying, self.coach, self.result) = (None, Coach::default(), None);
    }

    pub(super) fn pause(&mut self, env: &mut Env) {
        if self.is_under_way() && !self.game().conduct().paused {
            self.table.play(env, Action::Pause).ok();
        }
        self.table.stop_clock(env);
    }

    pub(super) fn resume(&mut self, env: &mut Env) {
        self.menu = None;
        if self.is_under_way() {
            self.table.start_clock(env.now);
        }
    }

    pub(super) fn open_menu(&mut self, env: &mut Env, menu: Menu) {
        self.pause(env);
        self.menu = Some((menu, self.menu.map_or(env.now, |(_, opened)| opened)));
    }

    pub(super) fn act(&mut self, ui: &mut Ui, action: Action) {
        if self.laying.is_some() {
            return;
        }
        if let Some(start) = action.cell().filter(|_| self.game().needs_layout(action)) {
            return self.lay(ui, start);
        }
        // The rules refuse only clicks on a finished game, which need no answer.
        let Ok(events) = self.table.play(ui.env, action) else { return };
        self.painter.animate(ui.now(), &action, &events, self.table.state());
        board::sound(&events).into_iter().for_each(|sound| ui.play(sound));
        if events.iter().any(|event| !matches!(event, Event::Flagged(_) | Event::Unflagged(_))) {
            self.coach.forget();
            self.conclude(ui.now());
        }
        self.resume(ui.env);
    }

    fn conclude(&mut self, now: f64) {
        self.result = self
            .table
            .result()
            .cloned()
            .or_else(|| Row::of(self.table.session(), String::new(), 0));
        if self.game().status() == Status::Lost {
            self.review_loss(now);
        }
    }

    /// In a newcomer's first moments, a number to explain. It tells nothing that the board does not.
    pub(super) fn first_lesson(&self) -> Option<Cell> {
        let is_new = self.table.archive().summary().played == 0
            && self.is_under_way()
            && self.game().conduct().clicks < 4;
        (is_new && self.help_words().is_none())
            .then(|| guide::telling_number(self.game().tiles(), self.latest_cell()?))
            .flatten()
    }

    pub(super) fn latest_cell(&self) -> Option<Cell> {
        let session = self.table.session();
        let latest = session.record().actions.iter().rev().find_map(|done| done.action.cell());
        latest.or(session.setup().layout().and_then(Layout::start))
    }

    pub(super) fn watch(&self, ui: &mut Ui) {
        ui.push(super::replay(self.table.session().record().clone(), ui.now()));
    }

    pub(super) fn uncover_label(&self) -> &'static str {
        if self.painter.uncovered { "Cover" } else { "Uncover" }
    }

    fn marking(&self, ui: &Ui, cell: Cell) -> Action {
        match self.game().tiles()[cell] {
            Tile::Flag if ui.env.settings.question_marks => Action::Question(cell),
            Tile::Question => Action::Question(cell),
            _ => Action::Flag(cell),
        }
    }

    /// What a plain click or tap on this cell means.
    fn clicking(&self, ui: &Ui, cell: Cell) -> Action {
        match self.game().tiles()[cell] {
            // A finger has no other way to chord.
            Tile::Open(_) if ui.env.settings.click_to_chord || self.flagging => Action::Chord(cell),
            _ if self.flagging && self.game().status() != Status::Ready => self.marking(ui, cell),
            _ => Action::Open(cell),
        }
    }

    fn action_for(&self, ui: &Ui, gesture: Gesture) -> Option<Action> {
        Some(match gesture {
            Gesture::Release(cell) => self.clicking(ui, cell?),
            Gesture::Secondary(cell) if self.flagging => Action::Open(cell),
            Gesture::Secondary(cell) => self.marking(ui, cell),
            Gesture::Both(cell) => Action::Chord(cell),
            Gesture::Activate(cell) if self.game().tiles()[cell].is_open() => Action::Chord(cell),
            Gesture::Activate(cell) => Action::Open(cell),
            _ => return None,
        })
    }

    /// The cells that releasing now would try to open.
    fn sunk(&self, ui: &Ui, view: &BoardView) -> Option<Vec<Cell>> {
        let (grip, at) = self.gestures.held().filter(|_| !self.game().is_over())?;
        let cell = view.cell_at(at)?;
        match (grip, self.clicking(ui, cell)) {
            (Grip::Both, _) | (Grip::Primary, Action::Chord(_)) => {
                Some(view.size().around(cell).chain([cell]).collect())
            }
            (Grip::Primary, _) => Some(vec![cell]),
            _ => None,
        }
    }

    /// Plays and draws the board, and says whether a cell is being pressed.
    fn show_board(&mut self, ui: &mut Ui, view: &mut BoardView) -> bool {
        if let Some(cell) = self.sought.take() {
            view.center_on(ui, cell);
        }
        let gesture = self.gestures.read(ui, view, !self.game().is_over());
        let pointed = self.gestures.pointed(ui, view).filter(|_| !self.game().is_over());
        if let Some(action) = gesture.and_then(|gesture| self.action_for(ui, gesture)) {
            self.act(ui, action);
        } else if let Some(cell) = pointed.filter(|_| ui.key(Key::Letter('f'))) {
            self.act(ui, self.marking(ui, cell));
        }
        board::draw_frame(ui, view);
        if self.menu.is_some_and(|(menu, _)| menu.hides_board()) && self.is_under_way() {
            return false;
        }
        let sunk = self.sunk(ui, view);
        self.painter.draw(ui, view, self.table.state(), sunk.as_deref().unwrap_or_default());
        ui.describe("board", || self.game().rows());
        let hovered =
            pointed.filter(|&cell| sunk.is_none() && self.game().tiles()[cell].can_open());
        ui.clipped(view.viewport.inset(-2.0), |ui| {
            self.draw_help(ui, view);
            self.first_lesson().into_iter().for_each(|number| guide::draw_reach(ui, view, number));
            if let Some(cell) = hovered {
                let (rect, radius) = board::tile_rect(ui, view, cell);
                ui.fill(rect, radius, Color::WHITE.faded(0.22));
            }
            self.gestures.draw_cursor(ui, view, 0.22);
        });
        sunk.is_some()
    }

    fn show_bar(&mut self, ui: &mut Ui, area: &PlayArea, tense: bool) {
        let mut bar = area.bar;
        let wide = bar.w >= WIDE;
        let status = if area.sideways { area.status } else { bar.pad(ROW + 12.0, 0.0) };
        let time = self.table.time(ui.now());
        if status::draw(ui, status, self.game(), time, tense, true) {
            self.restart(ui.env);
        }
        ui.back_button(&mut bar);
        let (name, icon) =
            if self.is_under_way() { ("Pause", Icon::Pause) } else { ("Menu", Icon::More) };
        if ui.icon_button(name, icon, bar.cut_right(ROW + 12.0), Look::Bare)
            || ui.key(Key::Letter('p'))
        {
            self.open_menu(ui.env, Menu::Main);
        }
        if wide {
            self.mode_button(ui, bar.cut_left(bar.w / 2.0 - 110.0), 0.0);
            let row = bar.cut_right(180.0).middle(180.0, ROW);
            match self.game().status() {
                Status::Lost => match ui
                    .buttons(&[(self.uncover_label(), Look::Quiet), ("Replay", Look::Quiet)], row)
                {
                    Some("Replay") => self.watch(ui),
                    pressed => self.painter.uncovered ^= pressed.is_some(),
                },
                Status::Ready | Status::Playing if ui.env.settings.hints => {
                    self.help_buttons(ui, row)
                }
                _ => {}
            }
        }
    }

    /// The mode's name, which opens the chooser. `align` is 0 for left and 0.5 for the middle.
    pub(super) fn mode_button(&self, ui: &mut Ui, room: Rect, align: f32) {
        if let Some(date) = self.day() {
            let style = if align > 0.0 { Style::center } else { Style::left };
            return ui.text(&date.in_words(), room.pad(12.0, 0.0), style(17.0, ui.theme.text));
        }
        let name = self.mode_name();
        let width = (font::width(&name, 17.0) + 48.0).min(room.w);
        let mut place = Rect { x: room.x + (room.w - width) * align, ..room.middle(width, ROW) };
        let (response, ink) = ui.surface("Change board", place, ROW / 2.0, Look::Bare);
        ui.icon(
            Icon::Down,
            place.cut_right(34.0).center() + point(-4.0, 1.0),
            13.0,
            ui.theme.secondary,
        );
        place.cut_left(12.0);
        ui.text(&name, place, Style::left(17.0, ink));
        if response.activated {
            self.change_board(ui);
        }
    }
}

impl Screen for Play {
    fn show(&mut self, ui: &mut Ui) {
        self.table.tick(ui);
        if ui.lost_focus() && self.table.is_running() {
            self.open_menu(ui.env, Menu::Main);
        }
        if ui.key(Key::F1) {
            ui.push(guide::page());
        }
        if ui.key(Key::F2) {
            self.restart(ui.env);
        }

        if ui.is_painting() {
            self.go_on_laying(ui);
        }
        let mut area =
            PlayArea::new(ui.area, [0.0, ROW], if ui.area.w >= WIDE { 84.0 } else { 120.0 });
        let mut view = BoardView::movable(ui, self.game().spec().size(), area.board.inset(6.0));
        // The lesson of a loss needs more room, which the board gives up only if it has none to spare.
        if self.game().status() == Status::Lost
            && ui.area.w < WIDE
            && view.viewport.h - view.shown().h < 80.0
        {
            area = PlayArea::new(ui.area, [0.0, ROW], 160.0);
            view = view.squeezed(ui, area.board.inset(6.0));
        }
        ui.beneath(self.menu.is_some(), |ui| {
            let tense = self.show_board(ui, &mut view);
            self.show_bar(ui, &area, tense);
            self.show_footer(ui, &area, &mut view);
        });
        self.show_menu(ui);
        ui.describe("screen", || "mines");
        ui.describe("status", || self.game().status());
        ui.describe("mines", || self.game().spec().mines());
        ui.describe("clicks", || self.game().conduct().clicks);
    }

    fn enter(&mut self, env: &mut Env) {
        if self.day().is_none() && Archive::<Minesweeper>::choices(&mut env.store) != self.choices {
            *self = Self::new(env);
        }
        // A game that comes back after a crash was never marked as paused.
        self.pause(env);
        if self.menu.is_none() {
            self.resume(env);
        }
    }

    fn leave(&mut self, env: &mut Env) {
        self.pause(env);
        if self.day().is_some() && self.game().is_over() {
            self.table.clear(env);
        }
    }
}
