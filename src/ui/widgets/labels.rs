//! Words and pictures that cannot be pressed.

use super::{column, stack};
use crate::text::{Message, msg};
use crate::ui::layout::view::{Flow, Text};
use crate::ui::{
    Canvas, Color, Icon, Ink, Point, Rect, Role, Space, TextStyle, View, radius, size,
};

fn text<'a, C: 'a>(style: TextStyle, flow: Flow, message: Message) -> View<'a, C> {
    let mut view = stack([]).role(Role::Text).named(message.clone());
    view.text = Some(Text { message, style, flow });
    view
}

/// A few words, on one line if they fit.
pub fn label<'a, C: 'a>(style: TextStyle, message: impl Into<Message>) -> View<'a, C> {
    text(style, Flow::Label, message.into())
}

pub fn paragraph<'a, C: 'a>(style: TextStyle, message: impl Into<Message>) -> View<'a, C> {
    text(style, Flow::Paragraph, message.into())
}

/// A paragraph in the secondary colour.
pub fn note<'a, C: 'a>(message: impl Into<Message>) -> View<'a, C> {
    paragraph(TextStyle::Detail, message).ink(Ink::Secondary)
}

pub fn heading<'a, C: 'a>(message: Message) -> View<'a, C> {
    let words = label(TextStyle::Heading, message).role(Role::Heading);
    column([stack([]).height(Space::Small.pixels()), words]).gap(Space::Tight)
}

/// A large figure over its caption.
pub fn figure<'a, C: 'a>(style: TextStyle, figure: Message, caption: Message) -> View<'a, C> {
    let both = msg!("spoken-figure", figure = figure.clone(), caption = caption.clone());
    let caption = label(TextStyle::Caption, caption).ink(Ink::Secondary);
    column([label(style, figure), caption]).centered().value(both)
}

pub fn picture<'a, C: 'a>(draw: impl Fn(&mut Canvas, Rect) + 'a) -> View<'a, C> {
    stack([]).paint(move |canvas, rect, _| draw(canvas, rect))
}

/// A small drawing, which is given its middle and its height, on a quiet square.
pub fn emblem<'a, C: 'a>(draw: impl Fn(&mut Canvas, Point, f32) + 'a) -> View<'a, C> {
    picture(move |canvas, rect| {
        canvas.fill(rect, radius::TILE, canvas.theme.card.mixed(canvas.theme.quiet, 0.5));
        draw(canvas, rect.center(), 0.66 * rect.h);
    })
}

pub fn icon<'a, C: 'a>(icon: Icon, side: f32) -> View<'a, C> {
    let square = stack([]).square(side);
    square.paint(move |canvas, rect, response| canvas.icon(icon, rect.center(), side, response.ink))
}

/// A row of three stars, the first `earned` of them lit.
pub fn stars<'a, C: 'a>(earned: u8, side: f32) -> View<'a, C> {
    let row = picture(move |canvas, rect| canvas.stars(earned, rect.center(), side));
    row.width(3.4 * side).height(side).role(Role::Image).named(msg!("count-stars", count = earned))
}

/// A progress bar from 0 to 1, with the progress that is `coming` drawn more faintly.
pub fn meter<'a, C: 'a>(share: f32, coming: f32, color: Color) -> View<'a, C> {
    let bar = picture(move |canvas, bar| {
        canvas.fill(bar, bar.h, canvas.theme.quiet);
        for (share, color) in [(coming, color.faded(0.4)), (share, color)] {
            if share > 0.0 {
                canvas.fill(Rect { w: (bar.w * share).max(bar.h).min(bar.w), ..bar }, bar.h, color);
            }
        }
    });
    let percent = (100.0 * share.min(1.0)) as u32;
    bar.height(size::METER).role(Role::Meter).value(msg!("percent", percent))
}
