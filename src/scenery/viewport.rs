//! The area that a scene is drawn in, with its scale, colours and random numbers.

use std::f32::consts::TAU;

use super::palette::Palette;
use crate::puzzle::{Rng, digest};
use crate::ui::{Point, Rect, point};

/// With fewer pixels to a unit than this, small details are left out.
const DETAILED: f32 = 2.0;

pub struct Viewport {
    /// The rectangle that the scene is laid out in.
    pub frame: Rect,
    /// The rectangle that the sky and the ground must fill, which may be larger.
    pub cover: Rect,
    /// The unit of length in pixels, about a hundredth of the frame's side. Sizes in it scale with
    /// the frame.
    pub unit: f32,
    pub colors: Palette,
    seed: u64,
}

impl Viewport {
    pub fn new(frame: Rect, cover: Rect, colors: Palette, seed: u64) -> Self {
        let unit = (frame.w * frame.h).sqrt().min(1.4 * frame.h) / 100.0;
        // A thumbnail shows fewer things, and larger.
        let unit = unit.max((frame.w.min(frame.h) / 42.0).min(1.05));
        Self { frame, cover, unit, colors, seed }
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

    /// Places a figure of this size on the frame's left (-1) or right (1) edge, at a fraction of its
    /// height. The figure's x runs inward.
    pub fn at_side(&self, side: f32, level: f32, size: f32) -> Placement {
        Placement::new(point(self.x(0.5 + 0.5 * side), self.y(level)), size).facing(-side)
    }

    /// 1 if the light comes from the right, and -1 if from the left.
    pub fn light(&self) -> f32 {
        if self.seed.is_multiple_of(2) { 1.0 } else { -1.0 }
    }

    /// From 0 in the middle, where cards lie, to 1 at either side.
    pub fn off_center(&self, x: f32) -> f32 {
        (2.0 * (x - self.frame.center().x).abs() / self.frame.w).min(1.0)
    }

    /// Random numbers for one named part of the scene. Each part has its own sequence, so that one
    /// more tree in a wider window moves no mountain.
    pub fn scatter(&self, part: &str) -> Scatter {
        Scatter(Rng::from_number(self.seed ^ digest(part.as_bytes())))
    }

    /// Random x positions across the frame, about `spacing` units apart.
    pub fn spots(&self, scatter: &mut Scatter, spacing: f32) -> Vec<f32> {
        let count = (self.frame.w / (spacing * self.unit)).round().max(2.0);
        let spot = |place: u16| (f32::from(place) + scatter.between(0.2, 0.8)) / count;
        (0..count as u16).map(spot).map(|share| self.x(share)).collect()
    }

    /// A random point between two fractions of the frame's height.
    pub fn anywhere(&self, scatter: &mut Scatter, top: f32, foot: f32) -> Point {
        point(self.x(scatter.between(0.0, 1.0)), self.y(scatter.between(top, foot)))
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

/// Moves and scales the points of a figure that is drawn around the origin.
#[derive(Clone, Copy)]
pub struct Placement {
    pub origin: Point,
    /// A negative width mirrors it.
    pub width: f32,
    pub height: f32,
}

impl Placement {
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

    /// Like [`Self::all`], with the figure first turned clockwise about its origin.
    pub fn turned(self, turns: f32, points: &[(f32, f32)]) -> Vec<Point> {
        let (sin, cos) = (TAU * turns).sin_cos();
        points.iter().map(|&(x, y)| self.at(x * cos - y * sin, x * sin + y * cos)).collect()
    }
}
