//! Where a scene is drawn: its measures, its colours and its chance.

use super::palette::Palette;
use crate::puzzle::{Rng, digest};
use crate::ui::{Point, Rect, point};

/// Below this many pixels to a unit, specks would only be noise.
const DETAILED: f32 = 2.0;

pub struct Viewport {
    /// What the picture is composed for.
    pub frame: Rect,
    /// What it must cover, which may be more.
    pub reach: Rect,
    /// What things are measured in, so that they suit the frame: a hundredth of its mean side.
    pub unit: f32,
    pub colors: Palette,
    seed: u64,
}

impl Viewport {
    pub fn new(frame: Rect, reach: Rect, colors: Palette, seed: u64) -> Self {
        let unit = (frame.w * frame.h).sqrt().min(1.4 * frame.h) / 100.0;
        // A thumbnail shows fewer things, and larger.
        let unit = unit.max((frame.w.min(frame.h) / 42.0).min(1.05));
        Self { frame, reach, unit, colors, seed }
    }

    pub fn is_detailed(&self) -> bool {
        self.unit >= DETAILED
    }

    pub fn x(&self, share: f32) -> f32 {
        self.frame.x + share * self.frame.w
    }

    pub fn y(&self, share: f32) -> f32 {
        self.frame.y + share * self.frame.h
    }

    /// 1 if the light comes from the right, and -1 if from the left.
    pub fn light(&self) -> f32 {
        if self.seed.is_multiple_of(2) { 1.0 } else { -1.0 }
    }

    /// From 0 in the middle, where cards lie, to 1 at either side.
    pub fn outwardness(&self, x: f32) -> f32 {
        (2.0 * (x - self.frame.center().x).abs() / self.frame.w).min(1.0)
    }

    /// Each part has dice of its own, so that one more tree in a wider window moves no mountain.
    pub fn dice(&self, part: &str) -> Scatter {
        Scatter(Rng::from_number(self.seed ^ digest(part.as_bytes())))
    }

    /// Places from side to side, about this many units apart.
    pub fn spots(&self, dice: &mut Scatter, apart: f32) -> Vec<f32> {
        let count = (self.frame.w / (apart * self.unit)).round().max(2.0);
        let spot = |place: u16| (f32::from(place) + dice.between(0.2, 0.8)) / count;
        (0..count as u16).map(spot).map(|share| self.x(share)).collect()
    }

    /// Anywhere between two shares of the way down.
    pub fn anywhere(&self, dice: &mut Scatter, top: f32, foot: f32) -> Point {
        point(self.x(dice.between(0.0, 1.0)), self.y(dice.between(top, foot)))
    }
}

pub struct Scatter(Rng);

impl Scatter {
    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        const STEPS: usize = 1 << 16;
        least + (most - least) * self.0.below(STEPS) as f32 / STEPS as f32
    }

    pub fn chance(&mut self, share: f32) -> bool {
        self.between(0.0, 1.0) < share
    }
}

/// Takes the points of a figure, drawn around the origin, to their place and size.
#[derive(Clone, Copy)]
pub struct Placing {
    pub origin: Point,
    /// A negative width mirrors it.
    pub width: f32,
    pub height: f32,
}

impl Placing {
    pub fn new(origin: Point, size: f32) -> Self {
        Self { origin, width: size, height: size }
    }

    pub fn facing(self, side: f32) -> Self {
        Self { width: self.width * side, ..self }
    }

    pub fn at(self, x: f32, y: f32) -> Point {
        self.origin + point(x * self.width, y * self.height)
    }

    pub fn all(self, points: &[(f32, f32)]) -> Vec<Point> {
        points.iter().map(|&(x, y)| self.at(x, y)).collect()
    }
}
