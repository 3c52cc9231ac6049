//! The view of a game: the board, the bar above it, and the footer with its words and controls.

use super::first_game::Tip;
use super::{Command, Help, MinesCommand, MinesState, Play, figures, menus, setup_of};
use crate::mines::progress::Mode;
use crate::mines::screens::board::gestures::tap_switch;
use crate::mines::screens::board::status::{self, Mood, on_pill};
use crate::mines::screens::board::{marks, spoken, tiles};
use crate::mines::screens::names::mode_name;
use crate::mines::{Position, Preset, Status};
use crate::play::{Deal, FOOTER_TEXT_HEIGHT, Parts, dates};
use crate::puzzle::{Cell, Rules};
use crate::text::{Message, msg};
use crate::ui::widgets::{
    self, ButtonStyle, button, card, column, icon, icon_button, label, note, paragraph, pressable,
    row, spacer, stack, surface, wrap, zoom_buttons,
};
use crate::ui::{
    Align, BoardMode, BoardState, BoardView, Canvas, Color, Device, Icon, Id, Role, Shortcut,
    Space, TextStyle, View, ViewContext, WindowKind, radius, size, width, with_notes,
};

const HELP_CARD_HEIGHT: f32 = 56.0;

impl Play {
    pub(super) fn view<'a>(
        &'a self,
        state: &'a MinesState,
        cx: &ViewContext,
    ) -> Parts<'a, Command> {
        let ground =
            |canvas: &mut Canvas, view: &BoardView| self.painter.draw_covered(canvas, view);
        Parts { ground: Some(Box::new(ground)), ..self.place_parts(state, cx) }
    }

    fn place_parts<'a>(&'a self, state: &'a MinesState, cx: &ViewContext) -> Parts<'a, Command> {
        let game = state.game();
        let mut help =
            (cx.env.settings.hints && !game.is_over()).then(|| self.hint_button(game.tiles()));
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
                if game.status() == Status::Lost {
                    let uncover = menus::uncover_caption(self.painter.uncovered);
                    let quiet = |caption, own| {
                        on_pill(button(ButtonStyle::Bare, caption, Command::Game(own)))
                    };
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

    fn draw(&self, canvas: &mut Canvas, board: &BoardState, state: &MinesState) {
        let (view, game) = (&board.view, state.game());
        if state.hides_board() {
            return;
        }
        let sunk = self.gestures(state, canvas.env).sunk(board);
        self.painter.draw(canvas, view, game, &sunk);
        let is_idle = sunk.is_empty() && !game.is_over() && !canvas.env.settings.speed_layout;
        self.painter.draw_over(canvas, view, |canvas| {
            self.coach.draw(canvas, view, game.tiles());
            if let Some(tip) = self.shown_tip(state, canvas.env) {
                tip.draw(canvas, view, game.tiles());
            }
            let can_open =
                |&cell: &Cell| view.size().contains(cell) && game.tiles()[cell].can_open();
            if let Some(cell) = board.pointed.filter(can_open).filter(|_| is_idle) {
                tiles::fill_top(canvas, view, cell, Color::WHITE.faded(0.22));
            }
            marks::draw_cursor(canvas, board);
        });
    }

    fn board<'a>(&'a self, state: &'a MinesState, cx: &ViewContext) -> View<'a, Command> {
        let game = state.game();
        let draw = |canvas: &mut Canvas, board: &BoardState| self.draw(canvas, board, state);
        let tip = self.shown_tip(state, cx.env);
        let legend = self.coach.legend(game.tiles(), move |cell| match self.coach.advice() {
            Some(advice) if advice.has_mark_on(cell) => spoken::tile(game.tiles()[cell]),
            _ => {
                let note = tip.and_then(|tip| tip.note(game.tiles(), cell));
                with_notes(self.painter.words(game, cell), note)
            }
        });
        let legend = match tip {
            Some(tip) => legend.marking(tip.marked(game.tiles())),
            None => legend,
        };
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
        let board = board.default_focus(!game.is_over()).pad(Space::Tight, Space::Tight);
        // There is nothing yet to hide, so the first tip lies on the tiles that it speaks of.
        let start = tip.filter(|tip| matches!(tip, Tip::Start)).map(|tip| {
            let words = card(stack([paragraph(TextStyle::Body, tip.message(cx.env)).live(true)]));
            let words =
                row([words.centered()]).justify(Align::Center).pad(Space::Wide, Space::None);
            column([words]).justify(Align::Center)
        });
        stack([board.map(Command::Game)]).with(start).grow()
    }

    fn face<'a>(&self, state: &MinesState, cx: &ViewContext) -> View<'a, Command> {
        let gestures = self.gestures(state, cx.env);
        let is_pressed = cx.board.is_some_and(|board| !gestures.sunk(&board).is_empty());
        let mood = if is_pressed { Mood::Pressed } else { Mood::of(state.game()) };
        let face = pressable(status::face(mood), msg!("new-board"), Command::Deal(Deal::New));
        face.id(Id::of(&(Role::Image, Deal::New))).value((&mood).into())
    }

    /// It keeps its place in the focus while its caption changes. The odds' key comes and goes
    /// with it.
    fn hint_button<'a>(&self, position: &Position) -> View<'a, Command> {
        let hint = match self.coach.advice() {
            None => (msg!("hint"), MinesCommand::Ask(Help::Hint)),
            Some(it) if it.is_nudging() => (msg!("mines-show"), MinesCommand::NextSlide),
            Some(it) if it.has_more(position) => (msg!("mines-next"), MinesCommand::NextSlide),
            Some(_) => (msg!("done"), MinesCommand::NextSlide),
        };
        let hint = keyed_button(ButtonStyle::Bare, hint, 'h').named(msg!("hint"));
        on_pill(hint.id(Id::of(&Help::Hint))).on_key('o', menus::odds(self).1.into())
    }

    /// Help or a tip, with the button that belongs to it.
    fn help_card<'a>(&self, state: &MinesState, cx: &ViewContext) -> Option<View<'a, Command>> {
        let (words, aside) = match self.shown_tip(state, cx.env) {
            Some(Tip::Start) => return None,
            Some(tip) => {
                let next =
                    || button(ButtonStyle::Accent, msg!("mines-next"), MinesCommand::NextTip);
                let next = matches!(tip, Tip::Count(_)).then(|| next().default_focus(false));
                (tip.message(cx.env), next)
            }
            None => {
                let (name, hide) = (msg!("mines-hide-odds"), MinesCommand::HideOdds);
                let hide = icon_button(ButtonStyle::Bare, Icon::Cross, name, hide);
                let hide = self.coach.advice().is_none().then_some(hide);
                (self.coach.message(state.game().tiles())?, hide)
            }
        };
        let words = paragraph(TextStyle::Body, words).live(true).grow();
        let all = card(row([words]).with(aside).gap(Space::Small)).map(Command::Game);
        let all = all.pad(Space::Medium, Space::Tight).prefer_height(HELP_CARD_HEIGHT);
        Some(match cx.window_kind() {
            WindowKind::Wide => row([all.ease(Space::Wide)]).justify(Align::Center),
            _ => all,
        })
    }

    /// Help, or else a quiet note, or else on a small screen what the bar has no room for.
    fn footer_text<'a>(&self, state: &MinesState, cx: &ViewContext) -> Option<View<'a, Command>> {
        if let Some(help) = self.help_card(state, cx) {
            return Some(help);
        }
        let can_pan = cx.board.is_some_and(|it| it.view.overflows());
        let remark = if self.generating.is_some() {
            card(stack([note(msg!("mines-laying"))]))
        } else if cx.window_kind() != WindowKind::Wide {
            on_pill(mode_button(&self.mode, state))
        } else if cx.env.device() == Device::Mouse && can_pan {
            card(stack([note(msg!("mines-how-to-pan"))]))
        } else {
            return None;
        };
        Some(row([remark]).justify(Align::Center))
    }

    /// `help` is *Hint*, unless it is in the bar or hidden.
    fn footer<'a>(
        &self,
        state: &MinesState,
        help: Option<View<'a, Command>>,
        cx: &ViewContext,
    ) -> View<'a, Command> {
        let (is_wide, touch) = (cx.window_kind() == WindowKind::Wide, cx.env.system.touch);
        let words = column(self.footer_text(state, cx)).justify(Align::Center).centered().grow();
        let switch = touch.then(|| tap_switch(self.tap_flags, MinesCommand::TapFlags));
        let needs_zoom = cx.board.is_some_and(|board| board.view.needs_zoom());
        let zoom = (needs_zoom && (is_wide || !touch)).then(|| zoom_buttons(MinesCommand::Zoom));
        let controls = [switch, zoom].into_iter().flatten().map(|view| view.map(Command::Game));
        if is_wide {
            let strip =
                row([words]).with_all(controls).gap(Space::Small).min_height(FOOTER_TEXT_HEIGHT);
            return stack([strip.max_width(width::WORKSPACE)]);
        }
        let controls = controls
            .map(|it| it.grow_by(2.0))
            .chain(help.map(|it| it.grow().max_width(2.0 * width::BUTTON)));
        let [words, controls] = match cx.window_kind() {
            WindowKind::Sideways => [words, wrap(2, controls)],
            _ => [words.prefer_height(FOOTER_TEXT_HEIGHT), row(controls)],
        };
        column([words, controls.gap(Space::Small).justify(Align::Center)]).gap(Space::Tight)
    }
}

pub fn keyed_button<'a>(
    style: ButtonStyle,
    (caption, command): (Message, MinesCommand),
    key: char,
) -> View<'a, Command> {
    button(style, caption, command.clone().into()).on_key(key, command.into())
}

/// The mode's name, which opens the chooser; for a daily puzzle, its date; and for a branch, that
/// it is one.
fn mode_button<'a>(mode: &Mode, state: &MinesState) -> View<'a, Command> {
    let plain = |words| stack([label(TextStyle::Body, words)]).pad(Space::Medium, Space::Small);
    if let Mode::Branch(_) = mode {
        return plain(msg!("mines-branch"));
    }
    let setup = setup_of(state);
    if let Some(date) = setup.kind().day() {
        return plain(dates::day(date));
    }
    let name = mode_name(setup.spec(), setup.kind());
    let arrow = icon(Icon::Down, size::SMALL_ICON);
    let face = row([label(TextStyle::Body, name.clone()), arrow])
        .gap(Space::Small)
        .pad(Space::Medium, Space::None);
    let face = surface(face, ButtonStyle::Bare, radius::PILL);
    pressable(face, msg!("mines-change-board"), MinesCommand::ChangeBoard.into()).value(name)
}
