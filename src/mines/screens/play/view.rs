//! The view of a game: the board, the bar above it, and the footer with its words and controls.

use super::{Command, Help, MinesCommand, MinesState, Play, figures, latest_cell, menus, setup_of};
use crate::mines::progress::Mode;
use crate::mines::screens::board::gestures::tap_switch;
use crate::mines::screens::board::status::{self, Mood};
use crate::mines::screens::board::{self, marks, spoken};
use crate::mines::screens::guide;
use crate::mines::screens::names::mode_name;
use crate::mines::{Position, Preset, Status};
use crate::play::{Deal, FOOTER_TEXT_HEIGHT, Parts, dates};
use crate::puzzle::{Cell, Rules};
use crate::store::Saved;
use crate::text::{Message, msg};
use crate::ui::widgets::{
    self, ButtonStyle, button, card, column, draw_cursor, icon, label, note, paragraph, pressable,
    row, spacer, stack, surface, wrap, zoom_buttons,
};
use crate::ui::{
    Align, BoardMode, BoardState, Canvas, Color, Device, Icon, Id, Ink, Role, Shortcut, Space,
    TextStyle, View, ViewContext, WindowKind, radius, size, width,
};

const HELP_CARD_HEIGHT: f32 = 56.0;

impl Play {
    pub(super) fn view<'a>(
        &'a self,
        state: &'a MinesState,
        cx: &ViewContext,
    ) -> Parts<'a, Command> {
        let game = state.game();
        let mut help =
            (cx.env.settings.hints && !game.is_over()).then(|| self.help_buttons(game.tiles()));
        let mut tools = Vec::from_iter(help.take_if(|_| cx.window_kind() == WindowKind::Wide));
        let (board, footer, face) =
            (self.board(state, cx), self.footer(state, help, cx), self.face(state, cx));
        // The result tells the time, and needs the room.
        if cx.window_kind() == WindowKind::Sideways && game.is_over() {
            return Parts::new(face, board, footer);
        }
        let time = state.saved.time(cx.env.now);
        let status = status::view(game, self.coach.mines_in_question(), time, face, cx.env);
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
                    let uncover = menus::uncover_caption(self.painter.uncovered);
                    let quiet =
                        |caption, own| button(ButtonStyle::Quiet, caption, Command::Game(own));
                    tools.push(quiet(uncover, MinesCommand::Uncover));
                    tools.push(quiet(msg!("review-title"), MinesCommand::Review));
                }
                let board = match figures::spare_width(state, cx) {
                    Some(spare) => {
                        let result = self
                            .result
                            .as_ref()
                            .map(|it| figures::view(it, self.board_clicks, state));
                        figures::beside(board, result, spare, cx)
                    }
                    None => board,
                };
                let start = Some(mode_button(&self.mode, state));
                Parts { start, tools, ..Parts::new(status, board, footer) }
            }
        }
    }

    /// For the first clicks of a first game. It is not help, as it tells only what the board shows.
    fn number_to_explain(&self, state: &MinesState) -> Option<(u8, Cell)> {
        let game = state.game();
        let is_new = state.saved.archive().summary().played == 0 && game.conduct().clicks < 4;
        if !is_new || !state.game().is_in_progress() || self.coach.message(game.tiles()).is_some() {
            return None;
        }
        guide::simplest_number(game.tiles(), latest_cell(state)?)
    }

    fn draw(&self, canvas: &mut Canvas, board: &BoardState, state: &MinesState) {
        let (view, game) = (&board.view, state.game());
        board::draw_frame(canvas, view);
        if state.hides_board() {
            return;
        }
        let sunk = self.gestures(state, canvas.env).sunk(board);
        self.painter.draw(canvas, view, game, &sunk);
        let is_idle = sunk.is_empty() && !game.is_over() && !canvas.env.settings.speed_layout;
        canvas.clipped(view.viewport.inset(-2.0), |canvas| {
            self.coach.draw(canvas, view, game.tiles());
            if let Some((_, number)) = self.number_to_explain(state) {
                marks::draw_reach(canvas, view, number);
            }
            let can_open =
                |&cell: &Cell| view.size().contains(cell) && game.tiles()[cell].can_open();
            if let Some(cell) = board.pointed.filter(can_open).filter(|_| is_idle) {
                board::fill_tile(canvas, view, cell, Color::WHITE.faded(0.22));
            }
            draw_cursor(canvas, board, 0.22);
        });
    }

    fn board<'a>(&'a self, state: &'a MinesState, cx: &ViewContext) -> View<'a, Command> {
        let game = state.game();
        let draw = |canvas: &mut Canvas, board: &BoardState| self.draw(canvas, board, state);
        let legend = self.coach.legend(game.tiles(), |cell| match self.coach.advice() {
            Some(advice) if advice.has_mark_on(cell) => spoken::tile(game.tiles()[cell]),
            _ => self.painter.words(game, cell),
        });
        let size = game.spec().size();
        let board = widgets::board(size, BoardMode::Pressing, legend, MinesCommand::Gesture, draw);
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
        let board = keys.fold(board, |board, (key, preset)| {
            board.on_key(key, MinesCommand::SwitchSize(preset))
        });
        board.default_focus(!game.is_over()).pad(Space::Tight, Space::Tight).map(Command::Game)
    }

    fn face<'a>(&self, state: &MinesState, cx: &ViewContext) -> View<'a, Command> {
        let gestures = self.gestures(state, cx.env);
        let is_pressed = cx.board.is_some_and(|board| !gestures.sunk(&board).is_empty());
        let mood = if is_pressed { Mood::Pressed } else { Mood::of(state.game()) };
        let face = pressable(status::face(mood), msg!("new-board"), Command::Deal(Deal::New));
        face.id(Id::of(&(Role::Image, Deal::New))).value((&mood).into())
    }

    /// *Odds* and *Hint*. Each keeps its place in the focus while its caption changes.
    fn help_buttons<'a>(&self, position: &Position) -> View<'a, Command> {
        let odds = if self.coach.wants_odds {
            (msg!("mines-hide"), MinesCommand::HideOdds)
        } else {
            (msg!("mines-odds"), MinesCommand::Ask(Help::Odds))
        };
        let hint = match self.coach.advice() {
            None => (msg!("hint"), MinesCommand::Ask(Help::Hint)),
            Some(it) if it.is_nudging() => (msg!("mines-show"), MinesCommand::NextSlide),
            Some(it) if it.has_more(position) => (msg!("mines-next"), MinesCommand::NextSlide),
            Some(_) => (msg!("done"), MinesCommand::NextSlide),
        };
        let odds = keyed_button(ButtonStyle::Quiet, odds, 'o').named(msg!("mines-odds"));
        let hint = keyed_button(ButtonStyle::Accent, hint, 'h').named(msg!("hint"));
        let odds = odds.id(Id::of(&Help::Odds)).chosen(self.coach.wants_odds);
        row([odds.grow(), hint.id(Id::of(&Help::Hint)).default_focus(false).grow()])
            .gap(Space::Small)
    }

    /// Help, or else a quiet note, or else on a small screen what the bar has no room for.
    fn footer_text<'a>(&self, state: &MinesState, cx: &ViewContext) -> Option<View<'a, Command>> {
        let (device, is_ready) = (cx.env.device(), state.game().status() == Status::Ready);
        let first = self.number_to_explain(state).map(|(number, _)| guide::explain(number, device));
        if let Some(help) = self.coach.message(state.game().tiles()).or(first) {
            let help = card(stack([paragraph(TextStyle::Body, help).live(true)]));
            return Some(help.pad(Space::Medium, Space::Tight).prefer_height(HELP_CARD_HEIGHT));
        }
        let remark = if self.generating.is_some() {
            msg!("mines-laying")
        } else if cx.window_kind() != WindowKind::Wide {
            let buttons =
                wrap(2, [mode_button(&self.mode, state)]).with(is_ready.then(lessons_button));
            return Some(buttons.justify(Align::Center));
        } else if device == Device::Mouse && cx.board.is_some_and(|it| it.view.overflows()) {
            msg!("mines-how-to-pan")
        } else {
            is_ready.then(|| guide::how_to_start(device))?
        };
        // A daily has scenery behind it, on which a note needs a card to be read.
        Some(match setup_of(state).kind().day() {
            Some(_) => row([card(stack([note(remark)]))]).justify(Align::Center),
            None => note(remark),
        })
    }

    /// `help` is *Odds* and *Hint*, unless they are in the bar or hidden.
    fn footer<'a>(
        &self,
        state: &MinesState,
        help: Option<View<'a, Command>>,
        cx: &ViewContext,
    ) -> View<'a, Command> {
        let (is_wide, touch) = (cx.window_kind() == WindowKind::Wide, cx.env.system.touch);
        let words = stack(self.footer_text(state, cx)).centered().grow();
        let switch = touch.then(|| tap_switch(self.tap_flags, MinesCommand::TapFlags));
        let needs_zoom = cx.board.is_some_and(|board| board.view.needs_zoom());
        let zoom = (needs_zoom && (is_wide || !touch)).then(|| zoom_buttons(MinesCommand::Zoom));
        let controls = [switch, zoom].into_iter().flatten().map(|view| view.map(Command::Game));
        if is_wide {
            let strip =
                row([words]).with_all(controls).gap(Space::Small).min_height(FOOTER_TEXT_HEIGHT);
            return stack([strip.max_width(width::WORKSPACE)]);
        }
        let controls = controls.chain(help).map(View::grow);
        let [words, controls] = match cx.window_kind() {
            WindowKind::Sideways => [words, wrap(2, controls)],
            _ => [words.prefer_height(FOOTER_TEXT_HEIGHT), row(controls)],
        };
        column([words, controls.gap(Space::Small)]).gap(Space::Tight)
    }
}

pub fn keyed_button<'a>(
    style: ButtonStyle,
    (caption, command): (Message, MinesCommand),
    key: char,
) -> View<'a, Command> {
    button(style, caption, command.clone().into()).on_key(key, command.into())
}

fn lessons_button<'a>() -> View<'a, Command> {
    button(ButtonStyle::Bare, msg!("lessons"), MinesCommand::Lessons.into())
}

/// The mode's name, which opens the chooser; for a daily puzzle, its date; and for a branch, that
/// it is one.
fn mode_button<'a>(mode: &Mode, state: &MinesState) -> View<'a, Command> {
    if let Mode::Branch(_) = mode {
        return card(stack([label(TextStyle::Body, msg!("mines-branch"))]));
    }
    let setup = setup_of(state);
    if let Some(date) = setup.kind().day() {
        return card(stack([label(TextStyle::Body, dates::day(date))]));
    }
    let name = mode_name(setup.spec(), setup.kind());
    let arrow = icon(Icon::Down, size::SMALL_ICON).ink(Ink::Secondary);
    let face = row([label(TextStyle::Body, name.clone()), arrow])
        .gap(Space::Small)
        .pad(Space::Medium, Space::None);
    let face = surface(face, ButtonStyle::Bare, radius::PILL);
    pressable(face, msg!("mines-change-board"), MinesCommand::ChangeBoard.into()).value(name)
}
