//! The moments in words, the costliest first: all in a list, or one at a time where the board needs
//! the room.

use super::Command;
use crate::mines::review::{Moment, MomentKind};
use crate::puzzle::text::clock;
use crate::text::{Message, msg};
use crate::ui::widgets::{ButtonStyle, column, icon_button, label, picture, row, scroll_to, tile};
use crate::ui::{Align, Color, Icon, Id, Ink, Space, TextStyle, Theme, View, size};

/// A longer list shows only this many, around the chosen one.
const MOST_LISTED: usize = 200;

/// When `resets` changes, the list scrolls to put the chosen moment in its middle.
pub fn all<'a>(
    moments: &[Moment],
    ranking: &[usize],
    chosen: Option<usize>,
    resets: u64,
) -> View<'a, Command> {
    let first = place_in(ranking, chosen)
        .unwrap_or(0)
        .saturating_sub(MOST_LISTED / 2)
        .min(moments.len().saturating_sub(MOST_LISTED));
    let each = |&index: &usize| {
        let moment = &moments[index];
        let detail = label(TextStyle::Caption, moment.detail()).ink(Ink::Secondary);
        let words = column([label(TextStyle::Body, moment.title()), detail]);
        let time = label(TextStyle::Caption, time_of(moment)).ink(Ink::Secondary);
        let price = moment.price().map(|price| label(TextStyle::Caption, price));
        let figures = column(price).with(time).text_align(Align::End);
        let line = row([dot(moment), words.grow(), figures]).gap(Space::Medium);
        let name =
            Message::facts([time_of(moment), moment.title()].into_iter().chain(moment.price()));
        let line = line.pad(Space::Medium, Space::Small);
        tile(line, name, chosen == Some(index), Command::Pick(index))
    };
    let tiles = column(ranking.iter().skip(first).take(MOST_LISTED).map(each));
    let middle = chosen.map(|index| Id::of(&Command::Pick(index)));
    scroll_to(middle, tiles.gap(Space::Small).pad(Space::Tight, Space::Tight)).id(Id::of(&resets))
}

/// The chosen moment, which opens the list, between the buttons to its neighbours.
pub fn one<'a>(
    moments: &[Moment],
    ranking: &[usize],
    chosen: Option<usize>,
    [previous, next]: [bool; 2],
) -> View<'a, Command> {
    let count = moments.len();
    let line = match place_in(ranking, chosen) {
        Some(place) => {
            let moment = &moments[ranking[place]];
            let place = msg!("mines-review-place", number = place + 1, count);
            let facts = [place, time_of(moment)].into_iter().chain(moment.price());
            let place = label(TextStyle::Caption, Message::facts(facts));
            let words =
                column([label(TextStyle::Detail, moment.title()), place.ink(Ink::Secondary)]);
            row([dot(moment), words.grow()])
        }
        None => {
            row([label(TextStyle::Detail, msg!("mines-review-count", count)).centered().grow()])
        }
    };
    let line = line.gap(Space::Small).pad(Space::Small, Space::None);
    let step = |icon, name, command| icon_button(ButtonStyle::Quiet, icon, name, command);
    row([
        step(Icon::Back, msg!("mines-review-previous"), Command::Previous).enabled(previous),
        tile(line, msg!("mines-review-all"), false, Command::List(true))
            .grow()
            .min_height(size::TOUCH),
        step(Icon::Forward, msg!("mines-review-next"), Command::Next).enabled(next),
    ])
    .gap(Space::Tight)
}

pub fn place_in(ranking: &[usize], chosen: Option<usize>) -> Option<usize> {
    ranking.iter().position(|&index| Some(index) == chosen)
}

fn time_of(moment: &Moment) -> Message {
    Message::verbatim(clock(moment.ms / 1000))
}

fn dot<'a>(moment: &Moment) -> View<'a, Command> {
    let moment = moment.clone();
    let drawn =
        picture(move |canvas, rect| canvas.fill(rect, rect.w, color(&moment, canvas.theme)));
    drawn.square(Space::Medium.pixels())
}

pub fn color(moment: &Moment, theme: &Theme) -> Color {
    match moment.kind {
        MomentKind::Blunder => Color::RED,
        MomentKind::NeedlessGuess if !moment.early => Color::FLAME.mixed(Color::YELLOW, 0.35),
        MomentKind::NeedlessGuess | MomentKind::ForcedGuess => {
            theme.purple.mixed(Color::WHITE, 0.5)
        }
        MomentKind::WrongFlag => theme.secondary,
        MomentKind::Stall => theme.highlight,
    }
}
