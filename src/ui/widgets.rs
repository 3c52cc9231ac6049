//! Buttons, switches and sliders.

use super::focus::Response;
use super::{Color, Icon, Input, Key, Rect, Style, Ui, font, point};

/// The height of a control: enough for a finger.
pub const ROW: f32 = 44.0;
pub(super) const LABEL: f32 = 16.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// The one to press next; it takes the focus by default.
    Accent,
    Quiet,
    /// No background until the pointer is over it.
    Bare,
    Disabled,
    /// Bare and disabled.
    Faint,
}

impl Look {
    pub fn accent_if(wanted: bool) -> Self {
        if wanted { Self::Accent } else { Self::Quiet }
    }

    pub fn enabled_if(self, enabled: bool) -> Self {
        match (enabled, self) {
            (true, _) => self,
            (false, Self::Bare) => Self::Faint,
            (false, _) => Self::Disabled,
        }
    }
}

impl Ui<'_> {
    pub fn button_width(label: &str) -> f32 {
        (font::width(label, LABEL) + 40.0).max(76.0)
    }

    /// A control with a rounded background. Gives the colour for what goes on it, too.
    pub fn surface(
        &mut self,
        name: &str,
        rect: Rect,
        radius: f32,
        look: Look,
    ) -> (Response, Color) {
        let theme = self.theme;
        let response = match look {
            // One that turns disabled keeps the focus, lest the next Enter press something else.
            Look::Disabled | Look::Faint => Response {
                focused: self.memory.focus() == Some(name) && self.focusable(name, rect, false),
                ..Response::default()
            },
            _ => self.control(name, rect, look == Look::Accent),
        };
        let (base, ink) = match look {
            Look::Accent => (theme.accent, Color::WHITE),
            Look::Quiet => (theme.quiet, theme.text),
            Look::Bare => (theme.text.faded(0.0), theme.text),
            Look::Faint => (theme.text.faded(0.0), theme.secondary.mixed(theme.background, 0.6)),
            Look::Disabled => (theme.quiet.faded(0.5), theme.secondary.faded(0.6)),
        };
        self.fill(rect, radius, self.touched(base, response));
        self.focus_ring(response, rect, radius);
        (response, ink)
    }

    /// A control's colour, shaded as it is hovered and held.
    pub fn touched(&self, base: Color, response: Response) -> Color {
        let shade = if response.held { 0.16 } else { 0.07 * f32::from(response.hovered) };
        base.mixed(self.theme.text, shade)
    }

    pub fn button(&mut self, label: &str, rect: Rect, look: Look) -> bool {
        self.named_button(label, label, rect, look)
    }

    /// For a label that stands on the screen more than once.
    pub fn named_button(&mut self, name: &str, label: &str, rect: Rect, look: Look) -> bool {
        let (response, ink) = self.surface(name, rect, rect.h / 2.0, look);
        self.text(label, rect.pad(8.0, 0.0), Style::center(LABEL, ink));
        response.activated
    }

    /// Buttons that share a row: evenly if their labels allow. Gives the label of the one pressed.
    pub fn buttons<'l>(&mut self, buttons: &[(&'l str, Look)], mut row: Rect) -> Option<&'l str> {
        let room = row.w - 8.0 * (buttons.len() as f32 - 1.0);
        let need = |label: &str| font::width(label, LABEL) + 28.0;
        let even =
            buttons.iter().all(|(label, _)| need(label) - 8.0 <= room / buttons.len() as f32);
        let weight = |label: &str| if even { 1.0 } else { need(label) };
        let total: f32 = buttons.iter().map(|(label, _)| weight(label)).sum();
        let mut pressed = None;
        for &(label, look) in buttons {
            if self.button(label, row.cut_left(room * weight(label) / total), look) {
                pressed = Some(label);
            }
            row.cut_left(8.0);
        }
        pressed
    }

    pub fn icon_button(&mut self, name: &str, icon: Icon, rect: Rect, look: Look) -> bool {
        let rect = rect.middle(ROW, ROW);
        let (response, ink) = self.surface(name, rect, ROW / 2.0, look);
        self.icon(icon, rect.center(), 20.0, ink);
        response.activated
    }

    /// A card to draw a picture on, outlined if it is chosen. Says whether it was pressed.
    pub fn tile(&mut self, name: &str, chosen: bool, rect: Rect) -> bool {
        let response = self.control(name, rect, false);
        self.fill(rect, 12.0, self.touched(self.theme.card, response));
        if chosen {
            // In ink, as a chosen segment is, since blue is the focus.
            self.outline(rect, 12.0, 2.5, self.theme.text);
        }
        self.focus_ring(response, rect, 12.0);
        response.activated
    }

    /// One of a few options, side by side. Gives the newly chosen one.
    pub fn segments<T: Copy + PartialEq>(
        &mut self,
        name: &str,
        options: &[(&str, T)],
        current: T,
        rect: Rect,
    ) -> Option<T> {
        let theme = self.theme;
        self.fill(rect, rect.h / 2.0, theme.quiet);
        let mut chosen = None;
        for (&(label, value), place) in options.iter().zip(rect.columns(options.len(), 0.0)) {
            let response = self.control(&format!("{name}: {label}"), place, false);
            let (base, ink) = if value == current {
                (theme.text, theme.background)
            } else {
                (theme.quiet, theme.text)
            };
            self.fill(place.inset(3.0), rect.h, self.touched(base, response));
            self.focus_ring(response, place.inset(3.0), rect.h);
            self.text(label, place.pad(7.0, 0.0), Style::center(15.0, ink));
            chosen = chosen.or(response.activated.then_some(value));
        }
        chosen
    }

    /// A label with its options beside it, or below on a narrow column, which it cuts from.
    pub fn labelled_segments<T: Copy + PartialEq>(
        &mut self,
        label: &str,
        options: &[(&str, T)],
        current: T,
        column: &mut Rect,
    ) -> Option<T> {
        let mut row = column.row(if column.w < 460.0 { ROW + 28.0 } else { ROW }, 10.0);
        let caption = if row.h > ROW { row.cut_top(28.0) } else { row.cut_left(row.w * 0.36) };
        self.text(label, caption, Style::left(LABEL, self.theme.text));
        self.segments(label, options, current, row)
    }

    /// A labelled on/off switch. Says whether it was flipped.
    pub fn switch(&mut self, label: &str, on: bool, mut row: Rect) -> bool {
        let theme = self.theme;
        let response = self.control(label, row, false);
        let track = row.cut_right(52.0).middle(52.0, 30.0);
        let off = theme.quiet.mixed(theme.secondary, 0.35);
        self.fill(track, 15.0, self.touched(if on { theme.accent } else { off }, response));
        self.focus_ring(response, track, 15.0);
        self.disc(track.center() + point(if on { 11.0 } else { -11.0 }, 0.0), 11.0, Color::WHITE);
        row.cut_right(8.0);
        self.text(label, row, Style::left(LABEL, theme.text));
        response.activated
    }

    /// A value from 0 to 1. Gives the new one while it is dragged or stepped by arrow keys.
    pub fn slider(&mut self, name: &str, value: f32, step: f32, rect: Rect) -> Option<f32> {
        let response = self.control(name, rect, false);
        let track = rect.middle(rect.w - 20.0, 6.0);
        let knob = point(track.x + track.w * value, track.center().y);
        self.fill(track, 3.0, self.theme.quiet);
        self.fill(Rect { w: track.w * value, ..track }, 3.0, self.theme.highlight);
        self.disc(knob, 10.0, self.touched(self.theme.highlight, response));
        self.focus_ring(response, Rect::around(knob, 20.0, 20.0), 10.0);
        let held = self.memory.pressed.as_ref().is_some_and(|(_, held)| held == name);
        let moved = match self.input() {
            Some(Input::Down(_, at, _) | Input::Move(_, at)) if held => (at.x - track.x) / track.w,
            _ if response.focused && self.key(Key::Left) => value - step,
            _ if response.focused && self.key(Key::Right) => value + step,
            _ => return None,
        };
        Some(moved.clamp(0.0, 1.0))
    }

    /// How far some work has come, or any other share.
    pub fn meter(&mut self, share: f32, bar: Rect, color: Color) {
        self.fill(bar, bar.h, self.theme.quiet);
        if share > 0.0 {
            self.fill(Rect { w: (bar.w * share).max(bar.h).min(bar.w), ..bar }, bar.h, color);
        }
    }
}
