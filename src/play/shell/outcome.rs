//! A finished game's result: its words and buttons, on a card or in the footer's place.

use std::fmt::Debug;

use crate::play::has_wings;
use crate::puzzle::Scene;
use crate::text::{Message, msg};
use crate::ui::widgets::{
    ButtonStyle, Offer, button, buttons, card, column, first_that_fits, icon_button, label,
    paragraph, row, scroll, stack, wrap,
};
use crate::ui::{
    Align, Icon, Id, Ink, Role, Space, TextStyle, View, ViewContext, WindowKind, radius, size,
    width,
};

/// The room that a footer keeps for words. A result in its place keeps the same, so that the board
/// does not move when a game ends.
pub const FOOTER_TEXT_HEIGHT: f32 = 76.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    /// In the footer's place, so that the board does not move.
    Beside,
    /// On a card, with the stars over the board.
    WithBoard,
    /// On a card. After a win the stars and the world's landmark take the board's place.
    InWorld,
}

/// A win that completes something larger, such as a world. Its words take the place of the win's own.
pub struct Celebration {
    pub headline: Message,
    pub standing: Message,
    /// The world's scene, once all of its levels are won.
    pub earned: Option<Scene>,
}

pub struct Outcome<'a, C> {
    pub headline: Message,
    pub figures: Message,
    /// What could have gone better, or the insight of a riddle. On a card it takes the figures' place.
    pub advice: Option<Message>,
    /// A button that belongs with the advice.
    pub aside: Option<View<'a, C>>,
    /// The main button comes first on a card, and last beside a board.
    pub offers: Vec<Offer<C>>,
    pub celebration: Option<Celebration>,
}

impl<'a, C: Clone + Debug + 'a> Outcome<'a, C> {
    /// `more` opens the menu, which has the choices that the card leaves out.
    pub fn card(
        self,
        more: C,
        choose_scene: fn(Scene) -> C,
        is_compact: bool,
        cx: &ViewContext,
    ) -> View<'a, C> {
        let Self { headline, figures, advice, offers, celebration, .. } = self;
        let (headline, line, earned) = match celebration {
            Some(it) => (it.headline, advice.unwrap_or(it.standing), it.earned),
            None => (headline, advice.unwrap_or(figures), None),
        };
        let (style, gap, margin) = match is_compact {
            true => (TextStyle::Heading, Space::Small, Space::Small),
            false => (TextStyle::Title, Space::Medium, Space::Large),
        };
        let title = label(style, headline.clone()).role(Role::Heading).live(true);
        let line = paragraph(TextStyle::Detail, line).ink(Ink::Secondary).live(true);
        let words = column([column([title, line]).gap(Space::Tight).centered()]);
        let words = words.with(earned.map(|it| scene_offer(it, choose_scene(it), cx))).gap(gap);
        // A long insight in a small window must not push the buttons out.
        let words = match is_compact {
            true => scroll(words).id(Id::of(&(Role::Scroll, Role::Heading))).grow_by(0.0),
            false => words,
        };
        let all = column([words, card_buttons(offers, more, cx)]).gap(gap);
        let all = card(all).pad(margin, margin).max_width(width::DIALOG);
        all.id(Id::of(&Role::Group)).named(headline)
    }

    pub fn beside(self, cx: &ViewContext) -> View<'a, C> {
        let headline = |style| label(style, self.headline.clone()).role(Role::Heading);
        let figures = || paragraph(TextStyle::Caption, self.figures.clone()).ink(Ink::Secondary);
        let advice = || self.advice.clone().map(|advice| paragraph(TextStyle::Detail, advice));
        let words = match (&self.advice, cx.window_kind()) {
            (None, WindowKind::Wide) => column([headline(TextStyle::Title), figures()]),
            (None, _) => column([headline(TextStyle::Heading), figures()]),
            (_, WindowKind::Wide) => {
                column([wrap(2, [headline(TextStyle::Body), figures()]).gap(Space::Medium)])
                    .with(advice())
            }
            // Where the figures do not fit, the menu has them.
            _ => first_that_fits([
                column([headline(TextStyle::Body)]).with(advice()).with(figures()),
                column([headline(TextStyle::Body)]).with(advice()),
            ]),
        };
        let summary = row([words.justify(Align::Center).grow().live(true)]).gap(Space::Small);
        let offers = buttons(self.offers.len(), self.offers);
        let parts = match cx.window_kind() {
            WindowKind::Wide => {
                let strip = card(summary.with(self.aside).with(offers));
                return stack([strip.min_height(FOOTER_TEXT_HEIGHT).max_width(width::WORKSPACE)]);
            }
            WindowKind::Narrow => [card(summary.with(self.aside)), offers],
            WindowKind::Sideways => [
                card(summary).pad(Space::Small, Space::Tight),
                offers.with(self.aside.map(View::grow)).gap(Space::Tight),
            ],
        };
        let height = FOOTER_TEXT_HEIGHT + Space::Tight.pixels() + size::TOUCH;
        column(parts).gap(Space::Tight).justify(Align::End).prefer_height(height)
    }
}

/// The first offer has a row to itself. Beside two others *More* is only an icon, except in a
/// panel, which has the height for another row.
fn card_buttons<'a, C: Debug + 'a>(
    offers: Vec<Offer<C>>,
    more: C,
    cx: &ViewContext,
) -> View<'a, C> {
    let mut offers = offers.into_iter();
    let first = buttons(1, offers.next().map(|offer| offer.look(ButtonStyle::Accent)));
    let others = match offers.len() < 2 || has_wings(cx) {
        true => buttons(2, offers.chain([Offer::new(msg!("more"), more)])),
        false => row(offers.map(|it| button(it.style, it.caption, it.command).grow()))
            .with(icon_button(ButtonStyle::Quiet, Icon::More, msg!("more"), more)),
    };
    column([first, others.gap(Space::Small)]).gap(Space::Small)
}

fn scene_offer<'a, C: Debug + 'a>(scene: Scene, choose: C, cx: &ViewContext) -> View<'a, C> {
    let is_chosen = cx.env.settings.scene == scene;
    let (words, caption) = match is_chosen {
        true => (msg!("scene-is-chosen"), msg!("scene-in-use")),
        false => (msg!("scene-earned"), msg!("scene-use")),
    };
    let choose = button(ButtonStyle::Quiet, caption, choose).enabled(!is_chosen);
    let words = paragraph(TextStyle::Caption, words).live(true).grow();
    let both = row([words, choose.ease(Space::None)]).gap(Space::Small);
    both.pad(Space::Small, Space::Tight).paint(|canvas, rect, _| {
        canvas.outline(rect, radius::CARD, 2.0, canvas.theme.attention);
    })
}
