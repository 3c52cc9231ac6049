//! Drawing the board. Motion only decorates: every number is readable on the next frame.

use std::collections::HashMap;

use super::status;
use crate::mines::{Action, Event, Minesweeper, Status, Tile};
use crate::puzzle::{Cell, Millis};
use crate::ui::{BoardView, Color, Icon, PlayArea, Rect, Sound, Stage, Ui, motion};

/// Below this many pixels a cell is only a patch of colour.
const SMALLEST_DETAIL: f32 = 9.0;
const RIPPLE: f32 = 170.0;
const DIGITS: [&str; 8] = ["1", "2", "3", "4", "5", "6", "7", "8"];

#[derive(Default)]
pub struct Painter {
    /// When each lately changed cell starts to move.
    changed: HashMap<Cell, f64>,
    /// The fatal cell and the moment, from which the mines are uncovered outward.
    blast: Option<(Cell, f64)>,
    /// After a loss, the numbers under the covered cells are shown too.
    pub uncovered: bool,
    last_action: Option<(Action, f64)>,
}

/// When a wave from `origin` reaches `cell`: quickly at first, and within half a second or so.
fn wave(origin: Cell, cell: Cell) -> f64 {
    let distance = f64::from((BoardView::middle_of(cell) - BoardView::middle_of(origin)).length());
    560.0 * distance / (distance + 18.0)
}

impl Stage<Minesweeper> for Painter {
    const STATUS_HEIGHT: [f32; 2] = [44.0; 2];

    fn animate(&mut self, now: f64, action: &Action, events: &[Event], _: &Minesweeper) {
        self.changed.retain(|_, start| now - *start < 1000.0);
        self.last_action = Some((*action, now));
        let origin = action.cell().unwrap_or_default();
        for &event in events {
            match event {
                Event::Opened(cell) | Event::Flagged(cell) => {
                    self.changed.insert(cell, now + wave(origin, cell));
                }
                Event::Exploded(cell) => self.blast = Some((cell, now)),
                Event::TakenBack => (self.blast, self.uncovered) = (None, false),
                Event::Unflagged(_) | Event::Won => {}
            }
        }
    }

    fn present(
        &mut self,
        ui: &mut Ui,
        area: &PlayArea,
        game: &Minesweeper,
        time: Millis,
        next: Option<(f32, &Action)>,
    ) {
        let view = BoardView::movable(ui, game.spec().size(), area.board.inset(6.0));
        let view = if view.needs_zoom() {
            BoardView::fitted(ui, view.size(), view.viewport)
        } else {
            view
        };
        status::draw(ui, area.status, game, time, false, false);
        draw_frame(ui, &view);
        self.draw(ui, &view, game, &[]);
        ui.describe("board", || game.rows());
        let Some((last, at)) = self.last_action.and_then(|(action, at)| Some((action.cell()?, at)))
        else {
            return;
        };
        // A stand-in for the pointer, gliding to where the next click lands.
        let mut pointer = view.center(last);
        if let Some((wait, target)) = next.and_then(|(wait, action)| Some((wait, action.cell()?))) {
            let span = (wait + (ui.now() - at) as f32).clamp(1.0, 250.0);
            pointer = pointer.toward(view.center(target), (1.0 - wait / span).clamp(0.0, 1.0));
        }
        ui.ring(pointer, (view.cell * 0.62).max(8.0), 3.0, ui.theme.highlight);
    }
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

pub fn draw_frame(ui: &mut Ui, view: &BoardView) {
    ui.fill(view.shown().inset(-6.0), 12.0, ui.theme.card);
}

pub fn tile_rect(ui: &Ui, view: &BoardView, cell: Cell) -> (Rect, f32) {
    let square = view.square(cell);
    let gap = (view.cell * 0.07 * ui.scale).round().max(1.0) / ui.scale;
    let lead = (gap * ui.scale / 2.0).floor() / ui.scale;
    (Rect::new(square.x + lead, square.y + lead, square.w - gap, square.h - gap), view.cell * 0.17)
}

impl Painter {
    /// `sunk` are the covered cells to show as pressed.
    pub fn draw(&self, ui: &mut Ui, view: &BoardView, game: &Minesweeper, sunk: &[Cell]) {
        if !ui.is_painting() {
            return;
        }
        ui.clipped(view.viewport, |ui| {
            if view.cell < SMALLEST_DETAIL {
                return draw_overview(ui, view, game);
            }
            view.visible_cells()
                .for_each(|cell| self.draw_cell(ui, view, game, cell, sunk.contains(&cell)));
        });
        view.draw_scrollbars(ui);
    }

    fn draw_cell(&self, ui: &mut Ui, view: &BoardView, game: &Minesweeper, cell: Cell, sunk: bool) {
        let theme = ui.theme;
        let (rect, radius) = tile_rect(ui, view, cell);
        let (center, side) = (rect.center(), view.cell);
        let settled = self.changed.get(&cell).map_or(1.0, |&start| ui.progress(start, RIPPLE));
        let lost = game.revealed().filter(|_| game.status() == Status::Lost);
        let exposed = match (lost, self.blast) {
            (None, _) => 0.0,
            (Some(_), None) => 1.0,
            (Some(_), Some((origin, at))) => ui.progress(at + 2.0 * wave(origin, cell), 200.0),
        };
        let is_mine = lost.is_some_and(|layout| layout.is_mine(cell));
        match game.tiles()[cell] {
            Tile::Open(number) => {
                ui.fill(rect, radius, theme.opened);
                if settled < 1.0 {
                    ui.fill(
                        rect.scaled(1.0 - 0.6 * settled),
                        radius,
                        theme.covered.faded(0.7 * (1.0 - settled)),
                    );
                }
                draw_number(ui, rect, number, 1.0);
            }
            Tile::Mine => {
                ui.fill(rect, radius, Color::RED);
                ui.icon(Icon::Mine, center, side * 0.8, Color::WHITE);
            }
            Tile::Flag if exposed > 0.0 && !is_mine => {
                ui.fill(rect, radius, theme.covered.mixed(Color::YELLOW, 0.75));
                ui.icon(Icon::Flag, center, side * 0.58, Color::INK.faded(0.5));
                ui.icon(Icon::Cross, center, side * 0.86 * motion::pop(exposed), Color::INK);
            }
            Tile::Flag => {
                let won = f32::from(game.status() == Status::Won) * settled;
                ui.fill(rect, radius, theme.covered.mixed(Color::GREEN, 0.55 * won));
                ui.icon(
                    Icon::Flag,
                    center,
                    side * 0.58 * motion::pop(0.15 + 0.85 * settled),
                    theme.text,
                );
            }
            _ if is_mine && exposed > 0.0 => {
                ui.fill(
                    rect,
                    radius,
                    theme.covered.mixed(theme.opened.mixed(Color::RED, 0.22), exposed),
                );
                ui.icon(Icon::Mine, center, side * 0.7 * motion::pop(exposed), theme.text);
            }
            tile => match lost.filter(|_| self.uncovered && !is_mine) {
                Some(layout) => {
                    ui.fill(rect, radius, theme.covered.mixed(theme.opened, 0.65));
                    draw_number(ui, rect, layout.number(cell), 0.85);
                }
                None if sunk => {
                    ui.fill(rect.scaled(0.9), radius, theme.covered.mixed(theme.opened, 0.6))
                }
                None => {
                    ui.fill(rect, radius, theme.covered);
                    if tile == Tile::Question {
                        ui.mark("?", center, (side * 0.6).round(), theme.text);
                    }
                }
            },
        }
    }
}

fn draw_number(ui: &mut Ui, rect: Rect, number: u8, opacity: f32) {
    if let Some(place) = usize::from(number).checked_sub(1) {
        let color = ui.theme.numbers[place].faded(opacity);
        ui.mark(DIGITS[place], rect.center(), (rect.h * 0.68).round(), color);
    }
}

/// A map of a board too small to read, as one shape for each run of like cells.
fn draw_overview(ui: &mut Ui, view: &BoardView, game: &Minesweeper) {
    let theme = ui.theme;
    let lost = game.revealed().filter(|_| game.status() == Status::Lost);
    let color = |cell: Cell| match game.tiles()[cell] {
        Tile::Open(0) => Some(theme.opened),
        Tile::Open(_) => Some(theme.quiet),
        Tile::Flag | Tile::Mine => Some(Color::RED),
        _ => lost.filter(|layout| layout.is_mine(cell)).map(|_| theme.text),
    };
    ui.fill(view.shown(), 0.0, theme.covered);
    let cells: Vec<(Cell, Option<Color>)> =
        view.visible_cells().map(|cell| (cell, color(cell))).collect();
    for run in cells.chunk_by(|a, b| a.0.y == b.0.y && a.1 == b.1) {
        if let (first, Some(color)) = run[0] {
            let (from, to) = (view.square(first), view.square(run[run.len() - 1].0));
            ui.fill(
                Rect::new(from.x, from.y, to.right() - from.x, to.bottom() - from.y),
                0.0,
                color,
            );
        }
    }
}
