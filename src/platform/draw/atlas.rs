//! The glyph atlas: one texture that holds each letter at each size in use.

use macroquad::texture::{Image, Texture2D};
use std::collections::HashMap;

use crate::ui::paint::font;
use crate::ui::{Point, Rect, point};

/// The texture starts small, since most screens need few letters, and doubles up to the largest.
const FIRST_SIDE: u16 = 256;
const LARGEST_SIDE: u16 = 2048;
/// Clear pixels around a letter, which keep its neighbours from bleeding in.
const BORDER: f32 = 1.0;

#[derive(Clone, Copy, Default)]
pub struct Glyph {
    /// Where it is in the texture.
    pub source: Rect,
    /// Where it goes, from the pen's place on the baseline.
    pub target: Rect,
}

/// Glyphs are packed in rows.
pub struct Atlas {
    pub side: u16,
    /// The `font::edition` that its glyphs were drawn with.
    pub edition: usize,
    glyphs: HashMap<(char, u16), Glyph>,
    next_place: Point,
    shelf_bottom: f32,
    /// Letters that have a place, but are not in the texture yet.
    waiting: Vec<(Rect, Image)>,
}

impl Default for Atlas {
    fn default() -> Self {
        Self::of_side(FIRST_SIDE)
    }
}

impl Atlas {
    fn of_side(side: u16) -> Self {
        let (glyphs, waiting) = (HashMap::new(), Vec::new());
        Self {
            side,
            edition: font::edition(),
            glyphs,
            next_place: Point::default(),
            shelf_bottom: 0.0,
            waiting,
        }
    }

    pub fn can_grow(&self) -> bool {
        self.side < LARGEST_SIDE
    }

    /// Forgets every letter, and grows if it can.
    pub fn make_room(&mut self) {
        *self = Self::of_side((2 * self.side).min(LARGEST_SIDE));
    }

    pub fn blank_texture(&self) -> Texture2D {
        Texture2D::from_rgba8(self.side, self.side, &vec![0; 4 * usize::from(self.side).pow(2)])
    }

    /// `None` if the texture is full.
    pub fn glyph(&mut self, letter: char, size: u16) -> Option<Glyph> {
        if let Some(&glyph) = self.glyphs.get(&(letter, size)) {
            return Some(glyph);
        }
        let mut glyph = Glyph::default();
        if let Some((target, image)) = rasterize(letter, size) {
            glyph = Glyph { source: self.reserve(target.w, target.h)?, target };
            self.waiting.push((glyph.source, image));
        }
        self.glyphs.insert((letter, size), glyph);
        Some(glyph)
    }

    pub fn upload(&mut self, texture: &Texture2D) {
        for (Rect { x, y, w, h }, image) in self.waiting.drain(..) {
            texture.update_part(&image, x as i32, y as i32, w as i32, h as i32);
        }
    }

    fn reserve(&mut self, width: f32, height: f32) -> Option<Rect> {
        let fits_the_shelf = self.next_place.x + width <= self.side.into();
        let corner = if fits_the_shelf { self.next_place } else { point(0.0, self.shelf_bottom) };
        let place = Rect::new(corner.x, corner.y, width, height);
        if place.bottom() > self.side.into() {
            return None;
        }
        self.next_place = point(place.right(), place.y);
        self.shelf_bottom = self.shelf_bottom.max(place.bottom());
        Some(place)
    }
}

/// A letter's place from the pen, and its coverage as alpha. A space has neither.
fn rasterize(letter: char, size: u16) -> Option<(Rect, Image)> {
    let ink = font::raster(letter, size.into())?;
    let place = ink.place.inset(-BORDER);
    let (width, height) = (place.w as usize, place.h as usize);
    let mut bytes = vec![0; 4 * width * height];
    for (index, &coverage) in ink.coverage.iter().enumerate() {
        let (x, y) = (index % ink.place.w as usize, index / ink.place.w as usize);
        bytes[4 * ((y + BORDER as usize) * width + x + BORDER as usize) + 3] = coverage;
    }
    Some((place, Image { bytes, width: width as u16, height: height as u16 }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_never_overlap_and_a_full_texture_says_so() {
        let mut atlas = Atlas::of_side(LARGEST_SIDE);
        let letters = (200..250).flat_map(|size| ('A'..='Z').map(move |letter| (letter, size)));
        let places: Vec<Rect> =
            letters.map_while(|(letter, size)| Some(atlas.glyph(letter, size)?.source)).collect();
        assert!((100..50 * 26).contains(&places.len()), "{} letters fit", places.len());
        let texture = Rect::new(0.0, 0.0, atlas.side.into(), atlas.side.into());
        for (count, &place) in places.iter().enumerate() {
            assert_eq!(place.intersection(texture), place);
            let mut shared = places[..count].iter().map(|other| other.intersection(place));
            assert!(shared.all(|part| part.w * part.h == 0.0));
        }
    }

    #[test]
    fn a_capital_stands_on_the_baseline_and_is_as_high_as_the_font_says() {
        let ink = Atlas::default().glyph('H', 100).unwrap().target.inset(BORDER);
        assert!(ink.bottom().abs() <= 1.0, "{ink:?}");
        assert!((ink.y + 100.0 * font::CAP_HEIGHT).abs() <= 2.0, "{ink:?}");
    }
}
