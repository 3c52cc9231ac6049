//! Boxes that only hold other boxes.

use crate::ui::layout::view::Arrangement;
use crate::ui::{Align, Color, Id, Ink, Rect, Role, Space, View, radius};

pub fn row<'a, C: 'a>(children: impl IntoIterator<Item = View<'a, C>>) -> View<'a, C> {
    View::new(Arrangement::Row, Align::Center).with_all(children)
}

pub fn column<'a, C: 'a>(children: impl IntoIterator<Item = View<'a, C>>) -> View<'a, C> {
    View::new(Arrangement::Column, Align::Stretch).with_all(children)
}

/// Rows of as many children as fit, and at most `most`.
pub fn wrap<'a, C: 'a>(
    most: usize,
    children: impl IntoIterator<Item = View<'a, C>>,
) -> View<'a, C> {
    View::new(Arrangement::Wrap(most), Align::Center).with_all(children)
}

/// Rows of `across` even cells.
pub fn grid<'a, C: 'a>(
    across: usize,
    gap: Space,
    cells: impl IntoIterator<Item = View<'a, C>>,
) -> View<'a, C> {
    let mut cells = cells.into_iter().peekable();
    let mut rows = column([]).gap(gap);
    while cells.peek().is_some() {
        let filled = cells.by_ref().chain(std::iter::repeat_with(spacer)).take(across);
        rows = rows.with(row(filled.map(View::grow)).gap(gap).align(Align::Stretch));
    }
    rows
}

pub fn stack<'a, C: 'a>(layers: impl IntoIterator<Item = View<'a, C>>) -> View<'a, C> {
    View::new(Arrangement::Stack, Align::Stretch).with_all(layers)
}

pub fn first_that_fits<'a, C: 'a>(options: impl IntoIterator<Item = View<'a, C>>) -> View<'a, C> {
    View::new(Arrangement::FirstThatFits, Align::Stretch).with_all(options)
}

/// Takes up what its row or column has to spare.
pub fn spacer<'a, C: 'a>() -> View<'a, C> {
    stack([]).grow()
}

/// Give it an id of its own if its screen has another, or shows other content in its place.
pub fn scroll<'a, C: 'a>(content: View<'a, C>) -> View<'a, C> {
    scroll_to(None, content)
}

/// One that starts with this control in its middle.
pub fn scroll_to<'a, C: 'a>(control: Option<Id>, content: View<'a, C>) -> View<'a, C> {
    let area = View::new(Arrangement::Scroll(control), Align::Stretch).with(content);
    area.role(Role::Scroll).id(Id::of(&Role::Scroll)).grow()
}

pub fn card<'a, C: 'a>(content: View<'a, C>) -> View<'a, C> {
    let padded = content.pad(Space::Medium, Space::Small).ink(Ink::Text);
    padded.paint(|canvas, rect, _| canvas.fill(rect, radius::CARD, canvas.theme.card))
}

/// A card's colour behind any content, with a shadow below that lifts it off the scenery.
pub fn raised<'a, C: 'a>(content: View<'a, C>, radius: f32) -> View<'a, C> {
    content.ink(Ink::Text).paint(move |canvas, rect, _| {
        // Only the foot of the shadow shows, so only that is painted.
        let h = rect.h.min(2.0 * radius);
        let shadow = Rect { y: rect.bottom() - h + 3.0, h, ..rect };
        canvas.fill(shadow, radius, Color::INK.faded(0.16));
        canvas.fill(rect, radius, canvas.theme.card);
    })
}
