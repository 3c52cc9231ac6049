//! A page with one thing to say: that work is under way, or that it came to nothing.

use crate::text::Message;
use crate::ui::widgets::{bar, card, column, margins, meter, note, paragraph, scroll, title};
use crate::ui::{Align, Color, Space, TextStyle, View, width};

pub fn message_page<'a, C: 'a>(
    name: Message,
    headline: Message,
    details: impl IntoIterator<Item = View<'a, C>>,
) -> View<'a, C> {
    let content = column([paragraph(TextStyle::Title, headline).live(true)]).with_all(details);
    let card = card(content.gap(Space::Large).centered()).pad(Space::Wide, Space::Wide);
    let middle = margins(width::NARROW, card).justify(Align::Center);
    column([bar(None, title(name), Vec::new()), scroll(middle)])
}

/// Shown while a job runs. `progress` is from 0 to 1, if the job can tell.
pub fn working_page<'a, C: 'a>(
    name: Message,
    headline: Message,
    progress: Option<f32>,
    remark: Option<Message>,
) -> View<'a, C> {
    let progress = progress.map(|share| meter(share, 0.0, Color::BLUE));
    message_page(name, headline, progress.into_iter().chain(remark.map(note)))
}
