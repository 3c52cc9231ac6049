//! The strip below the board, in a game under way: a word of help, and the controls.

use super::command::{Command, MinesCommand, MinesState};
use crate::mines::screens::names::mode_name;
use crate::play::dates;
use crate::text::{Message, msg};
use crate::ui::widgets::{
    ButtonStyle, button, card, column, icon, label, note, paragraph, pressable, row, segments,
    stack, surface, wrap, zoom_buttons,
};
use crate::ui::{
    Align, Icon, Ink, Space, TextStyle, View, ViewContext, WindowKind, radius, size, width,
};

const WORDS_HEIGHT: f32 = 56.0;
/// Room that is kept for a hint, so that the board need not move for one.
const KEPT_HEIGHT: f32 = 76.0;

pub enum FooterText {
    /// On a card.
    Help(Message),
    Quiet(Message),
    None,
}

pub struct Footer<'a> {
    pub state: &'a MinesState,
    pub words: FooterText,
    pub tap_flags: bool,
    /// No cell has been opened yet.
    pub is_ready: bool,
    /// *Odds* and *Hint*, unless they are in the bar or hidden.
    pub help_buttons: Option<View<'a, Command>>,
}

impl<'a> Footer<'a> {
    pub fn view(self, cx: &ViewContext) -> View<'a, Command> {
        let (is_wide, touch) = (cx.window_kind() == WindowKind::Wide, cx.env.system.touch);
        let words = match self.words {
            FooterText::Help(help) => Some(
                card(stack([paragraph(TextStyle::Body, help).live(true)]))
                    .pad(Space::Medium, Space::Tight)
                    .prefer_height(WORDS_HEIGHT),
            ),
            // A daily stands before scenery, on which quiet words would be lost.
            FooterText::Quiet(advice)
                if self.state.saved.session().setup().kind().day().is_some() =>
            {
                Some(row([card(stack([note(advice)]))]).justify(Align::Center))
            }
            FooterText::Quiet(advice) => Some(note(advice)),
            FooterText::None if is_wide => None,
            FooterText::None => Some(
                wrap(2, [mode_button(self.state)])
                    .with(self.is_ready.then(lessons_button))
                    .justify(Align::Center),
            ),
        };
        let words = stack(words).centered().grow();
        let options = [(msg!("mines-tap-open"), false), (msg!("mines-tap-flag"), true)];
        let switch = touch.then(|| {
            segments(msg!("mines-tap-to"), options, self.tap_flags, MinesCommand::TapFlags)
        });
        let needs_zoom = cx.board.is_some_and(|board| board.view.needs_zoom());
        let zoom = (needs_zoom && (is_wide || !touch)).then(|| zoom_buttons(MinesCommand::Zoom));
        let controls = [switch, zoom].into_iter().flatten().map(|view| view.map(Command::Game));
        if is_wide {
            let strip = row([words]).with_all(controls).gap(Space::Small).min_height(KEPT_HEIGHT);
            return stack([strip.max_width(width::WORKSPACE)]);
        }
        let controls = controls.chain(self.help_buttons).map(View::grow);
        let [words, controls] = match cx.window_kind() {
            WindowKind::Sideways => [words, wrap(2, controls)],
            _ => [words.prefer_height(KEPT_HEIGHT), row(controls)],
        };
        column([words, controls.gap(Space::Small)]).gap(Space::Tight)
    }
}

pub fn lessons_button<'a>() -> View<'a, Command> {
    button(ButtonStyle::Bare, msg!("lessons"), MinesCommand::Lessons.into())
}

/// The mode's name, which opens the chooser; for a daily puzzle, its date; and for a trial, that
/// it is one.
pub fn mode_button<'a>(state: &MinesState) -> View<'a, Command> {
    if state.saved.slot().is_none() {
        return card(stack([label(TextStyle::Body, msg!("mines-trial"))]));
    }
    let setup = state.saved.session().setup();
    if let Some(date) = setup.kind().day() {
        return card(stack([label(TextStyle::Body, dates::day(date))]));
    }
    let name = mode_name(setup.spec(), setup.kind());
    let arrow = icon(Icon::Down, size::SMALL_ICON).ink(Ink::Secondary);
    let face = row([label(TextStyle::Body, name.clone()), arrow])
        .gap(Space::Small)
        .pad(Space::Medium, Space::None);
    pressable(
        surface(face, ButtonStyle::Bare, radius::PILL),
        msg!("mines-change-board"),
        MinesCommand::ChangeBoard.into(),
    )
    .value(name)
}
