//! Letters from the browser's fonts, and the font that a language brings.

use ab_glyph::FontVec;

use super::page;
use crate::text::Language;
use crate::ui::Rect;
use crate::ui::paint::font::{self, Raster, Typeface};

pub struct BrowserFonts;

impl Typeface for BrowserFonts {
    fn advance(&self, letter: char) -> Option<f32> {
        page::ask("measureLetter", &letter.to_string()).ok()
    }

    fn raster(&self, letter: char, size: f32) -> Option<Raster> {
        let answer = page::call("drawLetter", &letter.to_string(), size.to_string().as_bytes());
        let ([x, y, width, height], coverage): ([f32; 4], _) =
            serde_json::from_slice(&answer.ok()??).ok()?;
        Some(Raster { place: Rect::new(x, y, width, height), coverage })
    }
}

/// Fetches a language's font. The browser's fonts are used until it arrives.
#[derive(Default)]
pub struct LanguageFonts {
    asked_for: Vec<Language>,
}

impl LanguageFonts {
    pub fn ask_for(&mut self, language: Language) {
        if language != Language::ENGLISH && !self.asked_for.contains(&language) {
            self.asked_for.push(language);
            page::tell("fetchFont", language.tag(), &[]);
        }
    }

    pub fn load_arrived(&self) {
        if !self.asked_for.is_empty()
            && let Ok(Some(bytes)) = page::call("font", "", &[])
            && let Ok(fetched) = FontVec::try_from_vec(bytes)
        {
            font::add_own(fetched);
        }
    }
}
