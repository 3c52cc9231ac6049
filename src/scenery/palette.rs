//! The colours of each scene, by day and at dusk.

use crate::puzzle::Scene;
use crate::ui::{Color, Theme, rgb};

#[derive(Clone, Copy)]
pub struct Palette {
    pub zenith: Color,
    pub horizon: Color,
    pub far: Color,
    pub middle: Color,
    pub near: Color,
    pub sun_or_moon: Color,
    pub cloud: Color,
    pub plant: Color,
    /// What stands out: blossom, snow, coral or lava.
    pub accent: Color,
    /// Snow, embers or bubbles.
    pub particle: Color,
}

impl Palette {
    pub fn of(scene: Scene, theme: &Theme) -> Self {
        let colors = if theme.is_dark { at_dusk(scene) } else { by_day(scene) };
        let [zenith, horizon, far, middle, near, sun_or_moon, cloud, plant, accent, particle] =
            colors.map(rgb);
        Self { zenith, horizon, far, middle, near, sun_or_moon, cloud, plant, accent, particle }
    }
}

/// In the order of a palette's fields.
#[rustfmt::skip]
fn by_day(scene: Scene) -> [u32; 10] {
    match scene {
        Scene::Hills =>   [0xBFE5F5, 0xFBF4DA, 0xBFE0B4, 0x93CB94, 0x62B07C, 0xFFE18A, 0xFFFFFF, 0x3F9468, 0xF9B4B0, 0xFFFFFF],
        Scene::Mesas =>   [0xFBD0AC, 0xFDEFD9, 0xF0B98F, 0xDE9169, 0xB96A50, 0xFFF8DC, 0xFFF7EE, 0x5C8A58, 0xF2698A, 0xFFF8E8],
        Scene::Peaks =>   [0xBAD8F5, 0xF6FAFE, 0xBCD5F0, 0xA1C3E8, 0x86AFDB, 0xFFFBE8, 0xFFFFFF, 0x4F82B6, 0xFFFFFF, 0xFFFFFF],
        Scene::Sea =>     [0x7CCBD6, 0x2F88B4, 0x2478A6, 0x1B5E8F, 0x134670, 0xE9FFF8, 0xFFD98A, 0x2FAE96, 0xF2897C, 0xE4FAFF],
        Scene::Volcano => [0x4A2447, 0xF08A4B, 0x8F3B48, 0x63293F, 0x3A1B33, 0xFFCE7A, 0x6E3850, 0x27122A, 0xFF8A3A, 0xFFC46B],
        Scene::Summit =>  [0x141A3C, 0xA07CBC, 0x454182, 0x34356B, 0x20234C, 0xF7F1D8, 0x7C72B4, 0x151838, 0xDCDCF8, 0xE8E6FF],
    }
}

#[rustfmt::skip]
fn at_dusk(scene: Scene) -> [u32; 10] {
    match scene {
        Scene::Hills =>   [0x16213F, 0x7A6480, 0x3B5468, 0x2A4852, 0x1C373D, 0xF7EFCF, 0x3E4468, 0x2F6658, 0xB9849A, 0xF3EC9A],
        Scene::Mesas =>   [0x281C3C, 0xB0624F, 0x7A404C, 0x562E42, 0x371F33, 0xFBE2BA, 0x623A52, 0x35564C, 0xC8607C, 0xF0BE96],
        Scene::Peaks =>   [0x111B36, 0x7092C2, 0x314C7A, 0x263D66, 0x1C2E50, 0xEEF3FF, 0x4A6392, 0x13223F, 0xB4C9EA, 0xDCE8FA],
        Scene::Sea =>     [0x1A5068, 0x184A76, 0x103259, 0x0C2648, 0x081A35, 0x9FE4E0, 0x6FB4C8, 0x1B6C68, 0xA4587A, 0x9FDDEB],
        Scene::Volcano => [0x221029, 0xA84A30, 0x5C2636, 0x3E1A2D, 0x231020, 0xF2A35E, 0x42223A, 0x140914, 0xFF7430, 0xFFB055],
        Scene::Summit =>  [0x090C22, 0x72589C, 0x2F2D62, 0x242552, 0x151736, 0xEFE9D0, 0x504A86, 0x0C0E24, 0xADAEDC, 0xD4D2F6],
    }
}
