//! What a gesture on the board means, and the switch that decides it on a touch screen.

use crate::mines::{Action, Minesweeper, Status, Tile};
use crate::puzzle::{Cell, Rules};
use crate::text::msg;
use crate::ui::widgets::segments;
use crate::ui::{BoardState, Gesture, PointerAction, Settings, View};

pub fn tap_switch<'a, C: std::fmt::Debug + 'a>(flags: bool, set: fn(bool) -> C) -> View<'a, C> {
    let options = [(msg!("mines-tap-open"), false), (msg!("mines-tap-flag"), true)];
    segments(msg!("mines-tap-to"), options, flags, set)
}

#[derive(Clone, Copy)]
pub struct GestureMap<'a> {
    pub game: &'a Minesweeper,
    pub settings: Settings,
    /// A tap on a covered cell flags it. A long press always does.
    pub tap_flags: bool,
}

impl GestureMap<'_> {
    pub fn marking(self, cell: Cell) -> Action {
        match self.game.tiles()[cell] {
            Tile::Flag if self.settings.question_marks => Action::Question(cell),
            Tile::Question => Action::Question(cell),
            _ => Action::Flag(cell),
        }
    }

    /// What a plain click or tap on this cell means.
    fn clicking(self, cell: Cell) -> Action {
        match self.game.tiles()[cell] {
            // A finger has no other way to chord.
            Tile::Open(_) if self.settings.click_to_chord || self.tap_flags => Action::Chord(cell),
            _ if self.tap_flags && self.game.status() != Status::Ready => self.marking(cell),
            _ => Action::Open(cell),
        }
    }

    pub fn action_for(self, gesture: Gesture) -> Option<Action> {
        Some(match gesture {
            Gesture::Release(cell) => self.clicking(cell?),
            Gesture::Secondary(cell) => self.marking(cell),
            Gesture::Both(cell) => Action::Chord(cell),
            Gesture::Activate(cell) if self.game.tiles()[cell].is_open() => Action::Chord(cell),
            Gesture::Activate(cell) => self.clicking(cell),
            _ => return None,
        })
    }

    /// The cells that releasing now would try to open.
    pub fn sunk(self, board: &BoardState) -> Vec<Cell> {
        let Some((holding, at)) = board.held.filter(|_| !self.game.is_over()) else {
            return Vec::new();
        };
        let Some(cell) = board.view.cell_at(at) else { return Vec::new() };
        match (holding, self.clicking(cell)) {
            (PointerAction::Both, _) | (PointerAction::Primary, Action::Chord(_)) => {
                board.view.size().around(cell).chain([cell]).collect()
            }
            (PointerAction::Primary, _) => vec![cell],
            _ => Vec::new(),
        }
    }
}
