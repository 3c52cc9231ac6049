//! Letters from the fonts that are installed, which are not looked at until one is needed.

use ab_glyph::{Font, FontRef, VariableFont};
use fontdb::{Database, FaceInfo, ID, Style, Weight};
use std::cell::OnceCell;
use std::collections::HashSet;

use crate::ui::paint::font::{Raster, Typeface};

#[derive(Default)]
pub struct SystemFonts(OnceCell<Installed>);

struct Installed {
    files: Database,
    /// One face of each family, the most like ours first.
    faces: Vec<ID>,
}

/// Lowest for a face that looks like ours: upright, sans-serif and bold.
fn dissimilarity(face: &FaceInfo) -> impl Ord + use<> {
    let has_serifs = !face.post_script_name.contains("Sans");
    let weight = face.weight.0.abs_diff(Weight::BOLD.0);
    let looks = (face.style != Style::Normal, face.monospaced, has_serifs, weight);
    (looks, face.stretch.to_number().abs_diff(5), face.post_script_name.clone())
}

impl Installed {
    fn find() -> Self {
        let mut files = Database::new();
        files.load_system_fonts();
        let mut faces: Vec<&FaceInfo> = files.faces().collect();
        faces.sort_by_cached_key(|face| dissimilarity(face));
        let mut families = HashSet::new();
        faces.retain(|face| families.insert(face.families.first().map(|(name, _)| name)));
        Self { faces: faces.iter().map(|face| face.id).collect(), files }
    }
}

impl SystemFonts {
    /// Reads from the first face that can draw the letter, which a colour emoji font cannot.
    fn read<T>(&self, letter: char, read: impl Fn(&FontRef) -> Option<T>) -> Option<T> {
        let Installed { files, faces } = self.0.get_or_init(Installed::find);
        let from_file = |bytes: &[u8], index| {
            let mut font = FontRef::try_from_slice_and_index(bytes, index).ok()?;
            font.set_variation(b"wght", Weight::BOLD.0.into());
            let is_blank = font.advance(letter)? == 0.0 || letter.is_whitespace();
            (is_blank || font.outline(font.glyph_id(letter)).is_some()).then(|| read(&font))
        };
        faces.iter().find_map(|&face| files.with_face_data(face, from_file)?)?
    }
}

impl Typeface for SystemFonts {
    fn advance(&self, letter: char) -> Option<f32> {
        self.read(letter, |font| font.advance(letter))
    }

    fn raster(&self, letter: char, size: f32) -> Option<Raster> {
        self.read(letter, |font| font.raster(letter, size))
    }
}
