//! A page with one thing to say: that work is under way, or that it came to nothing.

use crate::text::Message;
use crate::ui::widgets::{bar, card, column, margins, paragraph, scroll, title};
use crate::ui::{Align, Space, TextStyle, View, width};

pub fn message_page<'a, C: 'a>(
    name: Message,
    headline: Message,
    details: impl IntoIterator<Item = View<'a, C>>,
) -> View<'a, C> {
    let content = column([paragraph(TextStyle::Title, headline)]).with_all(details);
    let card = card(content.gap(Space::Large).centered()).pad(Space::Wide, Space::Wide);
    let middle = margins(width::NARROW, card).justify(Align::Center);
    column([bar(None, title(name), Vec::new()), scroll(middle)])
}
