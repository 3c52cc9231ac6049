//! A board as an object in its world: a slab that is cut to the outline of its cells, and the raised
//! tiles that stand on it.

use crate::puzzle::{Cell, Scene, Tiling};
use crate::ui::{BoardView, Canvas, Color, Rect, Theme, point, rgb};

/// In cells: how far the slab reaches beyond them, and how thick it looks.
const RIM: f32 = 0.1;
const THICKNESS: f32 = 0.16;
/// In pixels, so that the margin which a board is given always holds them.
const WIDEST_RIM: f32 = 6.0;
const THICKEST: f32 = 8.0;

#[derive(Clone, Copy)]
pub struct Slab {
    pub face: Color,
    /// Every other cell of the face.
    pub check: Color,
    pub lip: Color,
    /// What covers a cell of Minesweeper.
    pub tile: Color,
    /// The theme whose colours can be read on it. A cave is dark by day too.
    pub theme: &'static Theme,
}

/// The face, the check, the lip and the tile.
#[rustfmt::skip]
fn by_day(scene: Scene) -> [u32; 4] {
    match scene {
        Scene::Hills =>   [0xFDF8E9, 0xF5EDD5, 0xBBAE84, 0x8FC862],
        Scene::Mesas =>   [0xFFF7E6, 0xFAEDD4, 0xB9785A, 0xF2AA6E],
        Scene::Peaks =>   [0xFAFDFF, 0xE9F1FB, 0x7095C4, 0x9CC3EE],
        Scene::Sea =>     [0xF3FBF7, 0xE2F3EE, 0x6FA9B4, 0xEBCB86],
        Scene::Volcano => [0x3B2238, 0x452940, 0x1E0F1E, 0x8F505C],
        Scene::Summit =>  [0x272A58, 0x2F3264, 0x12142F, 0x6164AE],
        Scene::Garden =>  [0xFFF9EE, 0xF8EEDC, 0xD9A99A, 0xF5B5C8],
        Scene::Quarry =>  [0xFAF6EA, 0xF1EAD8, 0x968670, 0xCBB99A],
        Scene::Cave =>    [0x2B2463, 0x332B72, 0x120E33, 0x6A5DB8],
        Scene::Pond =>    [0xEEF7E8, 0xE3F0DC, 0x8DB596, 0x86C6A6],
    }
}

impl Slab {
    pub fn of(scene: Scene, theme: &Theme) -> Self {
        let [face, check, lip, tile] = by_day(scene).map(rgb);
        let is_dark = matches!(scene, Scene::Volcano | Scene::Summit | Scene::Cave);
        if is_dark || !theme.is_dark {
            let theme = if is_dark { &Theme::DARK } else { &Theme::LIGHT };
            return Self { face, check, lip, tile, theme };
        }
        let dusk = |share| Theme::DARK.background.mixed(tile, share);
        let lip = Theme::DARK.background.mixed(rgb(0), 0.4);
        Self { face: dusk(0.1), check: dusk(0.145), lip, tile: dusk(0.54), theme: &Theme::DARK }
    }

    /// Draws the slab under the cells that it `has`.
    pub fn draw(self, canvas: &mut Canvas, view: &BoardView, has: impl Fn(Cell) -> bool) {
        let cells: Vec<Cell> = view.size().cells().filter(|&cell| has(cell)).collect();
        let rim = (RIM * view.cell).min(WIDEST_RIM);
        let below = point(0.0, (THICKNESS * view.cell).min(THICKEST));
        if view.shape.tiling == Tiling::Hex {
            for (shift, color) in [(below, self.lip), (point(0.0, 0.0), self.face)] {
                for &cell in &cells {
                    canvas.hexagon(view.center(cell) + shift, view.cell + 2.0 * rim, color);
                }
            }
            return;
        }
        let has_below = |cell: &&Cell| has(Cell::new(cell.x, cell.y + 1));
        let (joined, lowest): (Vec<Cell>, Vec<Cell>) = cells.iter().partition(has_below);
        for run in runs(view, &lowest) {
            canvas.fill(Rect { y: run.y + below.y, ..run }.inset(-rim), 2.4 * rim, self.lip);
        }
        for run in runs(view, &cells) {
            canvas.fill(run.inset(-rim), 2.4 * rim, self.face);
        }
        // These fill the notches that the round corners leave between two rows.
        for run in runs(view, &joined) {
            let seam = point(run.center().x, run.bottom());
            canvas.fill(Rect::around(seam, run.w + 2.0 * rim, 4.0 * rim), 0.0, self.face);
        }
        for cell in cells.into_iter().filter(|cell| (cell.x + cell.y) % 2 == 1) {
            canvas.fill(view.square(cell), 0.12 * view.cell, self.check);
        }
    }
}

/// A rectangle for each run of cells in a row.
fn runs(view: &BoardView, cells: &[Cell]) -> Vec<Rect> {
    let runs = cells.chunk_by(|one, next| one.y == next.y && one.x + 1 == next.x);
    runs.map(|run| Rect { w: view.cell * run.len() as f32, ..view.square(run[0]) }).collect()
}
