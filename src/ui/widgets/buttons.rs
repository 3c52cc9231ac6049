//! Buttons. Each carries the command that it gives, and is known by it.

use std::fmt::Debug;

use super::{icon, label, row, stack, wrap};
use crate::text::{Message, msg};
use crate::ui::layout::control::Control;
use crate::ui::{
    Align, Canvas, Color, Icon, Id, Ink, Rect, Response, Role, Space, TextStyle, View, radius,
    size, width,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonStyle {
    /// The one to press next; it has the keys to begin with.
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

/// A button that has yet to be given a place.
#[derive(Clone, Debug)]
pub struct Offer<C> {
    pub look: ButtonStyle,
    pub caption: Message,
    pub command: C,
}

impl<C> Offer<C> {
    pub fn new(caption: Message, command: impl Into<C>) -> Self {
        Self { look: ButtonStyle::Quiet, caption, command: command.into() }
    }

    pub fn look(self, look: ButtonStyle) -> Self {
        Self { look, ..self }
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

fn fill<'a, C: 'a>(view: View<'a, C>, look: ButtonStyle, radius: f32) -> View<'a, C> {
    let filled = view.paint(move |canvas, rect, response| {
        let theme = canvas.theme;
        let color = match look {
            ButtonStyle::Bare => response.ink.faded(shade(response)),
            _ if response.disabled => touched(canvas, theme.quiet.faded(0.5), response),
            ButtonStyle::Accent => touched(canvas, theme.accent, response),
            ButtonStyle::Quiet => touched(canvas, theme.quiet, response),
        };
        canvas.fill(rect, radius, color);
    });
    match look {
        ButtonStyle::Accent => filled.ink(Ink::OnAccent),
        ButtonStyle::Quiet => filled.ink(Ink::Text),
        ButtonStyle::Bare => filled,
    }
}

/// Gives a control its rounded background and its focus ring.
pub fn surface<'a, C: 'a>(view: View<'a, C>, look: ButtonStyle, radius: f32) -> View<'a, C> {
    let ringed = fill(view, look, radius)
        .paint(move |canvas, rect, response| focus_ring(canvas, rect, radius, response));
    ringed.min_height(size::TOUCH).leads(look == ButtonStyle::Accent)
}

fn caption<'a, C: 'a>(words: Message) -> View<'a, C> {
    let padded = stack([label(TextStyle::Body, words)]).pad(Space::Small, Space::None);
    padded.centered().ease(Space::Wide).prefer_width(width::BUTTON).min_height(size::TOUCH)
}

/// What looks like a button, inside a larger one.
pub fn pill<'a, C: 'a>(look: ButtonStyle, words: Message) -> View<'a, C> {
    fill(caption(words), look, radius::PILL)
}

pub fn button<'a, C: Debug + 'a>(look: ButtonStyle, words: Message, command: C) -> View<'a, C> {
    pressable(surface(caption(words.clone()), look, radius::PILL), words, command)
}

/// Buttons that share rows evenly, at most `most` to a row.
pub fn buttons<'a, C: Debug + 'a>(
    most: usize,
    offers: impl IntoIterator<Item = Offer<C>>,
) -> View<'a, C> {
    let each = |offer: Offer<C>| button(offer.look, offer.caption, offer.command).grow();
    wrap(most, offers.into_iter().map(each)).gap(Space::Small).align(Align::Stretch)
}

pub(super) fn round<'a, C: 'a>(look: ButtonStyle, picture: Icon) -> View<'a, C> {
    let middle = row([icon(picture, size::ICON)]).justify(Align::Center);
    surface(middle, look, radius::PILL).square(size::TOUCH)
}

pub fn icon_button<'a, C: Debug + 'a>(
    look: ButtonStyle,
    picture: Icon,
    name: Message,
    command: C,
) -> View<'a, C> {
    pressable(round(look, picture), name, command)
}

pub fn back_button<'a, C: 'a>() -> View<'a, C> {
    let control =
        round(ButtonStyle::Bare, Icon::Back).control(Role::Button, Id::back(), Control::Back);
    control.named(msg!("back"))
}
