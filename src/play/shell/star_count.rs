//! The stars of a win. Its spare moves or seconds fly into them as beads, one at a time.

use super::confetti::draw_burst;
use crate::sound::Sound;
use crate::text::msg;
use crate::ui::paint::easing::{pop, swell};
use crate::ui::widgets::stack;
use crate::ui::{Canvas, Color, Env, Point, Rect, Role, View, point, rgb};

/// Beyond this many, a bead stands for more than one move or second.
const MOST_BEADS: u32 = 16;
/// In milliseconds.
const LEAD: f32 = 200.0;
const PER_BEAD: f32 = 75.0;
const BEAD_FLIGHT: f32 = 220.0;
const STAR_TIME: f32 = 280.0;
const BURST_TIME: f32 = 700.0;
/// Each star's place and side, in a unit that leaves room around them for confetti.
const STARS: [(f32, f32, f32); 3] = [(-0.76, 0.14, 0.6), (0.0, -0.04, 0.84), (0.76, 0.14, 0.6)];
const STAR_EDGE: Color = rgb(0xD98A0B);
const STAR_LIGHT: Color = rgb(0xFFDC5E);

#[derive(Clone, Copy)]
pub struct StarCount {
    earned: u8,
    beads: u32,
    /// How many beads each star takes, counted from the first.
    costs: [u32; 3],
    starts: f64,
}

impl StarCount {
    /// `costs` is what must be spare for the second star and the third.
    pub fn new(earned: u8, spare: u32, [second, third]: [u32; 2], starts: f64) -> Self {
        let beads = |count: u32| count.div_ceil(spare.div_ceil(MOST_BEADS).max(1));
        Self { earned, beads: beads(spare), costs: [0, second, third].map(beads), starts }
    }

    /// The star that a bead, counted from 1, goes to: the next that it helps to earn.
    fn star_for(self, bead: u32) -> usize {
        self.costs.iter().filter(|&&cost| cost < bead).count().min(2)
    }

    fn landing(self, bead: u32) -> f64 {
        self.starts
            + f64::from(LEAD + PER_BEAD * bead as f32 + STAR_TIME * self.star_for(bead) as f32)
    }

    fn earning(self, star: usize) -> f64 {
        self.starts + f64::from(LEAD + PER_BEAD * self.costs[star] as f32 + STAR_TIME * star as f32)
    }

    /// The sound that has come due since `last`, if it is still being watched.
    pub fn cue(self, last: f64, env: &Env) -> Option<Sound> {
        let beads =
            (1..=self.beads).map(|bead| (self.landing(bead), Sound::Count(bead as usize / 2)));
        let stars = (0..self.earned.into()).map(|star| (self.earning(star), Sound::Star(star)));
        let due = beads.chain(stars).rfind(|&(at, _)| last < at && at <= env.now);
        due.map(|(_, sound)| sound)
            .filter(|_| !env.is_hurried(self.starts) && !env.reduced_motion())
    }

    pub fn view<'a, C: 'a>(self) -> View<'a, C> {
        let drawn =
            stack([]).paint(move |canvas, room, response| self.draw(canvas, room, response.ink));
        drawn.role(Role::Image).named(msg!("count-stars", count = self.earned)).live(true)
    }

    fn progress(self, canvas: &mut Canvas, start: f64, duration: f32) -> f32 {
        if canvas.env.is_hurried(self.starts) { 1.0 } else { canvas.progress(start, duration) }
    }

    fn draw(self, canvas: &mut Canvas, room: Rect, ink: Color) {
        let unit = (room.h / 1.3).min(room.w / 2.7);
        let last = self.earning(usize::from(self.earned.saturating_sub(1)));
        let burst = self.progress(canvas, last, BURST_TIME);
        draw_burst(canvas, room.middle(2.7 * unit, 1.3 * unit), burst);
        let center = |star: usize| room.center() + point(STARS[star].0, STARS[star].1) * unit;
        for (star, (.., side)) in STARS.into_iter().enumerate() {
            let shown = match star < self.earned.into() {
                true => self.progress(canvas, self.earning(star), STAR_TIME),
                false => 0.0,
            };
            if shown < 1.0 {
                // Its colour is opaque, or the joints of its outline would show.
                canvas.hollow_star(center(star), 0.8 * side * unit, ink.mixed(Color::YELLOW, 0.25));
            }
            if shown > 0.0 {
                draw_star(canvas, center(star), side * unit * pop(shown));
                draw_glints(canvas, center(star), side * unit, shown);
            }
        }
        let pitch = 0.13 * unit;
        for bead in 1..=self.beads {
            let offset = bead as f32 - (self.beads + 1) as f32 / 2.0;
            let rest = room.center() + point(offset * pitch, 0.56 * unit);
            let flown =
                self.progress(canvas, self.landing(bead) - f64::from(BEAD_FLIGHT), BEAD_FLIGHT);
            if flown < 1.0 {
                let at = rest.toward(center(self.star_for(bead)), flown * flown);
                canvas.disc(at, 0.38 * pitch * (1.0 + 0.5 * swell(flown)), Color::YELLOW);
            }
        }
    }
}

/// With a dark edge, which parts it from a bright sky, and a light side to each point.
fn draw_star(canvas: &mut Canvas, center: Point, side: f32) {
    let corner = |number: u8| {
        let reach = if number.is_multiple_of(2) { 0.47 } else { 0.24 };
        center + Point::around(f32::from(number) / 10.0) * (reach * side)
    };
    for (drop, pen, color) in [(0.02, 0.13, STAR_EDGE), (0.0, 0.08, Color::YELLOW)] {
        let outline: Vec<Point> = (0..=10).map(|it| corner(it) + point(0.0, drop * side)).collect();
        canvas.polyline(&outline, pen * side, color);
    }
    canvas.polygon((0..10).map(corner), Color::YELLOW);
    for tip in (0..10).step_by(2) {
        canvas.polygon([center, corner(tip), corner(tip + 1)], STAR_LIGHT);
    }
}

fn draw_glints(canvas: &mut Canvas, center: Point, side: f32, share: f32) {
    for ray in (0..5u8).filter(|_| share < 1.0) {
        let away = Point::around((f32::from(ray) + 0.5) / 5.0) * side * (0.35 + 0.4 * share);
        canvas.disc(center + away, 0.06 * side * swell(share), Color::YELLOW);
    }
}
