//! The parts of a page: its title bar, its scrolling column, its rows and its foot.

use super::{back_button, card, column, figure, label, note, raised, row, scroll, stack};
use crate::text::Message;
use crate::ui::{Align, Ink, Role, Space, TextStyle, View, radius, size, width};

/// A back button and `start` at the left, `end` at the right, and `middle` centred if it can be.
pub fn bar<'a, C: 'a>(
    start: Option<View<'a, C>>,
    middle: View<'a, C>,
    end: Vec<View<'a, C>>,
) -> View<'a, C> {
    let start = row([back_button()]).with(start).gap(Space::Tight).grow();
    let end = row(end).gap(Space::Small).justify(Align::End).prefer_width(size::TOUCH).grow();
    let all = row([start, middle.centered(), end]).gap(Space::Tight);
    all.pad(Space::Small, Space::Tight).height(size::BAR)
}

pub fn title<'a, C: 'a>(words: Message) -> View<'a, C> {
    label(TextStyle::Heading, words).role(Role::Heading)
}

/// Content in a column of at most this width, with the page's margins.
pub fn margins<'a, C: 'a>(width: f32, content: View<'a, C>) -> View<'a, C> {
    column([content.max_width(width)]).pad(Space::Large, Space::Small)
}

pub fn page<'a, C: 'a>(name: Message, width: f32, content: View<'a, C>) -> View<'a, C> {
    column([bar(None, title(name), Vec::new()), scroll(margins(width, content))])
}

/// What stays at the foot of a page while the rest scrolls.
pub fn foot<'a, C: 'a>(content: View<'a, C>) -> View<'a, C> {
    stack([content.max_width(width::NARROW)]).pad(Space::Large, Space::Small)
}

/// A card with a title over a detail. What is added to it stands at its end.
pub fn list_row<'a, C: 'a>(title: Message, detail: Message) -> View<'a, C> {
    let detail = label(TextStyle::Detail, detail).ink(Ink::Secondary);
    let words = column([label(TextStyle::Body, title), detail]).pad(Space::Tight, Space::None);
    card(row([words.grow()]).gap(Space::Tight).min_height(size::TOUCH + Space::Large.pixels()))
}

/// A card of large figures side by side, each over its caption.
pub fn figures<'a, C: 'a>(all: impl IntoIterator<Item = (Message, Message)>) -> View<'a, C> {
    let each = |(number, caption)| figure(TextStyle::Title, number, caption).grow();
    let line = row(all.into_iter().map(each)).gap(Space::Tight).align(Align::Start);
    card(line).pad(Space::Small, Space::Medium)
}

/// Figures in rows, under a row of headings. The first column is wider than the others.
pub fn table<'a, C: 'a, const N: usize>(
    name: Message,
    headings: [Message; N],
    rows: impl IntoIterator<Item = [Message; N]>,
) -> View<'a, C> {
    let line = |cells: [Message; N], role| {
        let cell = |(place, words)| {
            let (share, align) = if place == 0 { (1.6, Align::Start) } else { (1.0, Align::End) };
            label(TextStyle::Detail, words)
                .role(role)
                .text_align(align)
                .prefer_width(share * width::BUTTON)
                .grow_by(share)
        };
        row(cells.into_iter().enumerate().map(cell)).gap(Space::Tight).role(Role::Row)
    };
    let rows = rows.into_iter().map(|cells| line(cells, Role::Cell));
    column([line(headings, Role::ColumnHeading).ink(Ink::Secondary)])
        .with_all(rows)
        .gap(Space::Small)
        .role(Role::Table)
        .named(name)
}

/// A square picture before a title over a detail. What is added to it stands at its end.
pub fn pictured_row<'a, C: 'a>(
    picture: View<'a, C>,
    title: Message,
    detail: Message,
) -> View<'a, C> {
    let detail = label(TextStyle::Detail, detail).ink(Ink::Secondary);
    let words = column([label(TextStyle::Body, title), detail]);
    row([picture.square(size::BAR), words.grow()]).gap(Space::Medium)
}

/// A card of ways to play, under a few words on what they share.
pub fn choices_card<'a, C: 'a>(
    about: Message,
    choices: impl IntoIterator<Item = View<'a, C>>,
) -> View<'a, C> {
    let all = column([note(about).centered()]).with_all(choices).gap(Space::Medium);
    raised(all.pad(Space::Medium, Space::Medium), radius::DIALOG)
}
