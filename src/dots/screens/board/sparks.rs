//! Brief pictures that a move leaves over the board. They outlive the next move.

use super::pieces::{self, PINK, RADIUS, RAINBOW, paint};
use crate::dots::{Board, Color};
use crate::text::msg;
use crate::ui::paint::easing::{ease_out, swell};
use crate::ui::{self, BoardView, Bubble, Canvas, Point, Rect, point};

#[derive(Clone, Copy)]
pub enum SparkKind {
    Pop(Color),
    /// At the end of a chain of this length.
    Burst(Color, usize),
    /// It crosses so many cells in a millisecond.
    Wave(Color, f32),
    Shards,
    Splash,
    Steam,
    Petals,
    Rubble,
    /// A prism is used.
    Sparkle,
    /// Light gathers into a new prism.
    Gathering,
    /// A firefly is caught.
    Glimmer,
    Points(u32),
}

#[derive(Clone, Copy)]
pub struct Spark {
    pub kind: SparkKind,
    /// On the board.
    pub at: Point,
    pub starts: f64,
}

/// A spark's place and size on the screen, and how far it has come.
#[derive(Clone, Copy)]
struct Phase {
    center: Point,
    cell: f32,
    share: f32,
}

impl Phase {
    /// The point so many cells from the centre.
    fn at(self, offset: Point) -> Point {
        self.center + offset * self.cell
    }

    fn left(self) -> f32 {
        1.0 - self.share
    }
}

impl Spark {
    fn duration(self) -> f32 {
        match self.kind {
            SparkKind::Pop(_) => 300.0,
            SparkKind::Wave(..) | SparkKind::Gathering | SparkKind::Glimmer => 380.0,
            SparkKind::Burst(..) | SparkKind::Shards | SparkKind::Splash => 520.0,
            SparkKind::Rubble | SparkKind::Sparkle => 620.0,
            SparkKind::Steam | SparkKind::Petals | SparkKind::Points(_) => 700.0,
        }
    }

    pub fn is_over(self, now: f64) -> bool {
        now >= self.starts + f64::from(self.duration())
    }

    pub fn draw(self, canvas: &mut Canvas, view: &BoardView, board: &Board) {
        let share = canvas.progress(self.starts, self.duration());
        if share <= 0.0 || share >= 1.0 {
            return;
        }
        let phase = Phase { center: view.to_screen(self.at), cell: view.cell, share };
        match self.kind {
            SparkKind::Pop(color) => draw_pop(canvas, phase, paint(canvas, color)),
            SparkKind::Burst(color, length) => {
                draw_burst(canvas, phase, paint(canvas, color), length)
            }
            SparkKind::Wave(color, pace) => {
                let ground = board.ground();
                let is_on_slab = |at| view.cell_at(at).is_some_and(|cell| ground.contains(cell));
                draw_wave(canvas, phase, paint(canvas, color), pace * self.duration(), is_on_slab);
            }
            SparkKind::Shards => draw_shards(canvas, phase, self.at.x * 0.37 + self.at.y * 0.21),
            SparkKind::Splash => draw_splash(canvas, phase),
            SparkKind::Steam => draw_steam(canvas, phase),
            SparkKind::Petals => draw_petals(canvas, phase, self.at.x * 0.37 + self.at.y * 0.21),
            SparkKind::Rubble => pieces::draw_rubble(canvas, phase.center, phase.cell, share),
            SparkKind::Sparkle => draw_twinkles(canvas, phase, RAINBOW, [0.3, 1.15]),
            SparkKind::Gathering => draw_twinkles(canvas, phase, RAINBOW, [1.3, 0.25]),
            SparkKind::Glimmer => draw_twinkles(canvas, phase, [ui::Color::YELLOW; 6], [0.1, 0.55]),
            SparkKind::Points(points) => {
                let bubble = Bubble::new(msg!("dots-gain", points)).faded(3.5 * phase.left());
                bubble.draw(canvas, phase.at(point(0.0, -0.5 - 0.6 * ease_out(share))));
            }
        }
    }
}

fn draw_pop(canvas: &mut Canvas, phase: Phase, color: ui::Color) {
    let radius = phase.cell * (RADIUS + 0.26 * ease_out(phase.share));
    canvas.ring(
        phase.center,
        radius,
        phase.cell * 0.1 * phase.left() + 0.5,
        color.faded(phase.left()),
    );
}

fn draw_burst(canvas: &mut Canvas, phase: Phase, color: ui::Color, length: usize) {
    let (count, reach) = (2 * length.min(12), 0.5 + 0.12 * length.min(14) as f32);
    let flown = reach * ease_out(phase.share);
    let glow = color.faded(0.5 * phase.left() * phase.left());
    canvas.ring(
        phase.center,
        phase.cell * 0.8 * flown,
        phase.cell * 0.14 * phase.left() + 0.5,
        glow,
    );
    for ray in 0..count {
        let (far, size) = if ray % 2 == 0 { (1.0, 0.11) } else { (0.68, 0.075) };
        let drop = point(0.0, 0.4 * phase.share * phase.share);
        let at = phase.at(Point::around(ray as f32 / count as f32) * flown * far + drop);
        canvas.disc(at, phase.cell * size * phase.left().sqrt(), color);
    }
}

/// As short lines, since a ring this large would be shaded all over.
fn draw_wave(
    canvas: &mut Canvas,
    phase: Phase,
    color: ui::Color,
    reach: f32,
    is_on_slab: impl Fn(Point) -> bool,
) {
    const SIDES: u8 = 64;
    let faint = canvas.theme.card.mixed(color, 0.75 * phase.left());
    for (lag, width) in [(0.0, 0.16), (0.45, 0.06)] {
        let radius = reach * phase.share - lag;
        let corner = |side| phase.at(Point::around(f32::from(side) / f32::from(SIDES)) * radius);
        if radius > 0.0 {
            let ring: Vec<Point> = (0..=SIDES).map(corner).collect();
            for arc in ring.split(|&at| !is_on_slab(at)) {
                canvas.polyline(arc, phase.cell * width * phase.left() + 0.5, faint);
            }
        }
    }
}

/// `turn` sets one cell's shards apart from its neighbours'.
fn draw_shards(canvas: &mut Canvas, phase: Phase, turn: f32) {
    const SHARDS: u8 = 6;
    for shard in 0..SHARDS {
        let heading = turn + f32::from(shard) / f32::from(SHARDS);
        let drop = point(0.0, 0.7 * phase.share * phase.share);
        let middle = Point::around(heading) * (0.25 + 0.5 * ease_out(phase.share)) + drop;
        let spin = heading + phase.share * if shard % 2 == 0 { 0.5 } else { -0.4 };
        let corner = |(turns, reach): (f32, f32)| {
            phase.at(middle + Point::around(spin + turns) * reach * phase.left().sqrt())
        };
        let color = canvas.theme.ice.mixed(ui::Color::WHITE, 0.2 * f32::from(shard % 3));
        canvas.polygon([(0.0, 0.22), (0.36, 0.13), (0.68, 0.15)].map(corner), color);
    }
}

fn draw_splash(canvas: &mut Canvas, phase: Phase) {
    let (water, surface) = (ui::Color::BLUE.mixed(canvas.theme.ice, 0.6), point(0.0, 0.42));
    let spread = phase.cell * (0.5 + ease_out(phase.share));
    let ripple = Rect::around(phase.at(surface), spread, 0.2 * spread);
    canvas.outline(ripple, ripple.h, phase.cell * 0.05, water.faded(phase.left()));
    for (drift, height) in
        [(-0.8, 0.5), (-0.45, 0.95), (-0.12, 1.25), (0.2, 1.1), (0.5, 0.8), (0.85, 0.45)]
    {
        let at = phase.at(surface + point(drift * phase.share, -height * swell(phase.share)));
        canvas.disc(at, phase.cell * 0.085 * (1.0 - 0.5 * phase.share), water);
    }
}

fn draw_petals(canvas: &mut Canvas, phase: Phase, turn: f32) {
    for petal in 0..4u8 {
        let heading = turn + f32::from(petal) / 4.0;
        let drop = point(0.0, 0.35 * phase.share * phase.share);
        let middle = Point::around(heading) * (0.2 + 0.45 * ease_out(phase.share)) + drop;
        let size = 0.12 * phase.left().sqrt();
        let tip = middle + Point::around(heading + 0.7 * phase.share) * 0.6 * size;
        let color = PINK.mixed(ui::Color::WHITE, 0.3 * f32::from(petal % 2));
        canvas.line(phase.at(middle), phase.at(tip), phase.cell * size, color);
    }
}

/// A wheel of stars, whose radius goes from the first of `radii` to the second.
fn draw_twinkles(canvas: &mut Canvas, phase: Phase, colors: [ui::Color; 6], radii: [f32; 2]) {
    let [from, to] = radii;
    let radius = from + (to - from) * ease_out(phase.share);
    let size = phase.cell * 0.2 * from.max(to) * swell(phase.share.sqrt());
    for (place, color) in (0u8..).zip(colors) {
        for (turn, scale) in [(0.0, 1.0), (0.5, 0.6)] {
            let heading = Point::around((f32::from(place) + turn) / 6.0 + 0.12 * phase.share);
            pieces::draw_twinkle(canvas, phase.at(heading * radius * scale), size * scale, color);
        }
    }
}

fn draw_steam(canvas: &mut Canvas, phase: Phase) {
    let steam = canvas.theme.secondary.faded(0.42 * phase.left());
    for (drift, rise, size) in [(-0.25, 0.6, 0.17), (0.05, 0.95, 0.23), (0.28, 0.5, 0.14)] {
        let at = phase.at(point(drift, -rise) * ease_out(phase.share));
        canvas.disc(at, phase.cell * size * (0.7 + phase.share), steam);
    }
}
