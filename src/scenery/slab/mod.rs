//! A board as an object in its world: a slab that is cut to the outline of its cells, and the raised
//! tiles that stand on it.

mod outline;

use std::sync::LazyLock;

use crate::puzzle::{Cell, Scene, Tiling};
use crate::ui::{BoardView, Canvas, Color, Theme, point, rgb};
use outline::Outline;

/// In cells: how far the slab reaches beyond them, and how thick it looks.
const RIM: f32 = 0.1;
const THICKNESS: f32 = 0.16;
/// In pixels, so that the margin which a board is given always holds them.
const WIDEST_RIM: f32 = 6.0;
const THICKEST: f32 = 8.0;
const WIDEST_EDGE: f32 = 1.5;
/// In pixels. On smaller cells a check is only noise.
const SMALLEST_CHECK: f32 = 8.0;

/// Each scene's theme, by day and at dusk.
static THEMES: LazyLock<[[Theme; 2]; Scene::ALL.len()]> =
    LazyLock::new(|| Scene::ALL.map(|scene| [false, true].map(|is_dusk| tinted(scene, is_dusk))));

#[derive(Clone, Copy)]
pub struct Slab {
    pub face: Color,
    /// Every other cell of the face.
    pub check: Color,
    pub lip: Color,
    /// What covers a cell of Minesweeper.
    pub tile: Color,
    /// The theme whose colours can be read on it, with cards to match. A cave is dark by day too.
    pub theme: &'static Theme,
}

/// The face, the check, the lip and the tile.
#[rustfmt::skip]
fn by_day(scene: Scene) -> [u32; 4] {
    match scene {
        Scene::Hills =>   [0xFDF8E9, 0xF5EDD5, 0xBBAE84, 0x86C35A],
        Scene::Mesas =>   [0xFFF7E6, 0xFAEDD4, 0xB9785A, 0xEF9F5E],
        Scene::Peaks =>   [0xFCFDFF, 0xEFF3FA, 0x7095C4, 0x86B4EA],
        Scene::Sea =>     [0xF3FBF7, 0xE2F3EE, 0x6FA9B4, 0xDDB35E],
        Scene::Volcano => [0x351E33, 0x3F253A, 0x190C19, 0x8F505C],
        Scene::Summit =>  [0x22254F, 0x292C5A, 0x12142F, 0x6164AE],
        Scene::Garden =>  [0xFFF9EE, 0xF8EEDC, 0xD9A99A, 0xF09BB6],
        Scene::Quarry =>  [0xFAF6EA, 0xF1EAD8, 0x968670, 0xC2AC86],
        Scene::Cave =>    [0x261F5A, 0x2E2668, 0x0E0A2B, 0x6A5DB8],
        Scene::Pond =>    [0xEEF7E8, 0xE3F0DC, 0x8DB596, 0x70C09B],
    }
}

/// The face and the check, unless the slab is dark by day too.
fn at_dusk(scene: Scene) -> Option<[u32; 2]> {
    Some(match scene {
        Scene::Hills => [0x182927, 0x1E312E],
        Scene::Mesas => [0x33202B, 0x3C2632],
        Scene::Peaks => [0x192640, 0x1F2D4B],
        Scene::Sea => [0x0F293D, 0x133047],
        Scene::Garden => [0x30203A, 0x382544],
        Scene::Quarry => [0x24272F, 0x2B2E37],
        Scene::Pond => [0x112A2E, 0x153236],
        Scene::Volcano | Scene::Summit | Scene::Cave => return None,
    })
}

/// In the order of [`by_day`].
fn colors(scene: Scene, is_dusk: bool) -> [Color; 4] {
    let colors @ [.., tile] = by_day(scene).map(rgb);
    let Some([face, check]) = at_dusk(scene).filter(|_| is_dusk).map(|it| it.map(rgb)) else {
        return colors;
    };
    [face, check, face.mixed(rgb(0), 0.65), Theme::DARK.background.mixed(tile, 0.54)]
}

fn tinted(scene: Scene, is_dusk: bool) -> Theme {
    if !is_dusk && at_dusk(scene).is_some() {
        return Theme { scene, ..Theme::LIGHT };
    }
    let [face, check, ..] = colors(scene, is_dusk);
    // A button is lighter than its card, as the check is, but by more.
    Theme { scene, card: face, quiet: face.mixed(check, 3.5), ..Theme::DARK }
}

impl Slab {
    pub fn of(scene: Scene, theme: &Theme) -> Self {
        let [face, check, lip, tile] = colors(scene, theme.is_dark);
        Self { face, check, lip, tile, theme: &THEMES[scene as usize][usize::from(theme.is_dark)] }
    }

    /// The slab of the world that the canvas is drawing in.
    pub fn current(canvas: &Canvas) -> Self {
        Self::of(canvas.theme.scene, canvas.theme)
    }

    /// The line around it, which keeps its shape against a sky of its own colour.
    pub fn edge(self) -> Color {
        if self.theme.is_dark {
            self.face.mixed(self.check, 7.0)
        } else {
            self.lip.mixed(self.face, 0.3)
        }
    }

    /// Draws the slab under the cells that it `has`.
    pub fn draw(self, canvas: &mut Canvas, view: &BoardView, has: impl Fn(Cell) -> bool) {
        self.draw_glowing(canvas, view, has, None);
    }

    /// A `glow` colours its lip and widens its edge.
    pub fn draw_glowing(
        self,
        canvas: &mut Canvas,
        view: &BoardView,
        has: impl Fn(Cell) -> bool,
        glow: Option<Color>,
    ) {
        let rim = (RIM * view.cell).min(WIDEST_RIM);
        let thickness = (THICKNESS * view.cell).min(THICKEST);
        if view.shape.tiling == Tiling::Hex {
            for (drop, color) in [(thickness, self.lip), (0.0, self.face)] {
                for cell in view.size().cells().filter(|&cell| has(cell)) {
                    let center = view.center(cell) + point(0.0, drop);
                    canvas.hexagon(center, view.cell + 2.0 * rim, color);
                }
            }
            return;
        }
        let outline = Outline::new(view, &has, rim);
        let width = if glow.is_some() { rim } else { rim.min(WIDEST_EDGE) };
        outline.draw_edge(canvas, width, glow.unwrap_or(self.edge()));
        outline.draw_lip(canvas, width, thickness, glow.unwrap_or(self.lip));
        outline.fill(canvas, self.face);
        if view.cell < SMALLEST_CHECK {
            return;
        }
        for cell in view.visible_cells().filter(|&cell| (cell.x + cell.y) % 2 == 1 && has(cell)) {
            canvas.fill(view.square(cell), 0.14 * view.cell, self.check);
        }
    }
}
