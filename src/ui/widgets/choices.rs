//! Controls that choose: tiles, segments, switches and sliders.

use std::fmt::Debug;

use super::{focus_ring, label, pressable, row, stack, touched, wrap};
use crate::text::Message;
use crate::ui::layout::control::Control;
use crate::ui::{
    Align, Color, Id, Ink, Point, Rect, Role, Space, TextStyle, View, point, radius, size, width,
};

const KNOB: f32 = 10.0;

/// A card with any content, outlined if it is chosen.
pub fn tile<'a, C: Debug + 'a>(
    content: View<'a, C>,
    name: Message,
    chosen: bool,
    command: C,
) -> View<'a, C> {
    let card = content.min_height(size::TOUCH).paint(move |canvas, rect, response| {
        canvas.fill(rect, radius::TILE, touched(canvas, canvas.theme.card, response));
        if chosen {
            // The text colour, as for a chosen segment, because blue marks the focus.
            canvas.outline(rect, radius::TILE, 2.5, canvas.theme.text);
        }
        focus_ring(canvas, rect, radius::TILE, response);
    });
    pressable(card.ink(Ink::Text), name, command).chosen(chosen)
}

/// The face of a button that lies on a card, with a hint of the `tint` if it has one.
pub fn inset_tile<'a, C: 'a>(content: View<'a, C>, tint: Option<Color>) -> View<'a, C> {
    content.min_height(size::TOUCH).paint(move |canvas, rect, response| {
        let (tint, share) = tint.map_or((canvas.theme.quiet, 0.5), |tint| (tint, 0.16));
        let color = touched(canvas, canvas.theme.card.mixed(tint, share), response);
        canvas.fill(rect, radius::TILE, color);
        focus_ring(canvas, rect, radius::TILE, response);
    })
}

/// One of a few options, side by side.
pub fn segments<'a, T: PartialEq, C: Debug + 'a>(
    name: Message,
    options: impl IntoIterator<Item = (Message, T)>,
    current: T,
    choose: impl Fn(T) -> C,
) -> View<'a, C> {
    let each =
        |(caption, option): (Message, T)| segment(caption, option == current, choose(option));
    let track = row(options.into_iter().map(each)).align(Align::Stretch).named(name);
    track.paint(|canvas, rect, _| canvas.fill(rect, radius::PILL, canvas.theme.quiet))
}

fn segment<'a, C: Debug + 'a>(caption: Message, chosen: bool, command: C) -> View<'a, C> {
    let words = stack([label(TextStyle::Detail, caption.clone())]).pad(Space::Small, Space::None);
    let thumb = words.paint(move |canvas, rect, response| {
        let (thumb, theme) = (rect.inset(3.0), canvas.theme);
        let base = if chosen { theme.text } else { theme.quiet };
        canvas.fill(thumb, radius::PILL, touched(canvas, base, response));
        focus_ring(canvas, thumb, radius::PILL, response);
    });
    let sized = thumb.min_height(size::TOUCH).ease(Space::Wide).grow().centered();
    let inked = sized.ink(if chosen { Ink::Inverse } else { Ink::Text });
    pressable(inked, caption, command).role(Role::Radio).chosen(chosen)
}

/// A control with its caption beside it or, in a narrow column, above it.
pub fn labelled<'a, C: 'a>(caption: Message, control: View<'a, C>) -> View<'a, C> {
    let caption = label(TextStyle::Body, caption).grow().prefer_width(width::PANEL / 2.0);
    wrap(2, [caption, control.grow_by(2.0).prefer_width(width::PANEL)]).gap(Space::Tight)
}

pub fn switch<'a, C: Debug + 'a>(
    caption: Message,
    on: bool,
    set: impl Fn(bool) -> C,
) -> View<'a, C> {
    let track = stack([]).width(52.0).height(30.0).paint(move |canvas, track, response| {
        let theme = canvas.theme;
        let base = if on { theme.accent } else { theme.quiet.mixed(theme.secondary, 0.35) };
        canvas.fill(track, radius::PILL, touched(canvas, base, response));
        focus_ring(canvas, track, radius::PILL, response);
        let reach = (track.w - track.h) / 2.0;
        let knob = track.center() + point(if on { reach } else { -reach }, 0.0);
        canvas.disc(knob, reach, Color::WHITE);
    });
    let line = row([label(TextStyle::Body, caption.clone()).grow(), track]).gap(Space::Small);
    let control = pressable(line.min_height(size::TOUCH), caption, set(!on));
    control.role(Role::Switch).id(Id::of(&set(true))).chosen(on)
}

/// A share from 0 to 1, which an arrow key moves by `step`.
pub fn slider<'a, C: Debug + 'a>(
    name: Message,
    share: f32,
    step: f32,
    moved: impl Fn(f32) -> C + 'a,
) -> View<'a, C> {
    let drawn = stack([]).paint(move |canvas, rect, response| {
        let (track, theme) = (slider_track(rect), canvas.theme);
        let knob = point(track.x + track.w * share, track.center().y);
        canvas.fill(track, track.h, theme.quiet);
        canvas.fill(Rect { w: track.w * share, ..track }, track.h, theme.highlight);
        canvas.disc(knob, KNOB, touched(canvas, theme.highlight, response));
        focus_ring(canvas, Rect::around(knob, 2.0 * KNOB, 2.0 * KNOB), KNOB, response);
    });
    sliding(drawn, name, share, step, moved).height(size::TOUCH).grow()
}

/// Makes any view a slider along its [`slider_track`], without changing how it looks.
pub fn sliding<'a, C: Debug + 'a>(
    view: View<'a, C>,
    name: Message,
    share: f32,
    step: f32,
    moved: impl Fn(f32) -> C + 'a,
) -> View<'a, C> {
    let id = Id::of(&moved(0.0));
    let control = Control::Slide { share, step, moved: Box::new(moved) };
    view.min_height(size::TOUCH)
        .min_width(width::BUTTON)
        .control(Role::Slider, id, control)
        .named(name)
}

pub fn slider_track(rect: Rect) -> Rect {
    rect.middle(rect.w - 2.0 * KNOB, 6.0)
}

/// The share that a point on a slider stands for.
pub fn slider_share(rect: Rect, at: Point) -> f32 {
    let track = slider_track(rect);
    ((at.x - track.x) / track.w.max(1.0)).clamp(0.0, 1.0)
}
