//! Points and rectangles in logical pixels.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn toward(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    pub fn swapped(self) -> Self {
        point(self.y, self.x)
    }

    /// The unit vector at this many turns clockwise from straight up.
    pub fn around(turns: f32) -> Self {
        let (sin, cos) = (turns * std::f32::consts::TAU).sin_cos();
        point(sin, -cos)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    pub fn around(center: Point, w: f32, h: f32) -> Self {
        Self::new(center.x - w / 2.0, center.y - h / 2.0, w, h)
    }

    pub fn origin(self) -> Point {
        point(self.x, self.y)
    }

    pub fn center(self) -> Point {
        point(self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn contains(self, at: Point) -> bool {
        (self.x..self.right()).contains(&at.x) && (self.y..self.bottom()).contains(&at.y)
    }

    /// 0 for a point inside it.
    pub fn distance_to(self, at: Point) -> f32 {
        (at - point(at.x.max(self.x).min(self.right()), at.y.max(self.y).min(self.bottom())))
            .length()
    }

    /// Empty if the two do not meet.
    pub fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::new(x, y, (right - x).max(0.0), (bottom - y).max(0.0))
    }

    pub fn is_empty(self) -> bool {
        self.w <= 0.0 || self.h <= 0.0
    }

    pub fn inset(self, by: f32) -> Self {
        self.pad(by, by)
    }

    pub fn pad(self, sides: f32, ends: f32) -> Self {
        Self::around(self.center(), (self.w - 2.0 * sides).max(0.0), (self.h - 2.0 * ends).max(0.0))
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self::around(self.center(), self.w * factor, self.h * factor)
    }

    /// The middle part, at most this large.
    pub fn middle(self, w: f32, h: f32) -> Self {
        Self::around(self.center(), w.min(self.w), h.min(self.h))
    }
}
