//! A game of Minesweeper in the shell: its state, what its commands do, and its view.

mod coach;
mod command;
mod footer;
mod laying;
mod menus;
mod result;

use serde_json::{Value, json};

use super::board::gestures::Moves;
use super::board::status::{self, Mood};
use super::board::{self, BoardPainter, marks, spoken};
use super::guide;
use super::lessons::{Ladder, Noting};
use super::modes::Modes;
use super::review::Review;
use super::source::Source;
use crate::mines::formats::mbf;
use crate::mines::progress::{Choices, Row};
use crate::mines::replays::Recording;
use crate::mines::{Action, Event, Kind, Layout, Minesweeper, Preset, Setup, Status};
use crate::play::{Deal, Guide, Outcome, Painter, Parts, Placement, Playable, Shell, sharing};
use crate::puzzle::{Cell, Rules, code};
use crate::text::msg;
use crate::ui::widgets::{self, Look, Menu, button, draw_cursor, pressable, spacer};
use crate::ui::{
    AnyScreen, BoardState, Canvas, Color, Context, Device, Env, Form, Handling, Id, Request, Role,
    Route, Shortcut, Sight, Space, View,
};
use coach::Coach;
use command::{Command, Help, Own, Seat};
use footer::{Footer, Words, lessons_button, mode_button};
use laying::Laying;

#[derive(Default)]
pub struct Play {
    choices: Choices,
    painter: BoardPainter,
    coach: Coach,
    noting: Noting,
    tap_flags: bool,
    laying: Option<Laying>,
    /// The cell to open as soon as the game is on the table.
    opening: Option<Cell>,
    /// The figures of a game that is over, whether or not it counts.
    result: Option<Row>,
}

impl Route for Source {
    fn open(self: Box<Self>, env: &mut Env) -> Box<dyn AnyScreen> {
        let opening = if let Self::Mode(_, start) = *self { start } else { None };
        let (table, choices) = self.table(env);
        Box::new(Shell::new(Play { choices, opening, ..Play::default() }, table)).open(env)
    }
}

fn latest_cell(seat: &Seat) -> Option<Cell> {
    let session = seat.table.session();
    let latest = session.record().actions.iter().rev().find_map(|done| done.action.cell());
    latest.or(session.setup().layout().and_then(Layout::start))
}

/// Before its first move a board is passed on freely, but its opening can already be advised on.
fn counts_as_help(help: Help, seat: &Seat) -> bool {
    seat.is_under_way() || matches!(help, Help::Hint | Help::Odds) && !seat.game().is_over()
}

impl Play {
    fn moves<'a>(&self, seat: &'a Seat, env: &Env) -> Moves<'a> {
        Moves { game: seat.game(), settings: env.settings, tap_flags: self.tap_flags }
    }

    fn act(&mut self, action: Action, seat: &mut Seat, cx: &mut Context) {
        if self.laying.is_some() {
            return;
        }
        if let Some(start) = action.cell().filter(|_| seat.game().needs_layout(action)) {
            self.laying = Some(Laying::new(seat.table.session().setup(), start, cx.env.rng.bits()));
            return self.go_on_laying(seat, cx);
        }
        // The rules refuse only clicks on a finished game, which need no answer.
        let Ok(events) = seat.table.play(cx.env, action) else { return };
        self.painter.animate(cx.now(), &action, &events, seat.game());
        if let Some(sound) = board::sound(&events) {
            cx.play(sound);
        }
        cx.announce(spoken::move_made(action, &events, seat.game()));
        if events.iter().any(|event| !matches!(event, Event::Flagged(_) | Event::Unflagged(_))) {
            self.coach.forget();
            self.conclude(seat, cx);
        }
        if seat.game().is_over() && seat.table.slot().is_some() {
            self.noting = Noting::of(seat.table.session().record());
        }
        seat.resume(cx.env);
    }

    fn go_on_laying(&mut self, seat: &mut Seat, cx: &mut Context) {
        let Some(laying) = &mut self.laying else { return };
        let (start, Some(found)) = (laying.start, laying.advance(cx)) else { return };
        self.laying = None;
        match found {
            Ok(layout) => {
                match seat
                    .table
                    .amend(cx.env, Setup::laid(layout, seat.table.session().setup().kind()))
                {
                    Ok(()) => self.act(Action::Open(start), seat, cx),
                    Err(cause) => cx.notice(&cause),
                }
            }
            Err(why) => seat.ask(menus::no_board(why, self.choices, start)),
        }
    }

    fn conclude(&mut self, seat: &Seat, cx: &mut Context) {
        let counted = seat.table.result().cloned();
        self.result = counted.or_else(|| Row::of(seat.table.session(), String::new(), 0));
        if seat.game().status() == Status::Lost {
            self.coach.explain_loss(seat.game(), cx);
        }
    }

    fn ask_for(&mut self, help: Help, seat: &mut Seat, cx: &mut Context) {
        let setup = seat.table.session().setup();
        if setup.layout().is_none() {
            cx.notice(msg!("mines-first-is-safe"));
        } else if counts_as_help(help, seat)
            && setup.kind() != Kind::Known
            && !seat.game().conduct().helped
        {
            seat.ask(menus::spoil(help));
        } else {
            self.give(help, seat, cx);
        }
    }

    fn give(&mut self, help: Help, seat: &mut Seat, cx: &mut Context) {
        if counts_as_help(help, seat) {
            // A game that is not over always takes it.
            seat.table.play(cx.env, Action::Hint).ok();
        }
        seat.answered(cx.env);
        let Some(layout) = seat.table.session().setup().layout() else { return };
        match help {
            Help::Hint => self.coach.hint(seat.game(), latest_cell(seat), cx),
            Help::Odds => self.coach.wants_odds = true,
            Help::Share => sharing::share(cx, code::Kind::Board, &layout.to_string()),
            Help::CopyId => {
                cx.ask(Request::Copy { text: layout.to_string(), done: msg!("mines-id-copied") });
            }
            Help::SaveMbf => {
                cx.ask(Request::SaveFile { name: "board.mbf".into(), bytes: mbf::write(layout) })
            }
        }
    }

    /// In a newcomer's first moments, a number to explain. It tells nothing that the board does not.
    fn first_lesson(&self, seat: &Seat) -> Option<(u8, Cell)> {
        let game = seat.game();
        let is_new = seat.table.archive().summary().played == 0 && game.conduct().clicks < 4;
        if !is_new || !seat.is_under_way() || self.coach.message(game.tiles()).is_some() {
            return None;
        }
        guide::telling_number(game.tiles(), latest_cell(seat)?)
    }

    fn words(&self, seat: &Seat, sight: &Sight) -> Words {
        let device = sight.env.device();
        let first = self.first_lesson(seat).map(|(number, _)| guide::explain(number, device));
        let overflows = sight.board.is_some_and(|board| board.view.overflows());
        match self.coach.message(seat.game().tiles()).or(first) {
            Some(help) => Words::Help(help),
            None if self.laying.is_some() => Words::Quiet(msg!("mines-laying")),
            None if sight.form() != Form::Wide => Words::None,
            None if overflows && device == Device::Mouse => Words::Quiet(msg!("mines-how-to-pan")),
            None if seat.game().status() == Status::Ready => {
                Words::Quiet(guide::how_to_start(device))
            }
            None => Words::None,
        }
    }

    fn draw(&self, canvas: &mut Canvas, board: &BoardState, seat: &Seat) {
        let (view, game) = (&board.view, seat.game());
        board::draw_frame(canvas, view);
        if seat.hides_board() {
            return;
        }
        let sunk = self.moves(seat, canvas.env).sunk(board);
        self.painter.draw(canvas, view, game, &sunk);
        let is_idle = sunk.is_empty() && !game.is_over();
        canvas.clipped(view.viewport.inset(-2.0), |canvas| {
            self.coach.draw(canvas, view, game.tiles());
            if let Some((_, number)) = self.first_lesson(seat) {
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

    fn board<'a>(&'a self, seat: &'a Seat, sight: &Sight) -> View<'a, Command> {
        let game = seat.game();
        let draw = |canvas: &mut Canvas, board: &BoardState| self.draw(canvas, board, seat);
        let legend = self.coach.legend(|cell| self.painter.words(game, cell));
        let board =
            widgets::board(game.spec().size(), Handling::Pressing, legend, Own::Gesture, draw);
        let board = match (game.status(), sight.board.and_then(|board| board.pointed)) {
            (Status::Lost, _) => {
                board.on_key('u', Own::Uncover).on_key(Shortcut::Control('z'), Own::TakeBack)
            }
            (Status::Ready | Status::Playing, Some(cell)) => board.on_key('f', Own::Mark(cell)),
            _ => board,
        };
        let keys = ['1', '2', '3'].into_iter().zip(Preset::ALL);
        let board = keys.fold(board, |board, (key, preset)| board.on_key(key, Own::Switch(preset)));
        board.leads(!game.is_over()).pad(Space::Tight, Space::Tight).map(Command::Game)
    }

    fn face<'a>(&self, seat: &Seat, sight: &Sight) -> View<'a, Command> {
        let moves = self.moves(seat, sight.env);
        let is_pressed = sight.board.is_some_and(|board| !moves.sunk(&board).is_empty());
        let mood = if is_pressed { Mood::Pressed } else { Mood::of(seat.game()) };
        let face = pressable(status::face(mood), msg!("new-board"), Command::Deal(Deal::New));
        face.id(Id::of(&(Role::Image, Deal::New))).value((&mood).into())
    }
}

impl Playable for Play {
    type Rules = Minesweeper;
    type Painter = BoardPainter;
    type Command = Own;

    const OUTCOME: Placement = Placement::Beside;

    fn guide() -> Guide {
        guide::page()
    }

    fn parts<'a>(&'a self, seat: &'a Seat, sight: &Sight) -> Parts<'a, Command> {
        let game = seat.game();
        let mut help_buttons =
            (sight.env.settings.hints && !game.is_over()).then(|| self.coach.buttons(game.tiles()));
        let mut tools = Vec::from_iter(help_buttons.take_if(|_| sight.form() == Form::Wide));
        let footer = Footer {
            seat,
            words: self.words(seat, sight),
            tap_flags: self.tap_flags,
            is_ready: game.status() == Status::Ready,
            help_buttons,
        };
        let (board, footer, face) =
            (self.board(seat, sight), footer.view(sight), self.face(seat, sight));
        // The result tells the time, and needs the room.
        if sight.form() == Form::Sideways && game.is_over() {
            return Parts::new(face, board, footer);
        }
        let status = status::view(
            game,
            self.coach.mines_in_question(),
            seat.table.time(sight.env.now),
            face,
        );
        match sight.form() {
            Form::Narrow => Parts::new(status, board, footer),
            Form::Sideways => Parts { status: Some(status), ..Parts::new(spacer(), board, footer) },
            Form::Wide => {
                if game.status() == Status::Ready {
                    tools.insert(0, lessons_button());
                }
                if game.status() == Status::Lost {
                    tools.push(button(
                        Look::Quiet,
                        menus::uncover_caption(self.painter.uncovered),
                        Own::Uncover.into(),
                    ));
                    tools.push(button(Look::Quiet, msg!("review-title"), Own::Review.into()));
                }
                Parts { start: Some(mode_button(seat)), tools, ..Parts::new(status, board, footer) }
            }
        }
    }

    fn pause_menu(&self, seat: &Seat, _: &Env) -> Menu<Command> {
        menus::main(seat, self.choices, self.painter.uncovered)
            .words(self.result.as_ref().map(result::figures))
    }

    fn outcome(&self, seat: &Seat, _: &Sight) -> Option<Outcome<'_, Command>> {
        Some(result::outcome(self.result.as_ref()?, &self.coach, seat))
    }

    fn update(&mut self, command: Own, seat: &mut Seat, cx: &mut Context) {
        match command {
            Own::Gesture(gesture) => {
                if let Some(action) = self.moves(seat, cx.env).action_for(gesture) {
                    self.act(action, seat, cx);
                }
            }
            Own::Mark(cell) => self.act(self.moves(seat, cx.env).marking(cell), seat, cx),
            Own::TakeBack => self.act(Action::TakeBack, seat, cx),
            Own::TapFlags(flags) => self.tap_flags = flags,
            Own::Zoom(factor) => cx.zoom(factor),
            Own::Ask(help) => self.ask_for(help, seat, cx),
            Own::Give(help) => self.give(help, seat, cx),
            Own::GoOn => self.coach.go_on(seat.game().tiles(), cx),
            Own::HideOdds => self.coach.wants_odds = false,
            Own::Why => self.coach.go_round(seat.game().tiles(), cx),
            Own::Uncover => {
                self.painter.uncovered = !self.painter.uncovered;
                seat.resume(cx.env);
            }
            Own::ChangeBoard => {
                seat.resume(cx.env);
                // The keys should come back to the board, not to the button.
                cx.release_focus();
                cx.push(Modes::new(self.choices));
            }
            Own::Switch(preset) => {
                let choices =
                    Choices { spec: preset.spec(), loaded: false, board: None, ..self.choices };
                cx.replace(Source::Mode(choices, None));
            }
            Own::Review => {
                seat.resume(cx.env);
                cx.push(Review::new(Recording::of(seat.table.session().record().clone())));
            }
            Own::Lessons => {
                seat.resume(cx.env);
                cx.push(Ladder::default());
            }
            Own::Instead(choices, start) => cx.replace(Source::Mode(choices, Some(start))),
            Own::Exchange => {
                seat.ask(menus::exchange(seat.table.session().setup().layout().is_some(), cx.env))
            }
            Own::Paste => cx.ask(Request::Paste),
            Own::PickFile => cx.ask(Request::PickFile),
        }
    }

    fn tick(&mut self, seat: &mut Seat, cx: &mut Context) {
        match self.opening.take().map(Action::Open) {
            Some(opening) if seat.game().needs_layout(opening) => self.act(opening, seat, cx),
            _ => self.go_on_laying(seat, cx),
        }
        self.coach.refresh_odds(seat.game());
        self.noting.tick(cx);
    }

    /// A loaded board and a daily have no other to deal, so they start again.
    fn next_setup(&self, deal: Deal, seat: &Seat, _: &mut Env) -> Option<Setup> {
        let setup = seat.table.session().setup();
        let day = setup.kind().day();
        if deal == Deal::New && day.is_none() && !self.choices.loaded {
            return Some(self.choices.setup());
        }
        Some(Setup::laid(setup.layout()?.clone(), day.map_or(Kind::Known, Kind::Daily)))
    }

    fn begin(&mut self, seat: &Seat, cx: &mut Context) {
        let noting = std::mem::take(&mut self.noting);
        *self = Self { choices: self.choices, opening: self.opening, noting, ..Self::default() };
        // A board that is retried keeps its mode's promise, though not its kind.
        let kind = seat.table.session().setup().kind();
        let kind =
            if kind == Kind::Known && !self.choices.loaded { self.choices.kind } else { kind };
        self.painter.keeps_mines_covered = kind.logic().is_some() || kind.day().is_some();
        if let Some(cell) = latest_cell(seat) {
            cx.show_cell(cell);
        }
        cx.announce(spoken::dealt(seat.table.session().setup().kind(), seat.game()));
        self.conclude(seat, cx);
    }

    fn address(&self, seat: &Seat) -> String {
        match seat.table.session().setup().kind().day() {
            Some(day) => format!("mines-daily-{day}"),
            None => format!("mines-game-{}", seat.table.slot().unwrap_or_default()),
        }
    }

    fn facts(&self, seat: &Seat) -> Value {
        let mut facts = BoardPainter::facts(seat.game());
        facts["screen"] = json!("mines");
        facts["clicks"] = json!(seat.game().conduct().clicks);
        facts
    }
}
