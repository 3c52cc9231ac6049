//! Which font each letter comes from: the first that has it.

use ab_glyph::{Font, FontRef, GlyphId};
use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::LazyLock;

use super::typeface::{Raster, Typeface};

/// The height of capitals and digits, as a share of the font size.
pub const CAP_HEIGHT: f32 = 0.705;

#[cfg(not(target_arch = "wasm32"))]
const LANGUAGES_FONTS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/fonts.rs"));
/// The web page fetches a language's font only when that language is in use.
#[cfg(target_arch = "wasm32")]
const LANGUAGES_FONTS: &[(&str, &[u8])] = &[];

static NUNITO: LazyLock<FontRef> =
    LazyLock::new(|| built_in(include_bytes!("../../../../assets/Nunito-Bold.ttf")));

/// Layout measures the same few letters all the time.
static LATIN_ADVANCES: LazyLock<[f32; 256]> =
    LazyLock::new(|| std::array::from_fn(|code| nunito_advance(char::from(code as u8))));

thread_local! {
    static FONTS: RefCell<Fonts> = RefCell::new(Fonts::built_in());
}

struct Fonts {
    in_order: Vec<Box<dyn Typeface>>,
    /// For each letter seen so far, its advance and the index of its font.
    found: HashMap<char, (f32, usize)>,
}

fn built_in(bytes: &'static [u8]) -> FontRef<'static> {
    FontRef::try_from_slice(bytes).expect("a built-in font is valid")
}

/// A letter that Nunito lacks gets the advance of its missing-glyph box.
fn nunito_advance(letter: char) -> f32 {
    let of_box = || Some(NUNITO.h_advance_unscaled(GlyphId(0)) / NUNITO.units_per_em()?);
    NUNITO.advance(letter).or_else(of_box).unwrap_or_default()
}

impl Fonts {
    fn built_in() -> Self {
        let others = LANGUAGES_FONTS.iter().map(|(_, bytes)| built_in(bytes));
        let all = [NUNITO.clone()].into_iter().chain(others);
        let in_order = all.map(|font| Box::new(font) as Box<dyn Typeface>).collect();
        Self { in_order, found: HashMap::new() }
    }

    fn insert(&mut self, place: usize, font: impl Typeface + 'static) {
        self.in_order.insert(place, Box::new(font));
        self.found.clear();
    }

    fn find(&mut self, letter: char) -> (f32, usize) {
        *self.found.entry(letter).or_insert_with(|| {
            let mut fonts = self.in_order.iter().enumerate();
            let first = fonts.find_map(|(place, font)| Some((font.advance(letter)?, place)));
            first.unwrap_or((nunito_advance(letter), 0))
        })
    }
}

/// Adds a language's font that is not built in.
#[cfg(target_arch = "wasm32")]
pub fn add_own(font: impl Typeface + 'static) {
    FONTS.with_borrow_mut(|fonts| fonts.insert(1, font));
}

/// Adds the system's letters, for those that none of ours has.
pub fn fall_back_on(system: impl Typeface + 'static) {
    FONTS.with_borrow_mut(|fonts| fonts.insert(fonts.in_order.len(), system));
}

/// A number that changes whenever the fonts do, so that cached glyphs can be dropped.
pub fn edition() -> usize {
    FONTS.with_borrow(|fonts| fonts.in_order.len())
}

pub fn advance(letter: char, size: f32) -> f32 {
    let latin = LATIN_ADVANCES.get(letter as usize).copied();
    size * latin.unwrap_or_else(|| FONTS.with_borrow_mut(|fonts| fonts.find(letter).0))
}

/// `None` for a space.
pub fn raster(letter: char, size: f32) -> Option<Raster> {
    FONTS.with_borrow_mut(|fonts| {
        let (_, place) = fonts.find(letter);
        fonts.in_order[place].raster(letter, size)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn each_language_has_every_letter_of_its_own_in_the_fonts_that_come_with_it() {
        let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
        for tag in Language::all().into_iter().map(Language::tag) {
            let own = LANGUAGES_FONTS.iter().find(|(path, _)| *path == format!("{tag}/font.ttf"));
            let fonts = [Some(NUNITO.clone()), own.map(|(_, bytes)| built_in(bytes))];
            let catalogue = std::fs::read_dir(root.join("assets/languages").join(tag)).unwrap();
            let files = catalogue.map(|entry| entry.unwrap().path());
            let packs = ["dots", "riddles", "mines"].into_iter().filter(|_| tag != "en");
            let text: String = (files.filter(|path| path.extension() == Some("ftl".as_ref())))
                .chain(packs.map(|it| root.join(format!("levels/{it}/translations/{tag}.json"))))
                .map(|path| std::fs::read_to_string(path).unwrap())
                .collect();
            let is_drawn = |letter| fonts.iter().flatten().any(|it| it.advance(letter).is_some());
            let lacking: String = text.chars().filter(|&it| it != '\n' && !is_drawn(it)).collect();
            assert!(
                text.len() > 10_000 && lacking.is_empty(),
                "run scripts/subset-font: {lacking}"
            );
        }
    }

    struct Blocks;

    impl Typeface for Blocks {
        fn advance(&self, _: char) -> Option<f32> {
            Some(3.0)
        }

        fn raster(&self, _: char, _: f32) -> Option<Raster> {
            None
        }
    }

    #[test]
    fn only_a_letter_that_no_built_in_font_has_comes_from_the_system() {
        let (before, old_edition) = (['a', 'ệ', 'я', '雷'].map(|it| advance(it, 1.0)), edition());
        assert!(raster('한', 16.0).is_some(), "an empty box stands for it");
        fall_back_on(Blocks);
        assert_eq!(['a', 'ệ', 'я', '雷'].map(|it| advance(it, 1.0)), before);
        assert!(advance('한', 10.0) == 30.0 && raster('한', 16.0).is_none());
        assert_ne!(edition(), old_edition);
    }
}
