//! Signs of what letting go of a path would do.

use super::pieces::{self, Pose};
use super::pond;
use crate::dots::rules::path::SHORTEST;
use crate::dots::{Dots, Goal, Level, Path, PathEffect, Piece};
use crate::puzzle::Cell;
use crate::text::{Message, msg};
use crate::ui::{BoardView, Bubble, Canvas, Icon, point};

/// In logical pixels. Beside larger cells, the usual bubble would be lost.
const LARGE_CELL: f32 = 70.0;

pub struct Preview<'a> {
    game: &'a Dots,
    path: &'a Path,
    pub effect: PathEffect,
}

/// Whether points are what the player is after.
pub fn counts_points(level: &Level) -> bool {
    level.is_free_play() || level.has_goal(Goal::Score)
}

/// 1 if the board's middle is to the right of a cell, and otherwise -1.
fn inward(view: &BoardView, cell: Cell) -> f32 {
    if 2 * cell.x < view.size().width { 1.0 } else { -1.0 }
}

impl<'a> Preview<'a> {
    /// `None` for a path that is too short to be a move.
    pub fn of(game: &'a Dots, path: &'a Path) -> Option<Self> {
        (path.length() >= SHORTEST).then(|| Self { game, path, effect: game.effect(path) })
    }

    pub fn draw_under_pieces(&self, canvas: &mut Canvas, view: &BoardView) {
        let Self { game, path, effect } = *self;
        let swept = path.swept_color(game.board());
        let paint = pieces::paint_or_plain(canvas, swept.or(path.color(game.board())));
        let others = effect.cleared - path.cells().iter().copied().collect();
        for cell in (others | effect.doused).cells() {
            canvas.disc(view.center(cell), view.cell * 0.46, paint.faded(0.24));
        }
        for cell in game.board().cells_of(Piece::Anchor) {
            if (effect.cleared | effect.broken).cells().any(|it| it.x == cell.x && it.y > cell.y) {
                let beside = view.center(cell) + point(0.42, 0.36) * view.cell;
                canvas.icon(Icon::Down, beside, view.cell * 0.3, canvas.theme.text);
            }
        }
    }

    pub fn draw_over_pieces(&self, canvas: &mut Canvas, view: &BoardView) {
        for cell in self.effect.broken.cells() {
            pieces::draw_cracks(canvas, view.center(cell), view.cell, 0.4);
        }
        if let Some(cell) = self.effect.frog {
            let ghost = Pose { is_ghost: true, ..Pose::default() };
            pond::draw_frog_over(canvas, view, view.center(cell), ghost);
        }
        // A riddle shows a new prism where it would land, like any other piece.
        if let Some(cell) = self.effect.prism.filter(|_| !self.game.level().is_riddle()) {
            let corner = view.center(cell) + point(-0.32 * inward(view, cell), 0.32) * view.cell;
            pieces::draw(canvas, Piece::Prism, corner, 0.5 * view.cell);
        }
    }

    /// What this level counts, at the path's end. It is yellow once the length has earned something.
    pub fn draw_bubble(&self, canvas: &mut Canvas, view: &BoardView, is_under_finger: bool) {
        let Self { game, path, effect } = *self;
        let counts_length =
            game.level().prism_at.is_some() || game.board().boulders().next().is_some();
        let length = counts_length.then(|| path.length().into());
        let points = counts_points(game.level()).then(|| msg!("dots-gain", points = effect.points));
        let figures: Vec<Message> = length.into_iter().chain(points).collect();
        let Some(&last) = path.cells().last().filter(|_| !figures.is_empty()) else { return };
        // Between four dots it hides none. It keeps clear of a finger, and of the frog's ghost.
        let lift = match (is_under_finger, effect.frog) {
            (true, _) => -1.5,
            (false, Some(_)) => 0.5,
            (false, None) => -0.5,
        };
        let bubble = Bubble::new(Message::facts(figures));
        let bubble = if view.cell > LARGE_CELL { bubble.large() } else { bubble };
        let has_earned = effect.prism.is_some() || !effect.broken.is_empty();
        let bubble = if has_earned { bubble.urgent() } else { bubble };
        bubble.draw(canvas, view.center(last) + point(0.5 * inward(view, last), lift) * view.cell);
    }
}
