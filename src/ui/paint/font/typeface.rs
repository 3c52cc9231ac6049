//! A source of glyphs: a font file, the system's fonts or the browser's.

use ab_glyph::{Font, GlyphId};

use crate::ui::Rect;

pub trait Typeface {
    /// How far the pen moves, as a share of the font size. None if it lacks the letter.
    fn advance(&self, letter: char) -> Option<f32>;

    /// `None` for a space.
    fn raster(&self, letter: char, size: f32) -> Option<Raster>;
}

pub struct Raster {
    /// In whole pixels, from the pen's place on the baseline.
    pub place: Rect,
    /// How much of each pixel is inked, row by row.
    pub coverage: Vec<u8>,
}

impl<F: Font> Typeface for F {
    fn advance(&self, letter: char) -> Option<f32> {
        let glyph = Some(self.glyph_id(letter)).filter(|&glyph| glyph != GlyphId(0))?;
        Some(self.h_advance_unscaled(glyph) / self.units_per_em()?)
    }

    fn raster(&self, letter: char, size: f32) -> Option<Raster> {
        // ab_glyph's scale is the height of a line, not of an em.
        let line = size * self.height_unscaled() / self.units_per_em()?;
        let outline = self.outline_glyph(self.glyph_id(letter).with_scale(line))?;
        let ink = outline.px_bounds();
        let width = ink.width() as usize;
        let mut coverage = vec![0; width * ink.height() as usize];
        outline.draw(|x, y, share| {
            coverage[y as usize * width + x as usize] = (255.0 * share).round() as u8;
        });
        Some(Raster { place: Rect::new(ink.min.x, ink.min.y, ink.width(), ink.height()), coverage })
    }
}
