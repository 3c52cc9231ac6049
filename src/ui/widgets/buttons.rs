//! Buttons. Each carries its command, which is also its id.

use std::fmt::Debug;

use super::{icon, label, row, stack, wrap};
use crate::text::{Message, msg};
use crate::ui::layout::control::Control;
use crate::ui::{
    Align, Canvas, Color, Icon, Id, Ink, Point, Rect, Response, Role, Space, TextStyle, View,
    radius, size, width,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonStyle {
    /// The default button, which gets key presses until the focus moves.
    Accent,
    Quiet,
    /// No background until the pointer is over it.
    Bare,
}

impl ButtonStyle {
    pub fn accent_if(wanted: bool) -> Self {
        if wanted { Self::Accent } else { Self::Quiet }
    }
}

/// A button's caption, command and style, for a menu or a row to lay out.
#[derive(Clone, Debug)]
pub struct Offer<C> {
    pub style: ButtonStyle,
    pub caption: Message,
    pub command: C,
}

impl<C> Offer<C> {
    pub fn new(caption: Message, command: impl Into<C>) -> Self {
        Self { style: ButtonStyle::Quiet, caption, command: command.into() }
    }

    pub fn look(self, style: ButtonStyle) -> Self {
        Self { style, ..self }
    }
}

/// A control's colour, shaded as it is hovered and held.
pub fn touched(canvas: &Canvas, base: Color, response: &Response) -> Color {
    base.mixed(canvas.theme.text, shade(response))
}

fn shade(response: &Response) -> f32 {
    if response.held { 0.16 } else { 0.07 * f32::from(response.hovered) }
}

pub fn focus_ring(canvas: &mut Canvas, rect: Rect, radius: f32, response: &Response) {
    if response.focused {
        canvas.outline(rect.inset(-4.0), radius + 4.0, 2.5, canvas.theme.highlight);
    }
}

/// Makes any view a button, without changing how it looks.
pub fn pressable<'a, C: Debug>(view: View<'a, C>, name: Message, command: C) -> View<'a, C> {
    view.control(Role::Button, Id::of(&command), Control::Press(command)).named(name)
}

/// A button whose command depends on where in its box it is clicked. A key gives no place.
pub fn pickable<'a, C: Debug>(
    view: View<'a, C>,
    name: Message,
    picked: impl Fn(Option<(Point, Rect)>) -> C + 'a,
) -> View<'a, C> {
    view.control(
        Role::Button,
        Id::of(&(Role::Image, picked(None))),
        Control::Pick(Box::new(picked)),
    )
    .named(name)
}

fn fill<'a, C: 'a>(view: View<'a, C>, style: ButtonStyle, radius: f32) -> View<'a, C> {
    let filled = view.paint(move |canvas, rect, response| {
        let theme = canvas.theme;
        let color = match style {
            ButtonStyle::Bare => response.ink.faded(shade(response)),
            _ if response.disabled => touched(canvas, theme.quiet.faded(0.5), response),
            ButtonStyle::Accent => touched(canvas, theme.accent, response),
            ButtonStyle::Quiet => touched(canvas, theme.quiet, response),
        };
        canvas.fill(rect, radius, color);
    });
    match style {
        ButtonStyle::Accent => filled.ink(Ink::OnAccent),
        ButtonStyle::Quiet => filled.ink(Ink::Text),
        ButtonStyle::Bare => filled,
    }
}

/// Gives a control its rounded background and its focus ring.
pub fn surface<'a, C: 'a>(view: View<'a, C>, style: ButtonStyle, radius: f32) -> View<'a, C> {
    let ringed = fill(view, style, radius)
        .paint(move |canvas, rect, response| focus_ring(canvas, rect, radius, response));
    ringed.min_height(size::TOUCH).default_focus(style == ButtonStyle::Accent)
}

fn caption<'a, C: 'a>(words: Message) -> View<'a, C> {
    let padded = stack([label(TextStyle::Body, words)]).pad(Space::Small, Space::None);
    padded.centered().ease(Space::Wide).prefer_width(width::BUTTON).min_height(size::TOUCH)
}

pub fn button<'a, C: Debug + 'a>(style: ButtonStyle, words: Message, command: C) -> View<'a, C> {
    pressable(surface(caption(words.clone()), style, radius::PILL), words, command)
}

/// Buttons that share rows evenly, at most `most` to a row.
pub fn buttons<'a, C: Debug + 'a>(
    most: usize,
    offers: impl IntoIterator<Item = Offer<C>>,
) -> View<'a, C> {
    let each = |offer: Offer<C>| button(offer.style, offer.caption, offer.command).grow();
    wrap(most, offers.into_iter().map(each)).gap(Space::Small).align(Align::Stretch)
}

pub(super) fn round<'a, C: 'a>(style: ButtonStyle, picture: Icon) -> View<'a, C> {
    let middle = row([icon(picture, size::ICON)]).justify(Align::Center);
    surface(middle, style, radius::PILL).square(size::TOUCH)
}

pub fn icon_button<'a, C: Debug + 'a>(
    style: ButtonStyle,
    picture: Icon,
    name: Message,
    command: C,
) -> View<'a, C> {
    pressable(round(style, picture), name, command)
}

pub fn back_button<'a, C: 'a>() -> View<'a, C> {
    let control =
        round(ButtonStyle::Bare, Icon::Back).control(Role::Button, Id::back(), Control::Back);
    control.named(msg!("back"))
}
