//! The moments in words: all in a list, or one at a time where the board needs the room.

use super::Command;
use crate::mines::review::{Moment, MomentKind, percent};
use crate::mines::screens::board::tile_rect;
use crate::puzzle::Cell;
use crate::puzzle::text::clock;
use crate::text::{Message, msg};
use crate::ui::widgets::{ButtonStyle, column, icon_button, label, picture, row, scroll_to, tile};
use crate::ui::{BoardView, Canvas, Color, Icon, Id, Ink, Space, TextStyle, Theme, View, size};

/// A longer list shows only this many, around the chosen one.
const LONGEST: usize = 200;

/// With a new `visit` the list starts again, with the chosen moment in its middle.
pub fn all<'a>(moments: &[Moment], chosen: Option<usize>, visit: u64) -> View<'a, Command> {
    let first =
        chosen.unwrap_or(0).saturating_sub(LONGEST / 2).min(moments.len().saturating_sub(LONGEST));
    let each = |(index, moment): (usize, &Moment)| {
        let detail = label(TextStyle::Caption, moment.detail()).ink(Ink::Secondary);
        let words = column([label(TextStyle::Body, moment.title()), detail]);
        let time = label(TextStyle::Caption, time_of(moment)).ink(Ink::Secondary);
        let line = row([dot(moment), words.grow(), time]).gap(Space::Medium);
        let name = Message::facts([time_of(moment), moment.title()]);
        tile(
            line.pad(Space::Medium, Space::Small),
            name,
            chosen == Some(index),
            Command::Pick(index),
        )
    };
    let tiles = column(moments.iter().enumerate().skip(first).take(LONGEST).map(each));
    let middle = chosen.map(|index| Id::of(&Command::Pick(index)));
    scroll_to(middle, tiles.gap(Space::Small).pad(Space::Tight, Space::Tight)).id(Id::of(&visit))
}

/// The chosen moment, which opens the list, between the ways to its neighbours.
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

/// In a smaller cell a number cannot be read.
const LEGIBLE: f32 = 11.0;

pub fn color(kind: MomentKind, theme: &Theme) -> Color {
    match kind {
        MomentKind::Blunder => Color::RED,
        MomentKind::NeedlessGuess => Color::FLAME.mixed(Color::YELLOW, 0.35),
        MomentKind::ForcedGuess => theme.purple.mixed(Color::WHITE, 0.5),
        MomentKind::WrongFlag => theme.secondary,
        MomentKind::Stall => theme.highlight,
    }
}

/// A stall's cell needs no mark but its proof's.
pub fn mark_moment(canvas: &mut Canvas, view: &BoardView, moment: &Moment) {
    let (cell, color) = (moment.cell, color(moment.kind, canvas.theme));
    let (center, side) = (view.center(cell), view.cell);
    match (moment.kind, moment.risk.map(percent)) {
        (MomentKind::Blunder, _) => {
            highlight(canvas, view, cell, color);
            canvas.icon(Icon::Mine, center, 0.75 * side, Color::WHITE);
        }
        (MomentKind::WrongFlag, _) => {
            highlight(canvas, view, cell, Color::YELLOW);
            canvas.icon(Icon::Flag, center, 0.58 * side, Color::INK.faded(0.5));
            canvas.icon(Icon::Cross, center, 0.86 * side, Color::INK);
        }
        (_, Some(percent)) => mark_risk(canvas, view, cell, percent, color),
        (_, None) => {}
    }
}

pub fn mark_risk(canvas: &mut Canvas, view: &BoardView, cell: Cell, percent: u8, color: Color) {
    highlight(canvas, view, cell, color);
    if view.cell >= LEGIBLE {
        canvas.mark(
            &percent.to_string(),
            view.center(cell),
            (0.55 * view.cell).round(),
            Color::INK,
        );
    }
}

pub fn mark_safe(canvas: &mut Canvas, view: &BoardView, cell: Cell) {
    let (rect, radius) = tile_rect(canvas, view, cell);
    canvas.fill(rect, radius, Color::GREEN);
    canvas.icon(Icon::Check, rect.center(), 0.6 * view.cell, Color::INK);
}

/// With a halo, which finds the cell however small it is.
fn highlight(canvas: &mut Canvas, view: &BoardView, cell: Cell, color: Color) {
    let (rect, radius) = tile_rect(canvas, view, cell);
    let halo = (LEGIBLE - view.cell).max(0.0) + 3.0;
    canvas.fill(rect.inset(-halo), radius + halo, color.faded(0.4));
    canvas.fill(rect, radius, color);
}
