//! Points and rectangles in logical pixels, and layout by cutting.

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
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

    /// Empty if the two do not meet.
    pub fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::new(x, y, (right - x).max(0.0), (bottom - y).max(0.0))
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

    /// The middle columns, at most this wide.
    pub fn narrowed(self, w: f32) -> Self {
        Self { x: self.x + (self.w - w).max(0.0) / 2.0, w: w.min(self.w), ..self }
    }

    pub fn cut_top(&mut self, h: f32) -> Self {
        let piece = Self { h: h.min(self.h), ..*self };
        (self.y, self.h) = (piece.bottom(), self.h - piece.h);
        piece
    }

    pub fn cut_bottom(&mut self, h: f32) -> Self {
        let h = h.min(self.h);
        self.h -= h;
        Self { y: self.bottom(), h, ..*self }
    }

    pub fn cut_left(&mut self, w: f32) -> Self {
        let piece = Self { w: w.min(self.w), ..*self };
        (self.x, self.w) = (piece.right(), self.w - piece.w);
        piece
    }

    pub fn cut_right(&mut self, w: f32) -> Self {
        let w = w.min(self.w);
        self.w -= w;
        Self { x: self.right(), w, ..*self }
    }

    /// Cuts a row from the top, and a gap below it.
    pub fn row(&mut self, h: f32, gap: f32) -> Self {
        let row = self.cut_top(h);
        self.cut_top(gap);
        row
    }

    pub fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let w = (self.w - gap * (count as f32 - 1.0)) / count as f32;
        (0..count).map(move |place| Self { x: self.x + place as f32 * (w + gap), w, ..self })
    }

    pub fn split<const N: usize>(self, gap: f32) -> [Self; N] {
        let mut columns = self.columns(N, gap);
        std::array::from_fn(|_| columns.next().unwrap_or(self))
    }
}
