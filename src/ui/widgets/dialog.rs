//! Dialogs: a card over a dimmed screen.

use std::fmt::Debug;

use super::{
    ButtonStyle, Offer, buttons, column, first_that_fits, label, paragraph, scroll, stack,
};
use crate::text::Message;
use crate::ui::paint::easing;
use crate::ui::{Align, Color, Id, Ink, Key, Role, Space, TextStyle, View, radius, width};

const SHADE: Color = Color([10, 11, 18, 140]);
const FADE_TIME: f32 = 160.0;
/// A longer list of choices reads better in pairs.
const LONGEST_LIST: usize = 5;

/// A screen with an optional dialog over it, which blocks its input.
pub fn over<'a, C: 'a>(screen: View<'a, C>, dialog: Option<View<'a, C>>) -> View<'a, C> {
    stack([stack([screen]).covered(dialog.is_some())]).with(dialog)
}

/// `content` is given how many buttons may share a row: more, the less room there is.
pub fn dialog<'a, C: 'a>(name: Message, content: impl Fn(usize) -> View<'a, C>) -> View<'a, C> {
    let card = |inside: View<'a, C>, width: f32, margin: Space| {
        let padded = stack([inside]).pad(margin, margin).max_width(width).ink(Ink::Text);
        padded.paint(|canvas, rect, _| canvas.fill(rect, radius::DIALOG, canvas.theme.card))
    };
    let scrolling = scroll(column([content(3)]).pad(Space::Small, Space::Small));
    let cards = first_that_fits([
        card(content(1), width::DIALOG, Space::Wide),
        card(content(2), width::DIALOG, Space::Large),
        card(content(3), width::NARROW, Space::Medium),
        card(scrolling.id(Id::of(&(Role::Dialog, Role::Scroll))), width::NARROW, Space::Tight),
    ]);
    let shaded = stack([cards]).pad(Space::Small, Space::Small).paint(|canvas, rect, response| {
        let shown = easing::ease_out(canvas.progress(response.since, FADE_TIME));
        // It reaches under a phone's notch and bars too.
        canvas.fill(rect.scaled(2.0), 0.0, SHADE.faded(shown));
    });
    shaded.centered().role(Role::Dialog).id(Id::of(&Role::Dialog)).named(name)
}

/// A dialog of a title, a few words and choices.
#[derive(Clone, Debug)]
pub struct Menu<C> {
    title: Message,
    words: Option<Message>,
    /// The button that closes the menu, as Esc does.
    exit: Offer<C>,
    offers: Vec<Offer<C>>,
}

impl<C: Clone + Debug> Menu<C> {
    /// The exit, such as *Resume* or *Keep it*, is the first and default button.
    pub fn new(title: Message, caption: Message, exit: impl Into<C>) -> Self {
        let exit = Offer::new(caption, exit).look(ButtonStyle::Accent);
        Self { title, words: None, exit, offers: Vec::new() }
    }

    /// Puts the exit last, for one that is a poor default, such as *Close*.
    pub fn exit_last(self) -> Self {
        Self { exit: self.exit.look(ButtonStyle::Bare), ..self }
    }

    pub fn words(self, words: impl Into<Option<Message>>) -> Self {
        Self { words: words.into(), ..self }
    }

    pub fn offer(self, caption: Message, command: impl Into<C>) -> Self {
        self.offers([Offer::new(caption, command)])
    }

    pub fn offer_if(self, wanted: bool, caption: Message, command: impl Into<C>) -> Self {
        if wanted { self.offer(caption, command) } else { self }
    }

    pub fn offers(mut self, offers: impl IntoIterator<Item = Offer<C>>) -> Self {
        self.offers.extend(offers);
        self
    }

    pub fn view<'a>(&self) -> View<'a, C>
    where
        C: 'a,
    {
        let content = |across: usize| {
            let across = if self.offers.len() >= LONGEST_LIST { across.max(2) } else { across };
            let offers = (!self.offers.is_empty()).then(|| buttons(across, self.offers.clone()));
            let exit = buttons(1, [self.exit.clone()]);
            let choices = match self.exit.style {
                ButtonStyle::Bare => column(offers).with(exit),
                _ => column([exit]).with(offers),
            };
            let words = self
                .words
                .clone()
                .map(|it| paragraph(TextStyle::Body, it).ink(Ink::Secondary).live(true));
            let title = label(TextStyle::Title, self.title.clone()).role(Role::Heading);
            let parts = column([title]).with(words).with(choices.gap(Space::Small));
            parts.gap(Space::Medium).justify(Align::Center)
        };
        dialog(self.title.clone(), content).on_key(Key::Escape, self.exit.command.clone())
    }
}
