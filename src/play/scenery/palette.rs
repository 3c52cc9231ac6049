//! The colours of each scene, by day and at dusk.

use crate::puzzle::Scene;
use crate::ui::{Color, Theme, rgb};

pub struct Palette {
    pub zenith: Color,
    pub horizon: Color,
}

impl Palette {
    pub fn of(scene: Scene, theme: &Theme) -> Self {
        let [zenith, horizon] = match (scene, theme.is_dark) {
            (Scene::Hills, false) => [0xCDEBF5, 0xFBF4DA],
            (Scene::Hills, true) => [0x16213F, 0x5A5372],
            (Scene::Mesas, false) => [0xFBD9B8, 0xFDEFD9],
            (Scene::Mesas, true) => [0x281C3C, 0x8C4B4C],
            (Scene::Peaks, false) => [0xC5DDF5, 0xF1F7FC],
            (Scene::Peaks, true) => [0x111B36, 0x385584],
            (Scene::Sea, false) => [0x7CCBD6, 0x1F6C9E],
            (Scene::Sea, true) => [0x1A5068, 0x0C2547],
            (Scene::Volcano, false) => [0x4A2447, 0xF08A4B],
            (Scene::Volcano, true) => [0x221029, 0x9C4630],
            (Scene::Summit, false) => [0x141A3C, 0x5A4C94],
            (Scene::Summit, true) => [0x090C22, 0x3D3370],
        }
        .map(rgb);
        Self { zenith, horizon }
    }
}
