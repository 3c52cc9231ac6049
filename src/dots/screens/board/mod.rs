//! Drawing the board, the line on it, and the last moves' motion.

pub mod effects;
mod flights;
pub mod ground;
pub mod line;
pub mod motion;
pub mod pieces;
pub mod pond;
pub mod preview;
mod sparks;
pub mod spoken;
pub mod status;
#[cfg(test)]
mod tests;
pub mod tray;

use serde_json::{Value, json};

use super::source::Source;
use crate::dots::pack::Pack;
use crate::dots::progress::Mode;
use crate::dots::{Action, Dots, Event, Level, Path, Piece, Setup};
use crate::play::Painter;
use crate::puzzle::{Cell, Millis};
use crate::scenery::Backdrop;
use crate::text::Message;
use crate::ui::paint::easing::{ease_out, pop, swell, wiggle};
use crate::ui::{BoardMode, BoardShape, BoardView, Canvas, Point, View, ViewContext, point};
use flights::Flights;
use motion::{ClearStyle, Motion, SETTLED, SHRINK, fall};
use preview::Preview;
use sparks::{Spark, SparkKind};
use status::StatusPanel;

/// Longer than any part of a move's motion.
const LONGEST_MOTION: f32 = SETTLED + 520.0;

#[derive(Default)]
pub struct BoardPainter {
    pub motion: Option<Motion>,
    pub flights: Flights,
    sparks: Vec<Spark>,
    /// When a new board began to appear.
    dealt: Option<f64>,
    /// The dots that lately joined the path, and when.
    pulses: Vec<(Cell, f64)>,
    /// A path that was too short, and when it was let go.
    refused: Option<(Path, f64)>,
    /// The move that a hint suggests, and when it was given.
    pub hint: Option<(Path, f64)>,
}

impl Painter for BoardPainter {
    type Rules = Dots;
    type Commentary = ();

    const WINGED: bool = true;

    fn replay_mode(game: &Dots) -> BoardMode {
        tray::board_mode(game)
    }

    fn board_shape(game: &Dots) -> BoardShape {
        game.board().size().into()
    }

    fn backdrop(setup: &Setup) -> Option<Backdrop> {
        let source = match Source::single(setup) {
            // Only its pack knows which world a level is in.
            Source::Single(Mode::Pack(_), _) => {
                Source::of_saved(setup, &Pack::built_in().ok()?.into())
            }
            single => single,
        };
        Some(source.backdrop())
    }

    fn status<'a, C: 'a>(&'a self, game: &'a Dots, time: Millis, cx: &ViewContext) -> View<'a, C> {
        StatusPanel { game, time, flights: &self.flights, path: None, knows_loops: true }.view(cx)
    }

    fn facts(game: &Dots) -> Value {
        let board = game.board();
        json!({
            "board": board.rows(),
            "flowers": board.flowers.rows(board.size()),
            "fireflies": board.fireflies.rows(board.size()),
            "frog": board.frog,
            "score": game.score(),
            "queue": game.queue().letters(),
            "moves": game.moves_made(),
            "status": game.status().key(),
        })
    }

    fn contents(&self, game: &Dots, cell: Cell) -> Message {
        spoken::contents(game, cell)
    }

    fn animate(&mut self, now: f64, action: &Action, events: &[Event], game: &Dots) {
        let Action::Clear(path) = action else { return };
        let earlier = self.motion.take().unwrap_or_default();
        let motion = Motion::plan(now, path, events, game, &earlier);
        self.sparks.retain(|spark| !spark.is_over(now));
        self.sparks.extend(effects::sparks(&motion, events, game));
        self.flights.launch(effects::flights(&motion, events, game), now);
        self.motion = Some(motion);
        self.pulses.clear();
        self.refused = None;
        self.hint = None;
    }

    fn draw_ground(&self, canvas: &mut Canvas, view: &BoardView, game: &Dots) {
        ground::draw_slab(canvas, view, game.board(), None);
        canvas.mark_still();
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

    /// A picture of a position, with a path on it.
    pub fn draw_whole(canvas: &mut Canvas, view: &BoardView, game: &Dots, path: &Path) {
        ground::draw_slab(canvas, view, game.board(), None);
        Self::default().draw(canvas, view, game, path, None);
    }

    /// All that lies over [`Painter::draw_ground`]. `pointer` is where the line's loose end is.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        view: &BoardView,
        game: &Dots,
        path: &Path,
        pointer: Option<Point>,
    ) {
        let elapsed = self
            .motion
            .as_ref()
            .map(|it| LONGEST_MOTION * canvas.progress(it.start, LONGEST_MOTION));
        let moving =
            self.motion.as_ref().zip(elapsed).filter(|&(_, elapsed)| elapsed < LONGEST_MOTION);
        let still = Motion::default();
        let latest = self.motion.as_ref().unwrap_or(&still);
        let preview = Preview::of(game, path);
        let effect = preview.as_ref().map(|it| it.effect).unwrap_or_default();
        if let swept @ Some(_) = path.swept_color(game.board()) {
            ground::draw_slab(canvas, view, game.board(), swept);
        }
        ground::draw(canvas, view, game, latest, effect.blooms);
        tray::draw_tray(canvas, view, game);
        tray::draw_queue(canvas, view, game, |x, row| {
            moving.map_or(row, |(motion, elapsed)| motion.queue_row(x, row, elapsed))
        });
        if let Some(preview) = &preview {
            preview.draw_under_pieces(canvas, view);
        }
        line::draw_path(canvas, view, game, path, pointer);
        for (cell, &piece) in game.board().pieces.iter() {
            if let Some(piece) = piece {
                self.draw_piece(canvas, view, game, (cell, piece), moving);
            }
        }
        if let Some((motion, elapsed)) = moving {
            draw_departures(canvas, view, game, motion, elapsed);
        }
        if let Some((hint, given)) = &self.hint {
            line::draw_hint(canvas, view, hint, *given);
        }
        if let Some(preview) = &preview {
            preview.draw_over_pieces(canvas, view);
        }
        latest.ride.draw(canvas, view, game.board(), effect.caught);
        if game.level().is_riddle() && preview.is_some() {
            tray::draw_landings(canvas, view, game, path);
        }
        // Two figures at once would leave it unclear which is the new path's.
        let is_confusing =
            |spark: &Spark| matches!(spark.kind, SparkKind::Points(_)) && preview.is_some();
        for spark in self.sparks.iter().filter(|spark| !is_confusing(spark)) {
            spark.draw(canvas, view, game.board());
        }
        self.flights.draw(canvas, view);
    }

    fn draw_piece(
        &self,
        canvas: &mut Canvas,
        view: &BoardView,
        game: &Dots,
        (cell, piece): (Cell, Piece),
        moving: Option<(&Motion, f32)>,
    ) {
        let row = moving.map_or(cell.y.into(), |(motion, elapsed)| motion.row(cell, elapsed));
        let (center, side) = place(view, game, cell.x, row);
        let side = side * self.emphasis(canvas, cell, moving);
        let center = center + point(self.shake(canvas, cell) * view.cell, 0.0);
        if let Some((motion, elapsed)) = moving
            && let Some((from, _, color)) = motion.burned.filter(|&(_, to, _)| to == cell)
        {
            let caught = ((elapsed - motion.hold - SETTLED + 80.0) / 260.0).clamp(0.0, 1.0);
            draw_in(canvas, game.level(), Piece::Dot(color), center, side * (1.0 - caught));
            let leaping = view.center(from).toward(center, ease_out(caught));
            return draw_in(canvas, game.level(), piece, leaping, view.cell * pop(caught));
        }
        draw_in(canvas, game.level(), piece, center, side);
    }

    /// How large a piece is drawn: it pulses as it joins, and pops in when dealt, reshuffled or made.
    fn emphasis(&self, canvas: &mut Canvas, cell: Cell, moving: Option<(&Motion, f32)>) -> f32 {
        let stagger = f32::from(cell.x + cell.y) * 10.0;
        let pulse = self.pulses.iter().find(|&&(pulsed, _)| pulsed == cell);
        let pulse = pulse.map_or(1.0, |&(_, at)| 1.0 + 0.28 * swell(canvas.progress(at, 240.0)));
        let dealt =
            self.dealt.map_or(1.0, |at| pop(canvas.progress(at + f64::from(stagger), 240.0)));
        let shuffled = match moving {
            Some((Motion { shuffled: true, hold, .. }, elapsed)) => {
                pop(((elapsed - hold - SHRINK - stagger) / 300.0).clamp(0.0, 1.0))
            }
            _ => 1.0,
        };
        let formed = match moving {
            Some((motion, elapsed)) if motion.prism == Some(cell) => {
                let share = ((elapsed - motion.hold) / 320.0).clamp(0.0, 1.0);
                pop(share) + 0.35 * swell(share)
            }
            _ => 1.0,
        };
        pulse * dealt * shuffled * formed
    }

    fn shake(&self, canvas: &mut Canvas, cell: Cell) -> f32 {
        let refused = self.refused.as_ref().filter(|(path, _)| path.cells().contains(&cell));
        refused.map_or(0.0, |&(_, at)| 0.12 * wiggle(canvas.progress(at, 420.0)))
    }
}

/// Where a piece in this row is drawn, and its side.
fn place(view: &BoardView, game: &Dots, column: u16, row: f32) -> (Point, f32) {
    if game.level().is_riddle() {
        return tray::place(view, column, row);
    }
    // A new piece grows as it nears its column's top, so none is seen above the board.
    let top = game.board().column(column).last().map_or(0.0, |top| f32::from(top.y));
    let arrived = (1.0 - (top - row - 0.15) / 0.6).clamp(0.0, 1.0);
    (view.to_screen(point(f32::from(column) + 0.5, row + 0.5)), view.cell * arrived)
}

/// A piece as this level shows it.
fn draw_in(canvas: &mut Canvas, level: &Level, piece: Piece, center: Point, side: f32) {
    if side <= 0.0 {
        return;
    }
    pieces::draw(canvas, piece, center, side);
    if let Piece::Dot(color) = piece
        && level.never_refills(color)
    {
        pieces::draw_scarcity(canvas, color, center, side);
    }
}

/// What the move took away.
fn draw_departures(
    canvas: &mut Canvas,
    view: &BoardView,
    game: &Dots,
    motion: &Motion,
    elapsed: f32,
) {
    if motion.style == ClearStyle::Run {
        let share = elapsed / motion.hold;
        line::draw_fuse(canvas, view, &motion.path, |cell| motion.color(cell), share);
    }
    for ghost in &motion.ghosts {
        let gone = (elapsed - ghost.delay).max(0.0);
        let (row, size) = match ghost.piece {
            Piece::Boulder(_) if gone > 0.0 => continue,
            Piece::Boulder(_) => {
                let (center, side) = place(view, game, ghost.cell.x, ghost.from_row);
                let share = elapsed / ghost.delay;
                let center = center + point(0.07 * side * wiggle(1.0 - share), 0.0);
                pieces::draw(canvas, ghost.piece, center, side);
                pieces::draw_cracks(canvas, center, side, 0.4 + 0.6 * share);
                continue;
            }
            Piece::Dot(_) | Piece::Prism => {
                let share = (gone / SHRINK).min(1.0);
                (ghost.from_row, 1.0 - share + 0.55 * swell(share))
            }
            Piece::Fire => (ghost.from_row + gone / 1400.0, 1.0 - gone / 280.0),
            Piece::Anchor => {
                let row =
                    fall(ghost.from_row, f32::from(ghost.cell.y) + 0.2, elapsed - motion.hold);
                (row + gone / 500.0, 1.0 - gone / 160.0)
            }
        };
        let (center, side) = place(view, game, ghost.cell.x, row);
        draw_in(canvas, game.level(), ghost.piece, center, side * size);
    }
}
