//! Minesweeper in a replay.

use serde_json::{Value, json};

use super::board::{BoardPainter, draw_frame};
use super::status::{self, Mood};
use crate::mines::{Action, Event, Minesweeper, Setup};
use crate::play::Painter;
use crate::play::scenery::Backdrop;
use crate::puzzle::{Millis, Size};
use crate::ui::{BoardView, Canvas, Handling, Sight, View};

impl Painter for BoardPainter {
    type Rules = Minesweeper;

    const WINGED: bool = false;

    fn backdrop(setup: &Setup) -> Option<Backdrop> {
        setup.kind().day().map(Backdrop::of_day)
    }

    fn replay_handling(_: &Minesweeper) -> Handling {
        Handling::Watching
    }

    fn board_size(game: &Minesweeper) -> Size {
        game.spec().size()
    }

    fn status<'a, C: 'a>(&'a self, game: &'a Minesweeper, time: Millis, _: &Sight) -> View<'a, C> {
        status::view(game, None, time, status::face(Mood::of(game)))
    }

    fn facts(game: &Minesweeper) -> Value {
        json!({"board": game.rows(), "status": game.status(), "mines": game.spec().mines()})
    }

    fn animate(&mut self, now: f64, action: &Action, events: &[Event], _: &Minesweeper) {
        self.start_motion(now, action, events);
    }

    fn draw_replay(
        &self,
        canvas: &mut Canvas,
        view: &BoardView,
        game: &Minesweeper,
        next: Option<(f32, &Action)>,
    ) {
        draw_frame(canvas, view);
        self.draw(canvas, view, game, &[]);
        let Some((last, at)) = self.last_action.and_then(|(action, at)| Some((action.cell()?, at)))
        else {
            return;
        };
        // A stand-in for the pointer, gliding to where the next click lands.
        let mut pointer = view.center(last);
        if let Some((wait, target)) = next.and_then(|(wait, action)| Some((wait, action.cell()?))) {
            let span = (wait + (canvas.now() - at) as f32).clamp(1.0, 250.0);
            pointer = pointer.toward(view.center(target), (1.0 - wait / span).clamp(0.0, 1.0));
        }
        if view.shown().contains(pointer) {
            canvas.ring(pointer, (view.cell * 0.62).max(8.0), 3.0, canvas.theme.highlight);
        }
    }
}
