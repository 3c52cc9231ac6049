//! The moments in words: all in a list, or one at a time where the board needs the room.

use super::Command;
use crate::mines::review::{Moment, MomentKind};
use crate::puzzle::text::clock;
use crate::text::{Message, msg};
use crate::ui::widgets::{ButtonStyle, column, icon_button, label, picture, row, scroll_to, tile};
use crate::ui::{Color, Icon, Id, Ink, Space, TextStyle, Theme, View, size};

/// A longer list shows only this many, around the chosen one.
const MOST_LISTED: usize = 200;

/// When `resets` changes, the list scrolls to put the chosen moment in its middle.
pub fn all<'a>(moments: &[Moment], chosen: Option<usize>, resets: u64) -> View<'a, Command> {
    let first = chosen
        .unwrap_or(0)
        .saturating_sub(MOST_LISTED / 2)
        .min(moments.len().saturating_sub(MOST_LISTED));
    let each = |(index, moment): (usize, &Moment)| {
        let detail = label(TextStyle::Caption, moment.detail()).ink(Ink::Secondary);
        let words = column([label(TextStyle::Body, moment.title()), detail]);
        let time = label(TextStyle::Caption, time_of(moment)).ink(Ink::Secondary);
        let line = row([dot(moment), words.grow(), time]).gap(Space::Medium);
        let name = Message::facts([time_of(moment), moment.title()]);
        let line = line.pad(Space::Medium, Space::Small);
        tile(line, name, chosen == Some(index), Command::Pick(index))
    };
    let tiles = column(moments.iter().enumerate().skip(first).take(MOST_LISTED).map(each));
    let middle = chosen.map(|index| Id::of(&Command::Pick(index)));
    scroll_to(middle, tiles.gap(Space::Small).pad(Space::Tight, Space::Tight)).id(Id::of(&resets))
}

/// The chosen moment, which opens the list, between the buttons to its neighbours.
pub fn one<'a>(
    moments: &[Moment],
    chosen: Option<usize>,
    [earlier, later]: [bool; 2],
) -> View<'a, Command> {
    let count = moments.len();
    let line = match chosen {
        Some(index) => {
            let moment = &moments[index];
            let place = msg!("mines-review-place", number = index + 1, count);
            let place = label(TextStyle::Caption, Message::facts([time_of(moment), place]));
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
        step(Icon::Back, msg!("mines-review-earlier"), Command::Earlier).enabled(earlier),
        tile(line, msg!("mines-review-all"), false, Command::List(true))
            .grow()
            .min_height(size::TOUCH),
        step(Icon::Forward, msg!("mines-review-later"), Command::Later).enabled(later),
    ])
    .gap(Space::Tight)
}

fn time_of(moment: &Moment) -> Message {
    Message::verbatim(clock(moment.ms / 1000))
}

fn dot<'a>(moment: &Moment) -> View<'a, Command> {
    let kind = moment.kind;
    let drawn = picture(move |canvas, rect| canvas.fill(rect, rect.w, color(kind, canvas.theme)));
    drawn.square(Space::Medium.pixels())
}

pub fn color(kind: MomentKind, theme: &Theme) -> Color {
    match kind {
        MomentKind::Blunder => Color::RED,
        MomentKind::NeedlessGuess => Color::FLAME.mixed(Color::YELLOW, 0.35),
        MomentKind::ForcedGuess => theme.purple.mixed(Color::WHITE, 0.5),
        MomentKind::WrongFlag => theme.secondary,
        MomentKind::Stall => theme.highlight,
    }
}
