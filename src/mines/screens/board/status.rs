//! The mine counter, the face and the clock.

use crate::mines::{Minesweeper, Status};
use crate::puzzle::Millis;
use crate::puzzle::text::clock;
use crate::text::{Message, ToMessage, msg};
use crate::ui::widgets::{focus_ring, icon, label, row, stack};
use crate::ui::{
    Align, Canvas, Color, Env, Icon, Ink, Point, Rect, Space, TextStyle, View, point, radius, size,
    width,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Ready,
    Playing,
    Pressed,
    Won,
    Lost,
}

impl Mood {
    pub fn of(game: &Minesweeper) -> Self {
        match game.status() {
            Status::Ready => Self::Ready,
            Status::Playing => Self::Playing,
            Status::Won => Self::Won,
            Status::Lost => Self::Lost,
        }
    }
}

impl ToMessage for Mood {
    fn to_message(&self) -> Message {
        match self {
            Self::Ready => msg!("mines-face-ready"),
            Self::Playing => msg!("mines-face-playing"),
            Self::Pressed => msg!("mines-face-pressed"),
            Self::Won => msg!("mines-face-won"),
            Self::Lost => msg!("mines-face-lost"),
        }
    }
}

/// `unfound` is the number of mines that a hint speaks of, which the counter then shows.
pub fn view<'a, C: 'a>(
    game: &Minesweeper,
    unfound: Option<usize>,
    time: Millis,
    face: View<'a, C>,
    env: &Env,
) -> View<'a, C> {
    let mines = match unfound {
        None => label(TextStyle::Title, Message::verbatim(game.mines_left())),
        Some(count) => label(TextStyle::Title, Message::verbatim(count))
            .pad(Space::Tight, Space::None)
            .paint(|canvas, rect, _| {
                canvas.outline(rect, Space::Small.pixels(), 2.5, canvas.theme.attention);
            }),
    };
    let sign = if unfound.is_some() { Icon::Mine } else { Icon::Flag };
    let left = unfound.map_or(game.mines_left().into(), Message::from);
    let counter = row([icon(sign, size::ICON), mines])
        .gap(Space::Tight)
        .justify(Align::End)
        .named(msg!("mines-left"))
        .value(left);
    // A screen reader is told whole seconds, as it could not keep up with tenths.
    let seconds = Message::verbatim(clock(time / 1000));
    let shown = match env.settings.speed_layout {
        true => Message::verbatim(format!("{}.{}", time / 1000, time / 100 % 10)),
        false => seconds.clone(),
    };
    let clock = row([label(TextStyle::Title, shown)]).named(msg!("mines-time")).value(seconds);
    // Sides of one width keep the face in place as the figures change.
    let [counter, clock] = [counter, clock].map(|side| side.prefer_width(width::BUTTON).grow());
    on_pill(
        row([counter, face, clock])
            .gap(Space::Medium)
            .pad(Space::Small, Space::None)
            .ease(Space::Huge),
    )
}

/// Gives words or a bare button a ground on which they can be read over any scenery.
pub fn on_pill<'a, C: 'a>(content: View<'a, C>) -> View<'a, C> {
    let pill = stack([content]).ink(Ink::Text);
    pill.paint(|canvas, rect, _| canvas.fill(rect, radius::PILL, canvas.theme.card))
}

pub fn face<'a, C: 'a>(mood: Mood) -> View<'a, C> {
    stack([]).square(size::TOUCH).paint(move |canvas, rect, response| {
        focus_ring(canvas, rect, rect.h, response);
        let margin = if response.held { 5.0 } else { 3.0 + f32::from(!response.hovered) };
        let mood = if response.held { Mood::Pressed } else { mood };
        draw_face(canvas, rect.center(), rect.h / 2.0 - margin, mood);
    })
}

fn draw_face(canvas: &mut Canvas, center: Point, radius: f32, mood: Mood) {
    let at = |x: f32, y: f32| center + point(x, y) * radius;
    let (ink, pen) = (Color::INK, radius * 0.12);
    canvas.disc(center, radius, Color::YELLOW);
    for x in [-0.34, 0.34] {
        match mood {
            Mood::Ready | Mood::Playing => canvas.disc(at(x, -0.22), radius * 0.13, ink),
            Mood::Pressed => canvas.disc(at(x, -0.24), radius * 0.16, ink),
            Mood::Lost => canvas.icon(Icon::Cross, at(x, -0.22), radius * 0.5, ink),
            Mood::Won => {
                let lens = Rect::around(at(x * 1.08, -0.18), radius * 0.6, radius * 0.42);
                canvas.fill(lens, radius * 0.18, ink);
                canvas.line(at(0.0, -0.32), at(x * 2.3, -0.34), pen, ink);
            }
        }
    }
    let (width, curve) = match mood {
        Mood::Pressed => return canvas.ring(at(0.0, 0.38), radius * 0.22, pen, ink),
        Mood::Ready => (0.44, 0.24),
        Mood::Playing => (0.34, 0.12),
        Mood::Won => (0.46, 0.28),
        Mood::Lost => (0.36, -0.2),
    };
    let mouth = [-1.0, -0.7, -0.35, 0.0, 0.35, 0.7, 1.0f32]
        .map(|t| at(t * width, 0.4 + curve * (0.5 - t * t)));
    canvas.polyline(&mouth, pen, ink);
}
