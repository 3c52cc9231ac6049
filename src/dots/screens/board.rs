//! Drawing the board, the line on it, and the last move's motion.

use super::motion::{Motion, SETTLED, SHRINK, fall};
use super::{pieces, status, trace};
use crate::dots::path::SHORTEST;
use crate::dots::{Action, Dots, Event, Floor, Path, Piece};
use crate::puzzle::text::grouped;
use crate::puzzle::{Cell, Millis};
use crate::ui::motion::{ease_out, pop, swell, wiggle};
use crate::ui::{BoardView, PlayArea, Point, Rect, Stage, Ui, font, point};

/// Longer than any part of a move's motion.
const LONGEST: f32 = SETTLED + 420.0;

#[derive(Default)]
pub struct Painter {
    motion: Option<Motion>,
    /// When a new board began to appear.
    dealt: Option<f64>,
    /// The dots that lately joined the path, and when.
    pulses: Vec<(Cell, f64)>,
    /// A path that was too short, and when it was let go.
    refused: Option<(Path, f64)>,
    /// The move that a hint suggests, and when it was given.
    pub hint: Option<(Path, f64)>,
    /// A move that a newcomer is shown how to make, and when that began.
    pub demonstration: Option<(Path, f64)>,
}

impl Stage<Dots> for Painter {
    const STATUS_HEIGHT: [f32; 2] = status::HEIGHT;

    fn animate(&mut self, now: f64, action: &Action, events: &[Event], game: &Dots) {
        if let Action::Clear(path) = action {
            let end = path.cells().last().copied().unwrap_or_default();
            let earlier = self.motion.take().unwrap_or_default();
            *self = Self {
                motion: Some(Motion::plan(now, events, end, game.board(), &earlier)),
                ..Self::default()
            };
        }
    }

    fn present(
        &mut self,
        ui: &mut Ui,
        area: &PlayArea,
        game: &Dots,
        time: Millis,
        next: Option<(f32, &Action)>,
    ) {
        const PER_DOT: f32 = 70.0;
        let mut path = Path::default();
        if let Some((wait, Action::Clear(coming))) = next {
            let hidden = ((wait - 200.0).max(0.0) / PER_DOT) as usize;
            path =
                Path::new(coming.cells()[..coming.cells().len().saturating_sub(hidden)].to_vec());
        }
        status::draw(ui, area, game, time, None);
        let view = BoardView::fitted(ui, game.board().size(), area.board);
        self.draw(ui, &view, game, &path, None);
        ui.describe("board", || game.board().rows());
        ui.describe("score", || game.score());
    }
}

impl Painter {
    pub fn dealing(now: f64) -> Self {
        Self { dealt: Some(now), ..Self::default() }
    }

    pub fn pulse(&mut self, cell: Cell, now: f64) {
        self.pulses.retain(|&(other, at)| other != cell && now - at < 400.0);
        self.pulses.push((cell, now));
    }

    pub fn refuse(&mut self, path: Path, now: f64) {
        self.refused = Some((path, now));
    }

    /// `pointer` is where the line's loose end is.
    pub fn draw(
        &self,
        ui: &mut Ui,
        view: &BoardView,
        game: &Dots,
        path: &Path,
        pointer: Option<Point>,
    ) {
        if !ui.is_painting() {
            return;
        }
        let board = game.board();
        let elapsed = self
            .motion
            .as_ref()
            .map_or(LONGEST, |motion| LONGEST * ui.progress(motion.start, LONGEST));
        let motion = self.motion.as_ref().filter(|_| elapsed < LONGEST);
        draw_floors(ui, view, game, motion, elapsed);
        if let Some((hint, given)) = &self.hint {
            trace::draw_hint(ui, view, hint, *given);
        }
        if let Some(color) = path.color(board) {
            if path.ring().is_some() {
                let glow = pieces::paint(ui, color).faded(0.24);
                ui.outline(view.rect.inset(-5.0), 20.0, 4.0, pieces::paint(ui, color));
                let others =
                    path.sweep(board).dots.into_iter().filter(|cell| !path.cells().contains(cell));
                others.for_each(|cell| ui.disc(view.center(cell), view.cell * 0.44, glow));
            }
            trace::draw_line(ui, view, path, color, pointer.filter(|_| path.ring().is_none()));
        }
        for (cell, piece) in board.pieces.iter().filter_map(|(cell, &piece)| Some((cell, piece?))) {
            let row = motion.map_or(cell.y.into(), |motion| motion.row(cell, elapsed));
            // A new piece grows as it nears its column's top, so none is seen above the board.
            let top = board.column(cell.x).last().map_or(0.0, |top| f32::from(top.y));
            let scale = (1.0 - (top - row - 0.15) / 0.6).clamp(0.0, 1.0)
                * self.emphasis(ui, cell, motion, elapsed);
            let center = position(view, cell.x, row) + point(self.shake(ui, cell) * view.cell, 0.0);
            match motion.and_then(|motion| motion.burned).filter(|&(_, to, _)| to == cell) {
                Some((from, _, color)) => {
                    let caught = ((elapsed - SETTLED + 80.0) / 260.0).clamp(0.0, 1.0);
                    pieces::draw(ui, Piece::Dot(color), center, view.cell * scale * (1.0 - caught));
                    pieces::draw(
                        ui,
                        piece,
                        view.center(from).toward(center, ease_out(caught)),
                        view.cell * pop(caught),
                    );
                }
                None if scale > 0.0 => pieces::draw(ui, piece, center, view.cell * scale),
                None => {}
            }
        }
        if let Some((shown, began)) =
            self.demonstration.as_ref().filter(|_| path.cells().is_empty())
        {
            trace::draw_demonstration(ui, view, board, shown, *began);
        }
        if let Some(motion) = motion {
            draw_departures(ui, view, motion, elapsed);
            // Two figures at once would leave it unclear which is the new path's.
            if path.length() < SHORTEST {
                draw_points(ui, view, motion, elapsed);
            }
        }
    }

    /// How large a piece is drawn: it pulses as it joins, and pops in when dealt or reshuffled.
    fn emphasis(&self, ui: &mut Ui, cell: Cell, motion: Option<&Motion>, elapsed: f32) -> f32 {
        let stagger = f32::from(cell.x + cell.y) * 10.0;
        let pulse = self.pulses.iter().find(|&&(pulsed, _)| pulsed == cell);
        let pulse = pulse.map_or(1.0, |&(_, at)| 1.0 + 0.28 * swell(ui.progress(at, 240.0)));
        let dealt = self.dealt.map_or(1.0, |at| pop(ui.progress(at + f64::from(stagger), 240.0)));
        let shuffled = match motion {
            Some(Motion { shuffled: true, .. }) => {
                pop(((elapsed - SHRINK - 100.0 - stagger) / 300.0).clamp(0.0, 1.0))
            }
            _ => 1.0,
        };
        pulse * dealt * shuffled
    }

    fn shake(&self, ui: &mut Ui, cell: Cell) -> f32 {
        let refused = self.refused.as_ref().filter(|(path, _)| path.cells().contains(&cell));
        refused.map_or(0.0, |&(_, at)| 0.12 * wiggle(ui.progress(at, 420.0)))
    }
}

fn position(view: &BoardView, column: u16, row: f32) -> Point {
    view.to_screen(point(f32::from(column) + 0.5, row + 0.5))
}

/// Ice, and on a board with holes, the ground that gives it its shape.
fn draw_floors(ui: &mut Ui, view: &BoardView, game: &Dots, motion: Option<&Motion>, elapsed: f32) {
    let board = game.board();
    if board.floors.values().contains(&Floor::Hole) {
        let is_ground = |cell: &Cell| board.floors[*cell] != Floor::Hole;
        for cell in board.size().cells().filter(is_ground) {
            ui.fill(view.square(cell), view.cell * 0.3, ui.theme.card);
            for next in [(1, 0), (0, 1)]
                .into_iter()
                .filter_map(|step| board.size().step(cell, step))
                .filter(is_ground)
            {
                let between = view.center(cell).toward(view.center(next), 0.5);
                ui.fill(Rect::around(between, view.cell, view.cell), 0.0, ui.theme.card);
            }
        }
    }
    for cell in board.size().cells().filter(|&cell| board.ice(cell) > 0) {
        pieces::draw_ice(ui, board.ice(cell), view.square(cell), 1.0);
    }
    let gone = (elapsed / 380.0).min(1.0);
    for &cell in motion.iter().flat_map(|motion| &motion.cracked).filter(|_| gone < 1.0) {
        for shard in 0..4u8 {
            let away = Point::around(0.125 + f32::from(shard) / 4.0)
                * view.cell
                * (0.33 + 0.35 * ease_out(gone));
            let side = view.cell * 0.44 * (1.0 - gone);
            ui.fill(
                Rect::around(view.center(cell) + away, side, side),
                side * 0.2,
                ui.theme.ice.faded(0.8),
            );
        }
    }
}

/// What the move took away.
fn draw_departures(ui: &mut Ui, view: &BoardView, motion: &Motion, elapsed: f32) {
    for ghost in &motion.ghosts {
        let (x, y) = (ghost.cell.x, f32::from(ghost.cell.y));
        let (row, left) = match ghost.piece {
            Piece::Dot(_) => (ghost.from_row, 1.0 - elapsed / SHRINK),
            Piece::Fire => (ghost.from_row - elapsed / 900.0, 1.0 - elapsed / 340.0),
            Piece::Anchor => {
                let sunk = ((elapsed - 330.0) / 300.0).max(0.0);
                (fall(ghost.from_row, y + 0.6, elapsed) + 0.4 * sunk, 1.0 - sunk)
            }
        };
        if left > 0.0 && row > -0.5 {
            pieces::draw(ui, ghost.piece, position(view, x, row), view.cell * left);
        }
    }
}

fn draw_points(ui: &mut Ui, view: &BoardView, motion: &Motion, elapsed: f32) {
    if let Some((points, cell)) = motion.points {
        let risen = elapsed / LONGEST;
        let center = view.center(cell) - point(0.0, view.cell * (0.8 + 0.7 * ease_out(risen)));
        draw_bubble(ui, &format!("+{}", grouped(points)), center, (3.5 * (1.0 - risen)).min(1.0));
    }
}

/// A few words in a pill, kept inside the window.
pub fn draw_bubble(ui: &mut Ui, text: &str, center: Point, opacity: f32) {
    let width = font::width(text, 15.0) + 18.0;
    let x = center.x.min(ui.area.right() - width / 2.0 - 4.0).max(ui.area.x + width / 2.0 + 4.0);
    let center = point(x, center.y.max(ui.area.y + 18.0));
    ui.fill(Rect::around(center, width, 25.0), 13.0, ui.theme.text.faded(opacity));
    ui.mark(text, center, 15.0, ui.theme.background.faded(opacity));
}
