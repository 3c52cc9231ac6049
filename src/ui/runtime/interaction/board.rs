//! The screen's board: placing it in the room that the layout gave, and passing input to it.

use crate::ui::input::{BoardSpace, Camera, Gestures};
use crate::ui::layout::BoardArea;
use crate::ui::runtime::screen::BoardRequest;
use crate::ui::{BoardMode, BoardState, BoardView, Env, Gesture, Input, Rect};

pub struct BoardInput {
    pub gestures: Gestures,
    /// The screen's area when `largest_viewport` was recorded.
    area: Rect,
    largest_viewport: Rect,
}

impl BoardInput {
    /// Keeps the gestures and the camera of `earlier`, if that was the same board.
    pub fn place(earlier: Option<Self>, at: BoardArea, area: Rect, scale: f32, env: &Env) -> Self {
        let is_same = |view: BoardView| view.shape == at.shape && view.mode == at.mode;
        let earlier = earlier.filter(|board| is_same(board.gestures.view));
        let largest_viewport = match &earlier {
            Some(board) if board.area == area && board.largest_viewport.h >= at.rect.h => {
                Rect { x: at.rect.x, w: at.rect.w, ..board.largest_viewport }
            }
            _ => at.rect,
        };
        let is_fixed = at.mode == BoardMode::Pressing || env.settings.speed_layout;
        let space = BoardSpace {
            viewport: at.rect,
            largest_viewport,
            scale,
            is_portrait: area.h > 1.2 * area.w,
            fixed_cell: env.settings.cell_size.filter(|_| is_fixed).map(f32::from),
        };
        let camera = match (at.mode, &earlier) {
            // The zoom and the pan carry over to the next game of this size.
            (BoardMode::Pressing, _) if !at.shape.is_picture => {
                env.input_mode.cameras.get(&at.shape.size).copied().unwrap_or_default()
            }
            (_, Some(board)) => board.gestures.view.camera,
            (_, None) => Camera::default(),
        };
        let view = BoardView::new(at.shape, at.mode, space, camera);
        let mut gestures = earlier.map_or_else(|| Gestures::new(view), |it| it.gestures);
        gestures.view = view;
        Self { gestures, area, largest_viewport }
    }

    pub fn keep_camera(&self, env: &mut Env) {
        let view = &self.gestures.view;
        if view.mode == BoardMode::Pressing && !view.shape.is_picture {
            env.input_mode.cameras.insert(view.size(), view.camera);
        }
    }

    pub fn state(&self, env: &Env, has_keys: bool, is_covered: bool) -> BoardState {
        let view = self.gestures.view;
        let has_cursor = has_keys && env.input_mode.keyboard && view.mode != BoardMode::Watching;
        let cursor = has_cursor.then_some(self.gestures.cursor);
        let hovered = env.input_mode.hover.filter(|_| !is_covered).and_then(|at| view.cell_at(at));
        BoardState { view, held: self.gestures.held(), cursor, pointed: cursor.or(hovered) }
    }

    pub fn handle(&mut self, input: Input, env: &Env) -> Option<Gesture> {
        match input {
            Input::Down(pointer, at, held) => {
                let long_press = f64::from(env.settings.long_press_ms.clamp(150, 2000));
                self.gestures.down(pointer, at, held, env.now + long_press)
            }
            Input::Move(pointer, at) => self.gestures.moved(pointer, at),
            Input::Up(pointer, at) => self.gestures.up(pointer, at, env.now),
            Input::Wheel(at, notches, held) if self.gestures.view.viewport.contains(at) => {
                self.gestures.wheel(at, notches, held);
                None
            }
            _ => None,
        }
    }

    pub fn obey(&mut self, request: BoardRequest) {
        let Gestures { view, cursor, .. } = &mut self.gestures;
        match request {
            BoardRequest::ShowCell(cell) => {
                view.center_on(cell);
                // The keyboard cursor must not be left out of sight.
                if view.size().contains(cell) && !view.shown().contains(view.center(*cursor)) {
                    *cursor = cell;
                }
            }
            BoardRequest::Cursor(cell) => *cursor = cell,
            BoardRequest::Zoom(factor) => view.zoom(factor, view.viewport.center()),
            BoardRequest::ZoomToLegible => view.zoom_to_legible(),
        }
    }
}
