//! One texture that holds each letter at each size in use.

use std::collections::HashMap;

use macroquad::miniquad::{RenderingBackend, TextureId};

use super::letter;
use crate::ui::Rect;

pub const SIDE: u16 = 1024;

#[derive(Clone, Copy)]
pub struct Glyph {
    /// Where it is in the texture.
    pub source: Rect,
    /// Where it goes, from the pen's place on the baseline.
    pub target: Rect,
}

pub struct Atlas {
    pub texture: TextureId,
    glyphs: HashMap<(char, u16), Glyph>,
    /// The next free place, and the bottom of the shelf that it is on.
    pen: (f32, f32, f32),
    /// Letters that have a place, but are not in the texture yet.
    waiting: Vec<(Rect, Vec<u8>)>,
}

impl Atlas {
    pub fn new(gl: &mut dyn RenderingBackend) -> Self {
        let texture = gl.new_texture_from_rgba8(SIDE, SIDE, &vec![0; usize::from(SIDE).pow(2) * 4]);
        Self { texture, glyphs: HashMap::new(), pen: (0.0, 0.0, 0.0), waiting: Vec::new() }
    }

    /// Forgets every letter. Any that this frame has already placed must be placed again.
    pub fn clear(&mut self) {
        self.glyphs.clear();
        self.waiting.clear();
        self.pen = (0.0, 0.0, 0.0);
    }

    /// None if the texture is full.
    pub fn glyph(&mut self, letter: char, size: u16) -> Option<Glyph> {
        if let Some(&glyph) = self.glyphs.get(&(letter, size)) {
            return Some(glyph);
        }
        let (target, pixels) = letter::rasterize(letter, size.into());
        let (x, y, bottom) = self.pen;
        let (x, y) = if x + target.w > SIDE.into() { (0.0, bottom) } else { (x, y) };
        let source =
            Some(Rect { x, y, ..target }).filter(|source| source.bottom() <= SIDE.into())?;
        self.pen = (source.right(), y, bottom.max(source.bottom()));
        self.waiting.push((source, pixels));
        self.glyphs.insert((letter, size), Glyph { source, target });
        Some(Glyph { source, target })
    }

    pub fn upload(&mut self, gl: &mut dyn RenderingBackend) {
        for (Rect { x, y, w, h }, pixels) in self.waiting.drain(..) {
            gl.texture_update_part(self.texture, x as i32, y as i32, w as i32, h as i32, &pixels);
        }
    }
}
