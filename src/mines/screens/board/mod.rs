//! Drawing the board. Motion only decorates: every number is readable on the next frame.

pub mod gestures;
pub mod marks;
pub mod patterns;
mod plain;
pub mod pointer;
pub mod spoken;
pub mod status;

use std::collections::HashMap;

use crate::mines::{Action, Event, Layout, Minesweeper, Status, Tile};
use crate::play::draw_confetti;
use crate::puzzle::{Cell, Rules, Tiling};
use crate::sound::Sound;
use crate::text::Message;
use crate::ui::paint::easing;
use crate::ui::{BoardView, Canvas, Color, Icon, Rect, Space, point, radius, with_notes};

/// Below this many pixels a cell is only a patch of colour.
const SMALLEST_DETAIL: f32 = 9.0;
/// In milliseconds: how long a cell takes to open, or a flag to appear.
pub const CELL_MOTION: f32 = 170.0;
/// The opacity of a clue that has nothing more to say.
pub const FINISHED: f32 = 0.35;
const DIGITS: [&str; 8] = ["1", "2", "3", "4", "5", "6", "7", "8"];

#[derive(Default)]
pub struct BoardPainter {
    /// When each lately changed cell starts to move.
    changed: HashMap<Cell, f64>,
    /// The fatal cell and the moment, from which the mines are uncovered outward.
    blast: Option<(Cell, f64)>,
    /// The winning cell and the moment, from which a glow crosses the board.
    win: Option<(Cell, f64)>,
    /// After a loss, the numbers under the covered cells are shown too.
    pub uncovered: bool,
    /// A loss shows the other mines only on request, so that the game can be taken back unspoilt.
    pub keeps_mines_covered: bool,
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

pub fn draw_frame(canvas: &mut Canvas, view: &BoardView) {
    if canvas.env.settings.speed_layout {
        return plain::draw_frame(canvas, view);
    }
    canvas.fill(view.shown().inset(-Space::Tight.pixels()), radius::TILE, canvas.theme.card);
}

/// The tile that is drawn in a cell, and the radius of its corners.
pub fn tile_rect(canvas: &Canvas, view: &BoardView, cell: Cell) -> (Rect, f32) {
    let square = view.square(cell);
    let gap = (view.cell * 0.07 * canvas.scale).round().max(1.0) / canvas.scale;
    let lead = (gap * canvas.scale / 2.0).floor() / canvas.scale;
    (Rect::new(square.x + lead, square.y + lead, square.w - gap, square.h - gap), view.cell * 0.17)
}

pub fn fill_tile(canvas: &mut Canvas, view: &BoardView, cell: Cell, color: Color) {
    let (rect, radius) = tile_rect(canvas, view, cell);
    fill_shape(canvas, view, rect, radius, color);
}

/// A square with round corners, or on a board of hexagons the hexagon that is as wide.
pub fn fill_shape(canvas: &mut Canvas, view: &BoardView, rect: Rect, radius: f32, color: Color) {
    match view.shape.tiling {
        Tiling::Square => canvas.fill(rect, radius, color),
        Tiling::Hex => canvas.hexagon(rect.center(), rect.w, color),
    }
}

/// `outset` is how far the line's outer edge lies beyond the tile.
pub fn outline_tile(
    canvas: &mut Canvas,
    view: &BoardView,
    cell: Cell,
    outset: f32,
    stroke: f32,
    color: Color,
) {
    let (rect, radius) = tile_rect(canvas, view, cell);
    match view.shape.tiling {
        Tiling::Square => canvas.outline(rect.inset(-outset), radius + outset, stroke, color),
        Tiling::Hex => canvas.outline_hexagon(rect.center(), rect.w + 2.0 * outset, stroke, color),
    }
}

impl BoardPainter {
    /// Draws a game that does not move, on its frame.
    pub fn draw_still(canvas: &mut Canvas, view: &BoardView, game: &Minesweeper, sunk: &[Cell]) {
        draw_frame(canvas, view);
        Self::default().draw(canvas, view, game, sunk);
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

    /// `sunk` are the covered cells to show as pressed.
    pub fn draw(&self, canvas: &mut Canvas, view: &BoardView, game: &Minesweeper, sunk: &[Cell]) {
        let is_plain = canvas.env.settings.speed_layout;
        canvas.clipped(view.viewport, |canvas| {
            if view.cell < SMALLEST_DETAIL {
                return draw_overview(canvas, view, game, self.exposed(game));
            }
            if is_plain {
                return plain::draw_cells(self, canvas, view, game, sunk);
            }
            for cell in view.visible_cells() {
                self.draw_cell(canvas, view, game, cell, sunk.contains(&cell));
            }
        });
        if let Some((_, at)) = self.win.filter(|_| !is_plain) {
            // The confetti keeps to the window's sides, so that it does not hide the board.
            draw_confetti(canvas, canvas.area, 0.16, at, 2400.0);
        }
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
        cell: Cell,
        sunk: bool,
    ) {
        let theme = canvas.theme;
        let (rect, radius) = tile_rect(canvas, view, cell);
        let (center, side) = (rect.center(), view.cell);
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
                canvas.fill(rect, radius, theme.opened.mixed(Color::YELLOW, 0.4 * glow));
                if settled < 1.0 {
                    let cover = theme.covered.faded(0.7 * (1.0 - settled));
                    canvas.fill(rect.scaled(1.0 - 0.6 * settled), radius, cover);
                }
                let fades = canvas.env.settings.fade_numbers && is_finished(game, cell, number);
                draw_number(canvas, rect, number, if fades { FINISHED } else { 1.0 });
            }
            Tile::Mine => {
                canvas.fill(rect, radius, Color::RED);
                canvas.icon(Icon::Mine, center, side * 0.8, Color::WHITE);
            }
            Tile::Flag if exposed > 0.0 && !is_mine => {
                canvas.fill(rect, radius, theme.covered.mixed(Color::YELLOW, 0.75));
                marks::draw_crossed_flag(canvas, center, side, 0.5, easing::pop(exposed));
            }
            Tile::Flag => {
                let won = f32::from(game.status() == Status::Won) * settled;
                canvas.fill(rect, radius, theme.covered.mixed(Color::GREEN, 0.55 * won));
                let size = side * (0.58 + 0.2 * glow) * easing::pop(0.15 + 0.85 * settled);
                canvas.icon(Icon::Flag, center - point(0.0, 0.16 * side * glow), size, theme.text);
            }
            _ if is_mine && exposed > 0.0 => {
                let tinted = theme.opened.mixed(Color::RED, 0.22);
                canvas.fill(rect, radius, theme.covered.mixed(tinted, exposed));
                canvas.icon(Icon::Mine, center, side * 0.7 * easing::pop(exposed), theme.text);
            }
            tile => match lost.filter(|_| self.uncovered && !is_mine) {
                Some(layout) => {
                    canvas.fill(rect, radius, theme.covered.mixed(theme.opened, 0.65));
                    draw_number(canvas, rect, layout.number(cell), 0.85);
                }
                None if sunk => {
                    canvas.fill(rect.scaled(0.9), radius, theme.covered.mixed(theme.opened, 0.6))
                }
                None => {
                    canvas.fill(rect, radius, theme.covered);
                    if tile == Tile::Question {
                        canvas.mark("?", center, (side * 0.6).round(), theme.text);
                    }
                }
            },
        }
    }
}

/// Whether a number has all its flags, and no other covered cell around it.
fn is_finished(game: &Minesweeper, cell: Cell, number: u8) -> bool {
    let mut around = game.spec().size().around(cell).map(|other| game.tiles()[other]);
    let flags = around.clone().filter(|&tile| tile == Tile::Flag).count();
    !game.is_over() && flags == usize::from(number) && !around.any(Tile::can_open)
}

pub fn draw_number(canvas: &mut Canvas, rect: Rect, number: u8, opacity: f32) {
    if let Some(place) = usize::from(number).checked_sub(1) {
        let color = canvas.theme.numbers[place].faded(opacity);
        canvas.mark(DIGITS[place], rect.center(), (rect.h * 0.68).round(), color);
    }
}

/// A map of a board too small to read, as one shape for each run of like cells.
fn draw_overview(canvas: &mut Canvas, view: &BoardView, game: &Minesweeper, lost: Option<&Layout>) {
    let theme = canvas.theme;
    let color = |cell: Cell| match game.tiles()[cell] {
        Tile::Open(0) => Some(theme.opened),
        Tile::Open(_) => Some(theme.quiet),
        Tile::Flag | Tile::Mine => Some(Color::RED),
        _ => lost.filter(|layout| layout.is_mine(cell)).map(|_| theme.text),
    };
    canvas.fill(view.shown(), 0.0, theme.covered);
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
