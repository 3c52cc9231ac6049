//! A game of Minesweeper in the shell: its state, what its commands do, and its view.

mod coach;
mod command;
mod footer;
mod generating;
mod menus;
mod result;

use serde_json::{Value, json};

use super::board::gestures::GestureMap;
use super::board::status::{self, Mood};
use super::board::{self, BoardPainter, marks, spoken};
use super::board_picker::BoardPicker;
use super::guide;
use super::lessons::{LessonList, MistakeCollector};
use super::review::Review;
use super::source::Source;
use crate::mines::formats::mbf;
use crate::mines::progress::{Mode, Preferences, Row};
use crate::mines::replays::Recording;
use crate::mines::{Action, Event, Kind, Layout, Minesweeper, Preset, Setup, Status};
use crate::play::{
    Deal, Guide, Outcome, Painter, Parts, Placement, Playable, SavedGame, Shell, sharing,
};
use crate::puzzle::{Cell, Rules, code};
use crate::store::{Archive, Saved};
use crate::text::msg;
use crate::ui::widgets::{self, ButtonStyle, Menu, button, draw_cursor, pressable, spacer};
use crate::ui::{
    AnyScreen, BoardMode, BoardState, Canvas, Color, Context, Device, Env, Id, Place, Request,
    Role, Route, Shortcut, Space, View, ViewContext, WindowKind,
};
use coach::Coach;
use command::{Command, Help, MinesCommand, MinesState};
use footer::{Footer, FooterText, lessons_button, mode_button};
use generating::Generating;

pub struct Play {
    mode: Mode,
    painter: BoardPainter,
    coach: Coach,
    collector: MistakeCollector,
    tap_flags: bool,
    generating: Option<Generating>,
    /// The cell to open as soon as the game is on the table.
    opening: Option<Cell>,
    /// The figures of a game that is over, whether or not it counts.
    result: Option<Row>,
}

impl Route for Source {
    fn open(self: Box<Self>, env: &mut Env) -> Box<dyn AnyScreen> {
        let (mode, opening, saved) = match *self {
            Self::Mode(mode, opening) => {
                let mut saved =
                    SavedGame::open(env, &mode.slot(), |it| mode.owns(it), |_, _| mode.setup());
                // Nothing but its slot leads back to a loaded board.
                if matches!(mode, Mode::Loaded(_)) {
                    saved.save(env);
                }
                (mode, opening, saved)
            }
            Self::Slot(slot) => match SavedGame::<Minesweeper>::resume(env, &slot) {
                Some(saved) => (Mode::of_saved(&slot, saved.session().setup()), None, saved),
                None => {
                    let last = Archive::<Minesweeper>::preferences(&mut env.store).mode();
                    return Box::new(Self::Mode(last, None)).open(env);
                }
            },
            Self::Midway(session) => {
                (Mode::of_saved("", session.setup()), None, SavedGame::trial_from(env, *session))
            }
        };
        if saved.slot().is_some() {
            Archive::<Minesweeper>::change_preferences(&mut env.store, env.date, |it| {
                *it = it.after_playing(&mode)
            });
        }
        Box::new(Shell::new(Play::new(mode, opening), saved)).open(env)
    }
}

fn latest_cell(state: &MinesState) -> Option<Cell> {
    let session = state.saved.session();
    let latest = session.record().actions.iter().rev().find_map(|done| done.action.cell());
    latest.or(session.setup().layout().and_then(Layout::start))
}

/// Before its first move a board is passed on freely, but its opening can already be advised on.
fn counts_as_help(help: Help, state: &MinesState) -> bool {
    state.game().is_in_progress()
        || matches!(help, Help::Hint | Help::Odds) && !state.game().is_over()
}

impl Play {
    fn new(mode: Mode, opening: Option<Cell>) -> Self {
        Self {
            mode,
            opening,
            painter: BoardPainter::default(),
            coach: Coach::default(),
            collector: MistakeCollector::default(),
            tap_flags: false,
            generating: None,
            result: None,
        }
    }

    /// The size and kind that a change of board starts from.
    fn preferences(&self, env: &mut Env) -> Preferences {
        Archive::<Minesweeper>::preferences(&mut env.store).after_playing(&self.mode)
    }

    fn moves<'a>(&self, state: &'a MinesState, env: &Env) -> GestureMap<'a> {
        GestureMap { game: state.game(), settings: env.settings, tap_flags: self.tap_flags }
    }

    fn act(&mut self, action: Action, state: &mut MinesState, cx: &mut Context) {
        if self.generating.is_some() {
            return;
        }
        if let Some(start) = action.cell().filter(|_| state.game().needs_layout(action)) {
            self.generating =
                Some(Generating::new(state.saved.session().setup(), start, cx.env.rng.bits()));
            return self.go_on_generating(state, cx);
        }
        // The rules refuse only clicks on a finished game, which need no answer.
        let Ok(events) = state.saved.play(cx.env, action) else { return };
        self.painter.animate(cx.now(), &action, &events, state.game());
        if let Some(sound) = board::sound(&events) {
            cx.play(sound);
        }
        cx.announce(spoken::move_made(action, &events, state.game()));
        if events.iter().any(|event| !matches!(event, Event::Flagged(_) | Event::Unflagged(_))) {
            self.coach.forget();
            self.conclude(state, cx);
        }
        if state.game().is_over() && state.saved.slot().is_some() {
            self.collector = MistakeCollector::of(state.saved.session().record());
        }
        state.resume(cx.env);
    }

    fn go_on_generating(&mut self, state: &mut MinesState, cx: &mut Context) {
        let Some(generating) = &mut self.generating else { return };
        let (start, Some(found)) = (generating.start, generating.advance(cx)) else { return };
        self.generating = None;
        match found {
            Ok(layout) => {
                match state
                    .saved
                    .amend(cx.env, Setup::laid(layout, state.saved.session().setup().kind()))
                {
                    Ok(()) => self.act(Action::Open(start), state, cx),
                    Err(cause) => cx.notice(&cause),
                }
            }
            Err(why) => state.ask(menus::no_board(
                why,
                state.game().spec(),
                state.saved.session().setup().kind(),
                start,
            )),
        }
    }

    fn conclude(&mut self, state: &MinesState, cx: &mut Context) {
        let counted = state.saved.result().cloned();
        self.result = counted.or_else(|| Row::of(state.saved.session(), String::new(), 0));
        if state.game().status() == Status::Lost {
            self.coach.explain_loss(state.game(), cx);
        }
    }

    fn ask_for(&mut self, help: Help, state: &mut MinesState, cx: &mut Context) {
        let setup = state.saved.session().setup();
        if setup.layout().is_none() {
            cx.notice(msg!("mines-first-is-safe"));
        } else if counts_as_help(help, state)
            && setup.kind() != Kind::Known
            && !state.game().conduct().helped
        {
            state.ask(menus::spoil(help));
        } else {
            self.give(help, state, cx);
        }
    }

    fn give(&mut self, help: Help, state: &mut MinesState, cx: &mut Context) {
        if counts_as_help(help, state) {
            // A game that is not over always takes it.
            state.saved.play(cx.env, Action::Hint).ok();
        }
        state.answered(cx.env);
        let Some(layout) = state.saved.session().setup().layout() else { return };
        match help {
            Help::Hint => self.coach.hint(state.game(), latest_cell(state), cx),
            Help::Odds => self.coach.wants_odds = true,
            Help::Share => sharing::share(cx, code::CodeKind::Board, &layout.to_string()),
            Help::CopyId => {
                cx.ask(Request::Copy { text: layout.to_string(), done: msg!("mines-id-copied") });
            }
            Help::SaveMbf => {
                cx.ask(Request::SaveFile { name: "board.mbf".into(), bytes: mbf::write(layout) })
            }
        }
    }

    /// In a newcomer's first moments, a number to explain. It tells nothing that the board does not.
    fn first_lesson(&self, state: &MinesState) -> Option<(u8, Cell)> {
        let game = state.game();
        let is_new = state.saved.archive().summary().played == 0 && game.conduct().clicks < 4;
        if !is_new || !state.game().is_in_progress() || self.coach.message(game.tiles()).is_some() {
            return None;
        }
        guide::telling_number(game.tiles(), latest_cell(state)?)
    }

    fn words(&self, state: &MinesState, cx: &ViewContext) -> FooterText {
        let device = cx.env.device();
        let first = self.first_lesson(state).map(|(number, _)| guide::explain(number, device));
        let overflows = cx.board.is_some_and(|board| board.view.overflows());
        match self.coach.message(state.game().tiles()).or(first) {
            Some(help) => FooterText::Help(help),
            None if self.generating.is_some() => FooterText::Quiet(msg!("mines-laying")),
            None if cx.window_kind() != WindowKind::Wide => FooterText::None,
            None if overflows && device == Device::Mouse => {
                FooterText::Quiet(msg!("mines-how-to-pan"))
            }
            None if state.game().status() == Status::Ready => {
                FooterText::Quiet(guide::how_to_start(device))
            }
            None => FooterText::None,
        }
    }

    fn draw(&self, canvas: &mut Canvas, board: &BoardState, state: &MinesState) {
        let (view, game) = (&board.view, state.game());
        board::draw_frame(canvas, view);
        if state.hides_board() {
            return;
        }
        let sunk = self.moves(state, canvas.env).sunk(board);
        self.painter.draw(canvas, view, game, &sunk);
        let is_idle = sunk.is_empty() && !game.is_over();
        canvas.clipped(view.viewport.inset(-2.0), |canvas| {
            self.coach.draw(canvas, view, game.tiles());
            if let Some((_, number)) = self.first_lesson(state) {
                marks::draw_reach(canvas, view, number);
            }
            if let Some(cell) = board.pointed.filter(|&cell| {
                is_idle && game.tiles().size().contains(cell) && game.tiles()[cell].can_open()
            }) {
                let (rect, radius) = board::tile_rect(canvas, view, cell);
                canvas.fill(rect, radius, Color::WHITE.faded(0.22));
            }
            draw_cursor(canvas, board, 0.22);
        });
    }

    fn board<'a>(&'a self, state: &'a MinesState, cx: &ViewContext) -> View<'a, Command> {
        let game = state.game();
        let draw = |canvas: &mut Canvas, board: &BoardState| self.draw(canvas, board, state);
        let legend = self.coach.legend(|cell| self.painter.words(game, cell));
        let board = widgets::board(
            game.spec().size(),
            BoardMode::Pressing,
            legend,
            MinesCommand::Gesture,
            draw,
        );
        let board = match (game.status(), cx.board.and_then(|board| board.pointed)) {
            (Status::Lost, _) => board
                .on_key('u', MinesCommand::Uncover)
                .on_key(Shortcut::Control('z'), MinesCommand::TakeBack),
            (Status::Ready | Status::Playing, Some(cell)) => {
                board.on_key('f', MinesCommand::Mark(cell))
            }
            _ => board,
        };
        let keys = ['1', '2', '3'].into_iter().zip(Preset::ALL);
        let board = keys
            .fold(board, |board, (key, preset)| board.on_key(key, MinesCommand::Switch(preset)));
        board.default_focus(!game.is_over()).pad(Space::Tight, Space::Tight).map(Command::Game)
    }

    fn face<'a>(&self, state: &MinesState, cx: &ViewContext) -> View<'a, Command> {
        let moves = self.moves(state, cx.env);
        let is_pressed = cx.board.is_some_and(|board| !moves.sunk(&board).is_empty());
        let mood = if is_pressed { Mood::Pressed } else { Mood::of(state.game()) };
        let face = pressable(status::face(mood), msg!("new-board"), Command::Deal(Deal::New));
        face.id(Id::of(&(Role::Image, Deal::New))).value((&mood).into())
    }
}

impl Playable for Play {
    type Rules = Minesweeper;
    type Painter = BoardPainter;
    type Command = MinesCommand;

    const OUTCOME: Placement = Placement::Beside;

    fn guide() -> Guide {
        guide::page()
    }

    fn parts<'a>(&'a self, state: &'a MinesState, cx: &ViewContext) -> Parts<'a, Command> {
        let game = state.game();
        let mut help_buttons =
            (cx.env.settings.hints && !game.is_over()).then(|| self.coach.buttons(game.tiles()));
        let mut tools =
            Vec::from_iter(help_buttons.take_if(|_| cx.window_kind() == WindowKind::Wide));
        let footer = Footer {
            state,
            words: self.words(state, cx),
            tap_flags: self.tap_flags,
            is_ready: game.status() == Status::Ready,
            help_buttons,
        };
        let (board, footer, face) = (self.board(state, cx), footer.view(cx), self.face(state, cx));
        // The result tells the time, and needs the room.
        if cx.window_kind() == WindowKind::Sideways && game.is_over() {
            return Parts::new(face, board, footer);
        }
        let status =
            status::view(game, self.coach.mines_in_question(), state.saved.time(cx.env.now), face);
        match cx.window_kind() {
            WindowKind::Narrow => Parts::new(status, board, footer),
            WindowKind::Sideways => {
                Parts { status: Some(status), ..Parts::new(spacer(), board, footer) }
            }
            WindowKind::Wide => {
                if game.status() == Status::Ready {
                    tools.insert(0, lessons_button());
                }
                if game.status() == Status::Lost {
                    tools.push(button(
                        ButtonStyle::Quiet,
                        menus::uncover_caption(self.painter.uncovered),
                        MinesCommand::Uncover.into(),
                    ));
                    tools.push(button(
                        ButtonStyle::Quiet,
                        msg!("review-title"),
                        MinesCommand::Review.into(),
                    ));
                }
                Parts {
                    start: Some(mode_button(state)),
                    tools,
                    ..Parts::new(status, board, footer)
                }
            }
        }
    }

    fn pause_menu(&self, state: &MinesState, _: &Env) -> Menu<Command> {
        menus::main(state, &self.mode, self.painter.uncovered)
            .words(self.result.as_ref().map(result::figures))
    }

    fn outcome(&self, state: &MinesState, _: &ViewContext) -> Option<Outcome<'_, Command>> {
        Some(result::outcome(self.result.as_ref()?, &self.coach, state))
    }

    fn update(&mut self, command: MinesCommand, state: &mut MinesState, cx: &mut Context) {
        match command {
            MinesCommand::Gesture(gesture) => {
                if let Some(action) = self.moves(state, cx.env).action_for(gesture) {
                    self.act(action, state, cx);
                }
            }
            MinesCommand::Mark(cell) => {
                self.act(self.moves(state, cx.env).marking(cell), state, cx)
            }
            MinesCommand::TakeBack => self.act(Action::TakeBack, state, cx),
            MinesCommand::TapFlags(flags) => self.tap_flags = flags,
            MinesCommand::Zoom(factor) => cx.zoom(factor),
            MinesCommand::Ask(help) => self.ask_for(help, state, cx),
            MinesCommand::Give(help) => self.give(help, state, cx),
            MinesCommand::GoOn => self.coach.go_on(state.game().tiles(), cx),
            MinesCommand::HideOdds => self.coach.wants_odds = false,
            MinesCommand::Why => self.coach.go_round(state.game().tiles(), cx),
            MinesCommand::Uncover => {
                self.painter.uncovered = !self.painter.uncovered;
                state.resume(cx.env);
            }
            MinesCommand::ChangeBoard => {
                state.resume(cx.env);
                // The keys should come back to the board, not to the button.
                cx.release_focus();
                let preferences = self.preferences(cx.env);
                cx.push(BoardPicker::new(preferences));
            }
            MinesCommand::Switch(preset) => {
                let kind = self.preferences(cx.env).kind;
                cx.replace(Source::Mode(Mode::Fresh(preset.spec(), kind), None));
            }
            MinesCommand::Review => {
                state.resume(cx.env);
                cx.push(Review::new(Recording::of(state.saved.session().record().clone())));
            }
            MinesCommand::Lessons => {
                state.resume(cx.env);
                cx.push(LessonList::default());
            }
            MinesCommand::Instead(mode, start) => cx.replace(Source::Mode(mode, Some(start))),
            MinesCommand::Exchange => {
                state.ask(menus::exchange(state.saved.session().setup().layout().is_some(), cx.env))
            }
            MinesCommand::Paste => cx.ask(Request::Paste),
            MinesCommand::PickFile => cx.ask(Request::PickFile),
        }
    }

    fn tick(&mut self, state: &mut MinesState, cx: &mut Context) {
        match self.opening.take().map(Action::Open) {
            Some(opening) if state.game().needs_layout(opening) => self.act(opening, state, cx),
            _ => self.go_on_generating(state, cx),
        }
        self.coach.refresh_odds(state.game());
        self.collector.tick(cx);
    }

    /// A loaded board and a daily have no other to deal, so they start again.
    fn next_setup(&self, deal: Deal, state: &MinesState, _: &mut Env) -> Option<Setup> {
        let setup = state.saved.session().setup();
        let day = setup.kind().day();
        if deal == Deal::New && self.mode.has_other_boards() {
            return Some(self.mode.setup());
        }
        Some(Setup::laid(setup.layout()?.clone(), day.map_or(Kind::Known, Kind::Daily)))
    }

    fn begin(&mut self, state: &MinesState, cx: &mut Context) {
        let collector = std::mem::take(&mut self.collector);
        *self = Self { collector, ..Self::new(self.mode.clone(), self.opening) };
        // A board that is retried keeps its mode's promise, though not its kind.
        let kind = match (state.saved.session().setup().kind(), &self.mode) {
            (Kind::Known, &Mode::Fresh(_, kind)) | (kind, _) => kind,
        };
        self.painter.keeps_mines_covered = kind.logic().is_some() || kind.day().is_some();
        if let Some(cell) = latest_cell(state) {
            cx.show_cell(cell);
        }
        cx.announce(spoken::dealt(state.saved.session().setup().kind(), state.game()));
        self.conclude(state, cx);
    }

    fn place(&self, state: &MinesState) -> Place {
        match self.mode {
            Mode::Daily(day) => Place::Daily(day),
            _ => Place::Saved(state.saved.slot().unwrap_or_default().into()),
        }
    }

    fn facts(&self, state: &MinesState) -> Value {
        let mut facts = BoardPainter::facts(state.game());
        facts["screen"] = json!("mines");
        facts["clicks"] = json!(state.game().conduct().clicks);
        facts
    }
}
