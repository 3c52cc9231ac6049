//! The levels on the trail, the marker, and the sign at the start of each world.

use super::Command;
use super::style::{LevelPlace, MapStyle};
use crate::text::{Message, msg};
use crate::ui::paint::easing;
use crate::ui::widgets::{label, picture, pressable, row, stack, touched};
use crate::ui::{
    Align, Canvas, Color, Icon, Ink, Point, Rect, Space, TextStyle, View, point, radius, size,
};

const SIGN_HEIGHT: f32 = 36.0;
/// The side of a level's control, which has room for its stars.
const STOP_SIZE: f32 = 60.0;
/// Of the marked level with its picture and its name.
pub const ROW_HEIGHT: f32 = size::THUMBNAIL;
const RADIUS: f32 = 22.0;
const MARKER_RADIUS: f32 = 26.0;
const MOVING_MARKER_RADIUS: f32 = 13.0;
const STAR_SIZE: f32 = 17.0;
const LANDING_TIME: f32 = 320.0;
/// In milliseconds: a moment to find the marker, the shortest walk, and each level's share.
const PAUSE: f64 = 250.0;
const SHORTEST_WALK: f64 = 450.0;
const PER_LEVEL: f64 = 250.0;
/// A longer walk would begin out of sight.
const MOST_LEVELS: usize = 4;

/// A level that can be played.
#[derive(Clone, Copy)]
pub struct LevelStop {
    pub place: LevelPlace,
    pub style: MapStyle,
    pub stars: u8,
    pub is_begun: bool,
}

impl LevelStop {
    pub fn view<'a>(self, name: Message, at: Point) -> View<'a, Command> {
        self.control(name, self.face(None)).shifted(at)
    }

    /// The level to play next, with its picture and its title. The title is on the side that has more
    /// room, and so is the picture unless it fits on the other.
    pub fn marked<'a>(
        self,
        name: Message,
        preview: View<'a, Command>,
        title: Message,
        at: Point,
        arrival: f64,
        width: f32,
    ) -> View<'a, Command> {
        let (margin, gap) = (Space::Small.pixels(), Space::Tight);
        let title = plaque(row([label(TextStyle::Detail, title)])).pad(Space::Medium, Space::Tight);
        let mut parts = vec![self.face(Some(arrival)), preview.square(ROW_HEIGHT), title];
        let mut outer = STOP_SIZE / 2.0;
        if at.x.abs() + outer + gap.pixels() + ROW_HEIGHT + margin <= width / 2.0 {
            parts.swap(0, 1);
            outer += gap.pixels() + ROW_HEIGHT;
        }
        let (justify, side) = if at.x > 0.0 { (Align::End, -1.0) } else { (Align::Start, 1.0) };
        if at.x > 0.0 {
            parts.reverse();
        }
        let room = width / 2.0 + at.x.abs() + outer - margin;
        let control = self.control(name, row(parts).gap(gap)).default_focus(true);
        let line = row([control]).justify(justify).width(room).height(ROW_HEIGHT);
        line.shifted(at + point(side * (room / 2.0 - outer), 0.0))
    }

    fn control(self, name: Message, face: View<Command>) -> View<Command> {
        let control = pressable(face, name, Command::Play(self.place.index));
        match (self.is_begun, self.stars) {
            (true, _) => control.value(msg!("map-in-progress")),
            (false, 0) => control,
            (false, count) => control.value(msg!("count-stars", count)),
        }
    }

    /// `arrival` is when the marker comes to it, if it does.
    fn face<'a>(self, arrival: Option<f64>) -> View<'a, Command> {
        stack([]).square(STOP_SIZE).paint(move |canvas, rect, response| {
            let (center, theme) = (rect.center(), canvas.theme);
            let (style, index) = (self.style, self.place.index);
            let radius = match arrival.filter(|&arrival| arrival <= canvas.now()) {
                Some(arrival) => {
                    let landed = easing::pop(canvas.progress(arrival, LANDING_TIME));
                    let radius = RADIUS + (MARKER_RADIUS - RADIUS) * landed;
                    let color = touched(canvas, theme.accent, response);
                    draw_marker(canvas, style, center, radius, color);
                    draw_number(canvas, index, center, TextStyle::Title, Color::WHITE);
                    radius
                }
                None => {
                    let colors = style.stop_colors(self.place, self.stars > 0, theme);
                    let shadow = center + point(0.0, 3.0);
                    style.fill(canvas, shadow, RADIUS + 1.0, Color::INK.faded(0.22));
                    style.fill(canvas, center, RADIUS + 1.0, colors.edge);
                    let face = touched(canvas, colors.face, response);
                    style.fill(canvas, center, RADIUS - 3.0, face);
                    draw_number(canvas, index, center, TextStyle::Heading, colors.number);
                    RADIUS
                }
            };
            if response.focused {
                style.outline(canvas, center, radius + 4.0, 2.5, theme.highlight);
            }
            if self.stars > 0 {
                draw_stars(canvas, self.stars, center + point(0.0, radius));
            }
            if self.is_begun {
                let badge = center + Point::around(0.125) * radius;
                canvas.disc(badge, 11.0, canvas.theme.card);
                canvas.disc(badge, 9.0, Color::GREEN);
                canvas.icon(Icon::Play, badge + point(0.5, 0.0), 10.0, Color::INK);
            }
        })
    }
}

/// The next board, on a card.
pub fn preview<'a>(draw: impl Fn(&mut Canvas, Rect) + 'a) -> View<'a, Command> {
    picture(move |canvas, rect| {
        draw_raised(canvas, rect, radius::TILE);
        draw(canvas, rect.inset(Space::Tight.pixels()));
    })
}

pub fn draw_locked(canvas: &mut Canvas, style: MapStyle, index: usize, center: Point) {
    let theme = canvas.theme;
    style.fill(canvas, center, RADIUS - 2.0, theme.card);
    style.fill(canvas, center, RADIUS - 4.0, theme.card.mixed(theme.quiet, 0.5));
    draw_number(canvas, index, center, TextStyle::Detail, theme.secondary);
    let badge = center + Point::around(0.375) * (RADIUS - 3.0);
    canvas.disc(badge, 8.0, theme.card);
    canvas.icon(Icon::Lock, badge, 10.0, theme.secondary);
}

/// The marker on its way from one level to another.
pub fn moving_marker<'a>(style: MapStyle, at: Point) -> View<'a, Command> {
    let marker = picture(move |canvas, rect| {
        draw_marker(canvas, style, rect.center(), MOVING_MARKER_RADIUS, canvas.theme.accent)
    });
    marker.square(STOP_SIZE).shifted(at)
}

fn draw_marker(canvas: &mut Canvas, style: MapStyle, center: Point, radius: f32, color: Color) {
    style.fill(canvas, center, radius + 8.0, canvas.theme.highlight.faded(0.3));
    style.fill(canvas, center, radius + 2.5, Color::WHITE);
    style.fill(canvas, center, radius, color);
}

fn draw_number(canvas: &mut Canvas, index: usize, center: Point, style: TextStyle, color: Color) {
    let number = (index + 1).to_string();
    let squeeze = (2.5 / number.len() as f32).min(1.0);
    canvas.mark(&number, center, style.size() * squeeze, color);
}

/// In an arc under a stop, each with a rim that parts it from any scene.
fn draw_stars(canvas: &mut Canvas, earned: u8, foot: Point) {
    for (place, (x, y)) in (0..).zip([(-0.98, -0.22), (0.0, 0.06), (0.98, -0.22)]) {
        let center = foot + point(x, y) * STAR_SIZE;
        canvas.icon(Icon::Star, center, STAR_SIZE + 5.0, canvas.theme.card);
        canvas.star(place < earned, center, STAR_SIZE);
    }
}

pub fn star_count<'a>(count: Message, style: TextStyle) -> View<'a, Command> {
    let star =
        picture(|canvas, rect| canvas.icon(Icon::Star, rect.center(), rect.h, Color::YELLOW));
    row([star.square(style.size()), label(style, count)]).gap(Space::Tight)
}

/// A world's name, and how many of its stars are won.
pub fn sign<'a>(
    name: Message,
    (done, target): (u32, usize),
    at: Point,
    width: f32,
) -> View<'a, Command> {
    let count = star_count(msg!("done-of", done, target), TextStyle::Detail).ink(Ink::Secondary);
    let both = row([label(TextStyle::Body, name.clone()), count]).gap(Space::Medium);
    let board = plaque(both.named(name).value(msg!("stars-of", stars = done, most = target)));
    let line = row([board]).justify(Align::Center).pad(Space::Large, Space::None);
    line.width(width).height(STOP_SIZE).shifted(at)
}

fn plaque(words: View<Command>) -> View<Command> {
    floating(words.pad(Space::Large, Space::Tight).min_height(SIGN_HEIGHT))
}

/// On a pill that stands off the scenery.
pub fn floating(content: View<Command>) -> View<Command> {
    content.ink(Ink::Text).paint(|canvas, rect, _| draw_raised(canvas, rect, 2.0 * radius::PILL))
}

fn draw_raised(canvas: &mut Canvas, rect: Rect, radius: f32) {
    canvas.fill(Rect { y: rect.y + 2.0, ..rect }.inset(-1.0), radius, Color::INK.faded(0.14));
    canvas.fill(rect, radius, canvas.theme.card);
    if canvas.theme.is_dark {
        canvas.outline(rect, radius, 1.0, canvas.theme.covered);
    }
}

/// The marker's move along the trail after a win.
#[derive(Clone, Copy)]
pub struct MarkerWalk {
    from: usize,
    to: usize,
    start: f64,
}

impl MarkerWalk {
    /// The marker walks only onward.
    pub fn new(from: usize, to: usize, now: f64) -> Option<Self> {
        (from < to).then(|| Self {
            from: from.max(to.saturating_sub(MOST_LEVELS)),
            to,
            start: now + PAUSE,
        })
    }

    pub fn arrival(self) -> f64 {
        self.start + SHORTEST_WALK + PER_LEVEL * (self.to - self.from) as f64
    }

    /// Where on the trail the marker is, until it has arrived.
    pub fn position(self, now: f64) -> Option<f32> {
        let time = ((now - self.start) / (self.arrival() - self.start)).max(0.0) as f32;
        let share = time * time * (3.0 - 2.0 * time);
        (time < 1.0).then(|| self.from as f32 + share * (self.to - self.from) as f32)
    }
}
