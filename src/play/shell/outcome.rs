//! A finished game's result and its buttons: beside the board, in a dialog over it, or on a screen
//! of its own with confetti.

use std::fmt::Debug;

use crate::play::StarCount;
use crate::puzzle::Rng;
use crate::scenery::Backdrop;
use crate::text::{Message, msg};
use crate::ui::paint::easing::ease_out;
use crate::ui::widgets::{
    ButtonStyle, Offer, back_button, bar, buttons, card, column, dialog, first_that_fits,
    icon_button, label, paragraph, picture, row, spacer, stack, wrap,
};
use crate::ui::{
    Align, Canvas, Color, Icon, Id, Ink, Rect, Role, Space, TextStyle, View, ViewContext,
    WindowKind, point, size, width,
};

/// The room that a footer keeps for words. A result in its place keeps the same, so that the board
/// does not move when a game ends.
pub const FOOTER_TEXT_HEIGHT: f32 = 76.0;
const TALLEST_STARS: f32 = 176.0;
/// In milliseconds.
const CONFETTI_TIME: f32 = 3600.0;
const CONFETTI_COLORS: [Color; 4] = [Color::RED, Color::YELLOW, Color::GREEN, Color::BLUE];
const CONFETTI_PIECES: usize = 72;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    /// In the footer's place, for a board that is still worth looking at.
    Beside,
    Over,
}

/// A win that completes something larger, such as a world. It fills the screen.
pub struct Celebration {
    pub headline: Message,
    pub standing: Message,
    pub backdrop: Backdrop,
}

pub struct Outcome<'a, C> {
    pub headline: Message,
    pub figures: Message,
    /// What could have gone better.
    pub advice: Option<Message>,
    /// A button that belongs with the advice.
    pub aside: Option<View<'a, C>>,
    /// The main button comes first in a dialog, and last beside a board.
    pub offers: Vec<Offer<C>>,
    pub celebration: Option<Celebration>,
}

/// Opens the menu, which has the choices that the result leaves out.
fn more_button<'a, C: Debug + 'a>(more: C) -> View<'a, C> {
    icon_button(ButtonStyle::Bare, Icon::More, msg!("more"), more)
}

impl<'a, C: Clone + Debug + 'a> Outcome<'a, C> {
    /// The figures, and the offers with at most `across` to a row.
    fn details(&self, across: usize) -> View<'a, C> {
        let lines = [Some(&self.figures), self.advice.as_ref()].into_iter().flatten();
        let lines = lines.map(|line| paragraph(TextStyle::Detail, line.clone()).live(true));
        let (first, rest) = self.offers.split_at(if across == 3 { 0 } else { 1 });
        let first = first.first().map(|offer| buttons(1, [offer.clone()]));
        let offers = column(first).with(buttons(across.max(2), rest.to_vec())).gap(Space::Small);
        column([column(lines).ink(Ink::Secondary), offers]).gap(Space::Medium)
    }

    fn title(&self, style: TextStyle) -> View<'a, C> {
        label(style, self.headline.clone()).role(Role::Heading).live(true)
    }

    pub fn over(self, stars: Option<StarCount>, more: C) -> View<'a, C> {
        let content = |across: usize| {
            let title = self.title(TextStyle::Title);
            let height = if across == 3 { size::TOUCH } else { 2.0 * size::TOUCH };
            let (top, below, align) = match stars {
                Some(stars) => (stars.view().height(height), Some(title), Align::Start),
                None => (title, None, Align::Center),
            };
            let top = row([back_button(), top.grow(), more_button(more.clone())]).align(align);
            column([top]).with(below).with(self.details(across)).gap(Space::Small)
        };
        dialog(self.headline.clone(), content)
    }

    /// The whole screen, if there is a celebration. `opened` is when it appeared.
    pub fn celebrate(
        &self,
        stars: Option<StarCount>,
        more: C,
        opened: f64,
        cx: &ViewContext,
    ) -> Option<View<'a, C>> {
        let celebration = self.celebration.as_ref()?;
        let is_sideways = cx.window_kind() == WindowKind::Sideways;
        let is_wide = cx.window_kind() == WindowKind::Wide;
        let style = if is_wide { TextStyle::Display } else { TextStyle::Figure };
        let headline = label(style, celebration.headline.clone()).role(Role::Heading);
        let stars = stars
            .map(|stars| stars.view().grow().min_height(size::TOUCH).max_height(TALLEST_STARS));
        // On a card, since the sun or the moon may stand behind it.
        let standing = card(stack([paragraph(TextStyle::Detail, celebration.standing.clone())]));
        let banner = column([headline, row([standing]).justify(Align::Center)]).with(stars);
        let banner = banner.gap(Space::Small).grow();
        let details = column([self.title(TextStyle::Heading), self.details(1)]).gap(Space::Tight);
        let margin = if is_sideways { Space::Small } else { Space::Large };
        let details = card(details).pad(margin, margin).max_width(width::DIALOG);
        let body = match is_sideways {
            true => row([banner, details.grow()]),
            false => column([banner, details]),
        };
        let body = body.gap(Space::Small).pad(Space::Large, margin).centered().grow();
        let confetti =
            picture(move |canvas, area| draw_confetti(canvas, area, 0.55, opened, CONFETTI_TIME));
        let page = column([bar(None, spacer(), vec![more_button(more)]), body]);
        let all =
            stack([confetti, page]).id(Id::of(&Role::Group)).named(celebration.headline.clone());
        Some(celebration.backdrop.behind(all, cx.env.theme()))
    }

    pub fn beside(self, cx: &ViewContext) -> View<'a, C> {
        let headline = || label(TextStyle::Body, self.headline.clone()).role(Role::Heading);
        let figures = || paragraph(TextStyle::Caption, self.figures.clone()).ink(Ink::Secondary);
        let advice = || self.advice.clone().map(|advice| paragraph(TextStyle::Detail, advice));
        let words = match (&self.advice, cx.window_kind()) {
            (None, _) => column([headline(), figures()]),
            (_, WindowKind::Wide) => {
                column([wrap(2, [headline(), figures()]).gap(Space::Medium)]).with(advice())
            }
            // Where the figures do not fit, the menu has them.
            _ => first_that_fits([
                column([headline()]).with(advice()).with(figures()),
                column([headline()]).with(advice()),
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

/// `spread` is how far they fly toward the middle, as a share of the area's width.
pub fn draw_confetti(canvas: &mut Canvas, area: Rect, spread: f32, thrown: f64, duration: f32) {
    let mut rng = Rng::from_number(1);
    let mut chance = || rng.below(1000) as f32 / 1000.0;
    for piece in 0..CONFETTI_PIECES {
        let [delay, reach, height, size] = [(); 4].map(|()| chance());
        let share = canvas.progress(thrown + f64::from(0.2 * duration * delay), 0.8 * duration);
        if share <= 0.0 || share >= 1.0 {
            continue;
        }
        let (edge, inward) = if piece % 2 == 0 { (area.x, 1.0) } else { (area.right(), -1.0) };
        let sway = 8.0 * (12.0 * share + 9.0 * delay).sin() * share;
        let x = edge + inward * area.w * spread * reach * ease_out(share) + sway;
        let lift = (0.45 + 0.6 * height) * ease_out((2.6 * share).min(1.0)) - 0.5 * share * share;
        let radius = (3.0 + 4.5 * size) * (4.0 * (1.0 - share)).min(1.0);
        let color = CONFETTI_COLORS[piece / 2 % CONFETTI_COLORS.len()];
        canvas.disc(point(x, area.bottom() - area.h * lift), radius, color);
    }
}
