//! How a game ended, and what to do next.

use std::fmt::Debug;

use crate::text::{Message, msg};
use crate::ui::widgets::{
    Offer, buttons, card, column, dialog, first_that_fits, label, paragraph, picture, row, stack,
    wrap,
};
use crate::ui::{
    Align, Canvas, Form, Ink, Rect, Role, Sight, Space, TextStyle, View, motion, point, size, width,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    /// In the footer's place, for a board that is still worth looking at.
    Beside,
    Over,
}

pub struct Outcome<'a, C> {
    pub headline: Message,
    pub stars: Option<u8>,
    pub figures: Message,
    /// What could have gone better.
    pub advice: Option<Message>,
    /// A button that belongs with the advice.
    pub aside: Option<View<'a, C>>,
    /// The first is the next step, in a dialog; beside a board, the last is.
    pub offers: Vec<Offer<C>>,
}

impl<'a, C: Clone + Debug + 'a> Outcome<'a, C> {
    /// `opened` is when the dialog came.
    pub(super) fn over(self, opened: f64) -> View<'a, C> {
        let content = |across: usize| {
            let stars = self.stars.map(|earned| {
                let drawn = picture(move |canvas, room| draw_stars(canvas, earned, room, opened));
                let height = if across == 3 { size::TOUCH } else { 2.0 * size::TOUCH };
                drawn.height(height).role(Role::Image).named(msg!("count-stars", count = earned))
            });
            let lines = [Some(&self.figures), self.advice.as_ref()].into_iter().flatten();
            let lines = lines.map(|line| paragraph(TextStyle::Detail, line.clone()));
            let (first, rest) = self.offers.split_at(if across == 3 { 0 } else { 1 });
            let first = first.first().map(|offer| buttons(1, [offer.clone()]));
            let offers =
                column(first).with(buttons(across.max(2), rest.to_vec())).gap(Space::Small);
            let headline = label(TextStyle::Title, self.headline.clone()).role(Role::Heading);
            column(stars)
                .with_all([headline, column(lines).ink(Ink::Secondary), offers])
                .gap(Space::Small)
        };
        dialog(self.headline.clone(), content)
    }

    pub(super) fn beside(self, sight: &Sight) -> View<'a, C> {
        let headline = || label(TextStyle::Body, self.headline.clone()).role(Role::Heading);
        let figures = || paragraph(TextStyle::Caption, self.figures.clone()).ink(Ink::Secondary);
        let advice = || self.advice.clone().map(|advice| paragraph(TextStyle::Detail, advice));
        let words = match (&self.advice, sight.form()) {
            (None, _) => column([headline(), figures()]),
            (_, Form::Wide) => {
                column([wrap(2, [headline(), figures()]).gap(Space::Medium)]).with(advice())
            }
            // Where the figures do not fit, the menu has them.
            _ => first_that_fits([
                column([headline()]).with(advice()).with(figures()),
                column([headline()]).with(advice()),
            ]),
        };
        let told = row([words.justify(Align::Center).grow()]).gap(Space::Small);
        let offers = buttons(self.offers.len(), self.offers);
        let parts = match sight.form() {
            Form::Wide => {
                return stack([
                    card(told.with(self.aside).with(offers)).max_width(width::WORKSPACE)
                ]);
            }
            Form::Narrow => [card(told.with(self.aside)), offers],
            Form::Sideways => [
                card(told).pad(Space::Small, Space::Tight),
                offers.with(self.aside.map(View::grow)).gap(Space::Tight),
            ],
        };
        column(parts).gap(Space::Tight).justify(Align::End)
    }
}

fn draw_stars(canvas: &mut Canvas, earned: u8, room: Rect, opened: f64) {
    // Each star's place and side, in heights of the room.
    const STARS: [(f32, f32, f32); 3] = [(-0.8, 0.09, 0.62), (0.0, -0.09, 0.8), (0.8, 0.09, 0.62)];
    for (place, (x, y, side)) in (0u8..).zip(STARS) {
        let (center, side) = (room.center() + point(x, y) * room.h, side * room.h);
        canvas.star(false, center, side);
        let shown = canvas.progress(opened + 120.0 + 170.0 * f64::from(place), 280.0);
        if place < earned && shown > 0.0 {
            canvas.star(true, center, side * motion::pop(shown));
        }
    }
}
