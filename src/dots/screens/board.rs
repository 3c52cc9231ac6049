//! Drawing the board, the line on it, and the last move's motion.

use serde_json::{Value, json};

use super::motion::{Motion, SETTLED, SHRINK, fall};
use super::{pieces, status, trace};
use crate::dots::path::SHORTEST;
use crate::dots::{Action, Dots, Event, Floor, Path, Piece, Removal};
use crate::play::Painter;
use crate::puzzle::{Cell, Millis, Size};
use crate::text::{Message, msg};
use crate::ui::motion::{ease_out, pop, swell, wiggle};
use crate::ui::{
    BoardView, Canvas, Handling, Point, Rect, Sight, Space, TextStyle, View, font, point,
};

/// Longer than any part of a move's motion.
const LONGEST: f32 = SETTLED + 420.0;

#[derive(Default)]
pub struct BoardPainter {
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

impl Painter for BoardPainter {
    type Rules = Dots;

    const REPLAY_HANDLING: Handling = Handling::Tracing;

    fn board_size(game: &Dots) -> Size {
        game.board().size()
    }

    fn status<'a, C: 'a>(game: &'a Dots, time: Millis, sight: &Sight) -> View<'a, C> {
        status::view(game, time, None, sight)
    }

    fn facts(game: &Dots) -> Value {
        json!({
            "board": game.board().rows(),
            "score": game.score(),
            "moves": game.moves_made(),
            "status": game.status().key(),
        })
    }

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

    fn draw_replay(
        &self,
        canvas: &mut Canvas,
        view: &BoardView,
        game: &Dots,
        next: Option<(f32, &Action)>,
    ) {
        const PER_DOT: f32 = 70.0;
        let mut path = Path::default();
        if let Some((wait, Action::Clear(coming))) = next {
            let hidden = ((wait - 200.0).max(0.0) / PER_DOT) as usize;
            path =
                Path::new(coming.cells()[..coming.cells().len().saturating_sub(hidden)].to_vec());
        }
        self.draw(canvas, view, game, &path, None);
    }
}

impl BoardPainter {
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
        canvas: &mut Canvas,
        view: &BoardView,
        game: &Dots,
        path: &Path,
        pointer: Option<Point>,
    ) {
        let board = game.board();
        let elapsed = self
            .motion
            .as_ref()
            .map_or(LONGEST, |motion| LONGEST * canvas.progress(motion.start, LONGEST));
        let motion = self.motion.as_ref().filter(|_| elapsed < LONGEST);
        draw_floors(canvas, view, game, motion, elapsed);
        if let Some((hint, given)) = &self.hint {
            trace::draw_hint(canvas, view, hint, *given);
        }
        if let Some(color) = path.color(board) {
            if path.ring().is_some() {
                let glow = pieces::paint(canvas, color).faded(0.24);
                canvas.outline(view.rect.inset(-5.0), 20.0, 4.0, pieces::paint(canvas, color));
                let others =
                    path.sweep(board).dots.into_iter().filter(|cell| !path.cells().contains(cell));
                for cell in others {
                    canvas.disc(view.center(cell), view.cell * 0.44, glow);
                }
            }
            trace::draw_line(canvas, view, path, color, pointer.filter(|_| path.ring().is_none()));
        }
        for (cell, piece) in board.pieces.iter().filter_map(|(cell, &piece)| Some((cell, piece?))) {
            let row = motion.map_or(cell.y.into(), |motion| motion.row(cell, elapsed));
            // A new piece grows as it nears its column's top, so none is seen above the board.
            let top = board.column(cell.x).last().map_or(0.0, |top| f32::from(top.y));
            let scale = (1.0 - (top - row - 0.15) / 0.6).clamp(0.0, 1.0)
                * self.emphasis(canvas, cell, motion, elapsed);
            let center =
                position(view, cell.x, row) + point(self.shake(canvas, cell) * view.cell, 0.0);
            match motion.and_then(|motion| motion.burned).filter(|&(_, to, _)| to == cell) {
                Some((from, _, color)) => {
                    let caught = ((elapsed - SETTLED + 80.0) / 260.0).clamp(0.0, 1.0);
                    pieces::draw(
                        canvas,
                        Piece::Dot(color),
                        center,
                        view.cell * scale * (1.0 - caught),
                    );
                    pieces::draw(
                        canvas,
                        piece,
                        view.center(from).toward(center, ease_out(caught)),
                        view.cell * pop(caught),
                    );
                }
                None if scale > 0.0 => pieces::draw(canvas, piece, center, view.cell * scale),
                None => {}
            }
        }
        if let Some((shown, began)) =
            self.demonstration.as_ref().filter(|_| path.cells().is_empty())
        {
            trace::draw_demonstration(canvas, view, board, shown, *began);
        }
        if let Some(motion) = motion {
            draw_departures(canvas, view, motion, elapsed);
            // Two figures at once would leave it unclear which is the new path's.
            if path.length() < SHORTEST {
                draw_points(canvas, view, motion, elapsed);
            }
        }
    }

    /// How large a piece is drawn: it pulses as it joins, and pops in when dealt or reshuffled.
    fn emphasis(
        &self,
        canvas: &mut Canvas,
        cell: Cell,
        motion: Option<&Motion>,
        elapsed: f32,
    ) -> f32 {
        let stagger = f32::from(cell.x + cell.y) * 10.0;
        let pulse = self.pulses.iter().find(|&&(pulsed, _)| pulsed == cell);
        let pulse = pulse.map_or(1.0, |&(_, at)| 1.0 + 0.28 * swell(canvas.progress(at, 240.0)));
        let dealt =
            self.dealt.map_or(1.0, |at| pop(canvas.progress(at + f64::from(stagger), 240.0)));
        let shuffled = match motion {
            Some(Motion { shuffled: true, .. }) => {
                pop(((elapsed - SHRINK - 100.0 - stagger) / 300.0).clamp(0.0, 1.0))
            }
            _ => 1.0,
        };
        pulse * dealt * shuffled
    }

    fn shake(&self, canvas: &mut Canvas, cell: Cell) -> f32 {
        let refused = self.refused.as_ref().filter(|(path, _)| path.cells().contains(&cell));
        refused.map_or(0.0, |&(_, at)| 0.12 * wiggle(canvas.progress(at, 420.0)))
    }
}

fn position(view: &BoardView, column: u16, row: f32) -> Point {
    view.to_screen(point(f32::from(column) + 0.5, row + 0.5))
}

/// Ice, and on a board with holes, the ground that gives it its shape.
fn draw_floors(
    canvas: &mut Canvas,
    view: &BoardView,
    game: &Dots,
    motion: Option<&Motion>,
    elapsed: f32,
) {
    let board = game.board();
    if board.floors.values().contains(&Floor::Hole) {
        let is_ground = |cell: &Cell| board.floors[*cell] != Floor::Hole;
        for cell in board.size().cells().filter(is_ground) {
            canvas.fill(view.square(cell), view.cell * 0.3, canvas.theme.card);
            for next in [(1, 0), (0, 1)]
                .into_iter()
                .filter_map(|step| board.size().step(cell, step))
                .filter(is_ground)
            {
                let between = view.center(cell).toward(view.center(next), 0.5);
                canvas.fill(Rect::around(between, view.cell, view.cell), 0.0, canvas.theme.card);
            }
        }
    }
    for cell in board.size().cells().filter(|&cell| board.ice(cell) > 0) {
        pieces::draw_ice(canvas, board.ice(cell), view.square(cell), 1.0);
    }
    let gone = (elapsed / 380.0).min(1.0);
    for &cell in motion.iter().flat_map(|motion| &motion.cracked).filter(|_| gone < 1.0) {
        for shard in 0..4u8 {
            let away = Point::around(0.125 + f32::from(shard) / 4.0)
                * view.cell
                * (0.33 + 0.35 * ease_out(gone));
            let side = view.cell * 0.44 * (1.0 - gone);
            canvas.fill(
                Rect::around(view.center(cell) + away, side, side),
                side * 0.2,
                canvas.theme.ice.faded(0.8),
            );
        }
    }
}

/// What the move took away.
fn draw_departures(canvas: &mut Canvas, view: &BoardView, motion: &Motion, elapsed: f32) {
    for ghost in &motion.ghosts {
        let (x, y) = (ghost.cell.x, f32::from(ghost.cell.y));
        let (row, left) = match ghost.piece.nature().removal {
            Removal::Joined => (ghost.from_row, 1.0 - elapsed / SHRINK),
            Removal::Doused => (ghost.from_row - elapsed / 900.0, 1.0 - elapsed / 340.0),
            Removal::Sunk => {
                let sunk = ((elapsed - 330.0) / 300.0).max(0.0);
                (fall(ghost.from_row, y + 0.6, elapsed) + 0.4 * sunk, 1.0 - sunk)
            }
        };
        if left > 0.0 && row > -0.5 {
            pieces::draw(canvas, ghost.piece, position(view, x, row), view.cell * left);
        }
    }
}

fn draw_points(canvas: &mut Canvas, view: &BoardView, motion: &Motion, elapsed: f32) {
    if let Some((points, cell)) = motion.points {
        let risen = elapsed / LONGEST;
        let center = view.center(cell) - point(0.0, view.cell * (0.8 + 0.7 * ease_out(risen)));
        draw_bubble(canvas, &msg!("dots-gain", points), center, (3.5 * (1.0 - risen)).min(1.0));
    }
}

/// A few words in a pill, kept inside the window.
pub fn draw_bubble(canvas: &mut Canvas, message: &Message, center: Point, opacity: f32) {
    let (text, size) = (canvas.env.catalogue.words(message), TextStyle::Detail.size());
    let room = canvas.area.inset(Space::Tight.pixels());
    let size = size.min((size * 0.9 * room.w / font::width(&text, size)).floor());
    let pill = Rect::around(center, font::width(&text, size) + 1.2 * size, 1.7 * size);
    let pill =
        Rect { x: pill.x.min(room.right() - pill.w).max(room.x), y: pill.y.max(room.y), ..pill };
    canvas.fill(pill, pill.h, canvas.theme.text.faded(opacity));
    canvas.mark(&text, pill.center(), size, canvas.theme.background.faded(opacity));
}
