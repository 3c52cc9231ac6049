//! One texture that holds each letter at each size in use.

use std::collections::HashMap;

use macroquad::prelude::{FilterMode, Image, Texture2D};

use crate::ui::Rect;
use crate::ui::font::FONT;

pub const SIDE: usize = 1024;

#[derive(Clone, Copy)]
pub struct Glyph {
    /// Where it is in the texture.
    pub source: Rect,
    /// Where it goes, from the pen's place on the baseline.
    pub target: Rect,
}

pub struct Atlas {
    pub texture: Texture2D,
    glyphs: HashMap<(char, u16), Glyph>,
    /// The next free place, and the bottom of the shelf that it is on.
    pen: (usize, usize, usize),
}

impl Atlas {
    pub fn new() -> Self {
        let texture = Texture2D::from_rgba8(SIDE as u16, SIDE as u16, &vec![0; SIDE * SIDE * 4]);
        texture.set_filter(FilterMode::Linear);
        Self { texture, glyphs: HashMap::new(), pen: (0, 0, 0) }
    }

    /// Forgets every letter. Any that this frame has already placed must be placed again.
    pub fn clear(&mut self) {
        self.glyphs.clear();
        self.pen = (0, 0, 0);
    }

    /// None if the texture is full.
    pub fn glyph(&mut self, letter: char, size: u16) -> Option<Glyph> {
        if let Some(&glyph) = self.glyphs.get(&(letter, size)) {
            return Some(glyph);
        }
        let (metrics, coverage) = FONT.rasterize(letter, size.into());
        // A clear border keeps neighbours from bleeding in.
        let (width, height) = (metrics.width + 2, metrics.height + 2);
        let (x, y, bottom) = self.pen;
        let (x, y) = if x + width > SIDE { (0, bottom) } else { (x, y) };
        if y + height > SIDE {
            return None;
        }
        self.pen = (x + width, y, bottom.max(y + height));
        let mut bytes = vec![0; width * height * 4];
        for (place, &alpha) in coverage.iter().enumerate() {
            bytes[((place / metrics.width + 1) * width + place % metrics.width + 1) * 4 + 3] =
                alpha;
        }
        let image = Image { bytes, width: width as u16, height: height as u16 };
        self.texture.update_part(&image, x as i32, y as i32, width as i32, height as i32);
        let (w, h) = (width as f32, height as f32);
        let target = Rect::new(metrics.xmin as f32 - 1.0, 1.0 - metrics.ymin as f32 - h, w, h);
        let glyph = Glyph { source: Rect::new(x as f32, y as f32, w, h), target };
        self.glyphs.insert((letter, size), glyph);
        Some(glyph)
    }
}
