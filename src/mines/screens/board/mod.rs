//! Drawing the board. Motion only decorates: every number is readable on the next frame.

pub mod gestures;
pub mod marks;
pub mod patterns;
mod plain;
pub mod pointer;
pub mod spoken;
pub mod status;
#[cfg(test)]
mod tests;
pub mod tiles;

use std::collections::HashMap;

use crate::mines::{Action, Event, Kind, Layout, Minesweeper, Status, Tile};
use crate::play::draw_confetti;
use crate::puzzle::{Cell, Rules, Scene};
use crate::scenery::{Backdrop, Slab};
use crate::sound::Sound;
use crate::text::Message;
use crate::ui::paint::easing;
use crate::ui::{BoardView, Canvas, Color, Icon, Rect, with_notes};

pub use tiles::{FINISHED, fill_tile, outline_tile, tile_rect};

/// Below this many pixels a cell is only a patch of colour.
const SMALLEST_DETAIL: f32 = 9.0;
/// In milliseconds: how long a cell takes to open, or a flag to appear.
pub const CELL_MOTION: f32 = 170.0;

#[derive(Default)]
pub struct BoardPainter {
    /// None for the scene that the player has chosen.
    scene: Option<Scene>,
    /// When each lately changed cell starts to move.
    changed: HashMap<Cell, f64>,
    /// The fatal cell and the moment, from which the mines are uncovered outward.
    blast: Option<(Cell, f64)>,
    /// The winning cell and the moment, from which a glow crosses the board.
    win: Option<(Cell, f64)>,
    /// After a loss, the numbers under the covered cells are shown too.
    pub uncovered: bool,
    /// A loss shows the other mines only on request, so that the game can be taken back unspoilt.
    keeps_mines_covered: bool,
}

/// When a wave from `origin` reaches `cell`: quickly at first, and within half a second or so.
pub fn wave(origin: Cell, cell: Cell) -> f64 {
    let distance = f64::from((BoardView::middle_of(cell) - BoardView::middle_of(origin)).length());
    560.0 * distance / (distance + 18.0)
}

pub fn sound(events: &[Event]) -> Option<Sound> {
    let opened = events.iter().filter(|event| matches!(event, Event::Opened(_))).count();
    let ending = events.iter().find_map(|event| match event {
        Event::Exploded(_) => Some(Sound::Boom),
        Event::Won => Some(Sound::Win(3)),
        _ => None,
    });
    ending.or(match (opened, events.first()) {
        (1..=5, _) => Some(Sound::Tick),
        (6.., _) => Some(Sound::Clear(opened / 2)),
        (_, Some(Event::Flagged(_))) => Some(Sound::Flag),
        (_, Some(Event::Unflagged(_))) => Some(Sound::Unflag),
        _ => None,
    })
}

impl BoardPainter {
    pub fn of_kind(kind: Kind) -> Self {
        Self {
            scene: kind.day().map(|day| Backdrop::of_day(day).scene),
            keeps_mines_covered: kind.logic().is_some() || kind.day().is_some(),
            ..Self::default()
        }
    }

    /// Draws a game that does not move, and then `marks` over it.
    pub fn draw_still(
        &self,
        canvas: &mut Canvas,
        view: &BoardView,
        game: &Minesweeper,
        sunk: &[Cell],
        marks: impl FnOnce(&mut Canvas),
    ) {
        self.draw_covered(canvas, view);
        self.draw(canvas, view, game, sunk);
        self.draw_over(canvas, view, marks);
    }

    fn slab(&self, canvas: &Canvas) -> Slab {
        Slab::of(self.scene.unwrap_or(canvas.env.settings.scene), canvas.env.theme())
    }

    /// Keeps `marks` to the board, in the colours that can be read on it.
    pub fn draw_over(
        &self,
        canvas: &mut Canvas,
        view: &BoardView,
        marks: impl FnOnce(&mut Canvas),
    ) {
        let is_plain = canvas.env.settings.speed_layout;
        let theme = if is_plain { canvas.theme } else { self.slab(canvas).theme };
        canvas.themed(theme, |canvas| canvas.clipped(view.viewport.inset(-4.0), marks));
    }

    /// The board with every cell covered. It stays as it is through a game, so a frame pays only
    /// for the cells that differ from it.
    pub fn draw_covered(&self, canvas: &mut Canvas, view: &BoardView) {
        match canvas.env.settings.speed_layout {
            true => plain::draw_frame(canvas, view),
            false => {
                self.draw_tiles(canvas, view);
                canvas.mark_still();
            }
        }
    }

    fn draw_tiles(&self, canvas: &mut Canvas, view: &BoardView) {
        let slab = self.slab(canvas);
        tiles::draw_slab(canvas, view, slab);
        if view.cell < SMALLEST_DETAIL {
            return canvas.fill(view.shown(), 0.0, slab.tile);
        }
        canvas.clipped(view.viewport, |canvas| {
            for cell in view.visible_cells() {
                tiles::draw_raised(canvas, view, cell, tiles::tile_color(slab, cell));
            }
        });
    }

    pub fn start_motion(&mut self, now: f64, action: &Action, events: &[Event]) {
        self.changed.retain(|_, start| now - *start < 1000.0);
        let origin = action.cell().unwrap_or_default();
        for &event in events {
            match event {
                Event::Opened(cell) | Event::Flagged(cell) => {
                    self.changed.insert(cell, now + wave(origin, cell));
                }
                Event::Exploded(cell) => self.blast = Some((cell, now)),
                Event::TakenBack => {
                    self.blast = None;
                    self.uncovered = false;
                }
                Event::Won => self.win = Some((origin, now)),
                Event::Unflagged(_) => {}
            }
        }
    }

    /// Draws over [`Self::draw_covered`]. `sunk` are the covered cells to show as pressed.
    pub fn draw(&self, canvas: &mut Canvas, view: &BoardView, game: &Minesweeper, sunk: &[Cell]) {
        match (canvas.env.settings.speed_layout, view.cell < SMALLEST_DETAIL) {
            (true, true) => self.draw_picture(canvas, view, game),
            (true, false) => {
                canvas.clipped(view.viewport, |it| plain::draw_cells(self, it, view, game, sunk))
            }
            (false, _) => {
                self.draw_cells(canvas, view, game, sunk);
                if let Some((_, at)) = self.win {
                    draw_confetti(canvas, canvas.area, 0.36, at, 2800.0);
                }
            }
        }
    }

    /// The whole board on its slab, whatever the layout.
    pub fn draw_picture(&self, canvas: &mut Canvas, view: &BoardView, game: &Minesweeper) {
        self.draw_tiles(canvas, view);
        self.draw_cells(canvas, view, game, &[]);
    }

    fn draw_cells(&self, canvas: &mut Canvas, view: &BoardView, game: &Minesweeper, sunk: &[Cell]) {
        let slab = self.slab(canvas);
        let cells = |canvas: &mut Canvas| {
            if view.cell < SMALLEST_DETAIL {
                return draw_overview(canvas, view, game, self.exposed(game), slab);
            }
            for cell in view.visible_cells() {
                self.draw_cell(canvas, view, game, slab, cell, sunk.contains(&cell));
            }
        };
        canvas.themed(slab.theme, |canvas| canvas.clipped(view.viewport, cells));
    }

    pub fn words(&self, game: &Minesweeper, cell: Cell) -> Message {
        let (tile, lost) = (game.tiles()[cell], self.exposed(game));
        let beneath = lost.and_then(|layout| spoken::beneath(tile, layout, cell, self.uncovered));
        with_notes(spoken::tile(tile), beneath)
    }

    /// The mines of a lost game, if they are on show.
    fn exposed<'a>(&self, game: &'a Minesweeper) -> Option<&'a Layout> {
        let is_shown =
            game.status() == Status::Lost && (self.uncovered || !self.keeps_mines_covered);
        game.revealed().filter(|_| is_shown)
    }

    fn draw_cell(
        &self,
        canvas: &mut Canvas,
        view: &BoardView,
        game: &Minesweeper,
        slab: Slab,
        cell: Cell,
        sunk: bool,
    ) {
        let (center, side, ink) = (view.center(cell), view.cell, slab.theme.text);
        let color = tiles::tile_color(slab, cell);
        let settled =
            self.changed.get(&cell).map_or(1.0, |&start| canvas.progress(start, CELL_MOTION));
        let lost = self.exposed(game);
        let exposed = match (lost, self.blast) {
            (None, _) => 0.0,
            (Some(_), None) => 1.0,
            (Some(_), Some((origin, at))) => canvas.progress(at + 2.0 * wave(origin, cell), 200.0),
        };
        let glow = self.win.map_or(0.0, |(origin, at)| {
            easing::swell(canvas.progress(at + 150.0 + 2.5 * wave(origin, cell), 420.0))
        });
        let is_mine = lost.is_some_and(|layout| layout.is_mine(cell));
        match game.tiles()[cell] {
            Tile::Open(number) => {
                tiles::draw_open(canvas, view, cell, slab);
                if glow > 0.0 {
                    fill_tile(canvas, view, cell, tiles::glow_color(slab).faded(glow));
                }
                tiles::draw_leaving(canvas, view, cell, color, settled);
                let fades = canvas.env.settings.fade_numbers && is_finished(game, cell, number);
                tiles::draw_number(canvas, view, cell, number, if fades { FINISHED } else { 1.0 });
            }
            Tile::Mine => {
                fill_tile(canvas, view, cell, Color::RED);
                canvas.icon(Icon::Mine, center, side * 0.76, Color::WHITE);
            }
            Tile::Flag if exposed > 0.0 && !is_mine => {
                tiles::draw_raised(canvas, view, cell, Color::YELLOW);
                marks::draw_crossed_flag(canvas, center, side, 0.5, easing::pop(exposed));
            }
            Tile::Flag => {
                tiles::draw_raised(canvas, view, cell, tiles::flagged_color(color, slab.face));
                tiles::draw_flag(canvas, view, cell, settled, glow);
            }
            _ if is_mine && exposed > 0.0 => {
                fill_tile(canvas, view, cell, color.mixed(exposed_color(slab), exposed));
                canvas.icon(Icon::Mine, center, side * 0.66 * easing::pop(exposed), ink);
            }
            tile => match lost.filter(|_| self.uncovered && !is_mine) {
                Some(layout) => {
                    fill_tile(canvas, view, cell, color.mixed(slab.face, 0.7));
                    tiles::draw_number(canvas, view, cell, layout.number(cell), 0.85);
                }
                None if sunk => {
                    tiles::draw_open(canvas, view, cell, slab);
                    tiles::draw_pressed(canvas, view, cell, color);
                }
                None if tile == Tile::Question => {
                    canvas.mark("?", center, (side * 0.6).round(), ink)
                }
                None => {}
            },
        }
    }
}

/// The ground of a mine that a loss shows.
fn exposed_color(slab: Slab) -> Color {
    slab.face.mixed(Color::RED, 0.22)
}

/// Whether a number has all its flags, and no other covered cell around it.
fn is_finished(game: &Minesweeper, cell: Cell, number: u8) -> bool {
    let mut around = game.spec().size().around(cell).map(|other| game.tiles()[other]);
    let flags = around.clone().filter(|&tile| tile == Tile::Flag).count();
    !game.is_over() && flags == usize::from(number) && !around.any(Tile::can_open)
}

/// A map of a board too small to read, as one shape for each run of like cells.
fn draw_overview(
    canvas: &mut Canvas,
    view: &BoardView,
    game: &Minesweeper,
    lost: Option<&Layout>,
    slab: Slab,
) {
    let color = |cell: Cell| match game.tiles()[cell] {
        Tile::Open(0) => Some(slab.face),
        Tile::Open(_) => Some(slab.face.mixed(slab.theme.text, 0.16)),
        Tile::Flag | Tile::Mine => Some(Color::RED),
        _ => lost.filter(|layout| layout.is_mine(cell)).map(|_| slab.theme.text),
    };
    let cells: Vec<(Cell, Option<Color>)> =
        view.visible_cells().map(|cell| (cell, color(cell))).collect();
    for run in cells.chunk_by(|a, b| a.0.y == b.0.y && a.1 == b.1) {
        if let (first, Some(color)) = run[0] {
            let (from, to) = (view.square(first), view.square(run[run.len() - 1].0));
            let strip = Rect::new(from.x, from.y, to.right() - from.x, to.bottom() - from.y);
            canvas.fill(strip, 0.0, color);
        }
    }
}
